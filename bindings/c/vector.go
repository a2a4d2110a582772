package main

// #include "bridge.h"
import "C"

import (
	"errors"
	"sync"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

var errNotReset = errors.New("no game is running; reset the vector first")

type vector struct {
	sync.Mutex
	observer observer
	games    *env.Vector
	actions  []int
	draws    rng.Stream
	running  bool
	movers   []int32
	// own takes what env.Vector writes in a form other than the host's.
	own *env.Batch
}

func (*vector) kind() string { return "vector" }

//export goVectorNew
func goVectorNew(rules C.hc_handle, given *C.const_options, games C.size_t, out *C.hc_handle) C.hc_status {
	return derive(rules, out, func(r *ruleset) (*vector, error) {
		o, options, err := readOptions(r, given)
		if err != nil {
			return nil, err
		}
		v := &vector{observer: o}
		if v.games, err = env.NewVector(r.Ruleset, int(games), options); err != nil {
			return nil, err
		}
		// A game's observation is copied out as soon as it is written, so one row serves all and stays in the cache.
		for i := range int(games) {
			v.games.Env(i).Last().Obs = v.games.Env(0).Last().Obs
		}
		v.actions, v.movers, v.own = make([]int, games), make([]int32, games), v.games.NewBatch()
		return v, nil
	})
}

func (v *vector) borrow(given *C.const_batch) (env.Batch, error) {
	if given == nil {
		return env.Batch{}, null("batch")
	}
	var b borrowed
	games := len(v.actions)
	batch := env.Batch{
		Obs:        array[float32](&b, "obs", given.obs, given.obs_count, games*v.observer.size()),
		Mask:       array[bool](&b, "mask", given.mask, given.mask_count, games*len(v.observer.Actions)),
		Seats:      array[int32](&b, "seats", given.seats, given.seat_count, games),
		Rewards:    array[float32](&b, "rewards", given.rewards, given.reward_count, games),
		Terminated: array[bool](&b, "terminated", given.terminated, given.terminated_count, games),
		Truncated:  array[bool](&b, "truncated", given.truncated, given.truncated_count, games),
	}
	if given.final_obs != nil {
		batch.FinalObs = array[float32](&b, "final_obs", given.final_obs, given.final_obs_count, len(batch.Obs))
	}
	return batch, b.err
}

// fill runs a Reset or a Step, and gives the host its kind of observation and the mover's rewards.
func (v *vector) fill(host env.Batch, run func(*env.Batch) error) error {
	batch := host
	if batch.Rewards = v.own.Rewards; v.observer.named {
		batch.Obs, batch.FinalObs = v.own.Obs, nil
	}
	if err := run(&batch); err != nil {
		return err
	}
	for i, seat := range host.Seats {
		host.Rewards[i], v.movers[i] = batch.Rewards[2*i+int(v.movers[i])], seat
		if v.observer.named {
			v.observer.write(v.games.Env(i).View(int(seat)), host.Obs, i)
		}
	}
	return nil
}

//export goVectorReset
func goVectorReset(handle C.hc_handle, seed C.uint64_t, given *C.const_batch) C.hc_status {
	return with(handle, func(v *vector) error {
		batch, err := v.borrow(given)
		if err != nil {
			return err
		}
		err = v.fill(batch, func(into *env.Batch) error { return v.games.Reset(uint64(seed), into) })
		v.draws, v.running = rng.Stream(rng.Derive(uint64(seed), "random actions")), err == nil
		return err
	})
}

//export goVectorStep
func goVectorStep(handle C.hc_handle, actions *C.const_int32, count C.size_t, given *C.const_batch) C.hc_status {
	return with(handle, func(v *vector) error {
		batch, err := v.borrow(given)
		b := borrowed{err}
		for i, action := range array[int32](&b, "actions", actions, count, len(v.actions)) {
			v.actions[i] = int(action)
		}
		switch {
		case b.err != nil:
			return b.err
		case !v.running:
			return errNotReset
		case v.observer.named && batch.FinalObs != nil:
			return v.stepKeepingNamed(batch)
		}
		return v.step(batch)
	})
}

func (v *vector) step(batch env.Batch) error {
	return v.fill(batch, func(into *env.Batch) error { return v.games.Step(v.actions, into) })
}

// stepKeepingNamed plays the last step of each ended game again on a copy, since env.Vector keeps only its flat observation.
func (v *vector) stepKeepingNamed(batch env.Batch) error {
	before := make([]*env.Env, len(v.actions))
	for i := range before {
		before[i] = v.games.Env(i).Clone()
	}
	if err := v.step(batch); err != nil {
		return err
	}
	for i, e := range before {
		if batch.Terminated[i] || batch.Truncated[i] {
			last, err := e.Step(v.actions[i])
			if err != nil {
				return err
			}
			v.observer.write(e.View(last.Seat), batch.FinalObs, i)
		}
	}
	return nil
}

//export goVectorRandomActions
func goVectorRandomActions(handle C.hc_handle, out *C.int32_t, count C.size_t) C.hc_status {
	return with(handle, func(v *vector) error {
		if !v.running {
			return errNotReset
		}
		var b borrowed
		actions := array[int32](&b, "actions", out, count, len(v.actions))
		for i := range actions {
			legal := v.games.Env(i).Last().Legal
			if len(legal) == 0 { // An opponent failed between two games.
				return errNotReset
			}
			actions[i] = int32(legal[v.draws.IntN(len(legal))])
		}
		return b.err
	})
}

//export goVectorGame
func goVectorGame(handle C.hc_handle, index C.size_t, out *C.hc_handle) C.hc_status {
	return derive(handle, out, func(v *vector) (*session, error) {
		switch {
		case index >= C.size_t(len(v.actions)):
			return nil, badinput.Errorf("there is no game %d in a vector of %d", index, len(v.actions))
		case !v.running:
			return nil, errNotReset
		}
		return &session{observer: v.observer, env: v.games.Env(int(index)).Clone()}, nil
	})
}
