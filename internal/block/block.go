// Package block holds the parts of which a designer's cards, stars, Statuses and Schemes are composed: who, when,
// on what condition and to which roll. Each is one table entry with its word and its English. env/game plays them.
package block

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// Join lists items as English does: "a, b and c".
func Join(items []string, word string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + word + " " + items[last]
}

// Count writes a number with its noun: "a card", "2 cards".
func Count(n int, noun string) string {
	if n == 1 {
		return "a " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Sentence gives a clause its capital and its full stop.
func Sentence(clause string) string {
	if clause == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(clause)
	return string(unicode.ToUpper(first)) + clause[size:] + "."
}

// choose reads one of a table's words.
func choose[T any](value yamlfile.Value, what string, table []T, word func(T) string, slips map[string]string) (int, error) {
	if err := value.Refuse(slips); err != nil {
		return 0, err
	}
	var words []string
	skipped := 0 // The zero of some tables is no word.
	for _, entry := range table {
		if word(entry) == "" {
			skipped++
		} else {
			words = append(words, word(entry))
		}
	}
	index, err := value.Choice(what, words)
	return index + skipped, err
}
