package analysis

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// Rate is a ratio of two counts, such as points over possessions.
type Rate struct {
	stats.Estimate
	// Chances is the second count. Without any, the estimate means nothing.
	Chances int `json:"chances"`
}

// fewestChances is the least that a Rate needs to be worth showing.
const fewestChances = 30

// Known reports whether there were enough chances to quote the rate.
func (r Rate) Known() bool { return r.Chances >= fewestChances }

// key names one ratio: what is counted, for which side, and in which cell of its table.
type key struct {
	what        quantity
	side        int
	row, column int
}

// tally is one pair's share of a ratio x/y.
type tally struct{ x, y int64 }

// sums adds up tallies. They are integers, so the order in which workers add them changes nothing.
type sums struct{ pairs, x, y, xx, xy, yy int64 }

// ledger holds ratios. What happens within a pair of games is not independent, so the pair is the sample.
type ledger map[key]sums

func (l ledger) add(k key, more sums) {
	s := l[k]
	l[k] = sums{s.pairs + more.pairs, s.x + more.x, s.y + more.y, s.xx + more.xx, s.xy + more.xy, s.yy + more.yy}
}

func (l ledger) addPair(k key, t tally) {
	l.add(k, sums{1, t.x, t.y, t.x * t.x, t.x * t.y, t.y * t.y})
}

func (l ledger) merge(other ledger) {
	for k, s := range other {
		l.add(k, s)
	}
}

// ratio returns x/y and, by the delta method, its variance. It needs two pairs and some y.
func (s sums) ratio() (value, variance float64) {
	n, y := float64(s.pairs), float64(s.y)
	value = float64(s.x) / y
	residuals := float64(s.xx) - 2*value*float64(s.xy) + value*value*float64(s.yy)
	return value, max(0, residuals) / (y * y) * n / (n - 1)
}

// mean estimates a ratio of any size. Fewer than two pairs bound nothing.
func (l ledger) mean(k key) Rate {
	s, unit := l[k], k.what.unit()
	unbounded := Rate{stats.Estimate{Low: -math.MaxFloat64, High: math.MaxFloat64}, int(s.y)}
	if s.y == 0 {
		return unbounded
	}
	if s.pairs < 2 {
		unbounded.Value = float64(s.x) / float64(s.y) / unit
		return unbounded
	}
	value, variance := s.ratio()
	half := distuv.StudentsT{Sigma: 1, Nu: float64(s.pairs - 1)}.Quantile(0.975) * math.Sqrt(variance)
	return Rate{stats.Estimate{Value: value / unit, Low: (value - half) / unit, High: (value + half) / unit}, int(s.y)}
}

// share estimates a ratio between 0 and 1, with Wilson's interval for as many independent trials
// as would give the variance seen. If no pair differs from the rest, each counts as one trial.
func (l ledger) share(k key) Rate {
	s := l[k]
	if s.y == 0 {
		return Rate{Estimate: stats.Proportion(0, 0)}
	}
	value, trials := float64(s.x)/float64(s.y), float64(s.pairs)
	if s.pairs >= 2 {
		if _, variance := s.ratio(); variance > 0 {
			trials = max(1, min(float64(s.y), value*(1-value)/variance))
		}
	}
	// Wilson's interval is written out because trials is not a whole number.
	pull := z95 * z95 / trials
	centre, half := (value+pull/2)/(1+pull), math.Sqrt(pull*value*(1-value)+pull*pull/4)/(1+pull)
	return Rate{stats.Estimate{Value: value, Low: max(0, min(value, centre-half)), High: min(1, max(value, centre+half))}, int(s.y)}
}

var z95 = distuv.UnitNormal.Quantile(0.975)

// widen stretches an interval by Bonferroni's rule, so that it can be one of several that are all right 95% of the time.
func widen(e stats.Estimate, among float64) stats.Estimate {
	stretch := distuv.UnitNormal.Quantile(1-0.025/max(1, among)) / z95
	return stats.Estimate{Value: e.Value, Low: e.Value - stretch*(e.Value-e.Low), High: e.Value + stretch*(e.High-e.Value)}
}

// clearlyAbove reports whether the 95% interval of the difference of two independent estimates lies above zero.
func clearlyAbove(a, b stats.Estimate) bool {
	return a.Value-b.Value > math.Hypot(a.Value-a.Low, b.High-b.Value)
}
