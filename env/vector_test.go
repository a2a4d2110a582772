package env_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const vectorGames = 3

func row[T any](buffer []T, i int) []T {
	width := len(buffer) / vectorGames
	return buffer[i*width : (i+1)*width]
}

func startVector(options env.Options, seed uint64) (*env.Vector, *env.Batch) {
	v := ok(env.NewVector(mini(), vectorGames, options))
	batch := v.NewBatch()
	return v, ok(batch, v.Reset(seed, batch))
}

func chooseAll(v *env.Vector, stream *rng.Stream, actions []int) []int {
	for i := range actions {
		actions[i] = pick(stream, v.Env(i).Last().Legal)
	}
	return actions
}

func TestAVectorMatchesSingleEnvs(t *testing.T) {
	for name, options := range bothForms {
		for _, options.MaxSteps = range []int{0, 25} {
			v, batch := startVector(options, 1)
			batch.FinalObs = make([]float32, len(batch.Obs))
			var singles [vectorGames]*env.Env
			for i := range singles {
				singles[i] = v.Env(i).Clone()
			}
			stream, openings := rng.Stream(1), map[game.Pile]bool{}
			for range 400 {
				actions, finals := chooseAll(v, &stream, make([]int, vectorGames)), slices.Clone(batch.FinalObs)
				ok(0, v.Step(actions, batch))
				for i, single := range singles {
					want := ok(single.Step(actions[i]))
					if [2]float32(row(batch.Rewards, i)) != want.Rewards || batch.Terminated[i] != want.Terminated || batch.Truncated[i] != want.Truncated {
						t.Fatalf("%s: game %d has another outcome", name, i)
					}
					if want.Terminated || want.Truncated {
						copy(row(finals, i), want.Obs)
						singles[i] = v.Env(i).Clone()
						want = singles[i].Last()
						opening := singles[i].View(want.Seat)
						if opening.Period != 1 || opening.Lead(0) != 0 || openings[opening.Hand] {
							t.Fatalf("%s: game %d did not start afresh:\n%s", name, i, opening)
						}
						openings[opening.Hand] = true
					}
					if !slices.Equal(row(batch.Obs, i), want.Obs) || !slices.Equal(row(batch.Mask, i), want.Mask) || int(batch.Seats[i]) != want.Seat {
						t.Fatalf("%s: game %d shows another turn", name, i)
					}
				}
				if !slices.Equal(batch.FinalObs, finals) {
					t.Fatalf("%s: FinalObs is wrong", name)
				}
			}
			if len(openings) < vectorGames {
				t.Errorf("%s: only %d games ended", name, len(openings))
			}
		}
	}
}

func TestOneSeedFixesAVector(t *testing.T) {
	final := func(seed uint64) *env.Batch {
		v, batch := startVector(bothForms["one seat"], seed)
		stream := rng.Stream(1)
		for range 300 {
			ok(0, v.Step(chooseAll(v, &stream, make([]int, vectorGames)), batch))
		}
		return batch
	}
	if first := final(1); !reflect.DeepEqual(first, final(1)) || reflect.DeepEqual(first, final(2)) {
		t.Error("the games do not follow from the seed")
	}
}

func TestAVectorSkipsGamesThatEndBeforeTheCallersTurn(t *testing.T) {
	r := variant("periods: {count: 1, seconds: 1, max_overtimes: 0}\nswitches: {period_start_is_dead_ball: false}")
	shoot := opponent(func(turn *env.Turn) (int, error) { return turn.Legal[0], nil })
	v := ok(env.NewVector(r, vectorGames, env.Options{Opponent: shoot}))
	batch, stream := v.NewBatch(), rng.Stream(1)
	ok(0, v.Reset(1, batch))
	for range 50 {
		for i := range vectorGames {
			if !slices.Contains(row(batch.Mask, i), true) {
				t.Fatalf("game %d has an empty mask", i)
			}
		}
		ok(0, v.Step(chooseAll(v, &stream, make([]int, vectorGames)), batch))
	}
}

func TestAVectorRefusesBadInput(t *testing.T) {
	for _, games := range []int{0, env.MaxGames + 1} {
		if _, err := env.NewVector(mini(), games, env.Options{}); !badinput.Is(err) {
			t.Errorf("%d games give %v", games, err)
		}
	}
	v, batch := startVector(env.Options{}, 1)
	stream, saved := rng.Stream(1), v.Env(0).Save()
	legal := chooseAll(v, &stream, make([]int, vectorGames))
	for field := range reflect.TypeFor[env.Batch]().Fields() {
		bad := *batch
		reflect.ValueOf(&bad).Elem().FieldByIndex(field.Index).Set(reflect.MakeSlice(field.Type, 1, 1))
		for _, err := range []error{v.Reset(2, &bad), v.Step(legal, &bad)} {
			if !badinput.Is(err) || !strings.Contains(err.Error(), "Batch."+field.Name) {
				t.Errorf("a short %s gives %v", field.Name, err)
			}
		}
	}
	if err := v.Step(legal[1:], batch); !badinput.Is(err) {
		t.Errorf("too few actions give %v", err)
	}
	for _, illegal := range []int{-1, slices.Index(row(batch.Mask, 2), false), len(batch.Mask)} {
		if err := v.Step([]int{legal[0], legal[1], illegal}, batch); !errors.Is(err, game.ErrIllegal) || !strings.Contains(err.Error(), "game 2") {
			t.Errorf("action %d gives %v", illegal, err)
		}
	}
	if !slices.Equal(v.Env(0).Save(), saved) {
		t.Error("a refused call changed a game")
	}
	if err := ok(env.NewVector(mini(), vectorGames, env.Options{})).Step(legal, batch); err == nil || !strings.Contains(err.Error(), "call Reset") {
		t.Errorf("Step before Reset gives %v", err)
	}
}

func TestAVectorStepAllocatesNothing(t *testing.T) {
	for name, options := range bothForms {
		v, batch := startVector(options, 1)
		stream, actions := rng.Stream(1), make([]int, vectorGames)
		if allocations := testing.AllocsPerRun(2, func() {
			for range 500 {
				ok(0, v.Step(chooseAll(v, &stream, actions), batch))
			}
		}); allocations > 0 {
			t.Errorf("%s: 500 steps allocate %v times", name, allocations)
		}
	}
}

// BenchmarkVector is what bindings/python/benchmark.py sets Python's vector env against.
func BenchmarkVector(b *testing.B) {
	const games = 256
	v, err := env.NewVector(rules.Standard(), games, env.Options{})
	if err != nil {
		b.Fatal(err)
	}
	batch, actions, stream := v.NewBatch(), make([]int, games), rng.Stream(1)
	for err = v.Reset(1, batch); err == nil && b.Loop(); err = v.Step(actions, batch) {
		for i := range actions {
			legal := v.Env(i).Last().Legal
			actions[i] = legal[stream.IntN(len(legal))]
		}
	}
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(games*b.N)/b.Elapsed().Seconds(), "steps/s")
}
