package main

import (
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
		if specs[i], err = spec.Parse(text); err != nil {
			return nil, nil, err
		}
		if r == nil && specs[i].Checkpoint != nil {
			r = specs[i].Checkpoint.Rules
		}
	}
	if r == nil {
		r = rules.Standard()
	}
	for _, s := range specs {
		bot, warning, err := s.Bot(r)
		if err != nil {
			return nil, nil, err
		}
		warn(cmd, warning)
		bots = append(bots, bot)
	}
	return r, bots, nil
}
