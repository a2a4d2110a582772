package stats_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func sound(e stats.Estimate) bool {
	return e.Low <= e.Value && e.Value <= e.High && e.Low < e.High && !math.IsInf(e.Low, 0) && !math.IsInf(e.High, 0)
}

// The figures are from the Elo and SPRT tests of fastchess (github.com/Disservin/fastchess).
func TestPublishedFigures(t *testing.T) {
	for _, c := range []struct {
		pairs                    stats.Pairs
		elo, margin, superiority float64
	}{
		{stats.Pairs{34, 54, 63, 64, 75}, 55.58, 27.65, 100},
		{stats.Pairs{332, 433, 498, 333, 334}, -8.64, 10.33, 5.05},
	} {
		elo := c.pairs.Elo()
		near(t, "Elo", elo.Value, c.elo, 0.005)
		near(t, "margin", (elo.High-elo.Low)/2, c.margin, 0.005)
		near(t, "superiority", 100*c.pairs.Superiority(), c.superiority, 0.005)
	}
	test := stats.SPRT{Elo0: 0.5, Elo1: 2.5, Alpha: 0.05, Beta: 0.05}
	results := stats.Pairs{223, 9863, 21279, 10037, 246}
	near(t, "LLR", test.LLR(results), -3.07, 0.005)
	lower, upper := test.Bounds()
	near(t, "lower bound", lower, -2.944, 0.0005)
	near(t, "upper bound", upper, 2.944, 0.0005)
	if verdict := test.Verdict(results); verdict != stats.AcceptH0 {
		t.Errorf("verdict = %s", verdict)
	}
}

func TestAnyResultsGiveSoundFigures(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	sizes := []int{0, 0, 0, 0, 1, 1, 2, 7, 99, 100, 5000, 1e9}
	test := stats.SPRT{Elo0: -1000, Elo1: 1000, Alpha: 0.05, Beta: 0.05}
	for range 2000 {
		var pairs stats.Pairs
		for i := range pairs {
			pairs[i] = sizes[random.IntN(len(sizes))]
		}
		score, elo, superiority := pairs.Score(), pairs.Elo(), pairs.Superiority()
		if !sound(score) || score.Low < 0 || score.High > 1 || !sound(elo) {
			t.Fatalf("%v: score %v, Elo %v", pairs, score, elo)
		}
		if llr := test.LLR(pairs); math.IsNaN(llr) || math.IsInf(llr, 0) {
			t.Fatalf("%v: LLR %v", pairs, llr)
		}
		if (superiority > 0.975) != (score.Low > 0.5) {
			t.Fatalf("%v: superiority %v disagrees with %v", pairs, superiority, score)
		}
		other := pairs.Reversed()
		near(t, "the other side's low score", other.Score().Low, 1-score.High, 1e-9)
		near(t, "the other side's Elo", other.Elo().Value, -elo.Value, 0.01)
		near(t, "the other side's superiority", other.Superiority(), 1-superiority, 1e-6)
	}
}

func TestOneSidedResults(t *testing.T) {
	if score := (stats.Pairs{}).Score(); score != (stats.Estimate{Value: 0.5, High: 1}) {
		t.Errorf("no games score %v", score)
	}
	if one := (stats.Pairs{4: 1}); one.Score().Low > 0.5 || one.Elo().Low > 0 {
		t.Errorf("one won pair proves superiority: %v", one.Score())
	}
	draws := stats.Pairs{2: 50}
	near(t, "Elo of draws", draws.Elo().Value, 0, 0)
	near(t, "superiority of draws", draws.Superiority(), 0.5, 0)
	near(t, "high score of draws", draws.Score().High, 0.5357, 0.0001)
	sweep, almost := stats.Pairs{4: 50}.Elo(), stats.Pairs{3: 1, 4: 49}.Elo()
	if sweep.Value <= almost.Value || sweep.Low <= almost.Low || sweep.High <= almost.High {
		t.Errorf("a sweep, %v, is not above a near sweep, %v", sweep, almost)
	}
}

