package report

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// gap is the space between a label and what it names.
const gap vg.Length = 8

// Reference is a dashed line across a chart at a value, such as an even score. Its name goes in the legend.
type Reference struct {
	Name  string
	Value float64
}

var referenceLine = draw.LineStyle{Color: muted, Width: 1, Dashes: []vg.Length{4, 3}}

func (r *Reference) shown() bool { return r != nil && !missing(r.Value) }

func (r *Reference) legend() []legendEntry {
	if !r.shown() || r.Name == "" {
		return nil
	}
	return []legendEntry{lineLegend(r.Name, referenceLine, nil)}
}

func lineLegend(name string, line draw.LineStyle, mark *draw.GlyphStyle) legendEntry {
	c := newCanvas(26, 10)
	c.StrokeLine2(line, 0, 5, 26, 5)
	if mark != nil {
		c.DrawGlyph(*mark, c.Center())
	}
	return legendEntry{name, c.svg()}
}

// span is the range of the values seen.
type span struct{ low, high float64 }

func noSpan() span { return span{math.Inf(1), math.Inf(-1)} }

func (s span) empty() bool { return s.low > s.high }

func (s *span) add(value float64) {
	if !missing(value) {
		s.low, s.high = min(s.low, value), max(s.high, value)
	}
}

func (s *span) addEstimate(e stats.Estimate) {
	s.add(e.Value)
	if hasInterval(e) {
		s.add(e.Low)
		s.add(e.High)
	}
}

// padded leaves a share of room at both ends, and gives a single value some width.
func (s span) padded(share float64) span {
	room := (s.high - s.low) * share
	if size := max(math.Abs(s.low), math.Abs(s.high)); size < 1e-12 {
		room = 1
	} else if s.high-s.low < size*1e-6 {
		room = size / 10
	}
	return span{s.low - room, s.high + room}
}

// ticks returns round values across the span, as many as have the room that they ask for.
func (s span) ticks(length vg.Length, format Format, room func(label string) vg.Length) []plot.Tick {
	unit := math.Pow(10, math.Floor(math.Log10((s.high-s.low)/10)))
	var ticks []plot.Tick
	for _, multiple := range []float64{1, 2, 5, 10, 20, 50, 100} {
		step := unit * multiple
		var needed vg.Length
		ticks = nil
		for i := math.Ceil(s.low/step - 1e-9); i <= s.high/step+1e-9; i++ {
			label := s.tickLabel(i*step, step, format)
			ticks = append(ticks, plot.Tick{Value: min(max(i*step, s.low), s.high), Label: label})
			needed = max(needed, room(label))
		}
		if len(ticks) <= 10 && length*vg.Length(step/(s.high-s.low)) >= needed {
			break
		}
	}
	return ticks
}

func roomAcross(label string) vg.Length { return textWidth(label) + 2*gap }

func roomUp(string) vg.Length { return 2.5 * fontSize }

// tickLabel shows as many decimals as the step needs, and shortens large numbers, as in 30M.
func (s span) tickLabel(value, step float64, format Format) string {
	if value == 0 {
		return Format{Percent: format.Percent}.show(0)
	}
	suffix := ""
	if size := max(-s.low, s.high); format.Percent {
		step *= 100
	} else if size >= 1e4 {
		thousands := min(int(math.Log10(size))/3, 4)
		divisor := math.Pow10(3 * thousands)
		value, step, suffix = value/divisor, step/divisor, " kMBT"[thousands:thousands+1]
	}
	format.Decimals = int(math.Ceil(-math.Log10(step) - 1e-9))
	return format.show(value) + suffix
}

// newPlot returns a plot in the page's style, with ticks and grid lines along x.
func (c *canvas) newPlot(x span, title string, length vg.Length, format Format) (*plot.Plot, *plotter.Grid) {
	p := plot.New()
	p.BackgroundColor = nil
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Padding, axis.Tick.Length = 0, 6
		axis.Width, axis.Tick.Width = 0, 0
		axis.Label.Padding = gap
		for _, style := range []*text.Style{&axis.Label.TextStyle, &axis.Tick.Label} {
			style.Color, style.Font, style.Handler = muted, sans, c.style(muted, 0).Handler
		}
	}
	p.X.Min, p.X.Max = x.low, x.high
	p.X.Label.Text = shorten(clean(title), length)
	p.X.Tick.Marker = plot.ConstantTicks(x.ticks(length, format, roomAcross))
	line := draw.LineStyle{Color: rule, Width: 1}
	grid := &plotter.Grid{Vertical: line, Horizontal: line}
	p.Add(grid)
	return p, grid
}

// axisHeight is the room under a plot for its ticks and title.
func axisHeight(title string) vg.Length {
	if title == "" {
		return 22
	}
	return 44
}

// plotFunc draws on a plot's data area, given the positions of x and y values.
type plotFunc func(area draw.Canvas, x, y func(float64) vg.Length)

func (f plotFunc) Plot(area draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&area)
	f(area, x, y)
}
