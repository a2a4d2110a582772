package analysis

import (
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
)

func playAtRandom(t *testing.T, r *rules.Ruleset, seed uint64) *game.Game {
	t.Helper()
	g, stream := game.NewRecorded(r.DrawTeams(seed), seed), rng.Stream(seed)
	for !g.Over() {
		legal := g.Legal(nil)
		if err := g.Step(legal[stream.IntN(len(legal))]); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestDesignedCardsAreCountedAndTricksPlay(t *testing.T) {
	reactions := int64(0)
	for seed := range uint64(8) {
		r, err := rulegen.New(seed)
		if err != nil {
			t.Fatal(err)
		}
		w := newWatcher(false)
		w.countCards(playAtRandom(t, r, seed), 0, 0, 0)
		for k, count := range w.pair {
			if (k.what == cardUse || k.what == actionShare) && count.x > count.y {
				t.Errorf("seed %d: %s has a share of %d in %d", seed, r.Cards[k.row].Name, count.x, count.y)
			}
			if k.what == cardPlays && r.Cards[k.row].Modes == nil && r.Cards[k.row].IsReaction() {
				reactions += count.x
			}
		}
		for _, trick := range tricksOf(r, agents.Random()) {
			bot, err := trick.teach(agents.Random(), r)
			agent, g, turn := bot.New, game.New(r.DrawTeams(seed), seed), new(agents.Turn)
			for step := 0; err == nil && step < 100 && !g.Over(); step++ {
				turn.Prepare(g, seed, step)
				var action int
				if action, err = agent().Act(turn); err == nil {
					err = g.Step(action)
				}
			}
			if err != nil {
				t.Errorf("seed %d, %s: %v", seed, trick.name, err)
			}
		}
	}
	if reactions == 0 {
		t.Error("no reaction counted as played")
	}
}

func TestARerollIsNotTakenForLuck(t *testing.T) {
	r, err := rules.Parse("again", []byte("extends: mini\nfundamentals: {Shoot: {effects: [{effect: shoot, reroll: true}]}}"))
	if err != nil {
		t.Fatal(err)
	}
	const games = 300
	luck, shoot := 0, r.Cards[0].FirstAction
	for seed := range uint64(games) {
		g := game.NewRecorded(r, seed)
		for !g.Over() {
			legal := g.Legal(nil)
			action := legal[len(legal)-1]
			if g.Mover == 0 && g.Check(shoot) == nil {
				action = shoot
			}
			if err := g.Step(action); err != nil {
				t.Fatal(err)
			}
		}
		luck += g.Lead(0)*ticksPerPoint - steadyLead(g, 0)
	}
	if points := float64(luck) / ticksPerPoint / games; points < -0.5 || points > 0.5 {
		t.Errorf("luck averages %.2f points a game", points)
	}
}
