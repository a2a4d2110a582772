package stats

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

const largestHypothesis = 1000

// SPRT is a sequential test between two Elo differences: H0, that the side is Elo0 stronger, and
// H1, that it is Elo1 stronger. Ask for the Verdict after every pair, and stop at the first one.
type SPRT struct {
	Elo0 float64 `json:"elo0"`
	Elo1 float64 `json:"elo1"`
	// Alpha is the chance of accepting H1 when H0 is true.
	Alpha float64 `json:"alpha"`
	// Beta is the chance of accepting H0 when H1 is true.
	Beta float64 `json:"beta"`
}

// Verdict is the state of a sequential test.
type Verdict string

// The verdicts.
const (
	// Undecided asks for more games.
	Undecided Verdict = "undecided"
	// AcceptH0 says that the side is not as strong as Elo1.
	AcceptH0 Verdict = "H0"
	// AcceptH1 says that the side is stronger than Elo0.
	AcceptH1 Verdict = "H1"
)

// Validate reports, as bad input, settings that make no test. The other methods need valid ones.
func (s SPRT) Validate() error {
	isRate := func(rate float64) bool { return rate >= 1e-9 && rate < 0.5 }
	isElo := func(elo float64) bool { return math.Abs(elo) <= largestHypothesis }
	switch {
	case !isElo(s.Elo0) || !isElo(s.Elo1):
		return badinput.Errorf("the sequential test has elo0 %g and elo1 %g: keep both between -%[3]d and %[3]d", s.Elo0, s.Elo1, largestHypothesis)
	case s.Elo0 >= s.Elo1:
		return badinput.Errorf("the sequential test has elo0 %g and elo1 %g: make elo1 the greater, as in 0 and 20", s.Elo0, s.Elo1)
	case !isRate(s.Alpha) || !isRate(s.Beta):
		return badinput.Errorf("the sequential test has alpha %g and beta %g: make both at least 1e-9 and below 0.5, such as 0.05", s.Alpha, s.Beta)
	}
	return nil
}

// LLR returns the log-likelihood ratio of H1 to H0, each at its most likely distribution of pair
// scores. It is 0 with no games.
func (s SPRT) LLR(results Pairs) float64 {
	return results.misfit(scoreOf(s.Elo0)) - results.misfit(scoreOf(s.Elo1))
}

// Bounds returns the LLR at or below which H0 is accepted, and that at or above which H1 is.
func (s SPRT) Bounds() (lower, upper float64) {
	return math.Log(s.Beta / (1 - s.Alpha)), math.Log((1 - s.Beta) / s.Alpha)
}

// Verdict compares the LLR of the results so far with the Bounds.
func (s SPRT) Verdict(results Pairs) Verdict {
	lower, upper := s.Bounds()
	switch llr := s.LLR(results); {
	case llr >= upper:
		return AcceptH1
	case llr <= lower:
		return AcceptH0
	}
	return Undecided
}

// misfit is the log-likelihood that the results lose when their true mean is held at score.
func (p Pairs) misfit(score float64) float64 {
	tilt, sum := p.tilt(score), 0.0
	for i, count := range p {
		if count > 0 {
			sum += float64(count) * math.Log1p(tilt*(outcome(i)-score))
		}
	}
	return sum
}
