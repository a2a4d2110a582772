package terminal

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

const screenWidth = 79

// line prints one line. A name in it cannot steer the terminal.
func (s *session) line(text string) {
	fmt.Fprintln(s.out, strings.TrimRight(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "), " "))
}

// say prints a paragraph.
func (s *session) say(format string, args ...any) { s.labelled("", fmt.Sprintf(format, args...)) }

// labelled prints a paragraph that hangs from a label.
func (s *session) labelled(label, text string) { s.flow(label, strings.Fields(text), " ") }

// flow fills lines with items, under the end of the label.
func (s *session) flow(label string, items []string, gap string) {
	line := label
	for i, item := range items {
		if i > 0 && uniseg.StringWidth(line+gap+item) > screenWidth {
			s.line(line)
			line = padded("", uniseg.StringWidth(label))
		} else if i > 0 {
			line += gap
		}
		line += item
	}
	s.line(line)
}

// padded fills text out to a width, with at least one space.
func padded(text string, width int) string {
	if width == 0 {
		return text
	}
	return text + strings.Repeat(" ", max(1, width-uniseg.StringWidth(text)))
}

func percent(chance float64) string { return fmt.Sprintf("%.0f%%", 100*chance) }
