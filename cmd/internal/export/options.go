package export

import (
	"encoding/json"
	"maps"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/recipe"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// Playing returns a checkpoint that plays with a team and a specifier's options wherever it is loaded.
// They go over those of an earlier export. An empty team is none.
func Playing(c *policy.Checkpoint, team string, options []string) (*policy.Checkpoint, error) {
	earlier, err := recipe.Exported(c)
	if err != nil {
		return nil, err
	}
	given, err := readOptions(options)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(given.Over(earlier))
	return withSetting(withSetting(c, recipe.TeamSetting, team), recipe.OptionsSetting, strings.TrimPrefix(string(text), "{}")), err
}

// withSetting leaves the key out if the value is empty.
func withSetting(c *policy.Checkpoint, key, value string) *policy.Checkpoint {
	if value == c.Origin.Settings[key] {
		return c
	}
	changed := *c
	changed.Origin.Settings = map[string]string{}
	maps.Copy(changed.Origin.Settings, c.Origin.Settings)
	if changed.Origin.Settings[key] = value; value == "" {
		delete(changed.Origin.Settings, key)
	}
	return &changed
}

// public keeps only the settings that bear on play, since the others can name the author's folders. A site's offer has the team.
func public(c *policy.Checkpoint) *policy.Checkpoint {
	bare := new(*c)
	bare.Origin.Settings = nil
	for _, key := range []string{recipe.OptionsSetting, recipe.HeldOffenseSetting, recipe.HeldDefenseSetting} {
		bare = withSetting(bare, key, c.Origin.Settings[key])
	}
	return bare
}

// readOptions takes those of a specifier that has been parsed, and passes over its team.
func readOptions(options []string) (o recipe.Options, err error) {
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		switch suggest.Fold(name) {
		case "temperature":
			o.Temperature = new(float64)
			*o.Temperature, err = strconv.ParseFloat(value, 64)
		case "search":
			o.Search = new(int)
			*o.Search, err = strconv.Atoi(value)
		case "level":
			o.Level = new(int)
			*o.Level, err = strconv.Atoi(value)
		case "style":
			o.Style = &value
		case "team":
		default:
			o.Handicaps = append(o.Handicaps, name+"="+value)
		}
		if err != nil {
			return o, badinput.Errorf("option %s: %w", name, err)
		}
	}
	return o, nil
}
