package eval

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env/game"
)

// edges are the advantages of A over a whole game, in log odds, at which luck is measured. A Judge
// knows only even games, and in an uneven one other moments decide.
var edges = [...]float64{0, -2, 2}

// luckTerms holds a pair's luck by several measures: at each edge, by the scoreboard alone and then by the Judge.
type luckTerms [2 * len(edges)]float64

// add adds what a position is worth to A's pair score by each measure, times a weight.
func (t *luckTerms) add(weight float64, view *game.View, judge agents.Judge, seatOfA int) {
	periods := &view.Rules.Periods
	rest := math.Sqrt(min(1, float64(view.SecondsLeft(view.Rules))/float64(periods.Count*periods.Seconds)))
	for kind, by := range [...]agents.Judge{policy.Scoreboard{}, judge} {
		if by == nil {
			continue
		}
		chance := chanceOf(seatOfA, view, by)
		for i, edge := range edges {
			tilted := chance * math.Exp(edge*rest)
			t[kind*len(edges)+i] += weight / 2 * tilted / (tilted + 1 - chance) // A game is half a pair.
		}
	}
}

// chanceOf returns a seat's win chance in [0, 1], whatever the Judge says.
func chanceOf(seat int, view *game.View, judge agents.Judge) float64 {
	if view.Over() {
		return float64(view.Result(seat)+1) / 2
	}
	chance := judge.WinChance(view)
	switch {
	case !(chance >= 0 && chance <= 1):
		return 0.5
	case view.Seat != seat:
		return 1 - chance
	}
	return chance
}

// The fit starts from the scoreboard at no edge, and trusts that about as much as one pair.
var priorWeights = luckTerms{1}

const ridge = 0.1

// luckFit learns by ridge regression how much of each measure of luck to take off a score.
// A pair is adjusted with what was learned from earlier pairs only, so the adjustment keeps its mean of zero.
type luckFit struct {
	pairs, adjusted float64
	products        [len(luckTerms{}) * len(luckTerms{})]float64
	withScore       luckTerms
	weights         luckTerms
}

// adjust returns a pair's score less its luck, and then learns from the pair.
func (f *luckFit) adjust(score float64, luck luckTerms) float64 {
	const size = len(luck)
	adjusted := score
	for i, term := range luck {
		adjusted -= f.weights[i] * term
	}
	f.pairs++
	f.adjusted += adjusted
	mean := (f.adjusted + 0.5) / (f.pairs + 1)
	for i, term := range luck {
		f.withScore[i] += term * (score - mean)
		for j, other := range luck {
			f.products[i*size+j] += term * other
		}
	}
	products, withScore := f.products, f.withScore
	for i := range size {
		products[i*size+i] += ridge
		withScore[i] += ridge * priorWeights[i]
	}
	var factors mat.Cholesky
	if factors.Factorize(mat.NewSymDense(size, products[:])) {
		_ = factors.SolveVecTo(mat.NewVecDense(size, f.weights[:]), mat.NewVecDense(size, withScore[:])) // The ridge keeps it well conditioned.
	}
	return adjusted
}
