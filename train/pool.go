package train

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/net"
	"github.com/halfcourt-rl/halfcourt/internal/rulelist"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/train/internal/league"
)

// MoreRules returns the rulesets of Settings.MoreRules.
func (t *Trainer) MoreRules() []*rules.Ruleset { return t.more }

// fillPool gathers the rulesets that games are drawn from. The model is bound to the first.
// Every listed one is laid at once, so that no mistake waits for its first game.
func (t *Trainer) fillPool(model *policy.Model) error {
	s := t.settings
	if (len(s.MoreRules) > 0 || s.Generated > 0) && !net.ReadsRows(model.Network.Shape) {
		return badinput.Errorf("a flat network is tied to one set of cards; for several rulesets use --config coach, or --init pro")
	}
	if err := cmp.Or(t.checkForGenerated(), s.checkHeld(t.rules)); err != nil {
		return err
	}
	if err := t.loadMoreRules(); err != nil {
		return err
	}
	lay := func(r *rules.Ruleset, warn func(...string)) (table *league.Table, err error) {
		table = &league.Table{Rules: r, Held: s.heldActions(r)}
		if s.SelfPlay == 0 || r.Fingerprint() == t.rules.Fingerprint() {
			if table.Opponents, err = t.opponentsUnder(r, warn); err != nil {
				return nil, fmt.Errorf("opponent, under ruleset %q: %w", r.Name, err)
			}
		}
		table.Observer, err = env.NewObserver(r, model.Network.Shape.Encoder)
		return table, err
	}
	laid := map[*rules.Ruleset]*league.Table{t.rules: {Rules: t.rules, Observer: model.Observer, Opponents: t.opponents, Held: s.heldActions(t.rules)}}
	for _, r := range t.more {
		for _, warning := range r.Warnings() {
			if r.Fingerprint() != t.rules.Fingerprint() {
				t.warn(fmt.Sprintf("ruleset %q: %s", r.Name, warning))
			}
		}
		var err error
		if laid[r], err = lay(r, t.warn); err != nil {
			return err
		}
	}
	t.pool = league.NewPool(append([]*rules.Ruleset{t.rules}, t.more...), s.Generated, s.Seed, func(r *rules.Ruleset) (*league.Table, error) {
		if table := laid[r]; table != nil {
			return table, nil
		}
		return lay(r, func(...string) {})
	})
	return nil
}

// loadMoreRules reads the files, unless a saved run has brought its copies.
func (t *Trainer) loadMoreRules() error {
	s := &t.settings
	if s.Generated == 1 && len(s.MoreRules) > 0 {
		t.warn("generated is 1, so no game is played under more_rules")
	}
	for _, name := range s.MoreRules[min(len(t.more), len(s.MoreRules)):] {
		if rulelist.IsGenerated(name) {
			return badinput.Errorf("more_rules: generated is no ruleset; list it under rules, or give its share, as in --generated 0.5")
		}
		r, err := rules.Load(s.locate(name))
		if err != nil {
			return fmt.Errorf("more_rules: %w", err)
		}
		t.more = append(t.more, r)
	}
	return nil
}

func (t *Trainer) opponentsUnder(r *rules.Ruleset, warn func(...string)) (bots []agents.Bot, err error) {
	for _, rival := range t.rivals {
		bot, warning, err := rival.Bot(r)
		if err != nil {
			return nil, err
		}
		bots = append(bots, bot)
		warn(warning)
	}
	return bots, nil
}

// checkForGenerated refuses an opponent that could fail hours later, when some generated ruleset is first drawn.
func (t *Trainer) checkForGenerated() error {
	if t.settings.Generated == 0 || t.settings.SelfPlay > 0 {
		return nil
	}
	for i, rival := range t.rivals {
		if obstacle := obstacleToGenerated(rival, t.settings.locate(t.settings.Opponent[i])); obstacle != "" {
			return badinput.Errorf("opponent: %.200s cannot play generated rulesets, since %s; use one such as scripted or pro, or list the rulesets", rival.Source, obstacle)
		}
	}
	return nil
}

func obstacleToGenerated(rival *spec.Spec, specifier string) string {
	if strings.Contains(rival.Source, "://") {
		return "they are not known at its address"
	}
	if rival.Checkpoint != nil && !net.ReadsRows(rival.Checkpoint.Network.Shape) {
		return "it is a flat network, which is tied to its cards"
	}
	_, options := spec.Split(specifier)
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		switch name = suggest.Fold(strings.TrimSpace(name)); {
		case slices.Contains([]string{"team", "offense", "defense", "read"}, name):
			return "they need not have its " + strings.TrimSpace(option)
		case name == "breaks" && suggest.Fold(strings.TrimSpace(value)) == "random":
			return "breaks=random would first watch games under each of them"
		}
	}
	return ""
}
