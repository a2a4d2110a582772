// Command review checks the coach's review, as docs/review.md describes: its advice against long rollouts,
// its eye for planted blunders, and its time.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"slices"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

var (
	seed      = flag.Uint64("seed", 1, "fixes all games and rollouts")
	coachName = flag.String("coach", "pro", "the bot that reviews, and that plays the rollouts")
	flagged   = flag.Int("flagged", 200, "the least number of flagged decisions to check")
	rollouts  = flag.Int("rollouts", 200, "rollouts of each play")
	length    = flag.Int("length", 100, "decisions in a rollout")
	blunders  = flag.Int("blunders", 200, "the least number of blunders to plant")
	timed     = flag.Int("timed", 6, "games to review for both seats, against the clock")
	verbose   = flag.Bool("v", false, "print each decision")
)

// students stand in for people. Each plays rival, in both seats and under both rulesets.
var (
	students = []string{"pro,level=1", "pro,level=4", "pro,level=7", "scripted", "random"}
	rulesets = []string{"standard", "league"}
)

const rival = "pro,level=4"

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func check(err error) { must(0, err) }

// fixture is a game about to start, with the seat that is under review.
type fixture struct {
	*table.Table
	seat  int
	seed  uint64
	coach agents.Bot
}

func newFixture(purpose string, number int) fixture {
	r, gameSeed := must(rules.Load(rulesets[number%len(rulesets)])), rng.Derive(*seed, purpose, number)
	t := table.New(r, gameSeed, [2]string{"home", "away"})
	return fixture{t, number / len(rulesets) % 2, gameSeed, must(spec.Load(*coachName, t.Rules()))}
}

func (f fixture) play(student string) *game.Replay {
	var bots [2]agents.Bot
	bots[f.seat], bots[1-f.seat] = must(spec.Load(student, f.Rules())), must(spec.Load(rival, f.Rules()))
	for !f.Over() {
		check(f.BotAct(bots[f.Mover()]))
	}
	return must(f.Replay())
}

func (f fixture) review() *table.Report {
	return must(table.ReviewSeat(context.Background(), must(f.Replay()), f.coach, f.seat, func(int) {}))
}

// share counts successes.
type share struct{ yes, all int }

func (s *share) add(success bool) {
	if s.all++; success {
		s.yes++
	}
}

func (s share) String() string {
	e := stats.Proportion(s.yes, s.all)
	return fmt.Sprintf("%d of %d, %.1f%% (95%% interval %.1f to %.1f)", s.yes, s.all, 100*e.Value, 100*e.Low, 100*e.High)
}

// shares counts successes in all, and by kind.
type shares struct {
	share
	kinds  []string
	byKind []share
}

func (s *shares) add(kind string, success bool) {
	if !slices.Contains(s.kinds, kind) {
		s.kinds, s.byKind = append(s.kinds, kind), append(s.byKind, share{})
	}
	s.share.add(success)
	s.byKind[slices.Index(s.kinds, kind)].add(success)
}

func (s *shares) print(heading string) {
	fmt.Printf("%s: %v\n", heading, s.share)
	for i, kind := range s.kinds {
		fmt.Printf("  %s: %v\n", kind, s.byKind[i])
	}
}

func timeReviews() {
	var total, longest float64
	for number := range *timed {
		f := newFixture("timed", number)
		replay, start := f.play(students[number%len(students)]), time.Now()
		must(table.Review(context.Background(), replay, f.coach))
		seconds := time.Since(start).Seconds()
		total, longest = total+seconds, math.Max(longest, seconds)
	}
	fmt.Printf("Review of both seats, on one core: %.2f s on average, %.2f s at most, over %d games\n", total/float64(*timed), longest, *timed)
}

func main() {
	log.SetFlags(0)
	if flag.Parse(); *rollouts < 2 || *length < 1 {
		log.Fatal("use 2 or more rollouts, of a length of 1 or more")
	}
	if *flagged > 0 {
		checkAdvice()
	}
	if *blunders > 0 {
		plantBlunders()
	}
	if *timed > 0 {
		timeReviews()
	}
}
