// Package stats turns match results into estimates with 95% intervals: scores, Elo differences,
// sequential tests and the ratings of a field.
//
// Every deal is played from both seats. The two games share their luck, so the pair is the sample.
// Every number returned is finite, whatever the results were. docs/statistics.md gives the methods.
package stats

import "math"

const (
	// tail is the chance that the truth lies beyond one end of a 95% interval.
	tail = 0.025
	// z95 is the normal quantile that leaves one tail above it.
	z95 = 1.959963984540054
	// eloPerLogit converts log odds to Elo: 400 points are odds of ten to one.
	eloPerLogit = 400 / math.Ln10
)

// Estimate is a measured value and the ends of its 95% confidence interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Proportion estimates a rate from independent trials, with Wilson's interval.
// With no trials it is 0, in the interval [0, 1].
func Proportion(successes, trials int) Estimate {
	if trials <= 0 {
		return Estimate{High: 1}
	}
	n := float64(trials)
	rate := clamp(float64(successes)/n, 0, 1)
	pull := z95 * z95 / n
	centre := (rate + pull/2) / (1 + pull)
	margin := math.Sqrt(pull*rate*(1-rate)+pull*pull/4) / (1 + pull)
	return Estimate{rate, clamp(centre-margin, 0, rate), clamp(centre+margin, rate, 1)}
}

func eloOf(score float64) float64 { return eloPerLogit * math.Log(score/(1-score)) }

func scoreOf(elo float64) float64 { return 1 / (1 + math.Exp(-elo/eloPerLogit)) }

func clamp(x, low, high float64) float64 { return max(low, min(x, high)) }

// bisect returns the point between from and to where holds stops being true, or the end that it
// tends to. It takes a fixed number of steps, so it cannot hang.
func bisect(from, to float64, holds func(float64) bool) float64 {
	for range 48 {
		if middle := (from + to) / 2; holds(middle) {
			from = middle
		} else {
			to = middle
		}
	}
	return (from + to) / 2
}
