package analysis

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/tweak"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const (
	onePeriod = "periods: {count: 1}\n"
	cannon    = onePeriod + "cards: {Cannon: {copies: 4, effects: [{effect: shoot, bonus: 12}]}}\n"
)

func coachedBy(bot agents.Bot) Coach {
	return func(*rules.Ruleset) (agents.Bot, error) { return bot, nil }
}

func ask(t *testing.T, q Inquiry, kind SubjectKind, name string) *Reply {
	return must(q.Ask(t.Context(), Question{Subject: Subject{kind, name}}))
}

// A plain match knows nothing of the luck terms or of the regression.
func TestATeamsScoreAgreesWithAPlainMatch(t *testing.T) {
	t.Parallel()
	q := miniInquiry(onePeriod+"cards: {Cannon: {copies: 0, effects: [{effect: shoot, bonus: 12}]}}\nteams: {A: {deck: {Cannon: 4}}, B: {}}", 0.02)
	reply := must(q.Ask(t.Context(), Question{Teams: true}))
	match := must(eval.Match{Rules: q.Rules, A: must(agents.Scripted().WithTeam(q.Rules, "A")), B: must(agents.Scripted().WithTeam(q.Rules, "B")), Games: 1500, Seed: 2}.Play(t.Context()))
	best := reply.Teams.Standings[0]
	if best.Name != "A" || Differ(best.Score, match.Pairs.Score(), 5) || reply.GamesPlayed >= match.Games() {
		t.Errorf("after %d games the best is %+v; the match gives %+v", reply.GamesPlayed, best, match.Pairs.Score())
	}
	if !slices.Equal(flagged(reply, StrongTeam), []string{"A"}) || !slices.Equal(flagged(reply, WeakTeam), []string{"B"}) {
		t.Errorf("flags: %+v", reply.Flags)
	}
}

// normal is near enough to a standard normal draw.
func normal(stream *rng.Stream) (sum float64) {
	for range 12 {
		sum += float64(stream.Float32())
	}
	return sum - 6
}

func TestTheFitsIntervalsHold(t *testing.T) {
	const runs, truth = 300, 0.04
	stream, covered := rng.Stream(1), 0
	for range runs {
		sums := newFit(2)
		for range 150 {
			factors, luck := []float64{float64(stream.IntN(3) - 1), float64(stream.IntN(3) - 1)}, [luckTerms]float64{shotTerms: 0.3 * normal(&stream)}
			sums.add(factors, &luck, truth*factors[0]-0.1*factors[1]+luck[shotTerms]+0.15*normal(&stream))
		}
		e := sums.effects()[0]
		covered += one(e.Low < truth && truth < e.High && reach(e) < 0.045)
	}
	if covered < 0.92*runs {
		t.Errorf("%d of %d intervals are narrow and hold the truth", covered, runs)
	}
}

// The rule is run on made-up games with the spread of real ones, and looks as often as a trial does.
func TestTheStoppingRuleTellsTheLineFromAFault(t *testing.T) {
	const runs, spread = 500, 0.21
	for truth, want := range map[float64][2]float64{0: {0, 0}, -0.015: {0, 0.004}, Line: {0, 0.04}, faultSize: {0.85, 1}, -0.035: {0.98, 1}} {
		stream, flags := rng.Stream(1), 0
		for range runs {
			var sum, games float64
			var e stats.Estimate
			for games < 1000 || (Inquiry{}).isOpen(Card, e) {
				sum, games = sum+16*truth+4*spread*normal(&stream), games+16
				e = around(sum/games, z95*spread/math.Sqrt(games))
			}
			flags += one(isFaulty(Card, e, 16))
		}
		if share := float64(flags) / runs; share < want[0] || share > want[1] {
			t.Errorf("a worth of %v is flagged in %v of the runs; want %v", truth, share, want)
		}
	}
}

func TestAStrongCardIsAnsweredAndMended(t *testing.T) {
	t.Parallel()
	q := miniInquiry(cannon, 0.015)
	reply := must(q.Ask(t.Context(), Question{Subject: Subject{Card, "Cannon"}, Suggest: true}))
	if reply.Verdict != TooStrong || reach(reply.Estimate()) > q.Within || reply.Drawn.Value <= reply.NotDrawn.Value || reply.Situations[0].Points.Low <= 0 {
		t.Fatalf("answer: %+v, %+v, %+v", reply.Worth, reply.CardRecord, reply.Situations)
	}
	s := reply.Suggestions[0]
	if len(s.Changes) != 1 || s.Changes[0].Key != "Cannon.shoot.bonus" || s.Changes[0].To >= 12 || s.Changes[0].To < 1 || s.After.Verdict != Fair {
		t.Errorf("suggestion: %+v", s)
	}
}

