package userpath

import (
	"path/filepath"
	"regexp"
	"strings"
)

var plainPath = regexp.MustCompile(`^[\w./,=:@+-]+$`)

// Quote writes a path for a message, so that pasted into a shell it reaches a command as that path,
// and never as a built-in name or a flag.
func Quote(path string) string {
	if !filepath.IsAbs(path) && (!strings.ContainsAny(path, `./\`) || strings.IndexAny(path, "~- \t") == 0) {
		path = "./" + path
	}
	if plainPath.MatchString(path) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
