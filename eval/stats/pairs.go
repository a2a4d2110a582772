package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

const (
	// normalFrom is how many pairs must lie on each side of the mean for the normal approximation.
	normalFrom = 100
	// unknownElo bounds the interval of a match with no games. It is wider than that of any one pair.
	unknownElo = 1000
)

// Pairs counts the game pairs in which one side scored 0, 1/4, 1/2, 3/4 and 1 of the points
// (a win is a point and a draw half of one). Counts must not be negative.
type Pairs [5]int

// Count returns the number of pairs, which is half the number of games.
func (p Pairs) Count() int { return p[0] + p[1] + p[2] + p[3] + p[4] }

// Reversed returns the same results from the other side.
func (p Pairs) Reversed() Pairs { return Pairs{p[4], p[3], p[2], p[1], p[0]} }

// Score estimates the share of points won. The interval lies in [0, 1] and always has some width:
// it allows for results that have not come up yet. With no games the score is 1/2, in [0, 1].
func (p Pairs) Score() Estimate {
	if p.Count() == 0 {
		return Estimate{0.5, 0, 1}
	}
	mean := p.mean()
	if p.nearNormal() {
		margin := z95 * p.standardError()
		return Estimate{mean, mean - margin, mean + margin}
	}
	plausible := func(score float64) bool { return math.Abs(p.deviation(score)) <= z95 }
	return Estimate{
		Value: mean,
		Low:   min(bisect(mean, 0, plausible), mean*rareShare(p.Count()-p[0])),
		High:  max(bisect(mean, 1, plausible), 1-(1-mean)*rareShare(p.Count()-p[4])),
	}
}

// rareShare is how small the true rate of an event seen one to three times may be, as a share of the
// seen rate: the one-sided Poisson bound. The score test trusts so few events too much.
func rareShare(events int) float64 {
	if events < 1 || events > 3 {
		return 1
	}
	return distuv.Gamma{Alpha: float64(events), Beta: float64(events)}.Quantile(2 * tail)
}

// Elo is Score on the logistic Elo scale. A sweep measures only the end of the interval nearer to
// zero; to stay finite, its value counts a quarter of a game's point as lost, and the far end
// mirrors the near one. With no games it is 0, in [-1000, 1000].
func (p Pairs) Elo() Estimate {
	n := p.Count()
	switch n {
	case 0:
		return Estimate{0, -unknownElo, unknownElo}
	case p[0]:
		winner := p.Reversed().Elo()
		return Estimate{-winner.Value, -winner.High, -winner.Low}
	case p[4]:
		value, low := eloPerLogit*math.Log(8*float64(n)-1), eloOf(p.Score().Low)
		return Estimate{value, low, 2*value - low}
	}
	score := p.Score()
	return Estimate{eloOf(score.Value), eloOf(score.Low), eloOf(score.High)}
}

// Superiority returns the likelihood that this side is the stronger: one minus the one-sided
// p-value of an even match. It is above 0.975 just when the interval of Score is above 1/2.
func (p Pairs) Superiority() float64 {
	switch {
	case p.Count() == 0:
		return 0.5
	case p.nearNormal():
		return distuv.UnitNormal.CDF((p.mean() - 0.5) / p.standardError())
	}
	return distuv.UnitNormal.CDF(p.deviation(0.5))
}

// outcome is the score of the pairs counted at an index.
func outcome(index int) float64 { return float64(index) / 4 }

func (p Pairs) mean() float64 {
	points := 0.0
	for i, count := range p {
		points += float64(count) * outcome(i)
	}
	return points / float64(p.Count())
}

// squares sums the squared distances of the pairs' scores from a score.
func (p Pairs) squares(score float64) float64 {
	sum := 0.0
	for i, count := range p {
		distance := outcome(i) - score
		sum += float64(count) * distance * distance
	}
	return sum
}

func (p Pairs) standardError() float64 { return math.Sqrt(p.squares(p.mean())) / float64(p.Count()) }

func (p Pairs) nearNormal() bool {
	mean := p.mean()
	below, above := 0, 0
	for i, count := range p {
		if outcome(i) < mean {
			below += count
		} else if outcome(i) > mean {
			above += count
		}
	}
	return min(below, above) >= normalFrom
}

// tilt finds the most likely distribution of pair scores whose mean is score, in (0, 1). That
// distribution gives outcome x its observed share divided by 1 + tilt (x - score). Where the seen
// outcomes cannot reach the mean, the tilt stops at its limit and the rest falls on 0 or on 1.
func (p Pairs) tilt(score float64) float64 {
	return bisect(-1/(1-score), 1/score, func(tilt float64) bool {
		excess := 0.0
		for i, count := range p {
			if distance := outcome(i) - score; count > 0 {
				excess += float64(count) * distance / (1 + tilt*distance)
			}
		}
		return excess > 0
	})
}

// deviation is how many standard errors the observed mean lies above a supposed true score. The
// variance is that of the tilted distribution, which works out to (mean - score) / tilt.
func (p Pairs) deviation(score float64) float64 {
	gap := p.mean() - score
	if gap == 0 {
		return 0
	}
	return math.Copysign(math.Sqrt(float64(p.Count())*math.Abs(gap*p.tilt(score))), gap)
}
