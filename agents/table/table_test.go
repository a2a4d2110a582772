package table_test

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

var names = [2]string{"Ours", "Theirs"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// play runs a game between two bots, and calls look before each decision and after the last.
func play(t *testing.T, r *rules.Ruleset, seed uint64, bots [2]agents.Bot, look func(*table.Table)) *table.Table {
	t.Helper()
	g := table.New(r, seed, names)
	for look(g); !g.Over(); look(g) {
		if err := g.BotAct(bots[g.Mover()]); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

var mixed = [2]agents.Bot{agents.Random(), agents.Scripted()}

func TestASeatSeesEachEventOnceAndNoHiddenCard(t *testing.T) {
	var seen [2][]table.Event
	g := play(t, rules.Standard(), 1, mixed, func(g *table.Table) {
		for seat := range seen {
			state := must(g.Seat(seat, len(seen[seat])))
			seen[seat] = append(seen[seat], state.Events...)
			if state.Next != len(seen[seat]) || (len(state.Legal) > 0) != (seat == g.Mover() && !g.Over()) {
				t.Fatalf("seat %d: next %d of %d events, %d legal actions", seat, state.Next, len(seen[seat]), len(state.Legal))
			}
		}
	})
	for seat, events := range seen {
		if !reflect.DeepEqual(events, must(g.Seat(seat, 0)).Events) {
			t.Errorf("seat %d: the events in pieces differ from the whole", seat)
		}
		for _, e := range events {
			secret := e.Seat != seat && (e.Kind == "draw" || e.Kind == "read")
			if e.Kind == "" || secret != strings.Contains(e.Text, "a hidden Action") || secret && e.Card != "" {
				t.Fatalf("seat %d saw %+v", seat, e)
			}
		}
	}
}

func TestTheStateDoesNotTellWhichReadWasLaid(t *testing.T) {
	var states []string
	for _, read := range []string{"Contest", "Deny"} {
		g := table.New(rules.Standard(), 3, names)
		for must(g.Seat(0, 0)).View.Phase != game.PhaseDefense {
			_ = g.BotAct(agents.Scripted())
		}
		defender := g.Mover()
		if err := g.Act(defender, read); err != nil {
			t.Fatal(err)
		}
		states = append(states, string(must(json.Marshal([]any{must(g.Seat(1-defender, 0)), must(g.Hint(1-defender, agents.Scripted()))}))))
	}
	if states[0] != states[1] {
		t.Error("the attacker's state or hint depends on the face-down Read")
	}
}

func TestShownOddsAreThoseRolled(t *testing.T) {
	g, checked := table.New(rules.Standard(), 5, names), 0
	for !g.Over() {
		seat := g.Mover()
		before := must(g.Seat(seat, 0))
		name := must(g.Hint(seat, agents.Scripted())).Action
		option := before.Legal[slices.IndexFunc(before.Legal, func(o table.Option) bool { return o.Name == name })]
		if err := g.Act(seat, name); err != nil {
			t.Fatal(err)
		}
		chance, made := 1.0, true
		for _, e := range must(g.Seat(seat, before.Next)).Events {
			if e.Face > 0 && e.Kind != "free_throw" {
				chance, made = chance*float64(21-e.Need)/20, made && e.Face >= e.Need
			}
		}
		if option.Chance != nil && made && chance < 1 && !before.View.ReadDown && len(option.Rolls) <= 2 {
			if checked++; math.Abs(*option.Chance-chance) > 1e-6 {
				t.Errorf("%s showed %v and rolled at %v", option.Text, *option.Chance, chance)
			}
		}
	}
	if checked < 3 {
		t.Errorf("only %d rolls were checked", checked)
	}
}

func TestPlayersAddUpToTheTeam(t *testing.T) {
	state := must(play(t, rules.Standard(), 2, mixed, func(*table.Table) {}).Seat(0, 0))
	for seat, box := range state.Box {
		var points, rebounds, fouls int
		for _, player := range box.Players {
			points, rebounds, fouls = points+player.Points, rebounds+player.Rebounds, fouls+player.Fouls
		}
		if points != int(state.View.Teams[seat].Score) || fouls != box.Team.Fouls || rebounds != box.Team.OffensiveRebounds+box.Team.DefensiveRebounds {
			t.Errorf("seat %d: %d points, %d rebounds and %d fouls against %+v", seat, points, rebounds, fouls, box.Team)
		}
	}
	if state.Winner == nil || state.View.Lead(*state.Winner) <= 0 {
		t.Errorf("winner %v at a lead of %d", state.Winner, state.View.Lead(0))
	}
}

func TestARefusedCallChangesNothing(t *testing.T) {
	g := table.New(rules.Standard(), 1, names)
	mover, before := g.Mover(), must(g.Seat(0, 0))
	_, early := g.Replay()
	_, beyond := g.Seat(0, before.Next+1)
	_, hint := g.Hint(1-mover, agents.Random())
	for what, refused := range map[string]bool{
		"out of turn": errors.Is(g.Act(1-mover, "upkeep:done"), table.ErrTurn), "a hint out of turn": errors.Is(hint, table.ErrTurn),
		"illegal": errors.Is(g.Act(mover, "Shoot"), game.ErrIllegal), "unknown": badinput.Is(g.Act(mover, "Dunk")),
		"no seat": badinput.Is(g.Act(2, "Shoot")), "an early replay": errors.Is(early, table.ErrNotOver), "since": badinput.Is(beyond),
	} {
		if !refused {
			t.Errorf("%s: not refused as such", what)
		}
	}
	if !reflect.DeepEqual(before, must(g.Seat(0, 0))) {
		t.Error("the game changed")
	}
}

type confused struct{}

func (confused) Act(*agents.Turn) (int, error) { return -1, nil }

func TestABotThatFailsForfeits(t *testing.T) {
	g := play(t, rules.Standard(), 1, [2]agents.Bot{agents.Scripted(), {New: func() agents.Agent { return confused{} }}}, func(*table.Table) {})
	state := must(g.Seat(1, 0))
	if state.Winner == nil || *state.Winner != 0 || state.Forfeit == "" || len(state.Legal) > 0 || !errors.Is(g.BotAct(agents.Random()), table.ErrOver) {
		t.Errorf("winner %v, forfeit %q, %d legal actions", state.Winner, state.Forfeit, len(state.Legal))
	}
	report := must(table.Review(t.Context(), must(game.DecodeReplay(must(must(g.Replay()).Encode()))), agents.Scripted()))
	if last := report.Frames[len(report.Frames)-1]; last.WinChance != 1 || report.Forfeit != state.Forfeit {
		t.Errorf("the review ends at %v, with forfeit %q", last.WinChance, report.Forfeit)
	}
}

func TestTheDescriptionFollowsTheRuleset(t *testing.T) {
	r := rules.Standard()
	d := table.Describe(r)
	for _, want := range []table.Action{
		{Name: "Pass:3", Kind: "play", Card: "Pass", Slot: 3}, {Name: "Dribble:ne", Kind: "play", Card: "Dribble", Direction: "ne"},
		{Name: "substitute:2:7", Kind: "substitute", Slot: 2, Place: 7}, {Name: "defense:Press", Kind: "defense", Scheme: "Press"},
		{Name: "upkeep:done", Kind: "done"},
	} {
		if got := d.Actions[must(r.ActionIndex(want.Name))]; got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	for _, card := range d.Cards {
		for _, effect := range card.Effects {
			if !strings.Contains(string(r.YAML()), effect) {
				t.Errorf("%s: the ruleset has no effect %q", card.Name, effect)
			}
		}
	}
	if basket := d.Court[slices.IndexFunc(d.Court, func(h table.CourtHex) bool { return h.Distance == 0 })]; basket.Hex != [2]int{14, 8} {
		t.Errorf("the basket is at %v", basket.Hex)
	}
}