func TestWorthRisesWithATriedBonus(t *testing.T) {
	t.Parallel()
	q := miniInquiry(cannon, 0.03)
	bonus := must(tweak.Find(q.Rules, "cannon.bonus"))
	curve := must(q.Ask(t.Context(), Question{Try: []tweak.Number{bonus.Set(0), bonus.Set(15)}})).Curve
	if low, high := curve.Points[0], curve.Points[1]; curve.Present != 12 || low.Verdict != Pointless || !clearlyAbove(high.Estimate(), low.Estimate()) {
		t.Errorf("%+v: %+v and %+v", curve, low.Worth, high.Worth)
	}

	q.Games = 60
	need := must(tweak.Find(q.Rules, "rolls.pass.number"))
	curve = must(q.Ask(t.Context(), Question{Try: []tweak.Number{need.Set(1), need.Set(14)}})).Curve
	if curve.Subject != nil || curve.Points[0].Figures[0].Value <= curve.Points[1].Figures[0].Value {
		t.Errorf("harder passes do not cost points: %+v", curve)
	}
}

const starTeams = onePeriod + `players:
  Ace: {speed: 3, finishing: 9, shooting: 9, passing: 3, defense: 2, rebounding: 0, stamina: 2, modifiers: {roll: stamina, bonus: 1}}
teams:
  Aces: {roster: [Ace, Shooting Guard, Small Forward, Power Forward, Center]}
  Rest: {roster: [Point Guard, Shooting Guard, Small Forward, Power Forward, Center]}
`

func TestAStarIsToldFromTheAbility(t *testing.T) {
	t.Parallel()
	reply := ask(t, miniInquiry(starTeams, 0.04), Player, "Ace")
	if reply.Verdict != TooStrong || reply.Ability.Verdict.IsFault() || reply.Average["shooting"] >= reply.Ratings["shooting"] {
		t.Errorf("%+v, with the ability %+v", reply.Worth, reply.Ability)
	}
}

func TestATeamsLeverStartsWithTheRatingThatWins(t *testing.T) {
	t.Parallel()
	q := miniInquiry(starTeams, 0.008)
	q.played = new(int)
	lever := must(q.ratingsLever(t.Context(), Subject{Team, "Aces"}, -1))
	first, all := lever.changes(3), lever.changes(lever.steps)
	if !slices.ContainsFunc(first, func(c Change) bool { return c.Key == "Ace.shooting" && c.To == 8 }) ||
		slices.ContainsFunc(all, func(c Change) bool { return !c.Number.Under("players", "Ace") }) {
		t.Errorf("the steps are %+v", all)
	}
	must(q.changed(numbersOf(all)...))
}

func TestACardThatTheCoachOverlooksIsNotDead(t *testing.T) {
	t.Parallel()
	q := miniInquiry(cannon, 0.04)
	cannonless := agents.Narrow(agents.Scripted(), "blind", func(turn *agents.Turn, a *rules.Action) bool {
		return a.Kind != rules.Play || turn.View.Rules.Cards[a.Card].Name != "Cannon"
	})
	q.Coach, q.Expert = coachedBy(cannonless), q.Coach
	if reply := ask(t, q, Card, "Cannon"); reply.Verdict != Unused || len(reply.Flags) > 0 || len(reply.Notes) != 1 {
		t.Errorf("%+v, with %+v", reply.Worth, reply.Findings)
	}
}

func TestPointlessCards(t *testing.T) {
	for card, want := range map[string]*Outdone{
		"effects: [pass]":                                     {"Pass", true, true},
		"effects: [shoot], needs: {guarded: true}":            {"Shoot", true, false},
		"effects: [{effect: read, guess: shot, strength: 2}]": {"Contest", true, false},
		"effects: [pass, shoot]":                              {"Catch and Shoot", false, true},
		"effects: [pass, {effect: shoot, bonus: -1}]":         {"Catch and Shoot", false, false},
		"effects: [pass], free: true":                         nil,
		"effects: [pass, draw]":                               nil,
		"effects: [{effect: shoot, reroll: true}]":            nil,
		"effects: [drive]":                                    nil, // The free Drive needs a distance.
	} {
		r := miniLab("cards: {New: {copies: 1, "+card+"}}", 0).Rules
		if got := outdone(r, r.AllTeams, must(r.CardIndex("New"))); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v; want %+v", card, got, want)
		}
	}
	if got := pointlessCards(rules.Standard()); got != nil {
		t.Errorf("standard has the pointless cards %v", got)
	}
}

func TestAnInquiryIsTheSameOnAnyWorkersAndCanBeStopped(t *testing.T) {
	q := miniInquiry(starTeams, 0)
	q.Coach, q.Games = coachedBy(agents.Random()), 70
	var replies [2]*Reply
	for i := range replies {
		q.Workers = 1 + 2*i
		replies[i] = must(q.Ask(t.Context(), Question{Worths: true, Teams: true}))
	}
	if !reflect.DeepEqual(replies[0], replies[1]) || !slices.IsSortedFunc(replies[0].Worths, byWorth) {
		t.Error("one worker and three give different results, or unsorted ones")
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	q.Progress = func(string, int, int) { stop() }
	if _, err := q.Ask(ctx, Question{Worths: true}); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped inquiry returns %v", err)
	}
}
