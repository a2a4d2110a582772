package main

// #include "bridge.h"
import "C"

import (
	"cmp"
	"math"
	"sync"

	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/internal/recipe"
)

var coachNames = [2]string{"Home", "Away"}

// tabletop is a table with its handle's lock.
type tabletop struct {
	sync.Mutex
	*table.Table
	rules *ruleset
}

func (*tabletop) kind() string { return "table" }

//export goTableNew
func goTableNew(rules C.hc_handle, seed C.uint64_t, position *C.const_char, out *C.hc_handle) C.hc_status {
	return derive(rules, out, func(r *ruleset) (t *tabletop, err error) {
		if t = (&tabletop{rules: r}); position == nil {
			t.Table = table.New(r.Ruleset, uint64(seed), coachNames)
		} else {
			t.Table, err = table.FromPosition(r.Ruleset, readPosition(position), uint64(seed), coachNames)
		}
		return t, err
	})
}

//export goTableOpen
func goTableOpen(data *C.const_char, size C.size_t, out *C.hc_handle) C.hc_status {
	return create(out, func() (*tabletop, error) {
		saved, err := readData(data, size)
		if err != nil {
			return nil, err
		}
		restored, err := table.Restore(saved)
		if err != nil {
			return nil, err
		}
		return &tabletop{Table: restored, rules: newRuleset(restored.Rules())}, nil
	})
}

//export goTableRules
func goTableRules(handle C.hc_handle, out *C.hc_handle) C.hc_status {
	return derive(handle, out, func(t *tabletop) (*ruleset, error) { return t.rules.seating(t.Rules()), nil })
}

//export goTableTurn
func goTableTurn(handle C.hc_handle, mover, over *C.int32_t) C.hc_status {
	return with(handle, func(t *tabletop) error {
		return cmp.Or(put("mover", mover, C.int32_t(t.Mover())), put("over", over, flag(t.Over())))
	})
}

//export goTableSeat
func goTableSeat(handle C.hc_handle, seat C.int32_t, since C.size_t, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(t *tabletop) error {
		state, err := t.Seat(int(seat), int(min(since, math.MaxInt)))
		if err != nil {
			return err
		}
		return output{buffer, capacity, length}.json(state)
	})
}

//export goTableAct
func goTableAct(handle C.hc_handle, seat C.int32_t, action *C.const_char) C.hc_status {
	return with(handle, func(t *tabletop) error {
		name, err := readText("action", action)
		if err != nil {
			return err
		}
		return t.Act(int(seat), name)
	})
}

//export goTableBotAct
func goTableBotAct(handle, player C.hc_handle) C.hc_status {
	return with(handle, func(t *tabletop) error {
		b, err := findBot(player, t.rules)
		if err == nil && !t.Over() {
			err = recipe.CheckSeat(b.Bot, t.Rules(), t.Mover())
		}
		if err != nil {
			return err
		}
		return t.BotAct(b.Bot)
	})
}

//export goTableHint
func goTableHint(handle C.hc_handle, seat C.int32_t, coach C.hc_handle, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(t *tabletop) error {
		b, err := findBot(coach, t.rules)
		if err != nil {
			return err
		}
		decision, err := t.Hint(int(seat), b.Bot)
		if err != nil {
			return err
		}
		return output{buffer, capacity, length}.json(decision)
	})
}

//export goTableSave
func goTableSave(handle C.hc_handle, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(t *tabletop) error {
		saved, err := t.Save()
		if err != nil {
			return err
		}
		return output{buffer, capacity, length}.text(string(saved))
	})
}

//export goTableReplay
func goTableReplay(handle C.hc_handle, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(t *tabletop) error {
		replay, err := t.Replay()
		if err != nil {
			return err
		}
		file, err := replay.Encode()
		if err != nil {
			return err
		}
		return output{buffer, capacity, length}.text(string(file))
	})
}
