package suite

import (
	"math"
	"testing"
)

func play(t *testing.T, specifier, tracks string, workers int) *Result {
	t.Helper()
	plan, err := NewPlan(tracks, false, MinFraction)
	if err != nil {
		t.Fatal(err)
	}
	bots, result, _, err := plan.Enter(t.Context(), specifier)
	for i := 0; err == nil && i < len(bots); i++ {
		var part Part
		part, err = plan.Stages[i].Play(t.Context(), Entrant{Bot: bots[i], Workers: workers})
		result.Add(plan.Stages[i].Track, part)
	}
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// If this fails, quoted scores no longer repeat: undo the change, or add a version of the suite.
func TestVersion1NeverChanges(t *testing.T) {
	for _, workers := range []int{1, 3} {
		result := play(t, "scripted", "", workers)
		for track, want := range map[string]float64{Strength: 0.59375, Coaching: 0.826033, Transfer: 0.475} {
			if got := result.Tracks[track].Value; math.Abs(got-want) > 1e-6 || result.Suite.Fingerprint != "6e8e6698a687" {
				t.Errorf("suite %s gives scripted %.6f for %s", result.Suite.Fingerprint, got, track)
			}
		}
	}
}

func TestAFixedHabitGetsHalfOfTheCoachingScore(t *testing.T) {
	for _, habit := range []string{"scripted,breaks=always,timeouts=never", "scripted,breaks=never,timeouts=never"} {
		for _, part := range play(t, habit, Coaching, 0).Tracks[Coaching].Parts {
			if math.Abs(part.Value-0.5) > 1e-9 || part.Positions != 100 {
				t.Errorf("%s scores %v in %d positions of %s", habit, part.Value, part.Positions, part.Name)
			}
		}
	}
}

func TestTheMeanOfEqualScoresHasANarrowerInterval(t *testing.T) {
	one := Score{0.5, [2]float64{0.3, 0.9}}
	if got := mean(one, one, one, one); got.Value != 0.5 || math.Abs(got.CI95[0]-0.4)+math.Abs(got.CI95[1]-0.7) > 1e-12 {
		t.Errorf("the mean is %v", got)
	}
}
