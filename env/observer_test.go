package env_test

import (
	"math"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const lookaheadVersion = 1

// checkLookaheadBounds has the observer write over rubbish.
func checkLookaheadBounds(t *testing.T, o *env.Observer, view *game.View) {
	t.Helper()
	obs := slices.Repeat([]float32{-99}, o.Obs.Size())
	rows := o.Observe(view, view.Legal(nil), obs, slices.Repeat([]float32{-99}, 1024)[:0])
	for spec, values := range map[*env.Spec][]float32{&o.Obs: obs, &o.Row: rows} {
		if at := slices.IndexFunc(values, func(v float32) bool { return !(v >= spec.Low && v <= spec.High) }); at >= 0 {
			t.Fatalf("%s is %v in\n%s", spec.Features[at%spec.Size()].Name, values[at], view)
		}
	}
}

func TestTheLookaheadObservationStaysWithinItsBounds(t *testing.T) {
	for _, r := range []*rules.Ruleset{mini(), variant(`
core: {shot_clock: 60, hand_size: 32, timeouts: 20}
shots: {points: [4, 4, 4, 4, 4, 4, 4], open: [0, 0, 0, 0, 0, 0, 0]}
statuses: {tired_penalty: 20, hot_bonus: 20, hot_from: 1}
players: {Center: {speed: 10, finishing: 10, shooting: 10, passing: 10, defense: 10, rebounding: 10, stamina: 10}}
offenses: {Post: {pace: 20, rebounds: -20}}
defenses: {Press: {pressure: 20}}
cards:
  Wall: {copies: 40, effects: [&r {effect: read, guess: shot, strength: 20, rebound: 20}, *r, *r, *r, *r, *r]}
  Swing: {copies: 30, effects: [cut, &p {effect: pass, bonus: 20}, cut, *p, cut, {effect: shoot, bonus: 20}]}
  Mug: {copies: 10, effects: [{effect: help, hexes: 14}, &s {effect: steal, bonus: 20, safe: true}, *s, *s, foul]}
`)} {
		o, stream := ok(env.NewObserver(r, lookaheadVersion)), rng.Stream(1)
		for g := game.New(r, 1); ; ok(0, g.Step(pick(&stream, g.Legal(nil)))) {
			checkLookaheadBounds(t, o, new(g.View(0)))
			checkLookaheadBounds(t, o, new(g.View(1)))
			if g.Over() {
				break
			}
		}
	}
}

func TestARowTellsWhatItsActionDoes(t *testing.T) {
	r := rules.Standard()
	o, g := ok(env.NewObserver(r, lookaheadVersion)), game.New(r, 1)
	ok(0, g.ResetTo([]byte(`
home: {hand: [Catch and Shoot], hexes: [[10, 8], [13, 7], [8, 0], [8, 4], [8, 16]]}
away: {hexes: [[11, 7], [8, 2], [8, 6], [8, 12], [8, 14]]}`), 1))
	row := func(action, feature string) float32 {
		rows := o.Observe(new(g.View(0)), []int{ok(r.ActionIndex(action))}, make([]float32, o.Obs.Size()), nil)
		return rows[slices.IndexFunc(o.Row.Features, func(f env.Feature) bool { return f.Name == feature })]
	}
	// The Shooting Guard is alone at the rim: the pass is sure, and the shot needs 5, less 1 for finishing.
	for _, c := range []struct {
		action, feature string
		want            float32
	}{
		{"Catch and Shoot:2", "shot", 2 * (2*0.85 - 1)}, {"Catch and Shoot:2", "card.spends", 1}, {"Catch and Shoot:2", "covered", 1},
		{"Pass:2", "change.distance", 2 * (1 - 4) / 4.0}, {"Pass:2", "bad_pass", 0}, {"Pass:2", "card.rolls[pass]", 1},
		{"Shoot", "three", 1}, {"Shoot", "foul", 2 * 0.05}, {"call:timeout", "kind[timeout]", 1},
	} {
		if got := row(c.action, c.feature); math.Abs(float64(got-c.want)) > 1e-5 {
			t.Errorf("%s of %s is %v, want %v", c.feature, c.action, got, c.want)
		}
	}
}

func TestAnUnknownEncoderIsRefused(t *testing.T) {
	if _, err := env.NewObserver(mini(), 99); !badinput.Is(err) {
		t.Errorf("got %v", err)
	}
}

func TestTheStateDoesNotDependOnWhichRowsAreAskedFor(t *testing.T) {
	r, stream := mini(), rng.Stream(2)
	o := ok(env.NewObserver(r, lookaheadVersion))
	whole, part := make([]float32, o.Obs.Size()), make([]float32, o.Obs.Size())
	for g := game.New(r, 2); !g.Over(); ok(0, g.Step(pick(&stream, g.Legal(nil)))) {
		view, legal := g.View(int(g.Mover)), g.Legal(nil)
		first := stream.IntN(len(legal) + 1)
		all, some := o.Observe(&view, legal, whole, nil), o.Observe(&view, legal[first:], part, nil)
		if !slices.Equal(whole, part) || !slices.Equal(all[first*o.Row.Size():], some) {
			t.Fatalf("leaving out %d actions changes what is seen of\n%s", first, view)
		}
	}
}
