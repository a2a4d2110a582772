package analysis

import (
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

func flagged(b *Reply, kind FlagKind) (subjects []string) {
	for _, flag := range b.Flags {
		if flag.Kind == kind {
			subjects = append(subjects, flag.Subject)
		}
	}
	return subjects
}

// miniInquiry has scripted play mini with some changes.
func miniInquiry(changes string, within float64) Inquiry {
	return Inquiry{Rules: miniLab(changes, 0).Rules, Within: within, Seed: 1, Coach: func(*rules.Ruleset) (agents.Bot, error) { return agents.Scripted(), nil }}
}

// studyDeck has scripted play a small deck of plain cards and some more, with one Scheme a side.
func studyDeck(t *testing.T, cards string) *Reply {
	r := rules.Standard()
	changes := "cards:\n  Swing: {copies: 6, effects: [{effect: pass, bonus: 3}]}\n  Lunge: {copies: 6, effects: [{effect: shoot, bonus: 1}, {effect: draw, if: {natural: 20}}]}\n" + cards
	for _, card := range r.Cards {
		if !card.Fundamental {
			changes += "\n  " + card.Name + ": null"
		}
	}
	changes += "\noffenses:"
	for _, scheme := range r.Offenses[1:] {
		changes += "\n  " + scheme.Name + ": null"
	}
	changes += "\ndefenses:"
	for _, scheme := range r.Defenses[1:] {
		changes += "\n  " + scheme.Name + ": null"
	}
	return must(miniInquiry(changes, 0.03).Ask(t.Context(), Question{Worths: true}))
}

func TestPlantedCardsAreFlagged(t *testing.T) {
	t.Parallel()
	planted := studyDeck(t, `
  Jumper: {copies: 3, effects: [{effect: shoot, bonus: 20}]}
  Air Ball: {copies: 2, effects: [{effect: shoot, bonus: -20}]}`)
	if got := flagged(planted, OverpoweredCard); !slices.Equal(got, []string{"Jumper"}) {
		t.Errorf("overpowered: %q; want Jumper", got)
	}
	if got := flagged(planted, DeadCard); !slices.Contains(got, "Air Ball") || slices.Contains(got, "Jumper") {
		t.Errorf("dead: %q; want Air Ball", got)
	}
}

func TestAFairCardIsNotFlagged(t *testing.T) {
	t.Parallel()
	fair := studyDeck(t, "  Jumper: {copies: 2, effects: [{effect: shoot, bonus: 1}]}")
	if got := flagged(fair, OverpoweredCard); got != nil || slices.Contains(flagged(fair, DeadCard), "Jumper") {
		t.Errorf("flags: %+v; want no card overpowered, and Jumper alive", fair.Flags)
	}
}

func around(value, half float64) stats.Estimate {
	return stats.Estimate{Value: value, Low: value - half, High: value + half}
}

func TestFlagsNeedMoreThanLuck(t *testing.T) {
	for half, want := range map[float64][]string{
		0.01: {"dominant_strategy habit", "dominant_scheme Fast", "dominant_scheme Zone",
			"seat_advantage the home seat", "outside_house_range fg_pct"},
		0.1: nil,
	} {
		rate := func(value float64) Rate { return Rate{around(value, half), 100} }
		b := Balance{
			Tricks: []Trick{{"habit", Edge{Score: around(0.55, half)}}, {"other", Edge{Score: around(0.45, half)}}},
			Schemes: Grid{Rows: []string{"Slow", "Fast"}, Columns: []string{"Man", "Zone"},
				Cells: [][]Rate{{rate(1), rate(0.95)}, {rate(1.1), rate(1.05)}}},
			Home: around(0.45, half), FirstPossession: around(0.5, half),
			Figures: []Figure{{Key: "fg_pct", Rate: rate(0.55), House: [2]float64{0.42, 0.5}}, {Key: "fouls", Rate: rate(3)}},
		}
		b.raiseFlags()
		var got []string
		for _, flag := range b.Flags {
			got = append(got, string(flag.Kind)+" "+flag.Subject)
		}
		if !slices.Equal(got, want) {
			t.Errorf("with intervals of ±%v the flags are %q; want %q", half, got, want)
		}
	}
}

func TestSchemesThatAnswerEachOtherAreNotFlagged(t *testing.T) {
	high, low := Rate{around(1.2, 0.01), 100}, Rate{around(0.9, 0.01), 100}
	for _, grid := range []Grid{
		{Rows: []string{"Slow", "Fast"}, Columns: []string{"Man", "Zone"}, Cells: [][]Rate{{high, low}, {low, high}}},
		{Rows: []string{"Only"}, Columns: []string{"Man"}, Cells: [][]Rate{{high}}},
	} {
		b := Balance{Schemes: grid}
		if b.flagSchemes(); b.Flags != nil {
			t.Errorf("%v against %v: %+v", grid.Rows, grid.Columns, b.Flags)
		}
	}
}

// Each trick that is not a plain handicap must shift the event that it is about.
func TestTricksDoWhatTheySay(t *testing.T) {
	r := miniLab("", 0).Rules
	early := func(e *game.Event) bool { return int(e.ShotClock) >= r.Core.ShotClock-1 }
	for name, counts := range map[string]func(*game.Event) bool{
		"Timeouts at once":          func(e *game.Event) bool { return e.Kind == game.EventTimeout && e.Period == 1 && e.GameClock >= 22 },
		"Timeouts on a dying clock": func(e *game.Event) bool { return e.Kind == game.EventTimeout && e.ShotClock == 1 },
		"shoot at once":             func(e *game.Event) bool { return e.Kind == game.EventShot && early(e) },
		"always foul":               func(e *game.Event) bool { return e.Kind == game.EventFoul },
		"always go for the steal":   func(e *game.Event) bool { return e.Kind == game.EventReach },
		"farm Dead Balls":           func(e *game.Event) bool { return e.Kind == game.EventOut },
		"stall on any lead": func(e *game.Event) bool {
			return e.Kind == game.EventPlay && e.ShotClock == lastSeconds && e.Score[e.Seat] > e.Score[1-e.Seat]
		},
	} {
		tricks := tricksOf(r, agents.Scripted())
		bot := must(tricks[slices.IndexFunc(tricks, func(t trick) bool { return t.name == name })].teach(agents.Random(), r))
		var seen [2]int
		watch(t, r, bot, agents.Random(), 400, func(g *game.Game, record *eval.Record) {
			for _, e := range g.Events() {
				seen[int(e.Seat)^record.SeatOfA] += one(counts(&e))
			}
		})
		if 4*seen[0] <= 5*seen[1] {
			t.Errorf("%s: its event came %d times, and %d for the free coach", name, seen[0], seen[1])
		}
	}
}

func TestEveryReadAndSchemeHasATrick(t *testing.T) {
	r := rules.Standard()
	count := map[string]int{}
	for _, trick := range tricksOf(r, agents.Scripted()) {
		count[trick.handicap]++
	}
	if count["read"] != int(rules.GuessMove)+1 || count["offense"] != len(r.Offenses) || count["defense"] != len(r.Defenses) {
		t.Errorf("tricks by handicap: %v", count)
	}
}
