package cardsheet

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// Text returns the sheet for a terminal. A text stays on one line, so that grep finds all of it.
func (s *Sheet) Text() string {
	var text strings.Builder
	line := func(indent, content string) {
		if content != "" {
			text.WriteString(indent + strings.Join(strings.FieldsFunc(content, unicode.IsControl), " ") + "\n")
		}
	}
	add := func(e Entry, about string, more ...string) {
		if about != "" {
			about = " (" + about + ")"
		}
		if line("  ", e.Name+about); e.Note != "" {
			e.Note = "Note: " + e.Note
		}
		for _, content := range append([]string{e.Text, e.Note}, more...) {
			line("      ", content)
		}
	}
	heading := func(title string, count int) {
		if count > 0 {
			text.WriteString("\n" + title + "\n")
		}
	}
	line("", fmt.Sprintf("%s (%s)", s.Name, s.Fingerprint))
	heading("Cards", len(s.Cards))
	for _, card := range s.Cards {
		add(card.Entry, card.Side+"; "+s.copiesText(card.Copies))
	}
	heading("Fundamentals", len(s.Fundamentals))
	for _, card := range s.Fundamentals {
		add(card.Entry, card.Side)
	}
	heading("Stars", len(s.Stars()))
	for _, star := range s.Stars() {
		add(Entry{Name: star.Name, Text: star.Text, Note: star.Note}, "", star.ratings())
	}
	heading("Statuses", len(s.Statuses))
	for _, status := range s.Statuses {
		add(status, "")
	}
	heading("Schemes", len(s.Schemes))
	for _, scheme := range s.Schemes {
		add(scheme, scheme.Side)
	}
	heading("Teams", len(s.Teams))
	for _, team := range s.Teams {
		add(team.Entry, "", team.Lists()...)
	}
	return text.String()
}

// copiesText says which decks hold a card, and only sums them up where that would be long.
func (s *Sheet) copiesText(copies []int) string {
	const longest = 80
	var holders []string
	var held []int
	total := 0
	for i, count := range copies {
		if total += count; count > 0 {
			holders, held = append(holders, fmt.Sprintf("%s ×%d", s.Teams[i].Name, count)), append(held, count)
		}
	}
	switch list := strings.Join(holders, ", "); {
	case total == 0:
		return "in no deck"
	case slices.Min(copies) == slices.Max(copies):
		return fmt.Sprintf("×%d in each deck", copies[0])
	case uniseg.StringWidth(list) <= longest:
		return list
	}
	return fmt.Sprintf("%d in %s, at most ×%d in one", total, block.Count(len(held), "deck"), slices.Max(held))
}
