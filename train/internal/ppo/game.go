// Package ppo is self-play Proximal Policy Optimization for any two-player zero-sum game.
//
// One seed gives the same weights at any number of workers: games are played in fixed groups,
// gradients are taken over fixed shards and summed in order, and every schedule counts steps.
package ppo

import "github.com/halfcourt-rl/halfcourt/agents/policy"

// Game is what the learner needs of a game. It may play forced moves, or a fixed opponent's, by itself.
type Game interface {
	// Reset starts a game and brings it to a decision.
	Reset(seed uint64) error
	// Turn writes the mover's observation, and appends the legal actions, of which there is at least one, and their rows.
	// With a nil obs, only the actions are wanted.
	Turn(obs []float32, legal []int, rows []float32) Turn
	// Step plays a legal action, and goes on to the next decision or the end.
	Step(action int) (Payoff, error)
	Save() []byte
	Restore(saved []byte) error
}

// Turn is a decision to be made.
type Turn struct {
	Seat int
	// Kind sorts decisions, as an index into Config.Entropy.
	Kind  int
	Legal []int
	Rows  []float32
}

// Payoff is what a step brought seat 0; seat 1 gets the opposite.
type Payoff struct {
	// Rewards has an entry for each of the network's value outputs.
	Rewards channels
	Over    bool
}

// channels holds a number for policy.OutcomeValue and one for policy.ShapingValue.
type channels = [policy.Values]float32
