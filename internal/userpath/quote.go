package userpath

import (
	"path/filepath"
	"regexp"
	"strings"
)

var plainWord = regexp.MustCompile(`^[\w./,=:@+-]+$`)

// Quote writes a path for a message, so that pasted into a shell it reaches a command as that path,
// and never as a built-in name or a flag.
func Quote(path string) string {
	if !filepath.IsAbs(path) && (!strings.ContainsAny(path, `./\`) || strings.IndexAny(path, "~- \t") == 0) {
		path = "./" + path
	}
	return ShellWord(path)
}

// ShellWord quotes a word where a shell needs it.
func ShellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
