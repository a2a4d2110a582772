// Package rulelist reads the text that names the rulesets of a training run.
package rulelist

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

// Generated stands in a list for the random rulesets.
const Generated = "generated"

// Split returns the names in a text, which has one on each line, or else commas between them. A text that
// names a file, here or in one of the folders, is one name.
func Split(text string, dirs ...string) []string {
	separator := "\n"
	if !strings.Contains(text, separator) {
		if separator = ","; !strings.Contains(text, separator) || isFile(text, dirs) {
			return []string{text}
		}
	}
	names := strings.Split(text, separator)
	for i := range names {
		names[i] = strings.TrimSpace(names[i])
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// IsGenerated reports whether a name is Generated, and no file here or in one of the folders has it.
func IsGenerated(name string, dirs ...string) bool {
	return strings.EqualFold(strings.TrimSpace(name), Generated) && !isFile(name, dirs)
}

func isFile(name string, dirs []string) bool {
	return slices.ContainsFunc(append([]string{""}, dirs...), func(dir string) bool {
		info, err := os.Stat(filepath.Join(dir, userpath.Expand(strings.TrimSpace(name))))
		return err == nil && !info.IsDir()
	})
}
