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
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

var errStopped = errors.New("the vector was stopped; reset it")

type vector struct {
	sync.Mutex
	mix       *mix
	rows      []row
	legal     legalSets
	crew      crew
	autoreset C.int32_t
	draws     rng.Stream
	running   bool
	// stopped is set without the lock.
	stopped atomic.Bool
}

func (*vector) kind() string { return "vector" }

//export goVectorNew
func goVectorNew(rules C.hc_handle, given *C.const_options, games C.size_t, out *C.hc_handle) C.hc_status {
	return create(out, func() (*vector, error) {
		m, err := newMix([]C.hc_handle{rules}, nil, nil, given)
		if err != nil {
			return nil, err
		}
		return newVector(m, games)
	})
}

//export goVectorNewMixed
func goVectorNewMixed(mixed *C.const_mix, given *C.const_options, games C.size_t, out *C.hc_handle) C.hc_status {
	return create(out, func() (*vector, error) {
		m, err := readMix(mixed, given)
		if err != nil {
			return nil, err
		}
		return newVector(m, games)
	})
}

func newVector(m *mix, games C.size_t) (*vector, error) {
	if games < 1 || games > env.MaxGames {
		return nil, badinput.Errorf("a vector holds from 1 to %d games, not %d", env.MaxGames, games)
	}
	v := &vector{mix: m, rows: make([]row, games), legal: newLegalSets(int(games), m.observers[0].width)}
	for i := range v.rows {
		v.rows[i].env = m.envs[0].Clone()
	}
	return v, nil
}

//export goVectorWorkers
func goVectorWorkers(handle C.hc_handle, workers C.int32_t) C.hc_status {
	return with(handle, func(v *vector) error {
		if workers < 0 || workers > parallel.MaxWorkers {
			return badinput.Errorf("workers must be from 0 to %d, not %d", parallel.MaxWorkers, workers)
		}
		v.crew.asked = parallel.Workers(int(workers))
		return nil
	})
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
	seen, err := v.mix.observers[0].borrow(games, given.obs, given.obs_count, given.mask, given.mask_count)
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

// putObs writes a game's observation.
func (v *vector) putObs(i int, obs []float32) {
	r := &v.rows[i]
	if step, o := r.env.Last(), &v.mix.observers[r.rules]; o.code == C.HC_FLAT {
		copy(obs[i*len(step.Obs):], step.Obs)
	} else {
		o.write(r.env.View(step.Seat), step.Legal, obs, i)
	}
}

func (v *vector) putTurn(i int, into *batch) {
	step, width := v.rows[i].env.Last(), v.mix.observers[0].width
	putMask(into.mask[i*width:][:width], step.Mask)
	into.seats[i] = int32(step.Seat)
}

func putMask(into, mask []bool) { clear(into[copy(into, mask):]) }

func (b *batch) putOutcome(i int, reward float32, step *env.Step) {
	b.rewards[i], b.terminated[i], b.truncated[i] = reward, step.Terminated, step.Truncated
}

// each shares the rows among the workers.
func (v *vector) each(work func(i int) error) error {
	return v.crew.each(len(v.rows), func(i int) error {
		if v.stopped.Load() {
			return errStopped
		}
		if err := work(i); err != nil {
			return fmt.Errorf("game %d: %w", i, err)
		}
		return nil
	})
}

// play moves each game. After an error the vector needs a reset.
func (v *vector) play(move func(i int) error) error {
	v.running = false
	err := v.each(move)
	v.running = err == nil
	return err
}

// show writes what a game shows next, unless it waits for the opponent.
func (v *vector) show(i int, into *batch) {
	step := v.rows[i].env.Last()
	if v.legal.set(i, step.Legal); !step.Waiting {
		v.putObs(i, into.obs)
		v.putTurn(i, into)
	}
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
		return v.play(func(i int) error {
			v.rows[i].seeds = rng.Stream(rng.Derive(uint64(seed), "vector", i))
			return v.restart(i, into)
		})
	})
}

func (v *vector) restart(i int, into *batch) error {
	into.putOutcome(i, 0, &env.Step{})
	err := v.rows[i].start(v.mix, nil, nil)
	v.show(i, into)
	return err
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
		if err := v.check(actions); err != nil {
			return err
		}
		return v.play(func(i int) error {
			r := &v.rows[i]
			if r.over() {
				return v.restart(i, into)
			}
			r.mover, r.earned = r.env.Last().Seat, 0
			return v.step(i, int(actions[i]), into)
		})
	})
}

func (v *vector) check(actions []int32) error {
	if err := v.settled(); err != nil {
		return err
	}
	for i, action := range actions {
		if v.autoreset != C.HC_NO_AUTORESET && v.legal.has(i, int(action)) {
			continue
		}
		switch r := &v.rows[i]; {
		case !r.over():
			if err := r.check(int(action)); err != nil {
				return fmt.Errorf("game %d: %w", i, err)
			}
		case v.autoreset == C.HC_NO_AUTORESET:
			return fmt.Errorf("game %d is over; reset it", i)
		}
	}
	return nil
}

// step plays for the caller or for a relayed opponent.
func (v *vector) step(i, action int, into *batch) error {
	r := &v.rows[i]
	step := r.env.Last()
	if v.mix.observers[0].code == C.HC_FLAT {
		// The encoder writes straight into the host's row, and the env's own stays out of the cache.
		own := step.Obs
		step.Obs = into.obs[i*len(own):][:len(own)]
		defer func() { step.Obs = own }()
	}
	_, err := r.env.Step(action)
	switch r.earned += step.Rewards[r.mover]; {
	case err != nil:
	case r.opening != nil:
		err = r.open(v.mix)
	case !step.Waiting:
		if into.putOutcome(i, r.earned, step); r.over() {
			err = v.end(i, into)
		}
	}
	v.show(i, into)
	return err
}

func (v *vector) end(i int, into *batch) error {
	r := &v.rows[i]
	if r.noteEnding(); into.finalObs != nil {
		v.putObs(i, into.finalObs)
	}
	if v.autoreset != C.HC_SAME_STEP {
		return nil
	}
	return r.start(v.mix, nil, nil)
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
			r := &v.rows[i]
			step := r.env.Last()
			v.mix.observers[r.rules].write(r.env.View(step.Seat), step.Legal, into.obs, i)
			v.putTurn(i, into)
			into.putOutcome(i, 0, step)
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
			actions[i] = int32(v.legal.draw(i, &v.draws))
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
	return with(handle, func(v *vector) error {
		if err := v.settled(); err != nil {
			return err
		}
		return output{buffer, capacity, length}.json(v.save())
	})
}

//export goVectorRestore
func goVectorRestore(handle C.hc_handle, data *C.const_char, size C.size_t) C.hc_status {
	return with(handle, func(v *vector) error {
		saved, err := readData(data, size)
		if err != nil {
			return err
		}
		return v.restore(saved)
	})
}
