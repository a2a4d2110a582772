package recipe

import (
	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// The keys, among a checkpoint's settings, of the Schemes that it was held to in training.
const (
	HeldOffenseSetting = "held_offense"
	HeldDefenseSetting = "held_defense"
)

// SchemeNames lists a ruleset's Schemes for SetOffense or for SetDefense.
func SchemeNames(r *rules.Ruleset, kind rules.ActionKind) (names []string) {
	if kind == rules.SetOffense {
		for _, scheme := range r.Offenses {
			names = append(names, scheme.Name)
		}
		return names
	}
	for _, scheme := range r.Defenses {
		names = append(names, scheme.Name)
	}
	return names
}

// Hold keeps a bot to the Schemes that its training settings name, since it has not learned to choose them.
// It stays free where the ruleset or its team lacks the Scheme, or one of the handicaps names another.
func Hold(bot agents.Bot, r *rules.Ruleset, settings map[string]string, handicaps ...string) agents.Bot {
	for _, end := range [][2]string{{"offense", settings[HeldOffenseSetting]}, {"defense", settings[HeldDefenseSetting]}} {
		if end[1] == "" || overrules(handicaps, end[0]) {
			continue
		}
		if held, err := agents.Handicap(bot, r, end[0], end[1]); err == nil {
			held.Name = bot.Name
			bot = held
		}
	}
	return bot
}
