package stats_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

var effort = flag.Int("effort", 1, "multiply the number of simulated trials")

// odds are the chances that a pair scores 0, 1/4, 1/2, 3/4 and 1.
type odds [5]float64

func expectedScore(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// matchOdds models two bots an Elo gap apart. A share of deals, decided, is won by one seat whoever
// sits there (less, when the gap is too wide for that), and a few other games are drawn.
func matchOdds(elo, decided float64) odds {
	score := expectedScore(elo)
	decided *= 2 * min(score, 1-score)
	rest := (score - decided/2) / (1 - decided)
	draw := 0.04 * min(rest, 1-rest)
	game := [3]float64{1 - rest - draw/2, draw, rest - draw/2}
	o := odds{2: decided}
	for i, first := range game {
		for j, second := range game {
			o[i+j] += (1 - decided) * first * second
		}
	}
	return o
}

func (o odds) draw(random *rand.Rand) int {
	u := random.Float64()
	for i, chance := range o[:4] {
		if u -= chance; u < 0 {
			return i
		}
	}
	return 4
}

func (o odds) play(random *rand.Rand, count int) (pairs stats.Pairs) {
	for range count {
		pairs[o.draw(random)]++
	}
	return pairs
}

// tally counts how often intervals hold the truth.
type tally struct{ held, all int }

func (c *tally) add(e stats.Estimate, truth float64) {
	c.all++
	if e.Low <= truth && truth <= e.High {
		c.held++
	}
}

func (c tally) percent() float64 { return 100 * float64(c.held) / float64(c.all) }

func TestSimulatedScoreAndEloCoverage(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, c := range []struct{ elo, decided float64 }{{0, 0}, {50, 0.6}, {200, 0.3}, {600, 0.3}} {
		for _, count := range []int{2, 5, 20, 100, 1000} {
			var score, elo tally
			chances := matchOdds(c.elo, c.decided)
			type figures struct{ score, elo stats.Estimate }
			known := map[stats.Pairs]figures{}
			for range 1000 * *effort {
				pairs := chances.play(random, count)
				if _, ok := known[pairs]; !ok {
					known[pairs] = figures{pairs.Score(), pairs.Elo()}
				}
				score.add(known[pairs].score, expectedScore(c.elo))
				elo.add(known[pairs].elo, c.elo)
			}
			t.Logf("%3.0f Elo, %2.0f%% decided by the deal, %4d pairs: score %.1f%%, Elo %.1f%%", c.elo, 100*c.decided, count, score.percent(), elo.percent())
			if min(score.percent(), elo.percent()) < 92.5 || count >= 1000 && max(score.percent(), elo.percent()) > 97.5 {
				t.Error("that is too far from 95%")
			}
		}
	}
}

func TestSimulatedMeanCoverage(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, count := range []int{2, 5, 100} {
		var covered tally
		for range 2000 * *effort {
			var mean stats.Mean
			for range count {
				mean.Add(0.6 + 0.1*random.NormFloat64())
			}
			covered.add(mean.Estimate(), 0.6)
		}
		t.Logf("%3d samples: %.1f%%", count, covered.percent())
		near(t, "coverage", covered.percent(), 95, 1.5)
	}
}

func TestSimulatedRatingCoverage(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for _, c := range []struct {
		name     string
		truth    []float64
		gauntlet bool
	}{
		{"close round robin", []float64{0, 20, -40, 60, 100}, false},
		{"wide round robin", []float64{0, 400, 550, 700, 900}, false},
		{"gauntlet", []float64{0, -300, -100, 0, 150}, true},
	} {
		for _, count := range []int{2, 10, 50, 500} {
			var covered tally
			for range 400 * *effort {
				var results []stats.Matchup
				for a := range c.truth {
					for b := a + 1; b < len(c.truth) && (a == 0 || !c.gauntlet); b++ {
						results = append(results, stats.Matchup{A: a, B: b, Pairs: matchOdds(c.truth[a]-c.truth[b], 0.4).play(random, count)})
					}
				}
				ratings, err := stats.Ratings(len(c.truth), results, 0)
				if err != nil {
					t.Fatal(err)
				}
				for bot := 1; bot < len(ratings); bot++ {
					covered.add(ratings[bot], c.truth[bot])
				}
			}
			t.Logf("%s, %3d pairs a matchup: %.1f%%", c.name, count, covered.percent())
			if covered.percent() < 92.5 || count >= 500 && covered.percent() > 97.5 {
				t.Error("that is too far from 95%")
			}
		}
	}
}

func TestSimulatedSPRTErrorRates(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for _, c := range []struct {
		test    stats.SPRT
		decided float64
	}{
		{stats.SPRT{Elo0: 0, Elo1: 40, Alpha: 0.05, Beta: 0.05}, 0.3},
		{stats.SPRT{Elo0: 0, Elo1: 40, Alpha: 0.05, Beta: 0.05}, 0.9},
		{stats.SPRT{Elo0: 0, Elo1: 200, Alpha: 0.05, Beta: 0.05}, 0},
		{stats.SPRT{Elo0: -30, Elo1: 30, Alpha: 0.01, Beta: 0.1}, 0.3},
	} {
		for _, side := range []struct {
			elo, allowed float64
			wrong        stats.Verdict
		}{{c.test.Elo0, c.test.Alpha, stats.AcceptH1}, {c.test.Elo1, c.test.Beta, stats.AcceptH0}} {
			chances := matchOdds(side.elo, c.decided)
			trials, errors, played := 400**effort, 0, 0
			for range trials {
				var pairs stats.Pairs
				for c.test.Verdict(pairs) == stats.Undecided {
					pairs[chances.draw(random)]++
				}
				played += pairs.Count()
				if c.test.Verdict(pairs) == side.wrong {
					errors++
				}
			}
			rate := float64(errors) / float64(trials)
			t.Logf("%+v, %2.0f%% decided by the deal, true Elo %3.0f: wrong %.1f%%, %d pairs on average", c.test, 100*c.decided, side.elo, 100*rate, played/trials)
			if rate > side.allowed+2.5*math.Sqrt(side.allowed/float64(trials)) {
				t.Errorf("that is above %v", side.allowed)
			}
		}
	}
}

func TestSimulatedEqualBotsMakeNoCircles(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	chances := matchOdds(0, 0.3)
	trials, found := 20**effort, 0
	for range trials {
		var results []stats.Matchup
		for a := range 40 {
			for b := range a {
				results = append(results, stats.Matchup{A: a, B: b, Pairs: chances.play(random, 50)})
			}
		}
		found += len(stats.Circles(results))
	}
	t.Logf("%d circles in %d round robins of 40 equal bots", found, trials)
	if found > 0 {
		t.Error("luck made circles")
	}
}
