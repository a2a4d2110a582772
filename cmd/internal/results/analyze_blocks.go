package results

import (
	"math"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// This file holds what the pages of analyze, balance and exploit share.

var (
	twoPlaces    = report.Format{Decimals: 2}
	signedPoints = report.Format{Decimals: 2, Signed: true}
	evenScore    = &report.Reference{Name: "even", Value: 0.5}
)

func studyForfeits(played analysis.Played) (blocks []report.Block) {
	for _, f := range played.Forfeits {
		blocks = append(blocks, forfeitWarnings([]string{f.Bot}, []int{f.Games}, []string{f.First})...)
	}
	return blocks
}

// figureTable has a row for each figure of a box score, and a column for each style.
func figureTable(styles ...analysis.Style) report.Table {
	table := report.Table{Columns: []string{"figure"}}
	for _, figure := range styles[0].Figures {
		table.Rows = append(table.Rows, []report.Cell{report.Text(figure.Name)})
	}
	for _, style := range styles {
		table.Columns = append(table.Columns, style.Bot)
		for i, figure := range style.Figures {
			table.Rows[i] = append(table.Rows[i], rateCell(figureFormat(figure), figure.Rate))
		}
	}
	return table
}

func figureFormat(figure analysis.Figure) report.Format {
	if figure.Share {
		return Percent
	}
	return twoPlaces
}

// shown returns the rate's estimate, which is missing if there were too few chances.
func shown(rate analysis.Rate) stats.Estimate {
	if !rate.Known() {
		return stats.Estimate{Value: math.NaN(), Low: math.NaN(), High: math.NaN()}
	}
	return rate.Estimate
}

func rateCell(format report.Format, rate analysis.Rate) report.Cell {
	return format.Estimate(shown(rate))
}

// measured makes a row that is always shown.
func measured(label string, estimate stats.Estimate) analysis.Row {
	return analysis.Row{Label: label, Rate: analysis.Rate{Estimate: estimate, Chances: math.MaxInt}}
}

func actionShares(actions []analysis.ActionUse) (rows []analysis.Row) {
	for _, action := range actions {
		rows = append(rows, analysis.Row{Label: action.Name, Rate: action.Share})
	}
	return rows
}

func schemeShares(offenses, defenses []analysis.Row) (rows []analysis.Row) {
	for _, scheme := range offenses {
		rows = append(rows, analysis.Row{Label: scheme.Label + " (Offensive Scheme)", Rate: scheme.Rate})
	}
	for _, scheme := range defenses {
		rows = append(rows, analysis.Row{Label: scheme.Label + " (Defensive Scheme)", Rate: scheme.Rate})
	}
	return rows
}

func heatMap(caption, rowAxis, columnAxis string, format report.Format, grid analysis.Grid) report.HeatMap {
	heat := report.HeatMap{Caption: caption, RowAxis: rowAxis, ColumnAxis: columnAxis, Rows: grid.Rows, Columns: grid.Columns, Format: format}
	for _, row := range grid.Cells {
		values := make([]float64, len(row))
		for i, rate := range row {
			values[i] = shown(rate).Value
		}
		heat.Values = append(heat.Values, values)
	}
	return heat
}

func gridTable(caption, corner string, grid analysis.Grid, cellOf func(analysis.Rate) report.Cell) report.Table {
	table := report.Table{Caption: caption, Columns: append([]string{corner}, grid.Columns...)}
	for i, row := range grid.Cells {
		cells := []report.Cell{report.Text(grid.Rows[i])}
		for _, rate := range row {
			cells = append(cells, cellOf(rate))
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

// comparison lines up named lists of rows by their labels. A list that lacks a label has a blank there.
type comparison struct {
	labels []string
	series []report.Series
}

func newComparison(names []string, lists ...[]analysis.Row) (c comparison) {
	for _, row := range slices.Concat(lists...) {
		if !slices.Contains(c.labels, row.Label) {
			c.labels = append(c.labels, row.Label)
		}
	}
	for i, list := range lists {
		values := slices.Repeat([]stats.Estimate{shown(analysis.Rate{})}, len(c.labels))
		for _, row := range list {
			values[slices.Index(c.labels, row.Label)] = shown(row.Rate)
		}
		c.series = append(c.series, report.Series{Name: names[i], Values: values})
	}
	return c
}

func (c comparison) chart(caption, axis string, format report.Format, reference *report.Reference) report.IntervalChart {
	return report.IntervalChart{Caption: caption, Axis: axis, Format: format, Labels: c.labels, Series: c.series, Reference: reference}
}

type compareColumn struct {
	name   string
	format report.Format
	values comparison
}

// compareTable has a column for each series of each comparison. They must all have the same labels.
func compareTable(caption, subject string, columns ...compareColumn) report.Table {
	table := report.Table{Caption: caption, Columns: []string{subject}}
	for _, label := range columns[0].values.labels {
		table.Rows = append(table.Rows, []report.Cell{report.Text(label)})
	}
	for _, column := range columns {
		for _, series := range column.values.series {
			table.Columns = append(table.Columns, columnName(column.name, series.Name))
			for i, value := range series.Values {
				table.Rows[i] = append(table.Rows[i], column.format.Estimate(value))
			}
		}
	}
	return table
}

func columnName(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}
