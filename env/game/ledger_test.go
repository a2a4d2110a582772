package game_test

import (
	"math"
	"reflect"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/explain"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
)

// witness notes the d20s that the engine rolls against a number, and leaves them to the game's own dice.
type witness []game.Roll

func (w *witness) Roll(roll game.Roll) int {
	if roll.Need > 0 {
		*w = append(*w, roll)
	}
	return 0
}

func TestNamedPartsAddUpToTheNumberRolledAgainst(t *testing.T) {
	league, err := rules.Load("league")
	must(t, err)
	seen := map[string]int{}
	for seed := range uint64(160) {
		r := []*rules.Ruleset{rules.Standard(), league}[seed%2]
		if seed >= 20 {
			r, err = rulegen.New(seed)
			must(t, err)
		}
		g, stream := game.NewRecorded(r.DrawTeams(seed), seed), rng.Stream(seed)
		plain := g.Clone()
		for step := 0; step < 300 && !g.Over(); step++ {
			legal, rolled := g.Legal(nil), new(witness)
			action := legal[stream.IntN(len(legal))]
			g.Dice, g.Ledger = rolled, new(explain.Ledger)
			must(t, g.Step(action))
			must(t, plain.Step(action))
			if len(g.Ledger.Rolls) != len(*rolled) {
				t.Fatalf("seed %d, step %d: %d rolls, of which %d are explained", seed, step, len(*rolled), len(g.Ledger.Rolls))
			}
			for i, roll := range *rolled {
				entry := &g.Ledger.Rolls[i]
				if entry.Bounded(entry.Sum()) != int(roll.Need) || entry.Need != int(roll.Need) || entry.Parts[0].Kind != explain.Base {
					t.Fatalf("seed %d, step %d: the engine rolled %+v, explained as %+v", seed, step, roll, entry)
				}
				seen[roll.Kind.String()]++
				for _, part := range entry.Parts {
					if seen[part.Kind]++; part.Name == "" {
						t.Fatalf("seed %d, step %d: a part has no name: %+v", seed, step, entry)
					}
				}
			}
		}
		if g.State != plain.State || !reflect.DeepEqual(g.Events(), plain.Events()) {
			t.Fatalf("seed %d: the Ledger changed the game", seed)
		}
	}
	for _, kind := range []string{
		"shot", "free_throw", "pass", "drive", "screen", "fake", "steal", "stamina", "scramble", "no_foul",
		explain.Rating, explain.Distance, explain.Guard, explain.Status, explain.Card, explain.Read, explain.Scheme, explain.Star, explain.Team, explain.Rule,
	} {
		if seen[kind] < 20 {
			t.Errorf("only %d of %s", seen[kind], kind)
		}
	}
}

func TestEndsAreTheOddsOfRealPlay(t *testing.T) {
	const games, throws = 30, 300
	compared := 0
	for seed := range uint64(games) {
		r, err := rulegen.New(seed)
		must(t, err)
		g, stream := game.New(r.DrawTeams(seed), seed), rng.Stream(seed)
		for step := 0; step < 60 && !g.Over(); step++ {
			legal, v := g.Legal(nil), g.View(int(g.Mover))
			action := legal[stream.IntN(len(legal))]
			if g.Rules.Actions[action].Kind == rules.Play && !g.ReadDown && !g.Teams[1-g.Mover].Reacting {
				if ends := v.Ends(action); ends.Stolen+ends.Foul > 0 {
					compared++
					steals, fouls := shareOfEnds(g, action, throws)
					if math.Abs(steals-ends.Stolen) > 0.12 || math.Abs(fouls-ends.Foul) > 0.12 {
						t.Errorf("seed %d, step %d: %+v, but %.2f steals and %.2f fouls", seed, step, ends, steals, fouls)
					}
				}
			}
			must(t, g.Step(action))
		}
	}
	if compared < 100 {
		t.Errorf("only %d actions had a risk", compared)
	}
}

func shareOfEnds(from *game.Game, action, throws int) (steals, fouls float64) {
	g := game.NewRecorded(from.Rules, 0)
	for throw := range throws {
		g.State = from.State
		g.Reseed(uint64(throw))
		g.ClearEvents()
		_ = g.Step(action)
		for _, e := range g.Events() {
			switch e.Kind {
			case game.EventSteal:
				steals += 1 / float64(throws)
			case game.EventFoul:
				fouls += 1 / float64(throws)
			}
		}
	}
	return steals, fouls
}
