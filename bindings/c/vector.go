package main

// #include "bridge.h"
import "C"

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

var errStopped = errors.New("the vector was stopped; reset it")

type vector struct {
	sync.Mutex
	observer  observer
	rows      []row
	autoreset C.int32_t
	draws     rng.Stream
	running   bool
	// stopped is set without the lock.
	stopped atomic.Bool
}

func (*vector) kind() string { return "vector" }

//export goVectorNew
func goVectorNew(rules C.hc_handle, given *C.const_options, games C.size_t, out *C.hc_handle) C.hc_status {
	return derive(rules, out, func(r *ruleset) (*vector, error) {
		o, options, err := readOptions(r, given)
		if err != nil {
			return nil, err
		}
		made, err := env.NewVector(r.Ruleset, int(games), options)
		if err != nil {
			return nil, err
		}
		v := &vector{observer: o, rows: make([]row, games)}
		for i := range v.rows {
			v.rows[i].env = made.Env(i)
		}
		v.shareObs()
		return v, nil
	})
}

// shareObs gives all games one observation, which then stays in the cache. Each is copied out as soon as it is written.
func (v *vector) shareObs() {
	for i := range v.rows {
		v.rows[i].env.Last().Obs = v.rows[0].env.Last().Obs
	}
}

//export goVectorAutoreset
func goVectorAutoreset(handle C.hc_handle, mode C.int32_t) C.hc_status {
	return with(handle, func(v *vector) error {
		if mode != C.HC_SAME_STEP && mode != C.HC_NEXT_STEP && mode != C.HC_NO_AUTORESET {
			return badinput.Errorf("unknown autoreset mode %d; use HC_SAME_STEP, HC_NEXT_STEP or HC_NO_AUTORESET", mode)
		}
		v.autoreset = mode
		return nil
	})
}

// batch is the host's hc_batch.
type batch struct {
	tensors
	seats                 []int32
	rewards, finalObs     []float32
	terminated, truncated []bool
}

func (v *vector) borrow(given *C.const_batch) (*batch, error) {
	if given == nil {
		return nil, null("batch")
	}
	games := len(v.rows)
	seen, err := v.observer.borrow(games, given.obs, given.obs_count, given.mask, given.mask_count)
	b := borrowed{err}
	into := &batch{
		tensors:    seen,
		seats:      array[int32](&b, "seats", given.seats, given.seat_count, games),
		rewards:    array[float32](&b, "rewards", given.rewards, given.reward_count, games),
		terminated: array[bool](&b, "terminated", given.terminated, given.terminated_count, games),
		truncated:  array[bool](&b, "truncated", given.truncated, given.truncated_count, games),
	}
	if given.final_obs != nil {
		into.finalObs = array[float32](&b, "final_obs", given.final_obs, given.final_obs_count, len(seen.obs))
	}
	return into, b.err
}

// putObs writes the observation of the game that moved last.
func (v *vector) putObs(i int, obs []float32) {
	e := v.rows[i].env
	if step := e.Last(); v.observer.named {
		v.observer.write(e.View(step.Seat), obs, i)
	} else {
		copy(obs[i*len(step.Obs):], step.Obs)
	}
}

func (b *batch) putTurn(i int, step *env.Step) {
	copy(b.mask[i*len(step.Mask):], step.Mask)
	b.seats[i] = int32(step.Seat)
}

func (b *batch) putOutcome(i, mover int, step *env.Step) {
	b.rewards[i], b.terminated[i], b.truncated[i] = step.Rewards[mover], step.Terminated, step.Truncated
}

// play moves each game in turn, and writes what it shows next. After an error the vector needs a reset.
func (v *vector) play(into *batch, move func(i int, r *row) error) error {
	v.running = false
	for i := range v.rows {
		if v.stopped.Load() {
			return errStopped
		}
		if err := move(i, &v.rows[i]); err != nil {
			return fmt.Errorf("game %d: %w", i, err)
		}
		v.putObs(i, into.obs)
		into.putTurn(i, v.rows[i].env.Last())
	}
	v.running = true
	return nil
}

