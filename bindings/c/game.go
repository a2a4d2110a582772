package main

// #include "bridge.h"
import "C"

import (
	"sync"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// session is one game.
type session struct {
	sync.Mutex
	observer observer
	env      *env.Env
}

func (*session) kind() string { return "game" }

func readOptions(r *ruleset, given *C.const_options) (o observer, options env.Options, err error) {
	if given == nil {
		given = new(C.const_options)
	}
	if given.max_steps < 0 {
		return o, options, badinput.Errorf("max_steps is %d; use 0 for no limit", given.max_steps)
	}
	options = env.Options{Reward: env.Reward(given.reward), MaxSteps: int(given.max_steps), Seat: int(given.seat)}
	if options.Relay = given.opponent == C.HC_RELAY; given.opponent != 0 && !options.Relay {
		opponent, err := findBot(given.opponent, r)
		if err != nil {
			return o, options, err
		}
		options.Opponent, options.OpponentTeam = func() env.Agent { return opponent }, opponent.Team
	}
	o, err = r.observer(given.observation)
	return o, options, err
}

//export goGameNew
func goGameNew(rules C.hc_handle, given *C.const_options, seed C.uint64_t, out *C.hc_handle) C.hc_status {
	return derive(rules, out, func(r *ruleset) (*session, error) {
		o, options, err := readOptions(r, given)
		if err != nil {
			return nil, err
		}
		options.Record = true
		e, err := env.New(r.Ruleset, options)
		if err == nil {
			_, err = e.Reset(uint64(seed))
		}
		return &session{observer: o, env: e}, err
	})
}

//export goGameReset
func goGameReset(handle C.hc_handle, seed C.uint64_t, position *C.const_char) C.hc_status {
	return with(handle, func(s *session) error { return reset(s.env, uint64(seed), readPosition(position)) })
}

// readPosition gives nil only for NULL.
func readPosition(position *C.const_char) []byte {
	if position == nil {
		return nil
	}
	return append([]byte{}, C.GoString(position)...)
}

func flag(set bool) C.int32_t {
	if set {
		return 1
	}
	return 0
}

func (s *session) turn() C.hc_turn { return turnOf(s.env.Last(), scoreOf(s.env)) }

func scoreOf(e *env.Env) [2]int {
	view := e.View(0)
	return [2]int{int(view.Teams[0].Score), int(view.Teams[1].Score)}
}

func turnOf(step *env.Step, score [2]int) C.hc_turn {
	return C.hc_turn{
		seat: C.int32_t(step.Seat), terminated: flag(step.Terminated), truncated: flag(step.Truncated),
		score:   [2]C.int32_t{C.int32_t(score[0]), C.int32_t(score[1])},
		rewards: [2]C.float{C.float(step.Rewards[0]), C.float(step.Rewards[1])},
	}
}

//export goGameTurn
func goGameTurn(handle C.hc_handle, out *C.hc_turn) C.hc_status {
	return with(handle, func(s *session) error { return put("turn", out, s.turn()) })
}

//export goGameStep
func goGameStep(handle C.hc_handle, action C.int32_t, out *C.hc_turn) C.hc_status {
	return with(handle, func(s *session) error {
		_, err := s.env.Step(int(action))
		if err == nil && out != nil {
			*out = s.turn()
		}
		return err
	})
}

//export goGameWaiting
func goGameWaiting(handle C.hc_handle, out *C.int32_t) C.hc_status {
	return with(handle, func(s *session) error { return put("waiting", out, flag(s.env.Last().Waiting)) })
}

//export goGameRules
func goGameRules(handle C.hc_handle, out *C.hc_handle) C.hc_status {
	return derive(handle, out, func(s *session) (*ruleset, error) { return s.observer.seating(s.env.View(0).Rules), nil })
}

//export goGameClone
func goGameClone(handle C.hc_handle, out *C.hc_handle) C.hc_status {
	return derive(handle, out, func(s *session) (*session, error) { return &session{observer: s.observer, env: s.env.Clone()}, nil })
}

//export goGameSave
func goGameSave(handle C.hc_handle, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(s *session) error { return output{buffer, capacity, length}.text(string(s.env.Save())) })
}

//export goGameRestore
func goGameRestore(handle C.hc_handle, data *C.const_char, size C.size_t) C.hc_status {
	return with(handle, func(s *session) error {
		saved, err := readData(data, size)
		if err == nil {
			_, err = s.env.Restore(saved)
		}
		return err
	})
}
