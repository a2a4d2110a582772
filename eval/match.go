// Package eval pits bots against each other on paired deals: every deal is played from both seats.
package eval

import (
	"context"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
)

// MaxGames is the most games in one match.
const MaxGames = 1_000_000_000

// Match is a series of games between two bots. One seed gives one Result, at any number of workers.
type Match struct {
	Rules *rules.Ruleset
	A, B  agents.Bot
	// Games is rounded up to whole pairs.
	Games int
	Seed  uint64
	// Workers is the number of goroutines; 0 is one a core.
	Workers int
	// NewWatcher, if set, is called once for each worker, before any game.
	NewWatcher func() Watcher
	// Progress, if set, is called after each pair, in order, on the caller's goroutine.
	Progress func(*Result)
}

// Result is what a match has shown so far. Arrays of two hold bot A's entry, then B's.
type Result struct {
	// Pairs counts A's results by pair.
	Pairs stats.Pairs `json:"pairs"`
	// BySeat holds A's results in the home seat and in the away seat.
	BySeat [2]Tally `json:"by_seat"`
	// Box leaves out forfeited games.
	Box [2]game.Box `json:"box"`
	// Forfeits counts the games that a bot lost by an error or an illegal action, and Faults holds its first.
	Forfeits [2]int    `json:"forfeits"`
	Faults   [2]string `json:"faults"`
}

// Tally counts games by their result.
type Tally struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Games returns the number of games played.
func (r *Result) Games() int { return 2 * r.Pairs.Count() }

// playedPair is what a worker hands back.
type playedPair struct {
	records [2]Record
	box     [2]game.Box
}

// Play plays the match. If the context ends first, it returns the result so far and the context's error.
func (m Match) Play(ctx context.Context) (Result, error) {
	var result Result
	if m.Games < 1 || m.Games > MaxGames {
		return result, badinput.Errorf("a match has from 1 to %d games, not %d", MaxGames, m.Games)
	}
	err := parallel.Ordered(ctx, parallel.Workers(m.Workers), (m.Games+1)/2, m.newWorker, func(pair playedPair) bool {
		result.add(&pair)
		if m.Progress != nil {
			m.Progress(&result)
		}
		return true
	})
	return result, err
}

func (m Match) newWorker() func(pair int) playedPair {
	var watcher Watcher
	if m.NewWatcher != nil {
		watcher = m.NewWatcher()
	}
	t := newTable(m.Rules, [2]agents.Bot{m.A, m.B}, m.Seed, watcher)
	return func(pair int) (played playedPair) {
		for seatOfA := range played.records {
			played.records[seatOfA] = t.play(pair, seatOfA)
			for side := 0; side < 2 && played.records[seatOfA].Fault == nil; side++ {
				played.box[side].AddGame(t.game.Events(), seatOfA^side)
			}
		}
		return played
	}
}

func (r *Result) add(pair *playedPair) {
	r.Pairs[2+pair.records[0].Result+pair.records[1].Result]++
	for seat, record := range pair.records {
		tally := &r.BySeat[seat]
		*[3]*int{&tally.Losses, &tally.Draws, &tally.Wins}[record.Result+1]++
		if record.Fault != nil {
			loser := (record.Result + 1) / 2
			if r.Forfeits[loser]++; r.Faults[loser] == "" {
				r.Faults[loser] = record.Fault.Error()
			}
		}
	}
	for side := range r.Box {
		r.Box[side].Add(pair.box[side])
	}
}
