package report

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// mostDots is the length up to which a line shows each of its points.
const mostDots = 24

// LineChart shows values along an axis, such as strength over training. Large x reads as 30M.
type LineChart struct {
	Caption      string
	XAxis, YAxis string
	// Format is that of y. The axis chooses its own decimals.
	Format    Format
	Lines     []Line
	Reference *Reference
}

// Line is one curve of a [LineChart], joined in order of x. If it has a name, it is in the legend.
type Line struct {
	Name   string
	Points []Point
}

// Point is one value of a [Line]. Where Low is below High, they are the edges of a band.
type Point struct{ X, Y, Low, High float64 }

// PointAt returns the point of an estimate after some steps, with its interval as the band.
func PointAt(steps int64, e stats.Estimate) Point {
	return Point{float64(steps), e.Value, e.Low, e.High}
}

func (p Point) estimate() stats.Estimate { return stats.Estimate{Value: p.Y, Low: p.Low, High: p.High} }

func (LineChart) text() string { return "" }

func (chart LineChart) view() view {
	xs, ys := noSpan(), noSpan()
	f := figure{Caption: chart.Caption}
	lines := make([][]Point, len(chart.Lines))
	for i, line := range chart.Lines {
		lines[i] = slices.DeleteFunc(slices.Clone(line.Points), func(p Point) bool { return missing(p.X) })
		slices.SortStableFunc(lines[i], func(a, b Point) int { return cmp.Compare(a.X, b.X) })
		for _, p := range lines[i] {
			xs.add(p.X)
			ys.addEstimate(p.estimate())
		}
		if line.Name != "" {
			f.Legend = append(f.Legend, lineLegend(line.Name, seriesLine(i), nil))
		}
	}
	if ys.empty() {
		return emptyFigure(chart.Caption)
	}
	if chart.Reference.shown() {
		ys.add(chart.Reference.Value)
	}
	xs, ys = xs.padded(0.01), ys.padded(0.05)
	f.Legend = append(f.Legend, chart.Reference.legend()...)
	return f.drawn(func(width vg.Length) *canvas {
		height := 140 + width/5
		c := newCanvas(width, height+axisHeight(chart.XAxis))
		p, _ := c.newPlot(xs, chart.XAxis, width-100, Format{})
		p.Y.Min, p.Y.Max = ys.low, ys.high
		p.Y.Label.Text = shorten(clean(chart.YAxis), height-2*gap)
		p.Y.Tick.Marker = plot.ConstantTicks(ys.ticks(height, chart.Format, roomUp))
		p.Add(plotFunc(func(area draw.Canvas, x, y func(float64) vg.Length) {
			for i, points := range lines {
				fill := seriesColour(i)
				fill.A = uint8(math.MaxUint8 / min(max(6, len(lines)), 32)) // Many bands must not add up to mud.
				drawBand(c, fill, points, x, y)
			}
			if chart.Reference.shown() {
				c.StrokeLine2(referenceLine, area.Min.X, y(chart.Reference.Value), area.Max.X, y(chart.Reference.Value))
			}
			for i, points := range lines {
				drawLine(c, i, points, x, y)
			}
		}))
		p.Draw(draw.Crop(c.Canvas, 2, -4, 0, -4))
		return c
	})
}

// runs returns the unbroken stretches of points that pass a test.
func runs(points []Point, passes func(Point) bool) (all [][]Point) {
	start := 0
	for end := range len(points) + 1 {
		if end == len(points) || !passes(points[end]) {
			if end > start {
				all = append(all, points[start:end])
			}
			start = end + 1
		}
	}
	return all
}

func drawBand(c *canvas, fill color.Color, points []Point, x, y func(float64) vg.Length) {
	for _, run := range runs(points, func(p Point) bool { return hasInterval(p.estimate()) }) {
		if p := run[0]; len(run) == 1 {
			c.fillBox(fill, x(p.X)-3, y(p.Low), x(p.X)+3, y(p.High))
			continue
		}
		outline := make([]vg.Point, 2*len(run))
		for i, p := range run {
			outline[i], outline[len(outline)-1-i] = vg.Point{X: x(p.X), Y: y(p.Low)}, vg.Point{X: x(p.X), Y: y(p.High)}
		}
		c.FillPolygon(fill, outline)
	}
}

func drawLine(c *canvas, series int, points []Point, x, y func(float64) vg.Length) {
	dot := draw.GlyphStyle{Color: seriesColour(series), Radius: 2.5, Shape: draw.CircleGlyph{}}
	for _, run := range runs(points, func(p Point) bool { return !missing(p.Y) }) {
		path := make([]vg.Point, len(run))
		for i, p := range run {
			path[i] = vg.Point{X: x(p.X), Y: y(p.Y)}
			if len(run) == 1 || len(points) <= mostDots {
				c.DrawGlyph(dot, path[i])
			}
		}
		c.StrokeLines(seriesLine(series), path)
	}
}
