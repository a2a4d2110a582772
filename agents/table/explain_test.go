package table_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
)

func at(position string) *table.Table {
	return must(table.FromPosition(rules.Standard(), []byte(position), 1, names))
}

func optionOf(g *table.Table, name string) table.Option {
	legal := must(g.Seat(g.Mover(), 0)).Legal
	return legal[slices.IndexFunc(legal, func(o table.Option) bool { return o.Name == name })]
}

func text(value any) string { return string(must(json.Marshal(value))) }

func mustSay(t *testing.T, value any, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text(value), phrase) {
			t.Errorf("%q is not in %s", phrase, text(value))
		}
	}
}

// In runaway the home team is on a break, far ahead of every defender.
const runaway = `
break_clock: 3
home: {hexes: [[13,7],[4,2],[4,4],[4,6],[4,8]], tired: [2]}
away: {hexes: [[2,2],[2,4],[2,6],[2,8],[2,10]], hand: [Block, Box Out]}
`

func TestAnOptionTellsWhatItDoesHere(t *testing.T) {
	for _, read := range []string{"Contest", "Block", "Box Out"} {
		far, near := optionOf(at("phase: defense"+runaway), read), optionOf(at("phase: defense\naway: {hand: [Block, Box Out]}"), read)
		if mustSay(t, far.Notes, "no defender is within 2 hexes"); !far.Idle || near.Idle {
			t.Errorf("%s is idle: %v out of range, %v in range", read, far.Idle, near.Idle)
		}
	}
	set := at("phase: defense")
	mustSay(t, optionOf(set, "Contest"), "would need 20 instead of 17")
	mustSay(t, optionOf(set, "Reach:1"), "Steal 10%, foul 20%", "70%: your defender is left Beaten")
	help := optionOf(set, "Help:2")
	if err := set.Act(1, "Help:2"); err != nil {
		t.Fatal(err)
	}
	if to := must(set.Seat(1, 0)).View.Teams[1].Players[1].Hex; len(help.Shifts) != 1 || help.Shifts[0].To != [2]int{to.Column(), to.Row()} {
		t.Errorf("Help showed %+v, and went to %v", help.Shifts, to)
	}
	mustSay(t, optionOf(at("phase: break_call\ngame_clock: 1"), "call:break"), "1 Action, to the end of the period")
	mustSay(t, optionOf(at("shot_clock: 1"), "Pass:2"), "a violation")
	mustSay(t, optionOf(at("read: Deny"+runaway), "call:timeout"), "no longer Tired", "Read is taken back", "It ends the break")
}

func TestAResultTellsWhatTheReadChanged(t *testing.T) {
	for _, c := range []struct{ position, action, want string }{
		{"read: Contest", "Shoot", "Right guess: the shot needed 20 instead of 17"},
		{"read: Deny", "Shoot", "Wrong guess: Deny was laid against a pass."},
		{"read: Contest" + runaway, "Shoot", "changed nothing: no defender was within 2 hexes"},
		{"read: Cut Off", "Dribble:N", "it stopped the dribble"},
		{"read: Deny" + runaway, "call:timeout", "Their Read is taken back"},
		{runaway, "call:timeout", `"The Timeout ends the break."},{"kind":"status","text":"Your Shooting Guard is no longer Tired."`},
	} {
		g := at(c.position)
		if err := g.Act(0, c.action); err != nil {
			t.Fatal(err)
		}
		mustSay(t, must(g.Seat(0, 0)).Events, c.want)
	}
}

func TestTheRoutineFillsTheHand(t *testing.T) {
	var discards []string
	for _, card := range table.Describe(rules.Standard()).Cards {
		for range card.Copies[0] * min(1, 37-len(discards)) {
			discards = append(discards, card.Name)
		}
	}
	g := at("phase: dead_ball\nhome: {hand: [], discard: " + text(discards) + "}")
	mustSay(t, optionOf(g, "upkeep:draw"), "shuffle first")
	routine := must(g.Seat(0, 0)).Routine
	for i, step := range routine {
		if rest := must(g.Seat(0, 0)).Routine; !slices.Equal(rest, routine[i:]) || g.Act(0, step) != nil {
			t.Fatalf("%v is left of %v", rest, routine)
		}
	}
	if state := must(g.Seat(0, 0)); state.View.Teams[0].HandSize != 8 || state.Mover != 1 || state.Routine != nil {
		t.Errorf("%v left %d cards", routine, state.View.Teams[0].HandSize)
	}
}

func TestAnyRulesetExplainsItselfAndHidesItsCards(t *testing.T) {
	league := must(rules.Load("league"))
	for seed := range uint64(14) {
		r := league
		if seed >= 2 {
			r = must(rulegen.New(seed))
		}
		g := table.New(r, seed, names)
		terms, seen := table.Describe(g.Rules()).Glossary, []table.Event{}
		for step := 0; step < 250 && !g.Over(); step++ {
			state := must(g.Seat(0, len(seen)))
			seen = append(seen, state.Events...)
			for _, o := range state.Legal {
				if checkSums(t, o.Checks, terms); o.Summary == "" || strings.Contains(text(o), "%!") {
					t.Errorf("seed %d: %s", seed, text(o))
				}
			}
			_ = g.BotAct(randomBots[0])
		}
		whole := must(g.Seat(0, 0)).Events
		if !reflect.DeepEqual(seen, whole[:len(seen)]) {
			t.Errorf("seed %d: the events in pieces differ from the whole", seed)
		}
		for i, e := range must(g.Seat(1, 0)).Events {
			checkEvent(t, whole[i], terms)
			if hidden := e.Card; whole[i].Card == "" && hidden != "" && strings.Contains(text(whole[i]), hidden) {
				t.Errorf("seed %d: %s gives away %s", seed, text(whole[i]), hidden)
			}
		}
	}
}

func checkEvent(t *testing.T, e table.Event, terms []table.Term) {
	t.Helper()
	why := e.Why
	if why == nil {
		why = new(table.Why)
	}
	checkSums(t, why.Checks, terms)
	ownRoll := slices.ContainsFunc(why.Checks, func(c table.Check) bool { return c.Face == e.Face && c.Need == e.Need })
	guess := slices.ContainsFunc(why.Notes, func(n table.Note) bool { return strings.HasSuffix(n.Kind, "_guess") })
	if e.Face > 0 && !ownRoll || guess != (e.Kind == "reveal") || e.Say == "" || strings.Contains(text(e), "%!") {
		t.Errorf("unexplained: %s", text(e))
	}
}

func checkSums(t *testing.T, checks []table.Check, terms []table.Term) {
	t.Helper()
	for _, check := range checks {
		sum := 0
		for _, part := range check.Parts {
			if sum += part.Value; part.Term != "" && !slices.ContainsFunc(terms, func(term table.Term) bool { return term.Name == part.Term }) {
				t.Errorf("the glossary lacks %s", part.Term)
			}
		}
		if sum != check.Need {
			t.Errorf("the parts add up to %d: %s", sum, text(check))
		}
	}
}
