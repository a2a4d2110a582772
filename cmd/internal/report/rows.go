package report

import (
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// IntervalChart shows a dot and a whisker for each label, from the top down.
type IntervalChart struct {
	Caption string
	// Axis names what is measured.
	Axis   string
	Format Format
	Labels []string
	// Series are drawn side by side in each row: one, or two to compare.
	Series    []Series
	Reference *Reference
}

// Series has an estimate for each label of an [IntervalChart]. If it has a name, it is in the legend.
type Series struct {
	Name   string
	Values []stats.Estimate
}

func (IntervalChart) text() string { return "" }

func seriesMark(index int) draw.GlyphStyle {
	shapes := []draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}}
	return draw.GlyphStyle{Color: seriesColour(index), Radius: 4, Shape: shapes[index%len(shapes)]}
}

func (chart IntervalChart) view() view {
	r := rows{IntervalChart: chart, values: noSpan()}
	f := figure{Caption: chart.Caption}
	for i, series := range chart.Series {
		r.series = append(r.series, series.Values[:min(len(series.Values), len(chart.Labels))])
		for _, e := range r.series[i] {
			r.values.addEstimate(e)
		}
		if mark := seriesMark(i); series.Name != "" {
			f.Legend = append(f.Legend, lineLegend(series.Name, seriesLine(i), &mark))
		}
	}
	if r.values.empty() {
		return emptyFigure(chart.Caption)
	}
	if chart.Reference.shown() {
		r.values.add(chart.Reference.Value)
	}
	r.values = r.values.padded(0.05)
	f.Legend = append(f.Legend, chart.Reference.legend()...)
	return f.drawn(r.paint)
}

func drawInterval(c *canvas, series int, e stats.Estimate, x func(float64) vg.Length, y vg.Length) {
	if line := seriesLine(series); hasInterval(e) {
		c.StrokeLine2(line, x(e.Low), y, x(e.High), y)
		c.StrokeLine2(line, x(e.Low), y-3.5, x(e.Low), y+3.5)
		c.StrokeLine2(line, x(e.High), y-3.5, x(e.High), y+3.5)
	}
	c.DrawGlyph(seriesMark(series), vg.Point{X: x(e.Value), Y: y})
}

// rows is a chart's layout: labels on the left, marks, and figures on the right.
type rows struct {
	IntervalChart
	// series holds the estimates that have a label.
	series [][]stats.Estimate
	values span
}

func (r rows) paint(width vg.Length) *canvas {
	const lane vg.Length = 15
	var values, intervals []string
	for _, series := range r.series {
		for _, e := range series {
			values, intervals = append(values, r.Format.show(e.Value)), append(intervals, r.Format.showInterval(e))
		}
	}
	labelWidth, valueWidth, intervalWidth := widest(r.Labels, width*0.34), widest(values, width/4), widest(intervals, width/4)
	right := valueWidth + 2*gap
	withIntervals := width > narrowWidth && intervalWidth > 0
	if withIntervals {
		right += intervalWidth + gap
	}
	left := labelWidth + gap
	rowHeight := lane*vg.Length(len(r.series)) + 9
	c := newCanvas(width, rowHeight*vg.Length(len(r.Labels))+axisHeight(r.Axis))
	rowMiddle := func(row int) vg.Length { return c.Max.Y - rowHeight*(vg.Length(row)+0.5) }
	for row, shown := range shortenAll(r.Labels, labelWidth) {
		y := rowMiddle(row)
		if row%2 == 0 {
			c.fillBox(wash, 0, y-rowHeight/2, width, y+rowHeight/2)
		}
		c.writeAs(c.style(ink, text.XLeft), vg.Point{X: 4, Y: y}, r.Labels[row], shown)
	}

	p, grid := c.newPlot(r.values, r.Axis, width-left-right-2*gap, r.Format)
	p.HideY()
	p.Y.Min, p.Y.Max, grid.Horizontal.Color = 0, 1, nil
	p.Add(plotFunc(func(area draw.Canvas, x, _ func(float64) vg.Length) {
		for s, series := range r.series {
			for row, e := range series {
				if missing(e.Value) {
					continue
				}
				y := rowMiddle(row) + lane*(vg.Length(len(r.series)-1)/2-vg.Length(s))
				drawInterval(c, s, e, x, y)
				c.write(c.style(ink, text.XRight), vg.Point{X: width - right + valueWidth + gap + 4, Y: y}, r.Format.show(e.Value), valueWidth)
				if withIntervals {
					c.write(c.style(muted, text.XRight), vg.Point{X: width - 4, Y: y}, r.Format.showInterval(e), intervalWidth)
				}
			}
		}
		if r.Reference.shown() {
			c.StrokeLine2(referenceLine, x(r.Reference.Value), area.Min.Y, x(r.Reference.Value), area.Max.Y)
		}
	}))
	p.Draw(draw.Crop(c.Canvas, left+4, -right, 0, 0))
	return c
}
