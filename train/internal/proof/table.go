package main

import (
	"errors"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/train/internal/poker"
	"github.com/halfcourt-rl/halfcourt/train/internal/ppo"
)

// table is poker as the learner sees it.
type table struct {
	deals []poker.Hand
	hand  poker.Hand
}

func (t *table) Reset(seed uint64) error {
	stream := rng.Stream(seed)
	t.hand = t.deals[stream.IntN(len(t.deals))]
	return nil
}

func (t *table) Turn(obs []float32, legal []int, _ []float32) ppo.Turn {
	if obs != nil {
		observe(t.hand.Info(), obs)
	}
	return ppo.Turn{Seat: t.hand.Seat(), Legal: t.hand.Legal(legal)}
}

// observe gives each situation an input of its own, so that the proof tests the learner and not a choice of features.
func observe(info poker.Info, obs []float32) {
	clear(obs)
	obs[info.Situation()] = 1
}

func (t *table) Step(action int) (payoff ppo.Payoff, err error) {
	if t.hand = t.hand.After(action); t.hand.Over() {
		payoff.Over, payoff.Rewards[policy.OutcomeValue] = true, float32(t.hand.Winnings())
	}
	return payoff, nil
}

// Save keeps nothing: a proof is short enough to run again.
func (t *table) Save() []byte { return nil }

func (t *table) Restore([]byte) error { return errors.ErrUnsupported }
