package ppo

import (
	"math"
	"slices"

	"github.com/halfcourt-rl/halfcourt/internal/net"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/kernel"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// sample is one decision.
type sample struct {
	seat, kind uint8
	// choice is the chosen action's position among the sample's legal ones.
	choice         uint16
	logProbability float32
	entropy        float32
	values         channels
	payoff         Payoff

	advantage float32
	targets   channels
}

// rollout holds the decisions of one iteration: by group, then by step, then by game.
type rollout struct {
	shape   policy.Shape
	samples []sample
	obs     []float32
	// legal points into the groups' own stores.
	legal []net.Legal
}

func newRollout(size int, shape policy.Shape) *rollout {
	return &rollout{shape, make([]sample, size), make([]float32, size*shape.Inputs), make([]net.Legal, size)}
}

func (r *rollout) obsOf(first, count int) []float32 {
	return r.obs[first*r.shape.Inputs : (first+count)*r.shape.Inputs]
}

func (r *rollout) normalizeAdvantages() {
	var squares float64
	for i := range r.samples {
		squares += float64(r.samples[i].advantage * r.samples[i].advantage)
	}
	scale := float32(1 / (math.Sqrt(squares/float64(len(r.samples))) + 1e-8))
	for i := range r.samples {
		r.samples[i].advantage *= scale
	}
}

// group is some games that one worker plays in step.
type group struct {
	config *Config
	// first is the index of the group's first sample in the rollout.
	first int
	games [GroupSize]Game
	// streams give each game its deals and its sampled actions.
	streams [GroupSize]rng.Stream

	evaluator     *policy.Evaluator
	turns         [GroupSize]Turn
	lastObs       []float32
	probabilities []float32
	actions       store[uint16]
	rows          store[float32]
}

func newGroup(config *Config, network *policy.Network, newGame func() Game, firstGame int) (*group, error) {
	g := &group{
		config: config, first: firstGame * config.Horizon, evaluator: policy.NewEvaluator(network, GroupSize),
		lastObs: make([]float32, GroupSize*network.Shape.Inputs),
	}
	for i := range g.games {
		g.games[i], g.streams[i] = newGame(), rng.Stream(rng.Derive(config.Seed, "game", firstGame+i))
		stream := &g.streams[i]
		if err := g.games[i].Reset(stream.Uint64()); err != nil {
			return nil, err
		}
		for range stream.IntN(config.Stagger + 1) {
			g.turns[i] = g.games[i].Turn(nil, g.turns[i].Legal[:0], nil)
			if _, err := g.step(i, stream.IntN(len(g.turns[i].Legal))); err != nil {
				return nil, err
			}
		}
	}
	return g, nil
}

// step plays one of a game's legal actions, and starts the next game if that ends it.
func (g *group) step(i, choice int) (Payoff, error) {
	payoff, err := g.games[i].Step(g.turns[i].Legal[choice])
	if err == nil && payoff.Over {
		err = g.games[i].Reset(g.streams[i].Uint64())
	}
	return payoff, err
}

// look observes every game into obs, and runs the network on it.
func (g *group) look(obs []float32) {
	width := len(obs) / GroupSize
	for i, game := range g.games {
		g.turns[i] = game.Turn(obs[i*width:(i+1)*width], g.turns[i].Legal[:0], g.rows.room())
		g.rows.keep(g.turns[i].Rows)
	}
	g.evaluator.Run(obs)
}

// play fills the group's part of the rollout.
func (g *group) play(r *rollout, shaping float32) error {
	g.actions.reset()
	g.rows.reset()
	for t := range g.config.Horizon {
		row := g.first + t*GroupSize
		g.look(r.obsOf(row, GroupSize))
		for i := range g.games {
			if err := g.decide(r, i, row+i); err != nil {
				return err
			}
		}
	}
	g.look(g.lastObs)
	weights := channels{policy.OutcomeValue: 1, policy.ShapingValue: shaping}
	for i := range g.games {
		line := trajectory{r.samples[g.first+i:], GroupSize, g.config.Horizon}
		line.estimate(g.turns[i].Seat, g.evaluator.Values(i), float32(g.config.Lambda), float32(g.config.ValueLambda), weights)
	}
	return nil
}

func (g *group) decide(r *rollout, i, index int) (err error) {
	turn := &g.turns[i]
	logs := net.Logits(g.evaluator, i, turn.Legal, turn.Rows)
	g.probabilities = slices.Grow(g.probabilities[:0], len(logs))
	probabilities := g.probabilities[:len(logs)]
	kernel.LogSoftmax(logs, probabilities, logs)
	choice := policy.Sample(probabilities, g.streams[i].Float32())

	s := &r.samples[index]
	*s = sample{
		seat: uint8(turn.Seat), kind: uint8(turn.Kind), choice: uint16(choice),
		logProbability: logs[choice], entropy: entropyOf(probabilities, logs), values: g.evaluator.Values(i),
	}
	r.legal[index] = g.remember(s, turn, probabilities)
	s.payoff, err = g.step(i, choice)
	return err
}

// leastOdds is the probability below which an action with a row is left out of learning, unless it was played.
// Most are, and their share of the gradient is as small as their odds.
const leastOdds = 0.002

// remember stores the actions that a sample is to be learned over, and restates its choice among those.
func (g *group) remember(s *sample, turn *Turn, probabilities []float32) net.Legal {
	actions, width, played, dropped := g.actions.room(), len(turn.Rows)/len(turn.Legal), int(s.choice), float32(0)
	for i, action := range turn.Legal {
		if i == played {
			s.choice = uint16(len(actions))
		} else if width > 0 && probabilities[i] < leastOdds {
			dropped += probabilities[i]
			continue
		}
		if width > 0 && len(actions) < i {
			copy(turn.Rows[len(actions)*width:], turn.Rows[i*width:][:width])
		}
		actions = append(actions, uint16(action))
	}
	if dropped > 0 {
		s.logProbability -= float32(math.Log1p(-float64(dropped)))
	}
	return net.Legal{Actions: g.actions.keep(actions), Rows: turn.Rows[:len(actions)*width]}
}

func entropyOf(probabilities, logs []float32) (entropy float32) {
	for i, p := range probabilities {
		entropy -= p * logs[i]
	}
	return entropy
}
