package env_test

import (
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
)

// An Env spares work where the court has not changed, and modifiers can change the odds all the same.
func TestAnEnvObservesWhatAFreshEncoderDoes(t *testing.T) {
	for seed := range uint64(40) {
		r, err := rulegen.New(seed)
		if err != nil {
			t.Fatal(err)
		}
		e, _ := env.New(r, env.Options{})
		step, _ := e.Reset(seed)
		fresh, stream := make([]float32, len(step.Obs)), rng.Stream(seed)
		for !step.Terminated {
			if e.Encoder().Flat(e.View(step.Seat), fresh); !slices.Equal(fresh, step.Obs) {
				t.Fatalf("ruleset %d:\n%s", seed, e.Render())
			}
			step, _ = e.Step(step.Legal[stream.IntN(len(step.Legal))])
		}
	}
}
