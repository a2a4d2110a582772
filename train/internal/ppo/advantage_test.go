package ppo

import (
	"math"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
)

// move is a decision in one channel. Its value is the mover's, and its reward seat 0's.
type move struct {
	seat          uint8
	value, reward float32
	over          bool
}

// Every case has a lambda of 1/2 for the advantages, and of 1 for the targets, which are then plain returns.
func TestAdvantagesMatchHandWorkedNumbers(t *testing.T) {
	for name, c := range map[string]struct {
		moves               []move
		nextSeat            int
		nextValue           float32
		advantages, targets []float32
	}{
		"a seat moves twice and wins": {
			moves: []move{{1, 0.1, 0, false}, {0, 0.2, 0, false}, {0, 0.6, 1, true}}, nextValue: 9,
			advantages: []float32{-1 - 0.1, (0.6 - 0.2) + 0.4/2, 1 - 0.6}, targets: []float32{-1, 1, 1},
		},
		"a seat loses on the rival's move": {
			moves: []move{{0, 0.5, 0, false}, {1, 0.3, 0, false}, {1, 0.8, -1, true}}, nextValue: 9,
			advantages: []float32{-1 - 0.5, (0.8 - 0.3) + 0.2/2, 1 - 0.8}, targets: []float32{-1, 1, 1},
		},
		"a cut bootstraps both seats from the next mover": {
			moves: []move{{0, 0.2, 0, false}, {1, -0.1, 0, false}}, nextSeat: 1, nextValue: 0.7,
			advantages: []float32{-0.7 - 0.2, 0.7 + 0.1}, targets: []float32{-0.7, 0.7},
		},
		"an ending in the same place does not": {
			moves: []move{{0, 0.2, 0, false}, {1, -0.1, 0, true}}, nextSeat: 1, nextValue: 0.7,
			advantages: []float32{-0.2, 0.1}, targets: []float32{0, 0},
		},
		"the next game does not leak into the last": {
			moves: []move{{0, 0.4, 1, true}, {0, 0.1, 0, false}}, nextValue: -0.5,
			advantages: []float32{1 - 0.4, -0.5 - 0.1}, targets: []float32{1, -0.5},
		},
		"rewards on the rival's moves count": {
			moves: []move{{0, 1, 2, false}, {1, 0, -3, false}, {0, 0.5, 0, false}}, nextValue: 1.5,
			advantages: []float32{(2 - 3 + 0.5 - 1) + 1.0/2, 3 - 1.5, 1.5 - 0.5}, targets: []float32{2 - 3 + 1.5, 3 - 1.5, 1.5},
		},
	} {
		const stride = 3
		weights := channels{policy.OutcomeValue: 1, policy.ShapingValue: 0.25}
		for channel, weight := range weights {
			samples := make([]sample, stride*len(c.moves))
			for i, m := range c.moves {
				s := &samples[i*stride]
				s.seat, s.values[channel], s.payoff.Rewards[channel], s.payoff.Over = m.seat, m.value, m.reward, m.over
			}
			var next channels
			next[channel] = c.nextValue
			trajectory{samples, stride, len(c.moves)}.estimate(c.nextSeat, next, 0.5, 1, weights)
			for i := range c.moves {
				s, want := &samples[i*stride], weight*c.advantages[i]
				if math.Abs(float64(s.advantage-want)) > 1e-6 || math.Abs(float64(s.targets[channel]-c.targets[i])) > 1e-6 {
					t.Errorf("%s, channel %d, move %d: advantage %v and target %v; want %v and %v",
						name, channel, i, s.advantage, s.targets[channel], want, c.targets[i])
				}
			}
		}
	}
}
