package train

import (
	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/net"
	"github.com/halfcourt-rl/halfcourt/train/internal/league"
)

// fillPool gathers the rulesets that games are drawn from. The model is bound to the first.
func (t *Trainer) fillPool(model *policy.Model) error {
	s, listed := &t.settings, []*rules.Ruleset{t.rules}
	if (len(s.MoreRules) > 0 || s.Generated > 0) && !net.ReadsRows(model.Network.Shape) {
		return badinput.Errorf("a flat network is tied to one set of cards; for several rulesets use --config coach, or --init pro")
	}
	for _, name := range s.MoreRules {
		r, err := rules.Load(s.locate(name))
		if err != nil {
			return err
		}
		listed = append(listed, r)
	}
	t.pool = league.NewPool(listed, s.Generated, s.Seed, func(r *rules.Ruleset) (_ *league.Table, err error) {
		if r == t.rules {
			return &league.Table{Rules: r, Observer: model.Observer, Opponents: t.opponents}, nil
		}
		table := &league.Table{Rules: r, Opponents: make([]agents.Bot, len(s.Opponent))}
		for i := 0; i < len(s.Opponent) && err == nil; i++ {
			table.Opponents[i], err = spec.Load(s.locate(s.Opponent[i]), r)
		}
		if err == nil {
			table.Observer, err = env.NewObserver(r, model.Network.Shape.Encoder)
		}
		return table, err
	})
	return nil
}
