package train

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestStoppingAndResumingGivesTheBytesOfAnUnbrokenRun(t *testing.T) {
	other := finish(t, must(Start(tinySettings(t)))).Dir()
	for name, change := range map[string]func(*Settings){
		"self-play": func(*Settings) {},
		"opponents": func(s *Settings) { s.Opponent = Bots{"scripted", "random,timeouts=random", other} },
		"init":      func(s *Settings) { s.Init, s.Hidden = other, []int{48, 48} },
	} {
		t.Run(name, func(t *testing.T) {
			whole, broken := tinySettings(t), tinySettings(t)
			change(&whole)
			change(&broken)
			finish(t, must(Start(whole)))
			must(Start(broken)).Close()
			for i, iteration := range []int64{1, 4, 7, 12} {
				broken.Workers = 1 + i
				if run := trainUntil(t, must(Resume(broken)), iteration*tinyBatch); run.Steps() != iteration*tinyBatch {
					t.Fatalf("stopped at step %d, want iteration %d", run.Steps(), iteration)
				}
			}
			wantSameCheckpoints(t, broken.Out, whole.Out)
			wantSameCheckpoints(t, finish(t, reopen(broken.Out)).Dir(), whole.Out)
		})
	}
}

func TestATimeLimitSavesAfterAWholeIteration(t *testing.T) {
	s := tinySettings(t)
	s.Time = time.Nanosecond
	run := must(Start(s))
	if err := run.Train(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	run.Close()
	resumed := reopen(s.Out)
	if resumed.Steps() == 0 || resumed.Steps() != run.Steps() || resumed.Done() || !finish(t, resumed).Done() {
		t.Errorf("stopped at step %d and then at %d; want one iteration and then the rest", run.Steps(), resumed.Steps())
	}
}

func TestAFinishedRunCanBeMadeLonger(t *testing.T) {
	s := tinySettings(t)
	finish(t, must(Start(s)))
	s.Steps *= 2
	trainUntil(t, must(Resume(s)), 13*tinyBatch)
	if got := finish(t, reopen(s.Out)).Steps(); got != s.Steps {
		t.Errorf("ended at step %d, want %d", got, s.Steps)
	}
}

func TestResumeRefusesWhatWouldChangeTheRun(t *testing.T) {
	rival, s := tinySettings(t), tinySettings(t)
	trainUntil(t, must(Start(rival)), tinyBatch)
	s.Opponent = Bots{rival.Out}
	trainUntil(t, must(Start(s)), tinyBatch)

	changed := s
	changed.Seed = 99
	_, err := Resume(changed)
	wantBadInput(t, err, "seed", `"99"`, "--init")

	finish(t, reopen(rival.Out))
	_, err = Resume(s)
	wantBadInput(t, err, "no longer the bot")

	state := filepath.Join(s.Out, stateName)
	writeFile(t, state, string(must(os.ReadFile(state))[:20000]))
	_, err = Resume(s)
	wantBadInput(t, err, state, "cut off or altered")

	s.Out = t.TempDir()
	_, err = Resume(s)
	wantBadInput(t, err, "holds no run")
}

func TestARunOutlivesItsRulesetFileAndItsInit(t *testing.T) {
	s := tinySettings(t)
	s.Init = finish(t, must(Start(tinySettings(t)))).Dir()
	s.Rules = writeFile(t, filepath.Join(t.TempDir(), "house.yaml"), "extends: mini")
	before := trainUntil(t, must(Start(s)), tinyBatch).Rules().Fingerprint()

	writeFile(t, s.Rules, "extends: mini\nperiods: {count: 3}")
	run := trainUntil(t, reopen(s.Out), 2*tinyBatch)
	if warnings := strings.Join(run.Warnings(), "\n"); run.Rules().Fingerprint() != before || !strings.Contains(warnings, "has changed") {
		t.Errorf("the run should keep its ruleset and say so; warnings: %q", warnings)
	}
	must(0, os.Remove(s.Rules))
	must(0, os.RemoveAll(s.Init))
	finish(t, reopen(s.Out))
}
