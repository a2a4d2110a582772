package eval

import (
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
)

type dealCounter map[uint64]int

func (dealCounter) Before(*game.Game, int, int)          {}
func (c dealCounter) After(_ *game.Game, record *Record) { c[record.Seed]++ }

func TestUnpairedGamesShareNoDeal(t *testing.T) {
	for unpaired, want := range map[bool]int{false: 20, true: 40} {
		deals := dealCounter{}
		got := play(t, Match{Rules: short, A: agents.Random(), B: agents.Random(), Games: 40, Workers: 1, Unpaired: unpaired,
			NewWatcher: func() Watcher { return deals }})
		if home := got.BySeat[0]; len(deals) != want || home.Wins+home.Draws+home.Losses != 20 {
			t.Errorf("unpaired %v: %d deals, and %+v at home", unpaired, len(deals), home)
		}
	}
}

// A bot without randomness splits every paired deal with itself, so all the spread here is the deals' own.
func TestUnpairedIntervalsCoverTheTruth(t *testing.T) {
	scripted := agents.Scripted().New()
	steady := botOf("steady", func(turn *agents.Turn) (int, error) {
		turn.Seed = uint64(turn.View.GameClock)
		return scripted.Act(turn)
	})
	const matches = 100
	covered, even := 0, 0
	for seed := range uint64(matches) {
		score := play(t, Match{Rules: short, A: steady, B: steady, Games: 30, Seed: seed, Workers: 1, Unpaired: true}).Pairs.Score()
		if score.Low <= 0.5 && 0.5 <= score.High {
			covered++
		}
		if score.Value == 0.5 {
			even++
		}
	}
	if covered < 90 || even > matches/2 {
		t.Errorf("of %d mirror matches, %d cover 1/2 and %d score it exactly", matches, covered, even)
	}
}
