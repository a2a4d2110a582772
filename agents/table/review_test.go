package table_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
)

func shortGame(t *testing.T, bots [2]agents.Bot) *game.Replay {
	r := must(rules.Parse("short", []byte("extends: standard\nperiods: {count: 1, seconds: 24}")))
	return must(play(t, r, 4, bots, func(*table.Table) {}).Replay())
}

func TestTheReviewBlamesTheWeakSeat(t *testing.T) {
	replay := shortGame(t, mixed)
	report := must(table.Review(t.Context(), replay, agents.Scripted()))
	if len(report.Frames) != len(replay.Actions)+1 || report.Frames[len(replay.Actions)].Played != nil {
		t.Fatalf("%d frames for %d actions", len(report.Frames), len(replay.Actions))
	}
	var costs [2]float64
	for i, m := range report.Mistakes {
		frame := report.Frames[m.Frame]
		costs[m.Seat] += m.Cost
		if m.Reason == "" || m.Plan[0].Name != m.Better.Name || m.Steps < 1 {
			t.Errorf("mistake %d is unexplained: %+v", i, m)
		}
		legal := slices.Contains(frame.View.Legal(nil), must(replay.Rules.ActionIndex(m.Better.Name)))
		if !legal || m.Better.Name == frame.Played.Name || m.Seat != frame.View.Seat || m.Cost <= m.Margin || i > 0 && m.Cost > report.Mistakes[i-1].Cost {
			t.Errorf("mistake %d: %+v, having played %s", i, m, frame.Played.Name)
		}
	}
	if costs[0] < 0.05 || costs[0] < 3*costs[1] {
		t.Errorf("random gave up %v and scripted %v", costs[0], costs[1])
	}
}

// A game that stops right after a decision, with another Read face down, must get the same verdict on it.
func TestTheReviewKnowsNeitherHiddenCardsNorWhatFollowed(t *testing.T) {
	replay := shortGame(t, mixed)
	r, report, compared := replay.Rules, must(table.Review(t.Context(), replay, agents.Scripted())), 0
	for _, m := range report.Mistakes {
		if view := report.Frames[m.Frame].View; !view.ReadDown || view.Read != game.NoCard || compared > 0 {
			continue
		}
		other := *replay
		other.Actions, other.Forfeit = slices.Clone(replay.Actions[:m.Frame+1]), "stopped"
		if other.Actions[m.Frame-1] = must(r.ActionIndex("Deny")); replay.Actions[m.Frame-1] == other.Actions[m.Frame-1] {
			other.Actions[m.Frame-1] = must(r.ActionIndex("Contest"))
		}
		if _, err := other.Play(); err != nil {
			continue // The game ends with this decision.
		}
		mistakes := must(table.Review(t.Context(), &other, agents.Scripted())).Mistakes
		if compared++; !slices.ContainsFunc(mistakes, func(o table.Mistake) bool {
			return o.Frame == m.Frame && o.Cost == m.Cost && o.Better.Name == m.Better.Name
		}) {
			t.Errorf("%+v is not among %+v", m, mistakes)
		}
	}
	if compared == 0 {
		t.Error("no mistake was made against a Read")
	}
}

func TestAReviewCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := table.Review(ctx, shortGame(t, mixed), agents.Scripted()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAReviewsProgressRisesToAHundred(t *testing.T) {
	var told []int
	must(table.ReviewWithProgress(t.Context(), shortGame(t, mixed), agents.Scripted(), func(percent int) { told = append(told, percent) }))
	if len(told) < 10 || !slices.IsSorted(told) || told[len(told)-1] != 100 || len(slices.Compact(slices.Clone(told))) != len(told) {
		t.Errorf("it told %v", told)
	}
}

// drillReview plays the home seat's actions from a position of a long game, and reviews that seat.
func drillReview(t *testing.T, position string, actions ...string) *table.Report {
	t.Helper()
	g := at(position)
	for _, action := range actions {
		if err := g.Act(0, action); err != nil {
			t.Fatal(err)
		}
	}
	if !g.Over() {
		_ = g.BotAct(agents.Bot{New: func() agents.Agent { return quitter{} }})
	}
	return must(table.ReviewSeat(t.Context(), must(g.Replay()), must(spec.Load("hard", g.Rules())), 0, func(int) {}))
}

const openAtTheRim = `
shot_clock: 1
home: {hexes: [[13,7],[4,2],[4,4],[4,6],[4,8]], hand: [], timeouts: 0}
away: {hexes: [[2,2],[2,4],[2,6],[2,8],[2,10]]}
`

func TestAMistakeHasAReasonInTheGamesTerms(t *testing.T) {
	report := drillReview(t, openAtTheRim, "Pass:2")
	if len(report.Mistakes) != 1 || report.Mistakes[0].Points < 1 || report.Seats[1] != nil {
		t.Fatalf("got %s", text(report.Mistakes))
	}
	mustSay(t, report.Mistakes[0], "Pass lets the Shot Clock run out", "Shoot gives your Point Guard an Open shot", "your Possession is worth")
}

func TestADecidedGameHasNoMistakes(t *testing.T) {
	for _, clock := range []string{"1", "30"} {
		position := "period: 4\ngame_clock: " + clock + strings.Replace(openAtTheRim, "away: {", "away: {score: 30, ", 1)
		if report := drillReview(t, position, "Pass:2"); len(report.Mistakes) > 0 {
			t.Errorf("with %s seconds left: %s", clock, text(report.Mistakes))
		}
	}
}

func TestTheLastShotIsJudgedByTheWin(t *testing.T) {
	position := "period: 4\ngame_clock: 1" + strings.Replace(openAtTheRim, "away: {", "away: {score: 1, ", 1)
	mistakes := drillReview(t, position, "Pass:2").Mistakes
	if len(mistakes) != 1 || mistakes[0].Cost < 0.5 || mistakes[0].Points != 0 {
		t.Fatalf("got %s", text(mistakes))
	}
	mustSay(t, mistakes[0].Reason, "You trailed by 1 with 1 second left.")
}

func TestAnUpkeepIsOneDecision(t *testing.T) {
	const position = "phase: dead_ball\nhome: {hand: []}"
	mistakes := drillReview(t, position, "call:timeout", "upkeep:done").Mistakes
	if len(mistakes) != 1 || mistakes[0].Steps != 2 || mistakes[0].PlayedText != "Call a Timeout, then play on" {
		t.Fatalf("got %s", text(mistakes))
	}
	mustSay(t, mistakes[0].Reason, "You played on with 0 cards, and could have had 8.")
	var backwards []string
	for _, step := range mistakes[0].Plan {
		backwards = append(backwards, step.Name)
	}
	slices.Reverse(backwards[:len(backwards)-1])
	for _, sound := range [][]string{backwards, must(at(position).Seat(0, 0)).Routine} {
		if mistakes := drillReview(t, position, sound...).Mistakes; len(mistakes) > 0 {
			t.Errorf("%v is faulted: %s", sound, text(mistakes))
		}
	}
}

func TestUnderAnyRulesetTheAdviceIsTheHint(t *testing.T) {
	listed := 0
	for seed := range uint64(4) {
		g := table.New(must(rulegen.New(seed)), seed, names)
		for step := 0; step < 24 && !g.Over(); step++ {
			_ = g.BotAct(agents.Random())
		}
		_ = g.BotAct(agents.Bot{New: func() agents.Agent { return quitter{} }})
		replay := must(g.Replay())
		report := must(table.Review(t.Context(), replay, agents.Scripted()))
		for _, m := range report.Mistakes {
			listed++
			if hint := must(must(table.Resume(replay, m.Frame)).Hint(m.Seat, agents.Scripted())); hint.Action != m.Better.Name || m.Reason == "" {
				t.Errorf("seed %d: the hint is %s, and the review has %s", seed, hint.Action, text(m))
			}
		}
		if said := text(report.Mistakes) + text(report.Seats); strings.Contains(said, "%!") || strings.Contains(said, "NaN") {
			t.Errorf("seed %d: %s", seed, said)
		}
	}
	if listed < 5 {
		t.Errorf("only %d mistakes in random play", listed)
	}
}

func TestLuckIsToldApartFromChoices(t *testing.T) {
	r := must(rules.Parse("short", []byte("extends: standard\nperiods: {count: 1, seconds: 60}")))
	report := must(table.Review(t.Context(), must(play(t, r, 4, mixed, func(*table.Table) {}).Replay()), agents.Scripted()))
	luck := 0.0
	for _, frame := range report.Frames {
		for _, e := range frame.Events {
			if e.Points > 0 {
				luck += float64(1-2*e.Seat) * float64(e.Points) * (float64(min(1, e.Face/e.Need)) - float64(21-e.Need)/20)
			}
		}
	}
	random, scripted := report.Seats[0], report.Seats[1]
	if math.Abs(random.Luck.Points-luck) > 1e-4 || scripted.Luck.Points != -random.Luck.Points {
		t.Errorf("the luck was %v, and is told as %+v and %+v", luck, random.Luck, scripted.Luck)
	}
	if random.Choices <= random.ChoicesMargin || len(random.Habits) == 0 || len(random.Habits) > 2 || len(scripted.Habits) > 0 {
		t.Errorf("random: %+v; scripted: %+v", random, scripted)
	}
}
