package agents_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/checkpoints"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func TestSearchFindsTheWinningShotThatThePolicyDoesNotKnow(t *testing.T) {
	r := rules.Standard()
	g, shoot := game.New(r, 1), must(r.ActionIndex("Shoot"))
	position := "period: 4\ngame_clock: 1\nball: 1\naway: {score: 1}\nhome: {hand: [], hexes: [[13, 7], [8, 0], [8, 4], [8, 12], [8, 16]]}"
	if err := g.ResetTo([]byte(position), 1); err != nil {
		t.Fatal(err)
	}
	shots := func(deals int) (count int) {
		agent := must(agents.Searching("", fixedNetwork(), r, 1, deals)).New()
		var turn agents.Turn
		for seed := range uint64(40) {
			if turn.Prepare(g, seed, 0); must(agent.Act(&turn)) == shoot {
				count++
			}
		}
		return count
	}
	if plain, searched := shots(0), shots(32); plain > 10 || searched < 39 {
		t.Errorf("of 40 tries the even policy shoots in %d, and with search in %d", plain, searched)
	}
}

// A search that read the real hands or dice would find other values once those are dealt again, and so other odds.
func TestSearchCannotPeek(t *testing.T) {
	r, network := must(rules.Load("mini")), must(checkpoints.Load("medium")).Network
	plain, searching := must(agents.Neural("", network, r, 1)), must(agents.Searching("", network, r, 1, 2))
	var real, redealt, reseeded agents.Turn
	sensitive, g := 0, game.New(r, 3)
	for number := 0; !g.Over(); number++ {
		real.Prepare(g, 5, number)
		redealt.Prepare(real.View.Deal(uint64(number)), 5, number)
		odds := must(searching.Advise(&real)).Probabilities
		if other := must(searching.Advise(&redealt)).Probabilities; !slices.Equal(odds, other) {
			t.Fatalf("decision %d: odds %v, and %v once the hidden cards and dice are changed", number, odds, other)
		}
		if reseeded.Prepare(g, 6, number); !slices.Equal(odds, must(searching.Advise(&reseeded)).Probabilities) {
			sensitive++
		}
		if err := g.Step(must(plain.Advise(&real)).Action); err != nil {
			t.Fatal(err)
		}
	}
	if sensitive < 40 {
		t.Errorf("the odds follow the dealt cards and dice at only %d decisions, so a peek could go unseen", sensitive)
	}
}

func TestSearchStopsWithItsContext(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	bot := must(agents.Searching("", fixedNetwork(), rules.Standard(), 1, agents.MaxSearch)).WithContext(ctx)
	if _, err := bot.Advise(turnWith(game.New(rules.Standard(), 1).Legal(nil)...)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestSearchKeepsToAHandicapAndItsLimits(t *testing.T) {
	r := must(rules.Load("mini"))
	plain, searching := must(agents.Neural("", fixedNetwork(), r, 1)), must(agents.Searching("", fixedNetwork(), r, 1, 4))
	if plain.ID == searching.ID {
		t.Error("search does not change the ID")
	}
	play(t, r, must(agents.Handicap(searching, r, "timeouts", "never")), plain, 6, func(d decision) {
		if d.action.Kind == rules.CallTimeout {
			t.Error("it calls a Timeout")
		}
	})
	for _, deals := range []int{-1, agents.MaxSearch + 1} {
		if _, err := agents.Searching("", fixedNetwork(), r, 1, deals); !badinput.Is(err) {
			t.Errorf("search=%d: %v", deals, err)
		}
	}
}
