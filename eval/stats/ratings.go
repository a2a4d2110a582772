package stats

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/mat"
)

const (
	mostBots       = 1000
	mostIterations = 500
	penaltyRounds  = 3
	// settled is the change, in log odds, at which a fit is done: under a thousandth of an Elo point.
	settled = 1e-6
	// tether pulls every gap toward zero, too weakly to show. It places a bot that has met only far
	// stronger and far weaker ones, for which the likelihood is flat.
	tether = 1e-4
)

var errOneSided = errors.New("the results are too one-sided to rate: play more games between bots of like strength")

// Ratings fits Bradley-Terry ratings on the Elo scale to the results among bots 0 to bots-1, at
// most 1000 of them. The anchor is at exactly 0, and every other interval is that of the bot's
// difference from the anchor. Sweeps give finite ratings. Games of a bot against itself are ignored.
// If some bot has no chain of games to the anchor, the error is a [DisconnectedError].
func Ratings(bots int, results []Matchup, anchor int) ([]Estimate, error) {
	if err := checkField(bots, results, anchor); err != nil {
		return nil, err
	}
	f := fit{anchor: anchor, strengths: make([]float64, bots)}
	for _, m := range merge(results) {
		f.links = append(f.links, link{Matchup: m})
	}
	if err := f.invertInformation(); err != nil {
		return nil, err
	}
	// With the penalty held still the fit has one optimum. Moving both at once can have several.
	for range penaltyRounds {
		f.sharePenalty()
		if err := f.settle(); err != nil {
			return nil, err
		}
	}
	return f.estimates(), nil
}

// fit is a Bradley-Terry model with Firth's penalty: one made-up game a bot, half won and half lost,
// shared among the matchups. That keeps sweeps finite and removes the outward bias of small samples.
type fit struct {
	links  []link
	anchor int
	// strengths are the ratings in log odds.
	strengths []float64
	// inverse is the inverse of the information matrix, with zeros for the anchor.
	inverse mat.SymDense
}

type link struct {
	Matchup
	// madeUp is the matchup's share of the penalty, in pairs.
	madeUp float64
}

func (f *fit) expected(m link) float64 {
	return scoreOf(eloPerLogit * (f.strengths[m.A] - f.strengths[m.B]))
}

func (f *fit) information(m link) float64 {
	p := f.expected(m)
	return (float64(m.Pairs.Count())+m.madeUp)*p*(1-p) + tether
}

// sharePenalty goes by leverage: the part, up to 1, that a matchup has in fixing the gap between its bots.
func (f *fit) sharePenalty() {
	for i, m := range f.links {
		leverage := f.information(m) * (f.inverse.At(m.A, m.A) + f.inverse.At(m.B, m.B) - 2*f.inverse.At(m.A, m.B))
		f.links[i].madeUp = leverage / 2
	}
}

func (f *fit) settle() error {
	for range mostIterations {
		if err := f.invertInformation(); err != nil {
			return err
		}
		if f.improve() < settled {
			return nil
		}
	}
	return errOneSided
}

// laplacian sums, over the matchups, a weight on the gap between the two bots.
func (f *fit) laplacian(weight func(link) float64) *mat.SymDense {
	sum := mat.NewSymDense(len(f.strengths), nil)
	for _, m := range f.links {
		w := weight(m)
		sum.SetSym(m.A, m.A, sum.At(m.A, m.A)+w)
		sum.SetSym(m.B, m.B, sum.At(m.B, m.B)+w)
		sum.SetSym(m.A, m.B, -w)
	}
	return sum
}

func (f *fit) invertInformation() error {
	information := f.laplacian(f.information)
	for bot := range f.strengths {
		information.SetSym(f.anchor, bot, 0)
	}
	information.SetSym(f.anchor, f.anchor, 1)
	var factors mat.Cholesky
	if !factors.Factorize(information) || factors.InverseTo(&f.inverse) != nil {
		return errOneSided
	}
	f.inverse.SetSym(f.anchor, f.anchor, 0)
	return nil
}

// improve takes a Newton step, cut so that no gap moves by more than 1. It returns the largest uncut move.
func (f *fit) improve() float64 {
	surplus := make([]float64, len(f.strengths))
	for _, m := range f.links {
		p := f.expected(m)
		points := float64(m.Pairs.Count())*(m.Pairs.mean()-p) + m.madeUp*(0.5-p) - tether*(f.strengths[m.A]-f.strengths[m.B])
		surplus[m.A] += points
		surplus[m.B] -= points
	}
	var step mat.VecDense
	step.MulVec(&f.inverse, mat.NewVecDense(len(surplus), surplus))
	largest := 0.0
	for _, m := range f.links {
		largest = max(largest, math.Abs(step.AtVec(m.A)-step.AtVec(m.B)))
	}
	for bot := range f.strengths {
		f.strengths[bot] += step.AtVec(bot) / max(1, largest)
	}
	return largest
}

// estimates takes the variance from how the pairs really scatter about the fit (the sandwich
// estimator), since the two games of a pair are not independent. The penalty's made-up results
// scatter too, which keeps some width in the intervals of sweeps and of all-draw fields.
func (f *fit) estimates() []Estimate {
	scatter := f.laplacian(func(m link) float64 {
		p := f.expected(m)
		return m.Pairs.squares(p) + m.madeUp/2*(p*p+(1-p)*(1-p))
	})
	var half mat.Dense
	half.Mul(&f.inverse, scatter)
	pairs := make([]int, len(f.strengths))
	for _, m := range f.links {
		pairs[m.A] += m.Pairs.Count()
		pairs[m.B] += m.Pairs.Count()
	}
	ratings := make([]Estimate, len(f.strengths))
	for bot, strength := range f.strengths {
		if bot == f.anchor {
			continue
		}
		variance := 0.0
		for other := range f.strengths {
			variance += half.At(bot, other) * f.inverse.At(other, bot)
		}
		margin := t95(min(pairs[bot], pairs[f.anchor])+1) * math.Sqrt(variance)
		ratings[bot] = Estimate{eloPerLogit * strength, eloPerLogit * (strength - margin), eloPerLogit * (strength + margin)}
	}
	return ratings
}
