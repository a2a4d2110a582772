package report

import (
	"cmp"
	"fmt"
	"math"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// ShotChart shows where shots are taken in the Half-Court, and how well they go. The basket is at the top.
type ShotChart struct {
	Caption string
	// Measure names what a Spot's Value is, such as "points per shot" or "make rate".
	Measure string
	Format  Format
	// Spots that name the same hex are pooled. Those outside the Half-Court are only counted, in the key.
	Spots []Spot
	// ThreeFrom is the least distance from the basket at which a shot is worth three. Zero means 4.
	ThreeFrom int
}

// Spot holds the shots from one hex, as the attacker sees the court.
type Spot struct {
	Hex      hex.Hex
	Attempts int
	// Value is the average over the attempts.
	Value float64
}

func (s Spot) pooled(other Spot) Spot {
	s.Attempts += other.Attempts
	s.Value += (other.Value - s.Value) * (float64(other.Attempts) / float64(s.Attempts))
	return s
}

var threePointLine = draw.LineStyle{Color: ink, Width: 2}

func (ShotChart) text() string { return "" }

func (chart ShotChart) view() view {
	var spots [hex.Count]Spot
	var all Spot
	most, outside := 0, 0
	for _, spot := range chart.Spots {
		switch {
		case spot.Attempts <= 0 || missing(spot.Value):
		case spot.Hex >= hex.Count || !spot.Hex.InHalfCourt():
			outside += spot.Attempts
		default:
			spots[spot.Hex], all = spots[spot.Hex].pooled(spot), all.pooled(spot)
			most = max(most, spots[spot.Hex].Attempts)
		}
	}
	if most == 0 {
		return emptyFigure(chart.Caption)
	}
	// A lucky shot from a rare hex must not wash out the colours of the rest.
	values := noSpan()
	for _, spot := range spots {
		if spot.Attempts >= min(30, max(most/5, 1)) {
			values.add(spot.Value)
		}
	}
	colours := divergingScale(values, all.Value)
	f := figure{
		Caption: chart.Caption,
		Legend:  []legendEntry{lineLegend("three-point line", threePointLine, nil)},
		Note: fmt.Sprintf("Colour and upper figure: %s, about the average of %s. Size and lower figure: attempts, %d in all.",
			cmp.Or(chart.Measure, "value"), chart.Format.show(all.Value), all.Attempts),
	}
	if outside > 0 {
		f.Note += fmt.Sprintf(" Not shown: %d from outside the Half-Court.", outside)
	}
	return f.drawn(func(width vg.Length) *canvas {
		court := newCourt(min(width, 580))
		// The smallest hex still holds its two figures.
		least := min(0.85, float64(1.8*fontSize/court.radius))
		for h := hex.Hex(hex.Count - 1); h.InHalfCourt(); h-- {
			court.FillPolygon(wash, court.corners(h, 0.97))
			if spot := spots[h]; spot.Attempts > 0 {
				size := least + (0.97-least)*math.Sqrt(float64(spot.Attempts)/float64(most))
				court.FillPolygon(colours.colour(spot.Value), court.corners(h, vg.Length(size)))
				court.label(h, chart.Format.show(spot.Value), shortCount(spot.Attempts))
			}
		}
		court.drawLines(cmp.Or(chart.ThreeFrom, 4))
		colours.drawKey(court.canvas, max(0, (court.Max.X-colours.keyWidth(chart.Format))/2), chart.Format)
		return court.canvas
	})
}

// shortCount fits a count in a hex.
func shortCount(n int) string {
	switch {
	case n >= 1e6:
		return Format{Decimals: 1}.show(float64(n)/1e6) + "M"
	case n >= 1e4:
		return Format{}.show(float64(n)/1e3) + "k"
	}
	return Format{}.show(float64(n))
}

// court draws the Half-Court turned a quarter to the left, so that the attack runs up the page.
type court struct {
	*canvas
	// radius is the distance from the centre of a hex to a corner.
	radius vg.Length
}

const (
	basketRoom vg.Length = 22
	sin60      vg.Length = 0.8660254037844386
)

func newCourt(width vg.Length) court {
	const depth = 7 // The Half-Court's columns.
	radius := (width - 4) / (hex.Rows + 1) / sin60
	return court{newCanvas(width, basketRoom+radius*(1.5*depth+0.5)+keyHeight), radius}
}

func (c court) centre(h hex.Hex) vg.Point {
	return vg.Point{
		X: 2 + c.radius*sin60*vg.Length(h.Row()+1),
		Y: c.Max.Y - basketRoom - c.radius*(1+1.5*vg.Length(hex.Columns-1-h.Column())),
	}
}

// corners returns a hex's outline, shrunk to a share. The side toward direction d joins corners d and d+1.
func (c court) corners(h hex.Hex, share vg.Length) []vg.Point {
	corners := make([]vg.Point, hex.Directions+1)
	for i := range corners {
		sin, cos := math.Sincos(math.Pi * (7 - 2*float64(i)) / 6)
		corners[i] = c.centre(h).Add(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(c.radius * share))
	}
	return corners
}

func (c court) label(h hex.Hex, upper, lower string) {
	offset, width := vg.Point{Y: fontSize * 0.55}, 2*c.radius*sin60
	c.write(c.style(ink, text.XCenter), c.centre(h).Add(offset), upper, width)
	c.write(c.style(ink, text.XCenter), c.centre(h).Sub(offset), lower, width)
}

func (c court) drawLines(threeFrom int) {
	for h := hex.Hex(hex.Count - 1); h.InHalfCourt(); h-- {
		corners := c.corners(h, 1)
		for d := range hex.Direction(hex.Directions) {
			if next := h.Neighbour(d); next != hex.Off && h.ToBasket() < threeFrom && next.ToBasket() >= threeFrom {
				c.StrokeLines(threePointLine, corners[d:d+2])
			}
		}
	}
	// The hoop hangs over the top corner of the basket's hex, clear of its figures.
	hoop := c.centre(hex.Basket).Add(vg.Point{Y: c.radius + 4})
	c.DrawGlyph(draw.GlyphStyle{Color: seriesColour(1), Radius: 8, Shape: draw.CircleGlyph{}}, hoop)
	c.DrawGlyph(draw.GlyphStyle{Color: white, Radius: 5.5, Shape: draw.CircleGlyph{}}, hoop)
	c.StrokeLine2(draw.LineStyle{Color: ink, Width: 3}, hoop.X-18, hoop.Y+10, hoop.X+18, hoop.Y+10)
	c.write(c.style(muted, text.XLeft), hoop.Add(vg.Point{X: 26, Y: 8}), "basket", c.radius*4)
}
