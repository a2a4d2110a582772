package train

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/train/internal/ppo"
)

const (
	maxMemory    = 8 << 30
	maxOpponents = 64
	maxRulesets  = 256
)

// validate checks the ranges again, for Settings made in Go, and then the settings against each other.
func (s *Settings) validate() error { return s.validateNew(map[[2]string]bool{}) }

// validateNew is validate, but for the keys and values that are known to be in range, to which it adds.
func (s *Settings) validateNew(inRange map[[2]string]bool) error {
	for _, setting := range s.List() {
		if entry := [2]string{setting.Key, setting.Value}; !inRange[entry] {
			if err := new(Settings).Set(setting.Key, setting.Value); err != nil {
				return fmt.Errorf("%s: %w", setting.Key, err)
			}
			inRange[entry] = true
		}
	}
	batch := s.Envs * s.Horizon
	switch {
	case s.Envs%ppo.GroupSize != 0:
		return badinput.Errorf("envs: %d is not a multiple of %d; try %d", s.Envs, ppo.GroupSize, s.Envs/ppo.GroupSize*ppo.GroupSize)
	case s.Minibatch > ppo.ShardSize && s.Minibatch%ppo.ShardSize != 0:
		return badinput.Errorf("minibatch: %d is above %d and not a multiple of it; try %d", s.Minibatch, ppo.ShardSize, s.Minibatch/ppo.ShardSize*ppo.ShardSize)
	case batch%s.Minibatch != 0:
		return badinput.Errorf("minibatch: %d does not divide envs x horizon = %d; choose one that does", s.Minibatch, batch)
	case len(s.MoreRules) >= maxRulesets:
		return badinput.Errorf("more_rules: the run has %d rulesets; list at most %d", 1+len(s.MoreRules), maxRulesets)
	case len(s.Opponent) > maxOpponents:
		return badinput.Errorf("opponent: there are %d; list at most %d", len(s.Opponent), maxOpponents)
	}
	return nil
}

// validateMemory refuses a run whose rollout and gradients would not fit, before any is allocated.
func (s *Settings) validateMemory(shape policy.Shape) error {
	const sampleSize, gameSize = 64, 8 << 10
	const legalActions = 32 // Above their mean number, as room for the stores' growth.
	rollout := int64(s.Envs) * (int64(s.Horizon)*int64(4*shape.Inputs+2*shape.Actions+4*legalActions*shape.RowInputs+sampleSize) + gameSize)
	gradients := int64(s.Minibatch/ppo.ShardSize+8) * 4 * int64(shape.Parameters())
	if total := rollout + gradients; total > maxMemory {
		return badinput.Errorf("these settings need about %d GiB and the limit is %d; lower envs, horizon, minibatch or hidden", total>>30, maxMemory>>30)
	}
	return nil
}
