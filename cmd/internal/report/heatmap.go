package report

import (
	"math"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// HeatMap shows a grid of coloured cells, each with its value printed in it.
type HeatMap struct {
	Caption string
	// RowAxis and ColumnAxis name what the labels in Rows and Columns are.
	RowAxis, ColumnAxis string
	Rows, Columns       []string
	// Values holds a slice for each row, from the top down. NaN leaves a cell blank.
	Values [][]float64
	Format Format
	// Diverging colours values orange below Midpoint and blue above it. Otherwise greater is darker.
	Diverging bool
	Midpoint  float64
}

func (HeatMap) text() string { return "" }

func (chart HeatMap) value(row, column int) float64 {
	if values := at(chart.Values, row); column < len(values) {
		return values[column]
	}
	return math.NaN()
}

func (chart HeatMap) view() view {
	values := noSpan()
	var figureWidth vg.Length
	for row := range chart.Rows {
		for column := range chart.Columns {
			values.add(chart.value(row, column))
			figureWidth = max(figureWidth, textWidth(chart.Format.show(chart.value(row, column))))
		}
	}
	if values.empty() {
		return emptyFigure(chart.Caption)
	}
	colours := scale{values, sequential}
	if chart.Diverging && !missing(chart.Midpoint) {
		colours = divergingScale(values, chart.Midpoint)
	}
	return figure{Caption: chart.Caption}.drawn(func(width vg.Length) *canvas {
		return chart.paint(width, colours, max(figureWidth+gap, 26))
	})
}

func (chart HeatMap) paint(width vg.Length, colours scale, leastCell vg.Length) *canvas {
	const (
		cellHeight   vg.Length = 28
		titleRoom    vg.Length = 22
		longestLabel vg.Length = 130
		slant                  = math.Pi / 3
	)
	columnCount, rowCount := vg.Length(len(chart.Columns)), vg.Length(len(chart.Rows))
	rowLabels, columnLabels := widest(chart.Rows, max(width/4, 110)), widest(chart.Columns, longestLabel)
	left, top, right := rowLabels+gap+2, titleRoom, vg.Length(0)
	if chart.RowAxis != "" {
		left += titleRoom
	}
	room := (width - left) / columnCount
	cellWidth := max(leastCell, min(room, max(72, columnLabels+gap)))
	columnStyle := text.XCenter
	slanted := columnLabels+gap/2 > cellWidth
	if slanted {
		columnStyle = text.XLeft
		top, right = columnLabels*vg.Length(math.Sin(slant))+2*gap, columnLabels*vg.Length(math.Cos(slant))
		cellWidth = max(leastCell, min(room-right/columnCount, 72))
	}
	cellWidth = vg.Length(math.Floor(float64(cellWidth)))
	if chart.ColumnAxis != "" {
		top += titleRoom
	}
	gridWidth, gridHeight := cellWidth*columnCount, cellHeight*rowCount
	keyWidth := colours.keyWidth(chart.Format)
	keyLeft := max(0, min(left, width-keyWidth-2))
	c := newCanvas(max(left+gridWidth+right, keyLeft+keyWidth+2), top+gridHeight+keyHeight)
	gridTop := keyHeight + gridHeight

	// The column title starts at the left, where it is seen without scrolling.
	c.write(c.style(muted, text.XLeft), vg.Point{X: left, Y: c.Max.Y - titleRoom/2}, chart.ColumnAxis, c.Max.X-left)
	upright := c.style(muted, text.XCenter)
	upright.Rotation = math.Pi / 2
	c.write(upright, vg.Point{X: gap, Y: keyHeight + gridHeight/2}, chart.RowAxis, gridHeight+2*min(top, keyHeight))
	for column, shown := range shortenAll(chart.Columns, columnLabels) {
		style := c.style(ink, columnStyle)
		point := vg.Point{X: left + cellWidth*(vg.Length(column)+0.5), Y: gridTop + titleRoom/2}
		if slanted {
			style.Rotation, point.Y = slant, gridTop+6
		}
		c.writeAs(style, point, chart.Columns[column], shown)
	}
	for row, shown := range shortenAll(chart.Rows, rowLabels) {
		y := gridTop - cellHeight*(vg.Length(row)+0.5)
		c.writeAs(c.style(ink, text.XRight), vg.Point{X: left - gap, Y: y}, chart.Rows[row], shown)
		for column := range chart.Columns {
			if value := chart.value(row, column); !missing(value) {
				x, fill := left+cellWidth*vg.Length(column), colours.colour(value)
				c.fillBox(fill, x+0.5, y-cellHeight/2+0.5, x+cellWidth-0.5, y+cellHeight/2-0.5)
				c.write(c.style(inkOn(fill), text.XCenter), vg.Point{X: x + cellWidth/2, Y: y}, chart.Format.show(value), cellWidth)
			}
		}
	}
	colours.drawKey(c, keyLeft, chart.Format)
	return c
}
