package table_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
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
