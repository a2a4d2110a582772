package main

// #include "bridge.h"
import "C"

import (
	"sync"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/world"
)

// dealt is a world with its handle's lock.
type dealt struct {
	sync.Mutex
	*world.World
	observer observer
}

func (*dealt) kind() string { return "world" }

// findCoach returns nil for the handle 0.
func findCoach(handle C.hc_handle, r *ruleset) (env.Agent, error) {
	if handle == 0 {
		return nil, nil
	}
	return findBot(handle, r)
}

func newWorld(rules C.hc_handle, kind C.int32_t, out *C.hc_handle, build func(*ruleset) (*world.World, error)) C.hc_status {
	return derive(rules, out, func(r *ruleset) (d *dealt, err error) {
		d = new(dealt)
		if d.observer, err = r.observer(kind); err == nil {
			d.World, err = build(r)
		}
		return d, err
	})
}

//export goWorldDeal
func goWorldDeal(rules C.hc_handle, text *C.const_char, coach C.hc_handle, kind C.int32_t, seed C.uint64_t, out *C.hc_handle) C.hc_status {
	return newWorld(rules, kind, out, func(r *ruleset) (*world.World, error) {
		written, err := readText("view", text)
		if err != nil {
			return nil, err
		}
		view, err := game.DecodeView(r.Ruleset, []byte(written))
		if err != nil {
			return nil, err
		}
		agent, err := findCoach(coach, r)
		if err != nil {
			return nil, err
		}
		return world.Deal(view, uint64(seed), agent)
	})
}

//export goWorldRedeal
func goWorldRedeal(handle C.hc_handle, seat C.int32_t, coach C.hc_handle, seed C.uint64_t, out *C.hc_handle) C.hc_status {
	return create(out, func() (*dealt, error) {
		d := new(dealt)
		return d, useSeat(handle, seat, func(s seated) error {
			agent, err := findCoach(coach, s.observer.ruleset)
			if d.observer = s.observer; err != nil {
				return err
			}
			if from, isWorld := s.of.(*world.World); isWorld {
				d.World, err = from.Redeal(s.Seat, uint64(seed), agent)
			} else {
				d.World, err = world.Deal(s.View, uint64(seed), agent)
			}
			return err
		})
	})
}

//export goWorldNew
func goWorldNew(rules C.hc_handle, kind C.int32_t, seed C.uint64_t, out *C.hc_handle) C.hc_status {
	return newWorld(rules, kind, out, func(r *ruleset) (*world.World, error) { return world.New(r.Ruleset, uint64(seed)) })
}

//export goWorldOpen
func goWorldOpen(rules C.hc_handle, kind C.int32_t, data *C.const_char, size C.size_t, out *C.hc_handle) C.hc_status {
	return newWorld(rules, kind, out, func(r *ruleset) (*world.World, error) {
		saved, err := readData(data, size)
		if err != nil {
			return nil, err
		}
		return world.Open(r.Ruleset, saved)
	})
}

//export goWorldSave
func goWorldSave(handle C.hc_handle, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(d *dealt) error { return output{buffer, capacity, length}.text(string(d.Save())) })
}

//export goWorldClone
func goWorldClone(handle C.hc_handle, out *C.hc_handle) C.hc_status {
	return derive(handle, out, func(d *dealt) (*dealt, error) { return &dealt{World: d.Clone(), observer: d.observer}, nil })
}

func (d *dealt) turn() C.hc_turn {
	board := d.Board()
	step := env.Step{Seat: int(board.Mover), Terminated: board.Over(), Rewards: [2]float32{float32(board.Result(0)), float32(board.Result(1))}}
	if d.Outcomes() != nil {
		step.Seat = C.HC_CHANCE
	}
	return turnOf(&step, [2]int{int(board.Teams[0].Score), int(board.Teams[1].Score)})
}

//export goWorldTurn
func goWorldTurn(handle C.hc_handle, out *C.hc_turn) C.hc_status {
	return with(handle, func(d *dealt) error { return put("turn", out, d.turn()) })
}

//export goWorldLegal
func goWorldLegal(handle C.hc_handle, out *C.int32_t, count C.size_t, number *C.size_t) C.hc_status {
	return with(handle, func(d *dealt) error {
		var b borrowed
		actions, legal := array[int32](&b, "actions", out, count, d.observer.width), d.Legal()
		if b.err != nil {
			return b.err
		}
		for i, action := range legal {
			actions[i] = int32(action)
		}
		return put("legal", number, C.size_t(len(legal)))
	})
}

func moveWorld(handle C.hc_handle, out *C.hc_turn, move func(*dealt) error) C.hc_status {
	return with(handle, func(d *dealt) error {
		err := move(d)
		if out != nil {
			*out = d.turn()
		}
		return err
	})
}

//export goWorldStep
func goWorldStep(handle C.hc_handle, action C.int32_t, out *C.hc_turn) C.hc_status {
	return moveWorld(handle, out, func(d *dealt) error { return d.Step(int(action)) })
}

//export goWorldBegin
func goWorldBegin(handle C.hc_handle, action C.int32_t, out *C.hc_turn) C.hc_status {
	return moveWorld(handle, out, func(d *dealt) error { return d.Begin(int(action)) })
}

//export goWorldResolve
func goWorldResolve(handle C.hc_handle, outcome C.int32_t, out *C.hc_turn) C.hc_status {
	return moveWorld(handle, out, func(d *dealt) error { return d.Resolve(int(outcome)) })
}

//export goWorldPlay
func goWorldPlay(handle, player C.hc_handle, seed C.uint64_t, moves C.uint32_t, out *C.hc_turn) C.hc_status {
	return moveWorld(handle, out, func(d *dealt) error {
		b, err := findBot(player, d.observer.ruleset)
		if err != nil {
			return err
		}
		return d.Play(b, uint64(seed), uint32(moves))
	})
}

//export goWorldOutcomes
func goWorldOutcomes(handle C.hc_handle, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(d *dealt) error {
		return output{buffer, capacity, length}.json(append([]world.Outcome{}, d.Outcomes()...))
	})
}

//export goWorldKey
func goWorldKey(handle C.hc_handle, seat C.int32_t, out *C.uint64_t) C.hc_status {
	return with(handle, func(d *dealt) error {
		if err := checkSeat(seat); err != nil {
			return err
		}
		return put("key", out, C.uint64_t(d.Key(int(seat))))
	})
}
