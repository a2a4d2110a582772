package train

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/halfcourt-rl/halfcourt/internal/tensorboard"
	"github.com/halfcourt-rl/halfcourt/train/internal/ppo"
)

// loggedSteps reads metrics.jsonl strictly, and checks that the last event file takes over after a step, and holds the rest.
func loggedSteps(t *testing.T, run *Run, after int64) (steps []int64) {
	t.Helper()
	for line := range bytes.Lines(must(os.ReadFile(run.folder.path(metricsName)))) {
		var fields struct{ Step int64 }
		if err := json.Unmarshal(line, &fields); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		steps = append(steps, fields.Step)
	}
	var want []byte
	for _, m := range run.Metrics() {
		if m.Step > after {
			want = append(want, m.event()...)
		}
	}
	names := fileNames(run.Dir(), "*tfevents*")
	header, found := bytes.CutSuffix(must(os.ReadFile(run.folder.path(names[len(names)-1]))), want)
	if after > 0 {
		after++
	}
	if !found || len(header) != len(tensorboard.Header(time.Now(), after)) {
		t.Errorf("event files %q; want a header and each of the metrics from step %d once in the last", names, after)
	}
	return steps
}

func TestAfterAKillNoStepAppearsTwiceAndStrengthIsBack(t *testing.T) {
	s := tinySettings(t)
	killed := must(Start(s))
	copied := filepath.Join(t.TempDir(), "copy")
	must(0, killed.Train(t.Context(), func(steps int64) {
		if steps == 7*tinyBatch { // Three iterations past a checkpoint.
			must(0, killed.Close())
			must(0, os.CopyFS(copied, os.DirFS(s.Out)))
		}
	}))
	must(0, appendTo(filepath.Join(copied, metricsName), []byte(`{"version":0,"step":10`)))
	must(0, appendTo(filepath.Join(copied, fileNames(copied, "*tfevents*")[0]), []byte{9, 0, 0}))

	followed := filepath.Join(copied, fileNames(copied, "*tfevents*")[0])
	events := must(os.ReadFile(followed))

	run := reopen(copied)
	want, _ := killed.Metrics()[3].Strength()
	if got, measured := run.Strength(); !measured || math.Abs(got.Value-want.Value)+math.Abs(got.High-want.High) > 1e-6 {
		t.Errorf("strength %v (measured: %v), want %v", got, measured, want)
	}
	if got, want := loggedSteps(t, finish(t, run), 4*tinyBatch), loggedSteps(t, killed, 0); len(want) != 12 || !slices.Equal(got, want) {
		t.Errorf("steps %v, want %v", got, want)
	}
	if !bytes.Equal(must(os.ReadFile(followed)), events) {
		t.Error("the event file that a TensorBoard may be following has changed")
	}
}

func TestALongRunIsAveragedDown(t *testing.T) {
	s := tinySettings(t)
	s.Horizon, s.Minibatch, s.Steps, s.Checkpoints = 1, 32, 32*3*metricsPerRun/2, 1
	run := finish(t, must(Start(s)))
	if steps := loggedSteps(t, run, 0); len(steps) != metricsPerRun || steps[len(steps)-1] != s.Steps {
		t.Errorf("%d lines, want %d that end at the last step", len(steps), metricsPerRun)
	}
}

func TestAStretchHoldsMeansOfWhatWasMeasured(t *testing.T) {
	var s stretch
	s.add(ppo.Stats{ValueLoss: 1, KL: math.Inf(1), EntropyByKind: []float64{1, 0, 0}}, 100, time.Second)
	s.add(ppo.Stats{ValueLoss: 2, KL: 0.25, EntropyByKind: []float64{3, 0.5, 0}}, 100, 3*time.Second)
	m := s.finish(200, nil)
	for name, want := range map[string]float64{
		"loss/value": 1.5, "update/kl": 0.25, "entropy/offense": 2, "entropy/defense": 0.5, "speed/steps_per_s": 50,
	} {
		if m.Values[name] != want {
			t.Errorf("%s is %v, want %v", name, m.Values[name], want)
		}
	}
	_, measured := m.Strength()
	if _, found := m.Values["entropy/break_call"]; found || measured {
		t.Errorf("%v holds what was not measured", m.Values)
	}
}

func TestStoredMetricsOpen(t *testing.T) {
	stored := must(os.ReadFile("testdata/metrics0.jsonl"))
	edited := "\ufeff" + string(bytes.ReplaceAll(stored, []byte("\n"), []byte("\r\n\r\n"))) + string(stored) + "null\n\x00\x00"
	for _, content := range []string{string(stored), edited} {
		history, _, err := parseMetrics(metricsName, []byte(content), math.MaxInt64)
		if err != nil || len(history) != 2 || history[1].Step != 70144 || !bytes.Equal(append(history[0].line(), history[1].line()...), stored) {
			t.Fatalf("got %v", history)
		}
		if _, measured := history[1].Strength(); !measured {
			t.Error("the second line's strength is lost")
		}
	}
	_, _, err := parseMetrics(metricsName, []byte(`{"version":1,"step":1}`), 0)
	wantBadInput(t, err, "version 1", "upgrade")
}
