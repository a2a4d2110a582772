package table_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
)

var randomBots = [2]agents.Bot{agents.Random(), agents.Random()}

func TestDesignedRulesetsPlayThroughATable(t *testing.T) {
	league, seen := must(rules.Load("league")), map[string]bool{}
	for seed := range uint64(20) {
		r := league
		if seed >= 6 && seed < 18 {
			r = must(rulegen.New(seed))
		}
		if text := string(must(json.Marshal(table.Describe(r)))); strings.Contains(text, "null") {
			t.Errorf("seed %d: the description has a null", seed)
		}
		next, bots := 0, randomBots
		if seed >= 18 { // Random bots spend their Timeouts before any Free Throw.
			bots = [2]agents.Bot{agents.Scripted(), agents.Scripted()}
		}
		play(t, r, seed, bots, func(g *table.Table) {
			state := must(g.Seat(0, next))
			next = state.Next
			checkOptions(t, state, seen)
			for _, e := range state.Events {
				seen[e.Kind] = true
				secret := e.Seat == 1 && slices.Contains([]string{"draw", "read", "lay", "take_back"}, e.Kind)
				if e.Kind == "" || e.Text == "" || secret && (e.Card+e.Mode != "" || !strings.Contains(e.Text, "a hidden Action")) {
					t.Fatalf("seed %d: seat 0 saw %+v", seed, e)
				}
			}
		})
	}
	for _, want := range []string{"lay", "take_back", "react", "trigger", "modifier", "reroll", "gain", "loss", "card_moves", "clock",
		"a mode", "another slot", "a rival's slot", "a re-roll", "Shoot the Free Throws"} {
		if !seen[want] {
			t.Errorf("no game had %s", want)
		}
	}
}

// checkOptions wants a frontend to be able to tell any two options apart by their parts.
func checkOptions(t *testing.T, state *table.State, seen map[string]bool) {
	t.Helper()
	parts := map[table.Action]bool{}
	for _, o := range state.Legal {
		action := o.Action
		if action.Name = ""; parts[action] || o.Text == "" {
			t.Fatalf("%+v has no text, or the parts of another option", o)
		}
		parts[action], seen[o.Text] = true, true
		for what, has := range map[string]bool{
			"a mode": o.Mode != "", "another slot": o.OtherSlot > 0 && o.SecondHex != nil, "a rival's slot": o.RivalSlot > 0,
			"a re-roll": slices.ContainsFunc(o.Rolls, func(roll table.Roll) bool { return roll.Reroll != "" }),
		} {
			seen[what] = seen[what] || has
		}
	}
}

func TestTheStateDoesNotTellWhichReactionWasLaid(t *testing.T) {
	r := must(rules.Parse("traps", []byte(`extends: mini
cards:
  Trap:
    copies: 60
    modes:
      Swat: {side: defense, when: shot, modifiers: {roll: shot, bonus: -8}}
      Tip: {side: defense, when: pass, modifiers: {roll: pass, bonus: -8}}`)))
	var states []string
	for _, mode := range []string{"Swat", "Tip"} {
		g := table.New(r, 3, names)
		for must(g.Seat(0, 0)).View.Phase != game.PhaseDefense {
			_ = g.BotAct(agents.Scripted())
		}
		defender := g.Mover()
		if err := g.Act(defender, "Trap:"+mode); err != nil {
			t.Fatal(err)
		}
		if own := must(g.Seat(defender, 0)).InForce[defender]; len(own) != 1 || !strings.Contains(own[0], mode) {
			t.Errorf("the defender has %q in force", own)
		}
		states = append(states, string(must(json.Marshal([]any{must(g.Seat(1-defender, 0)), must(g.Hint(1-defender, agents.Scripted()))}))))
	}
	if states[0] != states[1] || !strings.Contains(states[0], "A reaction lies face down.") {
		t.Error("the attacker's state or hint depends on the face-down reaction, or does not tell of it")
	}
}

func TestAGameOfLeagueIsReviewed(t *testing.T) {
	r := must(rules.Parse("short", []byte("extends: league\nperiods: {count: 1, seconds: 12, max_overtimes: 0}")))
	report := must(table.Review(t.Context(), must(play(t, r, 1, randomBots, func(*table.Table) {}).Replay()), agents.Random()))
	if !slices.ContainsFunc(report.Frames, func(f table.Frame) bool { return len(f.InForce[0])+len(f.InForce[1]) > 0 }) {
		t.Error("no frame tells what is in force")
	}
}
