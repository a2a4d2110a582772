// Package shipped tells which names mean something that ships with Halfcourt, whatever the disk holds.
package shipped

import (
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/checkpoints"
	"github.com/halfcourt-rl/halfcourt/configs"
	"github.com/halfcourt-rl/halfcourt/internal/recipe"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// Bots returns the names of the bots that need no file of the user's.
func Bots() (names []string) {
	for _, bot := range recipe.Builtins() {
		names = append(names, bot.Name)
	}
	return append(names, checkpoints.Names()...)
}

// IsBot reports whether a name is that of a bot that wins over a file, in any letter case. Only those of the first
// release do, so that a new bot never changes what a user's command reads.
func IsBot(name string) bool {
	return slices.ContainsFunc([]string{"random", "scripted", "easy", "medium", "hard"}, func(bot string) bool { return strings.EqualFold(bot, name) })
}

// Prefix before the name of a trained bot means the shipped one, whatever the disk holds.
const Prefix = "builtin:"

// Trained returns the name of the shipped network that a bot's source means here, if it means one.
func Trained(source string) (name string, found bool) {
	bare := strings.TrimPrefix(strings.ToLower(source), Prefix)
	if !slices.Contains(checkpoints.Names(), bare) || !IsBot(source) && exists(source) {
		return "", false
	}
	return bare, true
}

// Source returns the plainest text that means a shipped network here.
func Source(name string) string {
	if _, found := Trained(name); found {
		return name
	}
	return Prefix + name
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// IsRuleset reports whether a name is that of a built-in ruleset.
func IsRuleset(name string) bool { return isConfig("rules", name) }

// IsPreset reports whether a name is that of a training preset that wins over a file.
func IsPreset(name string) bool { return isConfig("train", name) }

func isConfig(folder, name string) bool {
	_, err := fs.Stat(configs.FS, folder+"/"+suggest.Fold(name)+".yaml")
	return err == nil && !yamlfile.GivesWay(name)
}
