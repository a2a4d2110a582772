package train

import "testing"

// BenchmarkIteration is for profiling: go test ./train -run - -bench . -cpuprofile cpu.prof
func BenchmarkIteration(b *testing.B) {
	s := must(LoadSettings("quick"))
	s.Workers = 1
	trainer := must(NewTrainer(s, nil))
	for b.Loop() {
		must(trainer.learner.Iterate(b.Context()))
	}
	b.ReportMetric(float64(trainer.Steps())/b.Elapsed().Seconds(), "steps/s")
}