//export goVectorReset
func goVectorReset(handle C.hc_handle, seed C.uint64_t, given *C.const_batch) C.hc_status {
	return with(handle, func(v *vector) error {
		into, err := v.borrow(given)
		if err != nil {
			return err
		}
		v.stopped.Store(false)
		v.draws = rng.Stream(rng.Derive(uint64(seed), "random actions"))
		return v.play(into, func(i int, r *row) error {
			r.seeds = rng.Stream(rng.Derive(uint64(seed), "vector", i))
			into.putOutcome(i, 0, &env.Step{})
			return r.start(nil, nil)
		})
	})
}

//export goVectorStep
func goVectorStep(handle C.hc_handle, chosen *C.const_int32, count C.size_t, given *C.const_batch) C.hc_status {
	return with(handle, func(v *vector) error {
		into, err := v.borrow(given)
		b := borrowed{err}
		actions := array[int32](&b, "actions", chosen, count, len(v.rows))
		if b.err != nil {
			return b.err
		}
		if !v.running {
			return errNotReset
		}
		for i := range v.rows {
			switch r := &v.rows[i]; {
			case !r.over():
				if err := r.check(int(actions[i])); err != nil {
					return fmt.Errorf("game %d: %w", i, err)
				}
			case v.autoreset == C.HC_NO_AUTORESET:
				return fmt.Errorf("game %d is over; reset it", i)
			}
		}
		return v.play(into, func(i int, _ *row) error { return v.step(i, int(actions[i]), into) })
	})
}

func (v *vector) step(i, action int, into *batch) error {
	r := &v.rows[i]
	if r.over() {
		into.putOutcome(i, 0, &env.Step{})
		return r.start(nil, nil)
	}
	mover := r.env.Last().Seat
	step, err := r.env.Step(action)
	if err != nil {
		return err
	}
	if into.putOutcome(i, mover, step); !r.over() {
		return nil
	}
	if r.noteEnding(); into.finalObs != nil {
		v.putObs(i, into.finalObs)
	}
	if v.autoreset != C.HC_SAME_STEP {
		return nil
	}
	return r.start(nil, nil)
}

func withRunning(handle C.hc_handle, body func(*vector) error) C.hc_status {
	return with(handle, func(v *vector) error {
		if !v.running {
			return errNotReset
		}
		return body(v)
	})
}

//export goVectorObserve
func goVectorObserve(handle C.hc_handle, given *C.const_batch) C.hc_status {
	return withRunning(handle, func(v *vector) error {
		into, err := v.borrow(given)
		for i := 0; i < len(v.rows) && err == nil; i++ {
			e := v.rows[i].env
			step := e.Last()
			v.observer.write(e.View(step.Seat), into.obs, i)
			into.putTurn(i, step)
			into.putOutcome(i, 0, &env.Step{Terminated: step.Terminated, Truncated: step.Truncated})
		}
		return err
	})
}

//export goVectorRandomActions
func goVectorRandomActions(handle C.hc_handle, out *C.int32_t, count C.size_t) C.hc_status {
	return withRunning(handle, func(v *vector) error {
		var b borrowed
		actions := array[int32](&b, "actions", out, count, len(v.rows))
		for i := range actions {
			actions[i] = 0
			if legal := v.rows[i].env.Last().Legal; len(legal) > 0 {
				actions[i] = int32(legal[v.draws.IntN(len(legal))])
			}
		}
		return b.err
	})
}

//export goVectorStop
func goVectorStop(handle C.hc_handle) C.hc_status {
	return call(func() error {
		v, err := find[*vector](handle)
		if err == nil {
			v.stopped.Store(true)
		}
		return err
	})
}

//export goVectorSave
func goVectorSave(handle C.hc_handle, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return withRunning(handle, func(v *vector) error { return output{buffer, capacity, length}.json(saveRows(v.rows, v.draws)) })
}

//export goVectorRestore
func goVectorRestore(handle C.hc_handle, data *C.const_char, size C.size_t) C.hc_status {
	return with(handle, func(v *vector) error {
		saved, err := readData(data, size)
		if err != nil {
			return err
		}
		rows, draws, err := restoreRows(v.rows, saved)
		if err == nil {
			v.rows, v.draws, v.running = rows, draws, true
			v.stopped.Store(false)
			v.shareObs()
		}
		return err
	})
}
