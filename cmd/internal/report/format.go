package report

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/rivo/uniseg"
)

// Format says how numbers are shown. The zero value shows whole numbers.
type Format struct {
	// Decimals is the number of digits after the point, 0-15.
	Decimals int
	// Percent shows a fraction as a percentage: 0.5 is 50%.
	Percent bool
	// Signed puts a plus before positive numbers.
	Signed bool
}

// Number returns a cell that holds a value.
func (f Format) Number(value float64) Cell {
	return Cell{kind: numberCell, estimate: stats.Estimate{Value: value}, format: f}
}

// Estimate returns a cell that holds a value and its interval. The interval gets a column of its
// own (two in CSV), and is left blank if it has no width or an end is missing.
func (f Format) Estimate(estimate stats.Estimate) Cell {
	return Cell{kind: estimateCell, estimate: estimate, format: f}
}

func (f Format) show(value float64) string {
	if missing(value) {
		return ""
	}
	unit := ""
	if f.Percent {
		value, unit = 100*value, "%"
	}
	digits := strconv.FormatFloat(math.Abs(value), 'f', min(max(f.Decimals, 0), 15), 64)
	switch {
	case strings.Trim(digits, "0.") == "": // What rounds to zero has no sign.
	case value < 0:
		digits = "-" + digits
	case f.Signed:
		digits = "+" + digits
	}
	return digits + unit
}

func (f Format) showInterval(e stats.Estimate) string {
	if !hasInterval(e) {
		return ""
	}
	return "[" + f.show(e.Low) + ", " + f.show(e.High) + "]"
}

func missing(value float64) bool { return !(math.Abs(value) <= 1e15) }

func hasInterval(e stats.Estimate) bool {
	return !missing(e.Value) && !missing(e.Low) && !missing(e.High) && e.Low < e.High
}

// clean makes text one line that cannot steer a terminal or reorder what is printed around it.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\r' || r == '\t' || unicode.In(r, unicode.Zl, unicode.Zp):
			return ' '
		case unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Noncharacter_Code_Point):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// columns is the width of clean text in a terminal.
func columns(text string) int { return uniseg.StringWidth(text) }
