//go:build cgo

package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// mostDeals bounds the search for a game in which the caller gets a turn.
const mostDeals = 1000

var errNotReset = errors.New("no game is running; reset the vector first")

// row is one place in a vector. It plays the games of the same row of an env.Vector, but can be reset on its own.
type row struct {
	env   *env.Env
	seeds rng.Stream
	last  ending
}

// ending is how a row's latest finished game stood, kept since the next one may start in the same step.
type ending struct {
	// step has no Obs, and no Mask until a game has ended.
	step  env.Step
	score [2]int
}

func (r *row) over() bool { return r.env.Last().Terminated || r.env.Last().Truncated }

// start begins the row's next game, or that of a seed, which then fixes those that follow. It skips any
// game that the opponent ends before the caller's first turn. A nil position is the tip-off.
func (r *row) start(seed *uint64, position []byte) error {
	seeds := r.seeds
	if seed != nil {
		seeds = rng.Stream(rng.Derive(*seed, "following games"))
	}
	for range mostDeals {
		if seed == nil {
			seed = new(seeds.Uint64())
		}
		if err := reset(r.env, *seed, position); err != nil || !r.over() {
			if err == nil {
				r.seeds = seeds
			}
			return err
		}
		seed = nil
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

const savedVectorVersion = 0

type savedVector struct {
	Version int          `json:"version"`
	Draws   rng.Stream   `json:"draws"`
	Seeds   []rng.Stream `json:"seeds"`
	Games   [][]byte     `json:"games"`
}

func saveRows(rows []row, draws rng.Stream) savedVector {
	saved := savedVector{Version: savedVectorVersion, Draws: draws}
	for i := range rows {
		saved.Seeds, saved.Games = append(saved.Seeds, rows[i].seeds), append(saved.Games, rows[i].env.Save())
	}
	return saved
}

// restoreRows returns new rows, so that bad data changes nothing.
func restoreRows(like []row, data []byte) (rows []row, draws rng.Stream, err error) {
	var saved savedVector
	err = json.Unmarshal(data, &saved)
	switch {
	case saved.Version != savedVectorVersion:
		return nil, 0, badinput.Errorf("the vector was saved in version %d; upgrade Halfcourt to open it", saved.Version)
	case err != nil || len(saved.Games) != len(like) || len(saved.Seeds) != len(like):
		return nil, 0, badinput.Errorf("this is not the whole save of a vector of %d games", len(like))
	}
	rows = make([]row, len(like))
	for i := range rows {
		rows[i] = row{env: like[i].env.Clone(), seeds: saved.Seeds[i]}
		if _, err := rows[i].env.Restore(saved.Games[i]); err != nil {
			return nil, 0, fmt.Errorf("game %d: %w", i, err)
		}
	}
	return rows, saved.Draws, nil
}
