// Package block holds the parts of which a designer's cards, stars, Statuses and Schemes are composed: who, when,
// on what condition and to which roll. Each is one table entry with its word and its English. env/game plays them.
package block

import "strings"

// Join lists items as English does: "a, b and c".
func Join(items []string, word string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + word + " " + items[last]
}