func TestScoreOfWonAndLostPairsIsWilsons(t *testing.T) {
	wilson := stats.Proportion(8, 10)
	near(t, "low", wilson.Low, 0.4902, 0.0001)
	near(t, "high", wilson.High, 0.9433, 0.0001)
	for _, won := range []int{0, 4, 7, 10, 16, 20} {
		got, want := stats.Pairs{0: 20 - won, 4: won}.Score(), stats.Proportion(won, 20)
		near(t, "low", got.Low, want.Low, 1e-9)
		near(t, "high", got.High, want.High, 1e-9)
	}
	if none := stats.Proportion(0, 0); none != (stats.Estimate{High: 1}) {
		t.Errorf("no trials give %v", none)
	}
}

func TestMean(t *testing.T) {
	var mean stats.Mean
	for _, sample := range []float64{2, 4, 4, 5, 10} {
		mean.Add(1e9 + sample)
	}
	near(t, "count", float64(mean.Count()), 5, 0)
	near(t, "variance", mean.Variance(), 9, 1e-6)
	near(t, "value", mean.Estimate().Value, 1e9+5, 1e-6)
	near(t, "high", mean.Estimate().High, 1e9+5+2.776445*3/math.Sqrt(5), 1e-5)
}

func TestMeanOfFewOrEqualSamples(t *testing.T) {
	for _, samples := range [][]float64{{}, {1}, {0.5, 0.5, 0.5}, {1.2, 1.21}, {-0.1, 0.9}} {
		var mean stats.Mean
		for _, sample := range samples {
			mean.Add(sample)
		}
		if score := mean.Score(); !sound(score) || score.Low < 0 || score.High > 1 {
			t.Errorf("%v score %v", samples, score)
		}
		if _, err := json.Marshal(mean.Estimate()); err != nil {
			t.Errorf("%v: %v", samples, err)
		}
	}
}

func TestMeanGoesOnExactlyFromJSON(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var unbroken, resumed stats.Mean
	for range 200 {
		sample := random.NormFloat64()
		unbroken.Add(sample)
		resumed.Add(sample)
		stored, err := json.Marshal(resumed)
		resumed = stats.Mean{}
		if err != nil || json.Unmarshal(stored, &resumed) != nil || resumed != unbroken {
			t.Fatalf("%s came back as %v, want %v (%v)", stored, resumed, unbroken, err)
		}
	}
}

func TestSPRTOnOneSidedResults(t *testing.T) {
	test := stats.SPRT{Elo0: 0, Elo1: 20, Alpha: 0.05, Beta: 0.05}
	near(t, "LLR of no games", test.LLR(stats.Pairs{}), 0, 0)
	for outcome, want := range []stats.Verdict{stats.AcceptH0, stats.AcceptH0, stats.AcceptH0, stats.AcceptH1, stats.AcceptH1} {
		var pairs stats.Pairs
		for test.Verdict(pairs) == stats.Undecided && pairs.Count() < 1000 {
			pairs[outcome]++
		}
		if got := test.Verdict(pairs); got != want || pairs.Count() < 40 || pairs.Count() > 60 {
			t.Errorf("%v: verdict %s, want %s after about 50 pairs", pairs, got, want)
		}
	}
}

func TestSPRTValidate(t *testing.T) {
	if err := (stats.SPRT{Elo0: -5, Elo1: 5, Alpha: 0.01, Beta: 0.2}).Validate(); err != nil {
		t.Error(err)
	}
	for _, s := range [][4]float64{
		{}, {5, 5, 0.05, 0.05}, {9, 5, 0.05, 0.05}, {0, 5, 0, 0.05}, {0, 5, 0.05, 0.5},
		{math.NaN(), 5, 0.05, 0.05}, {0, math.Inf(1), 0.05, 0.05}, {0, 5, math.NaN(), 0.05},
	} {
		if err := (stats.SPRT{Elo0: s[0], Elo1: s[1], Alpha: s[2], Beta: s[3]}).Validate(); !badinput.Is(err) {
			t.Errorf("%v: error %v", s, err)
		}
	}
}
