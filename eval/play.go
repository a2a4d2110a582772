package eval

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Watcher follows the games of one worker, decision by decision. It sees hidden cards, and must change nothing.
type Watcher interface {
	// Before is called when a side (0 for bot A, 1 for B) has chosen a legal action that is not yet played.
	Before(g *game.Game, side, action int)
	// After is called when the game has ended, with all its events. A game that the context cuts short has no After.
	After(g *game.Game, record *Record)
}

// Record is one game of a match.
type Record struct {
	// Pair is the number of the pair, and SeatOfA the seat that bot A had in this game of it.
	Pair, SeatOfA int
	// Seed and Actions replay the game. Actions is valid only during Watcher.After.
	Seed    uint64
	Actions []int
	// Result is A's: 1, 0 or -1.
	Result int
	// Fault is why the loser forfeited, if it did.
	Fault error

	// rules is the game's matchup.
	rules *rules.Ruleset
}

// loser returns the side that lost a game that was not drawn.
func (r *Record) loser() int { return (r.Result + 1) / 2 }

// reason returns the start of the text of a Fault, which is never empty.
func (r *Record) reason() string { return fmt.Sprintf("%.300s", cmp.Or(r.Fault.Error(), "an error")) }

// table plays the games of one worker.
type table struct {
	// Once ctx has ended, what the table plays is not counted.
	ctx      context.Context
	game     *game.Game
	seating  seating
	bots     [2]agents.Bot
	agents   [2]agents.Agent
	watcher  Watcher
	luck     *luckMeter
	seed     uint64
	unpaired bool
	turn     agents.Turn
	actions  []int
}

func newTable(ctx context.Context, m *Match, seating seating) *table {
	t := &table{ctx: ctx, game: game.NewRecorded(m.Rules, 0), seating: seating, seed: m.Seed, unpaired: m.Unpaired}
	for side, bot := range [2]agents.Bot{m.A, m.B} {
		t.bots[side] = bot.WithContext(ctx)
		t.agents[side] = t.bots[side].New()
	}
	if m.NewWatcher != nil {
		t.watcher = m.NewWatcher()
	}
	if m.Luck {
		t.luck = newLuckMeter(m.Rules, m.NewJudge)
	}
	return t
}

func (t *table) playPair(pair int, keepActions bool) (played playedPair) {
	if t.luck != nil {
		t.luck.start(rng.Derive(t.seed, "luck", pair))
	}
	for seatOfA, matchup := range t.seating.matchups(t.seed, pair) {
		t.game.Rules = matchup
		record := &played.records[seatOfA]
		*record = t.play(pair, seatOfA)
		if keepActions {
			record.Actions = slices.Clone(t.actions)
		}
		for side := 0; side < 2 && record.Fault == nil; side++ {
			played.box[side].AddGame(t.game.Events(), seatOfA^side)
		}
	}
	if t.luck != nil {
		played.luck = t.luck.total
	}
	return played
}

// play plays one game of a pair. The bots' seeds are unrelated to the deal and to the pair's other game.
func (t *table) play(pair, seatOfA int) Record {
	record := Record{Pair: pair, SeatOfA: seatOfA, Seed: rng.Derive(t.seed, "deal", pair), rules: t.game.Rules}
	if t.unpaired {
		record.Seed = rng.Derive(t.seed, "unpaired deal", pair, seatOfA)
	}
	seeds := [2]uint64{rng.Derive(t.seed, "bot", pair, seatOfA, 0), rng.Derive(t.seed, "bot", pair, seatOfA, 1)}
	t.game.Reset(record.Seed)
	t.actions = t.actions[:0]
	for !t.game.Over() {
		side := int(t.game.Mover) ^ seatOfA
		t.turn.Prepare(t.game, seeds[side], len(t.actions))
		action, err := t.ask(side)
		if err != nil {
			record.Result, record.Fault = 2*side-1, err
			break
		}
		if t.watcher != nil {
			t.watcher.Before(t.game, side, action)
		}
		if t.luck != nil {
			t.luck.measure(t.game, action, seatOfA)
		}
		_ = t.game.Step(action) // ask has checked it.
		t.actions = append(t.actions, action)
		record.Result = t.game.Result(seatOfA)
	}
	if t.watcher != nil && (record.Fault == nil || t.ctx.Err() == nil) {
		record.Actions = t.actions
		t.watcher.After(t.game, &record)
		record.Actions = nil
	}
	return record
}

func (t *table) ask(side int) (action int, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
			t.agents[side] = t.bots[side].New()
		}
	}()
	if action, err = t.agents[side].Act(&t.turn); err != nil {
		return 0, err
	}
	return action, t.game.Check(action)
}
