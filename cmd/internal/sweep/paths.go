package sweep

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// isBuiltIn holds, for each key that can name a file, the test for names that mean no file.
var isBuiltIn = map[string]func(name string) bool{
	"init": shipped.IsBot, "opponent": shipped.IsBot, "against": shipped.IsBot, "rules": shipped.IsRuleset, "more_rules": shipped.IsRuleset,
	"config": shipped.IsPreset,
}

// locate makes the path that a key names absolute, from the folder of the file that holds it. Built-in names stay.
func (l *loader) locate(key, name, dir string) string {
	name = strings.TrimSpace(name)
	first, _, _ := strings.Cut(name, ",")
	if first == "" {
		return name
	}
	if isBuiltIn[key](strings.TrimSpace(first)) {
		if _, err := os.Stat(filepath.Join(dir, first)); err == nil {
			l.plan.warn(fmt.Sprintf("%s: %s means the built-in, not what has that name beside the sweep file; for that, write ./%[2]s", key, first))
		}
		return name
	}
	needsFile := key == "config" || key == "rules" || key == "more_rules"
	if info, err := os.Stat(filepath.Join(dir, name)); needsFile && filepath.Base(name) == name && yamlfile.GivesWay(name) && err == nil && info.IsDir() {
		return name // A run's folder is often named for its preset or its ruleset, and is neither.
	}
	if name = userpath.Expand(first) + name[len(first):]; filepath.IsAbs(name) {
		return name
	}
	for _, from := range []string{dir, l.dir} {
		// A file written on Windows has backslashes.
		for _, form := range []string{name, strings.ReplaceAll(name, `\`, "/")} {
			if whole, err := filepath.Abs(filepath.Join(from, form)); err == nil && exists(whole) {
				return whole
			}
		}
	}
	if exists(name) {
		l.plan.warn(fmt.Sprintf("%s: %s is in the working folder and not beside the sweep file, so the sweep works only from here; write its path from the sweep file", key, first))
	} else if strings.ContainsAny(first, `./\`) && !strings.Contains(first, "://") {
		return userpath.Resolve(dir) + string(filepath.Separator) + name // The error then names where it should be.
	}
	return name
}

// exists allows for a bot's options after the path.
func exists(name string) bool {
	source, _ := spec.Split(name)
	_, err := os.Stat(source)
	return err == nil
}
