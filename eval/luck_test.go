package eval

import (
	"math"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

type judgeFunc func(*game.View) float64

func (f judgeFunc) WinChance(view *game.View) float64 { return f(view) }

// wrongJudge likes to trail, is partial to the home seat, and reads omens in cards, hexes and Statuses.
func wrongJudge() agents.Judge {
	return judgeFunc(func(v *game.View) float64 {
		holder := v.Teams[v.Possession].Players[v.Ball]
		omens := float64(holder.Status) + float64(holder.Hex%3)
		for card, copies := range v.Hand {
			omens += float64(card % 2 * int(copies))
		}
		return 1 / (1 + math.Exp(float64(v.Lead(v.Seat)+2*v.Seat)-omens/2))
	})
}

// standardErrors returns how far a mean is from zero.
func standardErrors(m stats.Mean) float64 {
	return math.Abs(m.Average) / math.Sqrt(m.Variance()/float64(m.N))
}

func TestLuckHasMeanZeroEvenByAWrongJudge(t *testing.T) {
	m := Match{Rules: short, A: agents.Scripted(), B: agents.Random(), Luck: true, NewJudge: wrongJudge}
	var terms [len(luckTerms{})]stats.Mean
	var shift stats.Mean
	fit := luckFit{weights: priorWeights}
	err := m.playPairs(t.Context(), 0, 2000, nil, func(pair *playedPair) bool {
		for i, term := range pair.luck {
			terms[i].Add(term)
		}
		score := float64(quartersOf(&pair.records)) / 4
		shift.Add(fit.adjust(score, pair.luck) - score)
		return true
	})
	if err != nil {
		t.Fatal(err)
	}
	for i, mean := range append(terms[:], shift) {
		if !(standardErrors(mean) < 3.5) {
			t.Errorf("measure %d has mean %.4f, %.1f standard errors from zero", i, mean.Average, standardErrors(mean))
		}
	}
}

// The fit must not bias short matches either, in which it has seen only a few pairs.
func TestLessLuckIsUnbiasedAndCoversInShortMirrorMatches(t *testing.T) {
	const matches = 200
	var offsets stats.Mean
	covered := 0
	for seed := range uint64(matches) {
		got := play(t, Match{Rules: short, A: agents.Random(), B: agents.Random(), Games: 40, Seed: seed, Workers: 1, Luck: true, NewJudge: wrongJudge})
		offsets.Add(got.Adjusted.Average - 0.5)
		if score := got.AdjustedScore(); score.Low <= 0.5 && 0.5 <= score.High {
			covered++
		}
	}
	if standardErrors(offsets) > 3.5 || covered < matches*90/100 {
		t.Errorf("the mean is off by %.4f, and %d of %d intervals cover", offsets.Average, covered, matches)
	}
}

func TestLessLuckSavesGamesAndChangesNone(t *testing.T) {
	mini, _ := rules.Load("mini")
	m := Match{Rules: mini, A: agents.Scripted(), B: agents.Scripted(), Games: 300}
	plain := play(t, m)
	m.Luck, m.NewJudge = true, func() agents.Judge { return judgeFunc(func(*game.View) float64 { return math.NaN() }) }
	got := play(t, m)
	if saved := got.GamesSaved(); !(saved >= 2.5) {
		t.Errorf("it saves a factor of only %.2f", saved)
	}
	if got.Adjusted = (stats.Mean{}); got != plain {
		t.Errorf("got %+v, want %+v", got, plain)
	}
}

func TestLessLuckLeavesRoomForAnUpset(t *testing.T) {
	sweep := Result{Pairs: stats.Pairs{4: 50}, Adjusted: stats.Mean{N: 50, Average: 0.999, Squares: 1e-6}}
	if got := sweep.AdjustedScore(); got.Low > 0.97 || got.High != 1 || sweep.GamesSaved() != 0 {
		t.Errorf("got %+v, saving %v", got, sweep.GamesSaved())
	}
}
