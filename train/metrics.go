package train

import (
	"maps"
	"math"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/train/internal/league"
	"github.com/halfcourt-rl/halfcourt/train/internal/ppo"
)

// metricsPerRun is the number of stretches that a run is averaged over. A checkpoint or a stop also ends one.
const metricsPerRun = 1000

const (
	strengthKey     = "strength/score"
	strengthLowKey  = "strength/low"
	strengthHighKey = "strength/high"
)

// Metrics describes the stretch of a run that ends at Step.
type Metrics struct {
	Step int64
	Time time.Time
	// Values holds the stretch's means, under names such as "loss/value"; docs/training.md lists them.
	// What was not measured is absent.
	Values map[string]float64
}

// Strength returns the score against the scripted coach, if it was measured at this step.
func (m Metrics) Strength() (score stats.Estimate, measured bool) {
	value, measured := m.Values[strengthKey]
	return stats.Estimate{Value: value, Low: m.Values[strengthLowKey], High: m.Values[strengthHighKey]}, measured
}

func strengthValues(score stats.Estimate) map[string]float64 {
	return map[string]float64{strengthKey: score.Value, strengthLowKey: score.Low, strengthHighKey: score.High}
}

// stretch sums the iterations that are not yet in the metrics.
type stretch struct {
	sums, counts map[string]float64
	steps        int64
	spent        time.Duration
}

func (s *stretch) add(iteration ppo.Stats, steps int64, spent time.Duration) {
	if s.steps == 0 {
		s.sums, s.counts = map[string]float64{}, map[string]float64{}
	}
	s.steps += steps
	s.spent += spent
	values := map[string]float64{
		"loss/policy": iteration.PolicyLoss, "loss/value": iteration.ValueLoss,
		"update/kl": iteration.KL, "update/clip_fraction": iteration.ClipFraction, "update/learning_rate": iteration.LearningRate,
		"explained_variance/outcome": iteration.ExplainedVariance[policy.OutcomeValue],
		"explained_variance/points":  iteration.ExplainedVariance[policy.ShapingValue],
		"entropy/all":                iteration.Entropy,
	}
	for kind, entropy := range iteration.EntropyByKind {
		if entropy != 0 { // Otherwise the kind did not come up.
			values["entropy/"+league.DecisionKinds[kind]] = entropy
		}
	}
	for name, value := range values {
		if !math.IsNaN(value) && !math.IsInf(value, 0) { // JSON has neither.
			s.sums[name] += value
			s.counts[name]++
		}
	}
}

// finish returns the means, together with some other values, and starts the next stretch.
func (s *stretch) finish(step int64, others map[string]float64) Metrics {
	values := map[string]float64{"speed/steps_per_s": math.Round(float64(s.steps) / max(s.spent, time.Microsecond).Seconds())}
	for name, sum := range s.sums {
		values[name] = sum / s.counts[name]
	}
	maps.Copy(values, others)
	*s = stretch{}
	return Metrics{Step: step, Time: time.Now(), Values: values}
}
