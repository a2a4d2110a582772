package agents_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// spy plays at random, and keeps the last choice that it was offered.
type spy struct{ offered []int }

func (s *spy) Act(turn *agents.Turn) (int, error) {
	s.offered = append(s.offered[:0], turn.Legal...)
	return agents.Random().New().Act(turn)
}

// namedRules adds a Read and two Schemes, so that the tests do not depend on the house's names.
func namedRules() *rules.Ruleset {
	return must(rules.Parse("named", []byte(`
extends: mini
fundamentals:
  Hands Up: {effects: [{effect: read, guess: shot, strength: 1}]}
offenses:
  Test Horns: {pace: 3, ball_handler: 1, hexes: [[9, 7], [14, 0], [14, 16], [12, 6], [12, 10]]}
defenses:
  Test Zone: {style: zone, anchors: [[10, 8], [12, 4], [12, 8], [12, 12], [13, 7]]}
`)))
}

func TestEachHandicapTakesAwayExactlyWhatItNames(t *testing.T) {
	r := namedRules()
	// A rule tells whether a legal action stays on offer.
	type rule func(d decision, a rules.Action) bool
	without := func(kind rules.ActionKind) rule {
		return func(_ decision, a rules.Action) bool { return a.Kind != kind }
	}
	always := func(action int) rule {
		return func(d decision, a rules.Action) bool {
			return a == r.Actions[action] || !slices.Contains(d.turn.Legal, action)
		}
	}
	scheme := func(kind rules.ActionKind, index int) rule {
		return func(d decision, a rules.Action) bool {
			return always(r.First[kind]+index)(d, a) && (a.Kind != kind || int(a.Choice) == index)
		}
	}
	for text, stays := range map[string]rule{
		"breaks=always":      always(r.First[rules.CallBreak]),
		"breaks=never":       without(rules.CallBreak),
		"timeouts=never":     without(rules.CallTimeout),
		"subs=never":         without(rules.Substitute),
		"cards=never":        func(_ decision, a rules.Action) bool { return a.Kind != rules.Play || r.Cards[a.Card].Fundamental },
		"read=Hands Up":      always(must(r.ActionIndex("Hands Up"))),
		"offense=Test Horns": scheme(rules.SetOffense, len(r.Offenses)-1),
		"defense=Test Zone":  scheme(rules.SetDefense, len(r.Defenses)-1),
	} {
		name, value, _ := strings.Cut(text, "=")
		inner, narrowed := &spy{}, 0
		bot := must(agents.Handicap(agents.Bot{Name: "spy", ID: "0", New: func() agents.Agent { return inner }}, r, name, strings.ToLower(value)))
		play(t, r, bot, agents.Random(), 20, func(d decision) {
			want := slices.DeleteFunc(slices.Clone(d.turn.Legal), func(action int) bool { return !stays(d, r.Actions[action]) })
			if !slices.Equal(inner.offered, want) {
				t.Fatalf("%s in phase %s: offered %v, want %v", text, d.turn.View.Phase, inner.offered, want)
			}
			narrowed += len(d.turn.Legal) - len(want)
		})
		if narrowed == 0 || bot.Name != "spy,"+text || bot.ID == "0" {
			t.Errorf("%s: %d actions taken away; name %q, ID %q", text, narrowed, bot.Name, bot.ID)
		}
	}
}

func TestRandomBreaksKeepTheRateAndLoseTheReason(t *testing.T) {
	r := must(rules.Load("mini"))
	reason := func(turn *agents.Turn) int { return min(1, int(turn.View.GameClock%4)) }
	choosy := agents.Narrow(agents.Random(), "choosy", func(turn *agents.Turn, a *rules.Action) bool {
		return (a.Kind == rules.CallBreak) == (reason(turn) == 0)
	})
	rates := func(bot agents.Bot) (overall float64, byReason [2]float64) {
		var calls, breaks [2]float64
		play(t, r, bot, choosy, 600, func(d decision) {
			if d.could(rules.CallBreak) {
				calls[reason(d.turn)]++
			}
			if d.action.Kind == rules.CallBreak {
				breaks[reason(d.turn)]++
			}
		})
		return (breaks[0] + breaks[1]) / (calls[0] + calls[1]), [2]float64{breaks[0] / calls[0], breaks[1] / calls[1]}
	}
	own, _ := rates(choosy)
	overall, byReason := rates(must(agents.Handicap(choosy, r, "breaks", "random")))
	if !(math.Abs(overall-own) < 0.05 && math.Abs(byReason[0]-byReason[1]) < 0.08) {
		t.Errorf("it breaks %.3f of the time, and %.3f with and without its reason; want %.3f for all", overall, byReason, own)
	}
}

func TestRandomTimeoutsAreSpreadEvenlyAndSpentAtTheNextChance(t *testing.T) {
	const games = 300
	r := rules.Standard()
	regulation := r.Periods.Count * r.Periods.Seconds
	bot := must(agents.Handicap(agents.Random(), r, "timeouts", "random"))
	// A bot that would never call one itself shows that they are forced; random, that they are otherwise barred.
	unwilling := must(agents.Handicap(must(agents.Handicap(agents.Random(), r, "timeouts", "never")), r, "timeouts", "random")).New()
	var quarters [4]float64
	play(t, r, bot, agents.Random(), games, func(d decision) {
		called := d.action.Kind == rules.CallTimeout
		if other := r.Actions[must(unwilling.Act(d.turn))]; called != (other.Kind == rules.CallTimeout) {
			t.Fatalf("game %d: the call depends on the bot", d.game)
		}
		if called && int(d.turn.View.Period) <= r.Periods.Count {
			quarters[min(3, 4*d.turn.View.SecondsLeft(r)/regulation)] += 1 / float64(games*r.Core.Timeouts)
		}
	})
	for _, share := range quarters {
		if math.Abs(share-0.25) > 0.05 {
			t.Fatalf("shares of all Timeouts by quarter, from the last: %.3f; want 0.25 each", quarters)
		}
	}
}

func TestAFilterThatKeepsNothingLeavesAFreeChoice(t *testing.T) {
	bot := agents.Narrow(agents.Random(), "nothing", func(*agents.Turn, *rules.Action) bool { return false })
	var turn agents.Turn
	for seed := range uint64(20) {
		turn.Prepare(game.New(rules.Standard(), seed), seed, 0)
		if got, want := must(bot.New().Act(&turn)), must(agents.Random().New().Act(&turn)); got != want {
			t.Errorf("played %d, want %d", got, want)
		}
	}
}

func TestMistakenHandicaps(t *testing.T) {
	for text, want := range map[string]string{
		"braks=never": `"breaks"`, "breaks=nevr": `"never"`, "timeouts=always": "random", "offense=Test Horn": `"Test Horns"`, "read=Shoot": "read cannot be",
	} {
		name, value, _ := strings.Cut(text, "=")
		if _, err := agents.Handicap(agents.Random(), namedRules(), name, value); !badinput.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
