// Package userpath reads paths as people write them.
package userpath

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Expand puts the home folder in place of a leading "~", which a shell leaves alone after "=" or in quotes.
// Something that is really named "~" is reached as "./~". Without a home folder the path stays as it is.
func Expand(path string) string {
	rest, found := strings.CutPrefix(path, "~")
	if !found || rest != "" && !os.IsPathSeparator(rest[0]) {
		return path
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return path
	}
	return home + rest
}

// maxLinks ends a loop of symbolic links.
const maxLinks = 64

// Resolve returns the absolute path that a write would reach through all symbolic links, even if its end does not exist yet.
func Resolve(path string) string {
	if here, err := os.Getwd(); err == nil && runtime.GOOS != "windows" && !filepath.IsAbs(path) {
		path = here + "/" + path // Abs would drop "link/.." before the link is read.
	} else if whole, err := filepath.Abs(path); err == nil && runtime.GOOS == "windows" {
		path = whole
	}
	links := maxLinks
	return resolve(path, &links)
}

func resolve(path string, links *int) string {
	if found, err := filepath.EvalSymlinks(path); err == nil {
		return found
	}
	dir, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), string(filepath.Separator)))
	if dir == "" || name == "" {
		return path
	}
	dir = resolve(dir, links)
	path = filepath.Join(dir, name)
	target, err := os.Readlink(path)
	if err != nil || *links == 0 {
		return path
	}
	if *links--; !filepath.IsAbs(target) {
		target = dir + string(filepath.Separator) + target
	}
	return resolve(target, links)
}

// Same reports whether two paths lead to one file or folder, or would once it is made.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(infoA, infoB)
	}
	a, b = Resolve(a), Resolve(b)
	ignoresCase := runtime.GOOS == "darwin" || runtime.GOOS == "windows"
	return a == b || ignoresCase && strings.EqualFold(a, b)
}

// Within reports whether a path is the folder, or lies at any depth below it.
func Within(path, folder string) bool {
	for path = Resolve(path); !Same(path, folder); path = filepath.Dir(path) {
		if path == filepath.Dir(path) {
			return false
		}
	}
	return true
}
