package analysis

import (
	"math"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// fit regresses the scores of pairs on what differs between the sides, and on their luck.
type fit struct {
	factors, pairs int
	// moments holds the sums of products of the factors, the luck and, last, the score less its usual luck.
	moments *mat.SymDense
}

func newFit(factors int) *fit {
	return &fit{factors: factors, moments: mat.NewSymDense(factors+luckTerms+1, nil)}
}

// add takes how far side 0 scored above a half.
func (f *fit) add(factors []float64, luck *[luckTerms]float64, score float64) {
	for i, term := range luck {
		score -= usualStakes[i] * term
	}
	row := append(append(factors[:f.factors:f.factors], luck[:]...), score)
	f.moments.SymRankOne(f.moments, 1, mat.NewVecDense(len(row), row))
	f.pairs++
}

// effects returns what each factor adds to a score.
func (f *fit) effects() []stats.Estimate {
	const (
		// fewestPairs is the least, for each term of the regression, at which the stakes are fitted too.
		fewestPairs = 3
		// trust pulls the stakes toward the usual ones, and slack keeps a factor that never varied from breaking the fit.
		trust, slack = 0.05, 1e-9
		// upset is the square of one game's share of a pair. It is added to the errors, so that like results never bound a score exactly.
		upset = 0.25
	)
	size, last := f.factors, f.factors+luckTerms
	if f.pairs >= fewestPairs*last {
		size = last
	}
	effects := make([]stats.Estimate, f.factors)
	for i := range effects {
		effects[i] = stats.Estimate{Low: -0.5, High: 0.5}
	}
	if size == 0 || f.pairs <= size {
		return effects
	}
	products, withScore := mat.NewSymDense(size, nil), mat.NewVecDense(size, nil)
	products.CopySym(f.moments)
	for i := range size {
		products.SetSym(i, i, products.At(i, i)+slack+trust*float64(one(i >= f.factors)))
		withScore.SetVec(i, f.moments.At(i, last))
	}
	var cholesky mat.Cholesky
	var inverse mat.SymDense
	if !cholesky.Factorize(products) {
		return effects
	}
	_ = cholesky.InverseTo(&inverse) // Poor conditioning only widens the intervals that it concerns.
	var weights mat.VecDense
	weights.MulVec(&inverse, withScore)
	free := float64(f.pairs - size)
	variance := (max(0, f.moments.At(last, last)-mat.Dot(&weights, withScore)) + upset) / free
	quantile := distuv.StudentsT{Sigma: 1, Nu: free}.Quantile(0.975)
	for i := range effects {
		value := max(-0.5, min(0.5, weights.AtVec(i)))
		half := quantile * math.Sqrt(variance*inverse.At(i, i))
		effects[i] = stats.Estimate{Value: value, Low: max(-0.5, value-half), High: min(0.5, value+half)}
	}
	return effects
}

// presence is the share of the pairs in which the sides differed in a factor.
func (f *fit) presence(factor int) float64 { return f.moments.At(factor, factor) / float64(f.pairs) }

// reach is the longer half of an interval.
func reach(e stats.Estimate) float64 { return max(e.High-e.Value, e.Value-e.Low) }

func shift(e stats.Estimate, by float64) stats.Estimate {
	return stats.Estimate{Value: e.Value + by, Low: e.Low + by, High: e.High + by}
}

func negate(e stats.Estimate) stats.Estimate {
	return stats.Estimate{Value: -e.Value, Low: -e.High, High: -e.Low}
}

// pool weighs two independent estimates of one thing by their precision.
func pool(a, b stats.Estimate) stats.Estimate {
	x, y := 1/(reach(a)*reach(a)), 1/(reach(b)*reach(b))
	value, half := (x*a.Value+y*b.Value)/(x+y), 1/math.Sqrt(x+y)
	return stats.Estimate{Value: value, Low: value - half, High: value + half}
}

// Gap estimates a less b, for estimates that are independent.
func Gap(a, b stats.Estimate) stats.Estimate {
	value, half := a.Value-b.Value, math.Hypot(reach(a), reach(b))
	return stats.Estimate{Value: value, Low: value - half, High: value + half}
}

// Differ reports whether two independent estimates are further apart than luck would put any of some such pairs.
func Differ(a, b stats.Estimate, among int) bool {
	gap := widen(Gap(a, b), float64(among))
	return gap.Low > 0 || gap.High < 0
}
