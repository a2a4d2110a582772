package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// loadBots makes bots from their specifiers, under the named ruleset or else the first checkpoint's.
func loadBots(cmd *cobra.Command, rulesName string, specifiers []string) (r *rules.Ruleset, bots []agents.Bot, err error) {
	if rulesName != "" {
		if r, err = rules.Load(rulesName); err != nil {
			return nil, nil, err
		}
	}
	specs := make([]*spec.Spec, len(specifiers))
	for i, text := range specifiers {
		if specs[i], err = spec.Parse(text); err != nil || cmd.Context().Err() != nil {
			return nil, nil, cmp.Or(err, cmd.Context().Err())
		}
		if r == nil && specs[i].Checkpoint != nil {
			r = specs[i].Checkpoint.Rules
		}
	}
	if r == nil {
		r = rules.Standard()
	}
	var warnings []string
	for _, s := range specs {
		bot, warning, err := makeBot(cmd, s, r)
		if err != nil {
			return nil, nil, err
		}
		bots, warnings = append(bots, bot), append(warnings, warning)
	}
	warn(cmd, warnings...)
	return r, bots, nil
}

// loadBot makes one more bot under a ruleset that is settled, without a warning.
func loadBot(cmd *cobra.Command, specifier string, r *rules.Ruleset) (agents.Bot, error) {
	s, err := spec.Parse(specifier)
	if err != nil {
		return agents.Bot{}, err
	}
	bot, _, err := makeBot(cmd, s, r)
	return bot, err
}

// makeBot returns a bot that stops with the command. A handicap may first watch it play, which can take long.
func makeBot(cmd *cobra.Command, s *spec.Spec, r *rules.Ruleset) (bot agents.Bot, warning string, err error) {
	defer showWaiting(cmd, "preparing "+s.Source).finish()
	bot, warning, err = s.BotContext(cmd.Context(), r)
	return bot, warning, cmp.Or(cmd.Context().Err(), err)
}
