package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Mean accumulates independent samples in constant memory. The zero value is empty. The fields are
// its whole state, so one that is stored as JSON and read back goes on exactly as the original.
type Mean struct {
	N       int     `json:"n"`
	Average float64 `json:"average"`
	// Squares is the sum of the squared distances of the samples from Average.
	Squares float64 `json:"squares"`
}

// Add takes in one finite sample.
func (m *Mean) Add(sample float64) {
	m.N++
	step := sample - m.Average
	m.Average += step / float64(m.N)
	// The conversion forbids a fused multiply-add, which would round differently on some CPUs.
	m.Squares += float64(step * (sample - m.Average))
}

// Count returns the number of samples.
func (m Mean) Count() int { return m.N }

// Variance returns the unbiased variance of one sample, or 0 with fewer than two.
func (m Mean) Variance() float64 {
	if m.N < 2 {
		return 0
	}
	return m.Squares / float64(m.N-1)
}

// Estimate returns the mean with Student's t interval. Fewer than two samples bound nothing, so
// the interval is then ±[math.MaxFloat64]. For samples that are scores, use [Mean.Score].
func (m Mean) Estimate() Estimate {
	if m.N < 2 {
		return Estimate{m.Average, -math.MaxFloat64, math.MaxFloat64}
	}
	margin := t95(m.N-1) * math.Sqrt(m.Variance()/float64(m.N))
	return Estimate{m.Average, m.Average - margin, m.Average + margin}
}

// Score is Estimate for samples whose true mean lies in [0, 1], such as luck-adjusted pair scores.
// The result stays in [0, 1]. Samples that are all alike get the interval that [Pairs.Score] gives
// to such results, not one of no width. With no samples the score is 1/2, in [0, 1].
func (m Mean) Score() Estimate {
	if m.N == 0 {
		return Estimate{0.5, 0, 1}
	}
	value, t := clamp(m.Average, 0, 1), m.Estimate()
	if m.Squares == 0 || t.Low >= 1 || t.High <= 0 {
		unseen := z95 * z95 / (float64(m.N) + z95*z95)
		return Estimate{value, value * (1 - unseen), value + (1-value)*unseen}
	}
	return Estimate{value, max(t.Low, 0), min(t.High, 1)}
}

func t95(degreesOfFreedom int) float64 {
	// Beyond a million the quantile no longer moves, and its series converges slowly.
	return distuv.StudentsT{Sigma: 1, Nu: float64(min(degreesOfFreedom, 1e6))}.Quantile(1 - tail)
}
