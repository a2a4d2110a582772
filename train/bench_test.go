package train

import "testing"

// BenchmarkIteration is for profiling: go test ./train -run - -bench . -cpuprofile cpu.prof
func BenchmarkIteration(b *testing.B) {
	for _, preset := range []string{"quick", "coach"} {
		b.Run(preset, func(b *testing.B) { iterate(b, preset) })
	}
}

func iterate(b *testing.B, preset string) {
	s := must(LoadSettings(preset))
	s.Workers = 1
	trainer := must(NewTrainer(s, nil))
	for b.Loop() {
		must(trainer.learner.Iterate(b.Context()))
	}
	b.ReportMetric(float64(trainer.Steps())/b.Elapsed().Seconds(), "steps/s")
}
