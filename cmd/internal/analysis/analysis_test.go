package analysis

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/train"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// miniLab plays mini with some changes.
func miniLab(changes string, games int) Lab {
	return Lab{Rules: must(rules.Parse("test.yaml", []byte("extends: mini\n"+changes))), Games: games, Seed: 1}
}

func TestCountsAgreeWithTheBoxScore(t *testing.T) {
	l := miniLab("", 60)
	m := l.duel("test", agents.Scripted(), agents.Random())
	must(l.play(t.Context(), m))
	for side, box := range m.result.Box {
		total := func(what quantity) (sum tally) {
			for k, s := range m.counts {
				if k.what == what && k.side == side {
					sum = tally{sum.x + s.x, sum.y + s.y}
				}
			}
			return sum
		}
		fieldPoints := box.Points - box.FreeThrowsMade
		for what, want := range map[quantity][2]int{
			schemePoints: {box.Points, box.Possessions}, hexPoints: {fieldPoints, box.Shots}, distanceMade: {box.ShotsMade, box.Shots},
			breakByDistance: {box.FastBreaks, box.FastBreaks + box.Resets},
		} {
			if got := total(what); got != (tally{int64(want[0]), int64(want[1])}) || got.y == 0 {
				t.Errorf("side %d, quantity %d: counted %v, and the box score has %v", side, what, got, want)
			}
		}
		if got := total(timeoutByOccasion).x; got != int64(box.Timeouts) {
			t.Errorf("side %d: counted %d Timeouts, and the box score has %d", side, got, box.Timeouts)
		}
		if got, want := total(defenseShare).x, m.result.Box[1-side].Possessions; got != int64(want) {
			t.Errorf("side %d: defended %d possessions, and the rival had %d", side, got, want)
		}
	}
}

// afterGames is a Watcher for finished games only.
type afterGames func(*game.Game, *eval.Record)

func (afterGames) Before(*game.Game, int, int)               {}
func (f afterGames) After(g *game.Game, record *eval.Record) { f(g, record) }

func watch(t *testing.T, r *rules.Ruleset, a, b agents.Bot, games int, after afterGames) {
	must(eval.Match{Rules: r, A: a, B: b, Games: games, Seed: 1, Workers: 1, NewWatcher: func() eval.Watcher { return after }}.Play(t.Context()))
}

func TestSteadyLeadCutsNoiseWithoutBias(t *testing.T) {
	var plain, steady, luck stats.Mean
	watch(t, miniLab("", 0).Rules, agents.Scripted(), agents.Random(), 200, func(g *game.Game, record *eval.Record) {
		lead, adjusted := float64(g.Lead(record.SeatOfA)), float64(steadyLead(g, record.SeatOfA))/ticksPerPoint
		plain.Add(lead)
		steady.Add(adjusted)
		luck.Add(lead - adjusted)
	})
	if mean := widen(luck.Estimate(), 20); mean.Low > 0 || mean.High < 0 {
		t.Errorf("luck averages %+v; want 0", mean)
	}
	if steady.Variance() > 0.6*plain.Variance() {
		t.Errorf("the variance goes from %.2f only to %.2f", plain.Variance(), steady.Variance())
	}
}

func TestAnalysisShowsForcedHabits(t *testing.T) {
	l := miniLab("", 20)
	bot := must(spec.Load("random,breaks=always,timeouts=never,cards=never", l.Rules))
	a := must(l.Analyze(t.Context(), bot, new(agents.Random())))
	for _, row := range a.Timeouts.ByOccasion {
		if row.Value != 0 || row.Chances == 0 {
			t.Errorf("Timeouts %s: %+v; want chances and no call", row.Label, row.Rate)
		}
	}
	for _, row := range a.Breaks.ByPace {
		if row.Value != 1 {
			t.Errorf("breaks at Pace %s: %v; want 1", row.Label, row.Value)
		}
	}
	if b := a.Breaks; !b.PointsPerBreak.Known() || b.PointsPerReset.Chances != 0 {
		t.Errorf("%d possessions began with a break and %d with a reset", b.PointsPerBreak.Chances, b.PointsPerReset.Chances)
	}
	for _, use := range a.Actions {
		if !use.Fundamental && (use.Use.Value != 0 || use.Use.Chances == 0) {
			t.Errorf("%s: use %+v; want draws and no play", use.Name, use.Use)
		}
	}
}

func TestWorkersChangeNothing(t *testing.T) {
	l := miniLab("", 5)
	var results [2][]any
	for i, workers := range []int{1, 3} {
		l.Workers = workers
		results[i] = []any{must(l.Analyze(t.Context(), agents.Random(), nil)), must(l.Balance(t.Context(), agents.Random(), new(Reply)))}
	}
	if !reflect.DeepEqual(results[0], results[1]) {
		t.Error("one worker and three give different results")
	}
}

type failing struct{}

func (failing) Act(*agents.Turn) (int, error) { return 0, errors.New("no answer") }

func TestForfeitsAreCountedAndNamed(t *testing.T) {
	broken := agents.Bot{Name: "broken", New: func() agents.Agent { return failing{} }}
	a := must(miniLab("", 4).Analyze(t.Context(), broken, new(agents.Random())))
	if got := a.Forfeits[0]; got.Bot != "broken" || got.Games < a.Watched || got.First != "no answer" {
		t.Errorf("forfeits: %+v", a.Forfeits)
	}
	if a.Score.Value != 0 || len(a.Spots) > 0 {
		t.Errorf("forfeited games give a score of %v and %d hexes with shots", a.Score.Value, len(a.Spots))
	}
	if !slices.ContainsFunc(a.Skills, func(s Skill) bool { return s.Handicap == "breaks=random" && s.Fault == "no answer" }) {
		t.Errorf("the copy that could not be made is not named: %+v", a.Skills)
	}
}

func TestProgressEndsAtItsTotalAndCanBeStopped(t *testing.T) {
	l := miniLab("", 3)
	var last [2]int
	l.Progress = func(done, total int) { last = [2]int{done, total} }
	if b := must(l.Balance(t.Context(), agents.Random(), new(Reply))); last != [2]int{b.Games, b.Games} {
		t.Errorf("progress ended at %v after %d games", last, b.Games)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	l.Progress = func(int, int) { stop() }
	if _, err := l.Balance(ctx, agents.Random(), new(Reply)); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped study returns %v", err)
	}
}

func TestExploiterBeatsAFlawedBot(t *testing.T) {
	t.Parallel()
	const flawed = "random,read=Deny"
	l := miniLab("", 200)
	settings := must(train.LoadSettings("quick"))
	settings.Opponent, settings.Steps, settings.Hidden, settings.LearningRate = train.Bots{flawed}, 80_000, []int{32}, 0.003
	settings.Envs, settings.Horizon, settings.Minibatch, settings.Checkpoints, settings.EvalGames = 64, 32, 512, 2, 100
	target := must(spec.Load(flawed, l.Rules))
	exploiter := must(l.TrainExploiter(t.Context(), must(NewLearner(settings, l.Rules)), target, func(*Exploiter) {}))
	result := must(l.Exploit(t.Context(), exploiter, target))

	curve := exploiter.Curve
	if len(curve) != 3 || curve[0].Steps != 0 || curve[2].Steps != exploiter.Steps {
		t.Fatalf("the curve is %+v; want the start and two checkpoints", curve)
	}
	if result.Score.Low < max(0.7, curve[0].Score.High) {
		t.Errorf("the exploiter went from %+v to %+v", curve[0].Score, result.Score)
	}
}
