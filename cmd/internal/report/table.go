package report

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"

	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// longText is the width, in terminal columns, past which a cell may wrap in HTML.
const longText = 28

// Table is rows of cells under named columns. Short rows end in blanks.
type Table struct {
	Caption string
	Columns []string
	Rows    [][]Cell
}

// Cell is one entry of a [Table], made by [Text], [Count], [Format.Number] or [Format.Estimate].
// The zero value is blank.
type Cell struct {
	kind     cellKind
	text     string
	estimate stats.Estimate
	format   Format
}

// cellKind is ordered: a column is of the greatest kind among its cells.
type cellKind int

const (
	textCell cellKind = iota
	numberCell
	estimateCell
)

// Text returns a cell that holds text.
func Text(text string) Cell { return Cell{text: text} }

// Count returns a cell that holds a whole number.
func Count(n int) Cell { return Format{}.Number(float64(n)) }

// String returns the cell as it reads in a sentence, such as "55.0% [52.1%, 57.9%]".
func (c Cell) String() string {
	if interval := c.interval(); interval != "" {
		return c.value() + " " + interval
	}
	return c.value()
}

func (c Cell) value() string {
	if c.kind == textCell {
		return clean(c.text)
	}
	return c.format.show(c.estimate.Value)
}

func (c Cell) interval() string { return c.format.showInterval(c.estimate) }

// at returns an element, or the zero value past the end.
func at[T any](list []T, index int) (element T) {
	if index < len(list) {
		return list[index]
	}
	return element
}

func (t Table) kinds() []cellKind {
	kinds := make([]cellKind, len(t.Columns))
	for _, row := range t.Rows {
		for i, cell := range row {
			if i == len(kinds) {
				kinds = append(kinds, textCell)
			}
			kinds[i] = max(kinds[i], cell.kind)
		}
	}
	return kinds
}

// grid is a table as it is shown: a rectangle of clean text, with intervals in columns of their own.
type grid struct {
	Caption string
	Head    []entry
	Rows    [][]entry
}

type entry struct{ Text, Class string }

func (t Table) grid() grid {
	g := grid{Caption: t.Caption, Rows: make([][]entry, len(t.Rows))}
	add := func(name, class string, show func(Cell) string, column int) {
		g.Head = append(g.Head, entry{clean(name), class})
		for i, row := range t.Rows {
			e := entry{show(at(row, column)), class}
			if class == "text" && columns(e.Text) > longText {
				e.Class = "long"
			}
			g.Rows[i] = append(g.Rows[i], e)
		}
	}
	for column, kind := range t.kinds() {
		class := "number"
		if kind == textCell {
			class = "text"
		}
		add(at(t.Columns, column), class, Cell.value, column)
		if kind == estimateCell {
			add("95% interval", "interval", Cell.interval, column)
		}
	}
	return g
}

func (t Table) view() view { return view{"table", t.grid()} }

func (t Table) text() string {
	g := t.grid()
	lines := append([][]entry{g.Head}, g.Rows...)
	widths := make([]int, len(g.Head))
	for _, line := range lines {
		for i, e := range line {
			widths[i] = max(widths[i], columns(e.Text))
		}
	}
	var out strings.Builder
	if t.Caption != "" {
		out.WriteString(clean(t.Caption) + "\n")
	}
	for _, line := range lines {
		padded := make([]string, len(line))
		for i, e := range line {
			if padding := strings.Repeat(" ", widths[i]-columns(e.Text)); g.Head[i].Class == "text" {
				padded[i] = e.Text + padding
			} else {
				padded[i] = padding + e.Text
			}
		}
		out.WriteString(strings.TrimRight(strings.Join(padded, "  "), " ") + "\n")
	}
	return out.String()
}

// CSV renders the table, without its caption, as UTF-8. Numbers are written in full, whatever their
// Format: a percentage is a fraction. A column of estimates is followed by "NAME low" and "NAME high".
// Text that a spreadsheet would run as a formula gets an apostrophe in front.
func (t Table) CSV() []byte {
	records := make([][]string, 1+len(t.Rows))
	for column, kind := range t.kinds() {
		name := at(t.Columns, column)
		records[0] = append(records[0], csvText(name))
		if kind == estimateCell {
			records[0] = append(records[0], csvText(name+" low"), csvText(name+" high"))
		}
		for i, row := range t.Rows {
			fields := at(row, column).csvFields()
			if kind != estimateCell {
				fields = fields[:1]
			}
			records[1+i] = append(records[1+i], fields...)
		}
	}
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(records) // A buffer cannot fail.
	return out.Bytes()
}

// csvFields returns the value and the two ends of its interval.
func (c Cell) csvFields() []string {
	number := func(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
	switch e := c.estimate; {
	case c.kind == textCell:
		return []string{csvText(c.text), "", ""}
	case missing(e.Value):
		return []string{"", "", ""}
	case !hasInterval(e):
		return []string{number(e.Value), "", ""}
	default:
		return []string{number(e.Value), number(e.Low), number(e.High)}
	}
}

func csvText(text string) string {
	text = clean(text)
	visible := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
	if strings.IndexAny(visible, "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}
