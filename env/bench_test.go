package env_test

import (
	"testing"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

func BenchmarkRandomPlay(b *testing.B) { playRandomly(b, rules.Standard()) }

func BenchmarkRandomLeague(b *testing.B) {
	league, _ := rules.Load("league")
	playRandomly(b, league)
}

func playRandomly(b *testing.B, r *rules.Ruleset) {
	e, _ := env.New(r, env.Options{})
	stream := rng.Stream(1)
	step, _ := e.Reset(1)
	b.ReportAllocs()
	for b.Loop() {
		if step, _ = e.Step(step.Legal[stream.IntN(len(step.Legal))]); step.Terminated {
			step, _ = e.Reset(stream.Uint64())
		}
	}
}
