package main

// #include "bridge.h"
import "C"

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/recipe"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

//export goVectorRows
func goVectorRows(handle C.hc_handle, out *C.hc_row, count C.size_t) C.hc_status {
	return withRunning(handle, func(v *vector) error {
		var b borrowed
		rows := array[C.hc_row](&b, "rows", out, count, len(v.rows))
		for i := range rows {
			r := &v.rows[i]
			rows[i] = C.hc_row{
				rules: C.int32_t(r.rules), position: C.int32_t(r.position), game: C.int32_t(r.games), waiting: flag(v.mix.relays && r.env.Last().Waiting),
			}
		}
		return b.err
	})
}

//export goVectorState
func goVectorState(handle C.hc_handle, out *C.float, count C.size_t) C.hc_status {
	return withRunning(handle, func(v *vector) error {
		var b borrowed
		board, width := v.mix.observers[0].boardSize(), v.mix.observers[0].width
		size := 2 * (board + width)
		states := array[float32](&b, "state", out, count, len(v.rows)*size)
		if b.err != nil {
			return b.err
		}
		return v.each(func(i int) error {
			r, state := &v.rows[i], states[i*size:][:size]
			for side := range 2 {
				view := r.env.View(r.env.Last().Seat ^ side)
				v.mix.observers[r.rules].writeBoard(view, state[side*board:][:board])
				markFaceDown(view, state[2*board+side*width:][:width])
			}
			return nil
		})
	})
}

// markFaceDown writes 1 for each action that lays the viewer's face-down Read or reaction, and else 0.
func markFaceDown(view *game.View, into []float32) {
	clear(into)
	read := game.Laid{Card: view.Read, Mode: view.ReadMode}
	if view.Read == game.NoCard && view.Reaction == (game.Laid{}) {
		return
	}
	for i := range view.Rules.First[rules.CallBreak] {
		action := &view.Rules.Actions[i]
		if laid := (game.Laid{Card: action.Card, Mode: action.Mode()}); laid == read || laid == view.Reaction && laid.Card != 0 {
			into[i] = 1
		}
	}
}

//export goVectorOdds
func goVectorOdds(handle C.hc_handle, given *C.const_handle, botCount C.size_t, seed C.uint64_t, out *C.float, count C.size_t) C.hc_status {
	return withRunning(handle, func(v *vector) (err error) {
		var b borrowed
		width := v.mix.observers[0].width
		handles := array[C.hc_handle](&b, "bots", given, botCount, len(v.mix.envs))
		odds := array[float32](&b, "odds", out, count, len(v.rows)*width)
		if b.err != nil {
			return b.err
		}
		bots := make([]*bot, len(handles))
		for i := range bots {
			if bots[i], err = findBot(handles[i], v.mix.observers[i].ruleset); err != nil {
				return err
			}
		}
		return v.each(func(i int) error {
			r, into := &v.rows[i], odds[i*width:][:width]
			step := r.env.Last()
			if clear(into); step.Terminated {
				return nil
			}
			turn := agents.Turn{
				View: *r.env.View(step.Seat), Legal: slices.Clone(step.Legal),
				GameSeed: rng.Derive(uint64(r.seeds), "odds"), Seed: rng.Derive(uint64(seed), "odds", i),
			}
			if err := recipe.CheckSeat(bots[r.rules].Bot, turn.View.Rules, step.Seat); err != nil {
				return err
			}
			return bots[r.rules].odds(&turn, into)
		})
	})
}
