package train

import (
	"fmt"
	"reflect"
	"runtime"
	"testing"
)

func TestACheckerAgreesWithNewTrainer(t *testing.T) {
	var checker Checker
	for _, change := range [][]string{
		{}, {"hidden", "32,32"}, {"hidden", "4096,4096,4096"}, {"envs", "100"}, {"envs", "65536", "horizon", "4096"},
		{"init", "easy"}, {"init", "easy", "hidden", "48"}, {"init", "scripted"}, {"opponent", "nobody"}, {"rules", "nothing"},
	} {
		s := tinySettings(t)
		s.Out = ""
		for i := 0; i < len(change); i += 2 {
			must(0, s.Set(change[i], change[i+1]))
		}
		got, r, _, err := checker.Check(s)
		want, wantErr := NewTrainer(s, nil)
		if fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Errorf("%q: got %v, want %v", change, err, wantErr)
		} else if err == nil && (!reflect.DeepEqual(got, want.Settings()) || r.Fingerprint() != want.Rules().Fingerprint()) {
			t.Errorf("%q: got %+v, want %+v", change, got, want.Settings())
		}
	}
}

func TestCheckingBuildsNothingLarge(t *testing.T) {
	const checks = 4096
	var checker Checker
	var before, after runtime.MemStats
	s := must(LoadSettings("standard"))
	runtime.ReadMemStats(&before)
	for i := range checks {
		s.Hidden, s.LearningRate = []int{1 + i/64}, float64(i%64)/64
		if _, _, _, err := checker.Check(s); err != nil {
			t.Fatal(err)
		}
	}
	runtime.ReadMemStats(&after)
	if each := (after.TotalAlloc - before.TotalAlloc) / checks; each > 32<<10 {
		t.Errorf("a check allocates %d bytes", each)
	}
}
