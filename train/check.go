package train

import (
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/train/internal/league"
)

// Checker finds the mistakes that NewTrainer would, in any number of Settings, without preparing to train.
// It reads each combination of ruleset and bots once, and keeps no network. The zero value is ready to use.
type Checker struct {
	inRange map[[2]string]bool
	rules   map[string]*rules.Ruleset
	inputs  map[string]checkedInputs
}

type checkedInputs struct {
	shape    policy.Shape
	warnings []string
}

// Check returns what the Settings, Rules and Warnings of a Trainer with these settings would be.
func (c *Checker) Check(s Settings) (inForce Settings, r *rules.Ruleset, warnings []string, err error) {
	if c.inRange == nil {
		*c = Checker{map[[2]string]bool{}, map[string]*rules.Ruleset{}, map[string]checkedInputs{}}
	}
	if err := s.validateNew(c.inRange); err != nil {
		return s, nil, nil, err
	}
	key := fmt.Sprintf("%q", [][]string{{s.Rules, s.Out, s.Init, string(s.Network), fmt.Sprint(s.Generated, s.SelfPlay), s.HeldOffense, s.HeldDefense}, s.Opponent, s.MoreRules})
	inputs, known := c.inputs[key]
	if !known {
		t, model, err := loadInputs(s, c.rules[s.Rules], s.Init)
		if err != nil {
			return s, nil, nil, err
		}
		if err := league.NewGame(t.pool, league.Practice{Drills: s.Drills}).Reset(s.Seed); err != nil {
			return s, nil, nil, err
		}
		inputs = checkedInputs{model.Network.Shape, t.warnings}
		c.inputs[key], c.rules[s.Rules] = inputs, t.rules
	}
	s.adopt(inputs.shape)
	inputs.shape.Hidden, inputs.shape.RowHidden = s.Hidden, s.shape().RowHidden
	if err := inputs.shape.Validate(); err != nil {
		return s, nil, nil, fmt.Errorf("hidden: %w", err)
	}
	return s, c.rules[s.Rules], slices.Clip(inputs.warnings), s.validateMemory(inputs.shape)
}
