package env_test

import (
	"testing"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

func BenchmarkRandomPlay(b *testing.B) {
	e, _ := env.New(rules.Standard(), env.Options{})
	stream := rng.Stream(1)
	step, _ := e.Reset(1)
	b.ReportAllocs()
	for b.Loop() {
		if step, _ = e.Step(step.Legal[stream.IntN(len(step.Legal))]); step.Terminated {
			step, _ = e.Reset(stream.Uint64())
		}
	}
}
