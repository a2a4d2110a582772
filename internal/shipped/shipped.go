// Package shipped tells which names mean something that ships with Halfcourt, whatever the disk holds.
package shipped

import (
	"io/fs"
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

// IsBot reports whether a name is among Bots, in any letter case.
func IsBot(name string) bool {
	return slices.ContainsFunc(Bots(), func(bot string) bool { return strings.EqualFold(bot, name) })
}

// IsRuleset reports whether a name is that of a built-in ruleset.
func IsRuleset(name string) bool { return isConfig("rules", name) }

// IsPreset reports whether a name is that of a training preset that wins over a file.
func IsPreset(name string) bool { return isConfig("train", name) }

func isConfig(folder, name string) bool {
	_, err := fs.Stat(configs.FS, folder+"/"+suggest.Fold(name)+".yaml")
	return err == nil && !yamlfile.GivesWay(name)
}
