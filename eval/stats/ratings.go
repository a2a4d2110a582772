package stats

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/mat"
)

const (
	mostBots       = 1000
	mostIterations = 500
	// settled is the change, in log odds, at which a fit is done: under a thousandth of an Elo point.
	settled = 1e-6
)

// Ratings fits Bradley-Terry ratings on the Elo scale to the results among bots 0 to bots-1, at
// most 1000 of them. The anchor is at exactly 0, and every other interval is that of the bot's
// difference from the anchor. Sweeps give finite ratings. Games of a bot against itself are ignored.
// If some bot has no chain of games to the anchor, the error is a [DisconnectedError].
func Ratings(bots int, results []Matchup, anchor int) ([]Estimate, error) {
	if err := checkField(bots, results, anchor); err != nil {
		return nil, err
	}
	f := fit{matchups: merge(results), anchor: anchor, strengths: make([]float64, bots)}
	for range mostIterations {
		if err := f.invertInformation(); err != nil {
			return nil, err
		}
		if f.improve() < settled {
			return f.estimates(), nil
		}
	}
	return nil, errors.New("the ratings did not settle: play more games between bots of like strength")
}

// fit is a Bradley-Terry model with Firth's penalty. The penalty adds to each matchup a made-up
// share of one game, half won and half lost; the shares (leverages) come to one game a bot. That
// keeps sweeps finite and removes the outward bias of small samples.
type fit struct {
	matchups []Matchup
	anchor   int
	// strengths are the ratings in log odds.
	strengths []float64
	// inverse is the inverse of the information matrix, with zeros for the anchor.
	inverse mat.SymDense
}

func (f *fit) expected(m Matchup) float64 {
	return scoreOf(eloPerLogit * (f.strengths[m.A] - f.strengths[m.B]))
}

func (f *fit) information(m Matchup) float64 {
	p := f.expected(m)
	return float64(m.Pairs.Count()) * p * (1 - p)
}

// leverage is the share, up to 1, that a matchup has in fixing the gap between its two bots.
func (f *fit) leverage(m Matchup) float64 {
	return f.information(m) * (f.inverse.At(m.A, m.A) + f.inverse.At(m.B, m.B) - 2*f.inverse.At(m.A, m.B))
}

// laplacian sums, over the matchups, a weight on the gap between the two bots.
func (f *fit) laplacian(weight func(Matchup) float64) *mat.SymDense {
	sum := mat.NewSymDense(len(f.strengths), nil)
	for _, m := range f.matchups {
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
		return errors.New("the results are too one-sided to rate: play more games between bots of like strength")
	}
	f.inverse.SetSym(f.anchor, f.anchor, 0)
	return nil
}

// improve takes a damped Newton step, and returns the largest change that a full one makes to a gap.
func (f *fit) improve() float64 {
	surplus := make([]float64, len(f.strengths))
	for _, m := range f.matchups {
		p := f.expected(m)
		points := float64(m.Pairs.Count())*(m.Pairs.mean()-p) + f.leverage(m)/2*(0.5-p)
		surplus[m.A] += points
		surplus[m.B] -= points
	}
	var step mat.VecDense
	step.MulVec(&f.inverse, mat.NewVecDense(len(surplus), surplus))
	largest := 0.0
	for _, m := range f.matchups {
		largest = max(largest, math.Abs(step.AtVec(m.A)-step.AtVec(m.B)))
	}
	// The information leaves out the penalty, which can add half as much again: a full step overshoots.
	const damping = 0.8
	for bot := range f.strengths {
		f.strengths[bot] += damping * step.AtVec(bot) / max(1, largest)
	}
	return largest
}

// estimates takes the variance from how the pairs really scatter about the fit (the sandwich
// estimator), since the two games of a pair are not independent. The penalty's made-up results
// scatter too, which keeps some width in the intervals of sweeps and of all-draw fields.
func (f *fit) estimates() []Estimate {
	scatter := f.laplacian(func(m Matchup) float64 {
		p := f.expected(m)
		return m.Pairs.squares(p) + f.leverage(m)/4*(p*p+(1-p)*(1-p))
	})
	var half mat.Dense
	half.Mul(&f.inverse, scatter)
	pairs := make([]int, len(f.strengths))
	for _, m := range f.matchups {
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
