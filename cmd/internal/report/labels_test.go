package report

import (
	"encoding/xml"
	"fmt"
	"math"
	"regexp"
	"testing"
)

type label struct {
	X         float64 `xml:"x,attr"`
	Y         float64 `xml:"y,attr"`
	Anchor    string  `xml:"text-anchor,attr"`
	Transform string  `xml:"transform,attr"`
	Text      string  `xml:",chardata"`
}

// outline returns points along the top and the baseline of a label.
func (l label) outline() (points [][2]float64) {
	degrees, originX, originY := 0.0, l.X, l.Y
	_, _ = fmt.Sscanf(l.Transform, "rotate(%g %g %g)", &degrees, &originX, &originY)
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	width := float64(textWidth(l.Text))
	left := l.X - width*map[string]float64{"middle": 0.5, "end": 1}[l.Anchor]
	for along := 0.0; along <= width; along++ {
		for _, up := range []float64{0, 3, 6, 9} {
			x, y := left+along-originX, l.Y-up-originY
			points = append(points, [2]float64{originX + x*cos - y*sin, originY + x*sin + y*cos})
		}
	}
	return points
}

// CheckLabels fails if a chart of a page is not well-formed, or has text that is clipped or overlaps.
func CheckLabels(t *testing.T, page string) {
	t.Helper()
	for _, source := range regexp.MustCompile(`(?s)<svg.*?</svg>`).FindAllString(page, -1) {
		var chart struct {
			Width  float64 `xml:"width,attr"`
			Height float64 `xml:"height,attr"`
			Labels []label `xml:"text"`
		}
		if err := xml.Unmarshal([]byte(source), &chart); err != nil {
			t.Fatal(err)
		}
		owners := map[[2]int]int{}
		for i, l := range chart.Labels {
			for _, p := range l.outline() {
				if !(p[0] >= -0.5 && p[0] <= chart.Width+0.5 && p[1] >= 0 && p[1] <= chart.Height) {
					t.Fatalf("%q is clipped in a chart of %g by %g", l.Text, chart.Width, chart.Height)
				}
				cell := [2]int{int(p[0] / 3), int(p[1] / 3)}
				if owner, taken := owners[cell]; taken && owner != i {
					t.Fatalf("%q overlaps %q in a chart of %g by %g", l.Text, chart.Labels[owner].Text, chart.Width, chart.Height)
				}
				owners[cell] = i
			}
		}
	}
}
