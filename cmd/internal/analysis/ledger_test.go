package analysis

import (
	"math"
	"testing"

	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Each pair has its own rate, so intervals that took its chances as independent would be far too narrow.
func TestIntervalsCoverRatesThatVaryByPair(t *testing.T) {
	const studies, pairs, truth = 1000, 100, 0.3
	stream, k := rng.Stream(1), key{what: cardUse}
	covered := map[string]int{}
	for range studies {
		l := ledger{}
		for range pairs {
			rate, pair := 2*truth*stream.Float32(), tally{y: int64(1 + stream.IntN(40))}
			for range pair.y {
				pair.x += int64(one(stream.Float32() < rate))
			}
			l.addPair(k, pair)
		}
		for name, rate := range map[string]Rate{"mean": l.mean(k), "share": l.share(k)} {
			covered[name] += one(rate.Low <= truth && truth <= rate.High)
		}
	}
	for name, count := range covered {
		if count < 925 || count > 975 {
			t.Errorf("%s: %d of %d intervals cover the truth; want about 95%%", name, count, studies)
		}
	}
}

func TestThinEvidenceBoundsLittle(t *testing.T) {
	l, k := ledger{}, key{what: cardUse}
	if rate := l.share(k); rate.Known() || rate.Low != 0 || rate.High != 1 {
		t.Errorf("no chances give %+v", rate)
	}
	l.addPair(k, tally{0, 50})
	if rate := l.mean(k); rate.High != math.MaxFloat64 {
		t.Errorf("one pair gives the mean %+v", rate)
	}
	l.addPair(k, tally{0, 50})
	if rate := l.share(k); rate.Value != 0 || rate.High < 0.5 {
		t.Errorf("two pairs without a success give the share %+v", rate)
	}
}
