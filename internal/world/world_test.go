package world

import (
	"bytes"
	"math"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestGamesOfChosenChancesEndAndSaveAnywhere(t *testing.T) {
	for seed := range uint64(12) {
		r := must(rules.Parse("generated", rulegen.YAML(seed)))
		w, stream := must(New(r.DrawTeams(seed), seed)), rng.Stream(seed)
		for move := 0; !w.Board().Over() || w.Outcomes() != nil; move++ {
			if move%25 == 0 {
				if opened := must(Open(r, w.Save())); !bytes.Equal(opened.Save(), w.Save()) || opened.Key(0) != w.Key(0) {
					t.Fatalf("seed %d, move %d: the save opens as another world", seed, move)
				}
			}
			var err error
			if outcomes, legal := w.Outcomes(), w.Legal(); outcomes == nil {
				err = w.Begin(legal[stream.IntN(len(legal))])
			} else {
				total := 0.0
				for _, outcome := range outcomes {
					total += outcome.Chance
				}
				if len(outcomes) < 2 || math.Abs(total-1) > 1e-9 {
					t.Fatalf("seed %d, move %d: the outcomes are %v", seed, move, outcomes)
				}
				err = w.Resolve(outcomes[stream.IntN(len(outcomes))].ID)
			}
			if err != nil {
				t.Fatalf("seed %d, move %d: %v", seed, move, err)
			}
		}
	}
}

// faces rolls the lowest or the highest face of the run in which a die falls.
type faces struct {
	rules   *rules.Ruleset
	stream  rng.Stream
	highest bool
}

func (f *faces) Roll(roll game.Roll) int {
	tops := append([]int{0}, runs(f.rules, roll)...)
	run := f.stream.IntN(len(tops) - 1)
	if f.highest {
		return tops[run+1]
	}
	return tops[run] + 1
}

func TestTheRulesTreatAllFacesOfARunAlike(t *testing.T) {
	r := rules.Standard()
	for seed := range uint64(40) {
		low, high, stream := game.New(r, seed), game.New(r, seed), rng.Stream(seed)
		low.Dice, high.Dice = &faces{r, rng.Stream(seed), false}, &faces{r, rng.Stream(seed), true}
		for !low.Over() {
			legal := low.Legal(nil)
			action := legal[stream.IntN(len(legal))]
			if low.Step(action) != nil || high.Step(action) != nil || low.State != high.State {
				t.Fatalf("seed %d: the games part at %s", seed, r.Actions[action].Name)
			}
		}
	}
}
