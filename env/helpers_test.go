package env_test

import (
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// agentFunc makes an Agent of a function.
type agentFunc func(turn *env.Turn) (int, error)

func (f agentFunc) Act(turn *env.Turn) (int, error) { return f(turn) }

func opponent(act agentFunc) func() env.Agent { return func() env.Agent { return act } }

var randomOpponent = opponent(func(turn *env.Turn) (int, error) {
	stream := rng.Stream(turn.Seed)
	return pick(&stream, turn.Legal), nil
})

// bothForms are the two-seat form and the one-seat form.
var bothForms = map[string]env.Options{
	"two seats": {Reward: env.RewardPoints},
	"one seat":  {Reward: env.RewardPoints, Opponent: randomOpponent, Seat: env.EitherSeat},
}

func pick(stream *rng.Stream, legal []int) int { return legal[stream.IntN(len(legal))] }

// ok is for calls that no test expects to fail.
func ok[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func mini() *rules.Ruleset { return ok(rules.Load("mini")) }

func variant(changes string) *rules.Ruleset {
	return ok(rules.Parse("variant", []byte("extends: mini\n"+changes)))
}

// play steps at random to the end of an episode, and calls visit with each Step, the first and last included.
func play(e *env.Env, seed uint64, visit func(step *env.Step)) {
	stream := rng.Stream(seed)
	for step := e.Last(); ; step = ok(e.Step(pick(&stream, step.Legal))) {
		visit(step)
		if step.Terminated || step.Truncated {
			return
		}
	}
}

func snapshot(step *env.Step) env.Step {
	kept := *step
	kept.Obs, kept.Mask, kept.Legal = slices.Clone(step.Obs), slices.Clone(step.Mask), slices.Clone(step.Legal)
	return kept
}

func sameTurn(a, b *env.Step) bool {
	return a.Seat == b.Seat && a.Terminated == b.Terminated && a.Truncated == b.Truncated &&
		slices.Equal(a.Obs, b.Obs) && slices.Equal(a.Mask, b.Mask) && slices.Equal(a.Legal, b.Legal)
}

func trajectory(e *env.Env, seed uint64) (steps []env.Step) {
	play(e, seed, func(step *env.Step) { steps = append(steps, snapshot(step)) })
	return steps
}

// sameTrajectory leaves out the first rewards, which belong to what came before.
func sameTrajectory(a, b []env.Step) bool {
	return sameTurn(&a[0], &b[0]) &&
		slices.EqualFunc(a[1:], b[1:], func(a, b env.Step) bool { return sameTurn(&a, &b) && a.Rewards == b.Rewards })
}

func stepByName(t *testing.T, e *env.Env, name string) *env.Step {
	t.Helper()
	return ok(e.Step(ok(e.View(0).Rules.ActionIndex(name))))
}
