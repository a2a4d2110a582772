// Package suggest matches names as people type them, and words the fix for one that matches nothing.
package suggest

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

const (
	longestName = 100
	mostListed  = 12
)

// Fold reduces a name to what matters when comparing: letter case is dropped, and any run of
// spaces, hyphens and underscores counts as one separator.
func Fold(name string) string {
	if isFolded(name) {
		return name
	}
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return unicode.IsSpace(r) || r == '_' || r == '-'
	})
	return strings.Join(words, "_")
}

// isFolded is true for keys as files mostly write them, such as shot_clock.
func isFolded(name string) bool {
	for i, b := range []byte(name) {
		if (b < 'a' || b > 'z') && (b != '_' || i == 0 || i == len(name)-1 || name[i-1] == '_') {
			return false
		}
	}
	return true
}

// Index returns the position of name among names, compared with Fold, or -1.
func Index(name string, names []string) int {
	folded := Fold(name)
	for i, candidate := range names {
		if Fold(candidate) == folded {
			return i
		}
	}
	return -1
}

// Fix words what to write instead of an unknown name: a close match, or else the choices.
func Fix(name string, names []string) string {
	if len(names) == 0 {
		return "there is nothing to choose from"
	}
	typed := Fold(name[:min(len(name), longestName)])
	nearest, least := "", 0
	for i, candidate := range names {
		if distance := levenshtein.ComputeDistance(typed, Fold(candidate)); i == 0 || distance < least {
			nearest, least = candidate, distance
		}
	}
	switch {
	case least <= max(2, utf8.RuneCountInString(typed)/3):
		return fmt.Sprintf("did you mean %q?", nearest)
	case len(names) <= mostListed:
		return "use one of: " + strings.Join(names, ", ")
	}
	if longer := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(Fold(name), typed+"_") }); longer >= 0 {
		nearest = names[longer]
	}
	return fmt.Sprintf("the nearest is %q", nearest)
}
