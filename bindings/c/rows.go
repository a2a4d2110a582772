//go:build cgo

package main

import (
	"errors"
	"fmt"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// mostDeals bounds the search for a game in which the caller gets a turn.
const mostDeals = 1000

var errNotReset = errors.New("no game is running; reset the vector first")

// row is one place in a vector. It plays the games of the same row of an env.Vector, but can be reset on its own.
type row struct {
	env   *env.Env
	seeds rng.Stream
	// rules and position are what the running game drew from the mix, and games counts those that were started.
	rules, position, games int32
	// earned is what mover has been paid in this step, over which a relayed opponent may move many times.
	earned float32
	mover  int
	// opening is set while a relayed opponent moves before the caller's first turn.
	opening *opening
	last    ending
}

// opening is the search for a game in which the caller gets a turn.
type opening struct {
	position []byte
	deals    int
}

// ending is how a row's latest finished game stood, kept since the next one may start in the same step.
type ending struct {
	// step has no Obs, and no Mask until a game has ended.
	step  env.Step
	score [2]int
}

func (r *row) over() bool { return r.env.Last().Terminated || r.env.Last().Truncated }

// start begins the row's next game, or that of a seed, which then fixes those that follow. It skips any
// game that the opponent ends before the caller's first turn. A nil position leaves the choice to the mix.
func (r *row) start(m *mix, seed *uint64, position []byte) error {
	return r.deal(m, seed, opening{position: position})
}

// open follows a move of a relayed opponent's before the caller's first turn.
func (r *row) open(m *mix) error {
	switch {
	case r.over():
		return r.deal(m, nil, *r.opening)
	case !r.env.Last().Waiting:
		r.opening = nil
	}
	return nil
}

func (r *row) deal(m *mix, seed *uint64, search opening) error {
	seeds := r.seeds
	if seed != nil {
		seeds = rng.Stream(rng.Derive(*seed, "following games"))
	}
	for ; search.deals < mostDeals; seed = nil {
		if search.deals++; seed == nil {
			seed = new(seeds.Uint64())
		}
		e, position, written := r.env, int32(-1), search.position
		rules := drawPlace(*seed, "ruleset", len(m.envs))
		if rules != r.rules {
			e = m.envs[rules].Clone()
		}
		if written == nil && len(m.positions) > 0 {
			position = drawPlace(*seed, "position", len(m.positions))
			written = m.positions[position]
		}
		if err := reset(e, *seed, written); err != nil {
			return m.blame(err, rules, position)
		}
		r.env, r.rules, r.position, r.games, r.opening = e, rules, position, r.games+1, nil
		if e.Last().Waiting {
			r.opening = new(search)
		}
		if !r.over() {
			r.seeds = seeds
			return nil
		}
	}
	return fmt.Errorf("%d games in a row ended before the caller's first turn; start earlier in the game", mostDeals)
}

func reset(e *env.Env, seed uint64, position []byte) (err error) {
	if position == nil {
		_, err = e.Reset(seed)
	} else {
		_, err = e.ResetTo(position, seed)
	}
	return err
}

func (r *row) check(action int) error {
	if mask := r.env.Last().Mask; action >= 0 && action < len(mask) && mask[action] {
		return nil
	}
	_, err := r.env.Clone().Step(action) // Only to have the engine say why.
	return err
}

func (r *row) noteEnding() {
	step := *r.env.Last()
	step.Obs, step.Legal, step.Mask = nil, nil, append(r.last.step.Mask[:0], step.Mask...)
	r.last = ending{step, scoreOf(r.env)}
}
