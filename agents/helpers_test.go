package agents_test

import (
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// decision is one move of the bot under test.
type decision struct {
	game   int
	turn   *agents.Turn
	action rules.Action
}

// could reports whether any legal action was of a kind.
func (d decision) could(kind rules.ActionKind) bool {
	return slices.ContainsFunc(d.turn.Legal, func(action int) bool { return d.turn.View.Rules.Actions[action].Kind == kind })
}

// play has a bot take the two seats in turn, shows each of its decisions to see, and returns its score.
// Every action must be legal, and must leave the Turn as it was.
func play(t *testing.T, r *rules.Ruleset, bot, rival agents.Bot, games int, see func(decision)) (score float64) {
	t.Helper()
	players := [2]agents.Agent{bot.New(), rival.New()}
	var turn agents.Turn
	for i := range games {
		g, seat := game.New(r, uint64(i)), i%2
		seeds := [2]uint64{rng.Derive(1, "bot", i), rng.Derive(1, "rival", i)}
		for number := 0; !g.Over(); number++ {
			who := int(g.Mover) ^ seat
			turn.Prepare(g, seeds[who], number)
			action, err := players[who].Act(&turn)
			if turn.View != g.View(int(g.Mover)) || !slices.Equal(turn.Legal, g.Legal(nil)) {
				t.Fatalf("game %d, decision %d: the Turn has changed", i, number)
			}
			if err == nil {
				err = g.Step(action)
			}
			if err != nil {
				t.Fatalf("game %d, decision %d: %v\n%s", i, number, err, turn.View)
			}
			if who == 0 && see != nil {
				see(decision{i, &turn, r.Actions[action]})
			}
		}
		score += float64(1+g.Result(seat)) / 2
	}
	return score / float64(games)
}
