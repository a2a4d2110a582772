package train

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/train/internal/ppo"
)

func TestWorkersDoNotChangeAByteButTheSeedDoes(t *testing.T) {
	train := func(seed uint64, workers int) *Run {
		s := tinySettings(t)
		s.Envs, s.Horizon, s.Minibatch, s.Epochs = 4*ppo.GroupSize, 16, 4*ppo.ShardSize, 2
		s.Steps, s.Seed, s.Workers = 3*int64(s.Minibatch), seed, workers
		return finish(t, must(Start(s)))
	}
	one := train(1, 1)
	wantSameCheckpoints(t, train(1, 3).Dir(), one.Dir())
	if slices.Equal(train(2, 1).Checkpoint().Network.Params, one.Checkpoint().Network.Params) {
		t.Error("two seeds give the same weights")
	}
}

func TestSettingsFileRepeatsTheRunFromElsewhere(t *testing.T) {
	first := finish(t, must(Start(tinySettings(t))))
	s := must(LoadSettings(first.folder.path(settingsName)))
	s.Out = t.TempDir()
	wantSameCheckpoints(t, finish(t, must(Start(s))).Dir(), first.Dir())
}

func TestTwoTrainersCannotShareAFolder(t *testing.T) {
	s := tinySettings(t)
	first := must(Start(s))
	_, err := Resume(s)
	wantBadInput(t, err, "another trainer is using", s.Out)
	trainUntil(t, first, tinyBatch)
	finish(t, must(Resume(s)))
}

func TestARunNeverOverwritesAnything(t *testing.T) {
	s := tinySettings(t)
	latest := finish(t, must(Start(s))).folder.path(policy.LatestName)
	before := must(os.ReadFile(latest))
	s.Seed++
	_, err := Start(s)
	wantBadInput(t, err, "already holds a run", "--resume")
	if !bytes.Equal(before, must(os.ReadFile(latest))) {
		t.Error("the first run's bot has changed")
	}

	s.Out = t.TempDir()
	notes := writeFile(t, filepath.Join(s.Out, "notes.txt"), "mine")
	_, err = Start(s)
	wantBadInput(t, err, "is not empty", "--out")
	if names := fileNames(s.Out, "*"); len(names) != 1 {
		t.Errorf("a stranger's folder now holds %q", names)
	}
	s.Out = notes
	_, err = Start(s)
	wantBadInput(t, err, "cannot make the run's folder", "--out")
}

func TestUnnamedRunsGetNumberedFolders(t *testing.T) {
	t.Chdir(t.TempDir())
	_, err := SavedSettings("")
	wantBadInput(t, err, "no run under checkpoints/")
	s := tinySettings(t)
	s.Out = ""
	for _, want := range []string{"run-1", "run-2"} {
		if dir := trainUntil(t, must(Start(s)), tinyBatch).Dir(); dir != filepath.Join(runsFolder, want) {
			t.Errorf("got %s, want %s", dir, want)
		}
	}
	older := filepath.Join(runsFolder, "run-2", stateName)
	if err := os.Chtimes(older, must(os.Stat(older)).ModTime(), must(os.Stat(older)).ModTime().AddDate(0, 0, -1)); err != nil {
		t.Fatal(err)
	}
	if got := must(SavedSettings("")).Out; filepath.Base(got) != "run-1" {
		t.Errorf("the run saved last is run-1, not %s", got)
	}
}

func TestARunThinsOnlyItsOwnCheckpoints(t *testing.T) {
	s := tinySettings(t)
	s.Keep = 1
	run := must(Start(s))
	writeFile(t, run.folder.path("step-5.safetensors"), "the user's own")
	finish(t, run)
	if got, want := fileNames(s.Out, "step-*"), []string{fmt.Sprintf(checkpointPattern, s.Steps), "step-5.safetensors"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestThinningKeepsTheNewestAndASpread(t *testing.T) {
	const last = 60
	for _, keep := range []int{2, 5, 12} {
		f := &folder{dir: t.TempDir()}
		for step := 1; step <= last; step++ {
			writeFile(t, f.path(fmt.Sprintf(checkpointPattern, step)), "")
			must(0, f.thin(keep))
		}
		names, step, widest := fileNames(f.dir, "*"), 0, 0
		for _, name := range names {
			before := step
			must(fmt.Sscanf(name, checkpointPattern, &step))
			widest = max(widest, step-before)
		}
		if len(names) != keep || step != last || widest > 2*last/keep {
			t.Errorf("keep %d leaves %q", keep, names)
		}
	}
}

func TestAFailedWriteLeavesARunThatResumes(t *testing.T) {
	unbroken := finish(t, must(Start(tinySettings(t))))
	for _, name := range []string{fmt.Sprintf(checkpointPattern, 8*tinyBatch), metricsName, policy.LatestName, stateName} {
		run := must(Start(tinySettings(t)))
		path, aside := run.folder.path(name), filepath.Join(t.TempDir(), name)
		err := run.Train(t.Context(), func(steps int64) {
			if steps == 5*tinyBatch { // A folder in the file's place fails every write, on every system.
				_ = os.Rename(path, aside)
				_ = os.Mkdir(path, 0o755)
			}
		})
		if run.Close(); err == nil || !strings.Contains(err.Error(), "cannot write "+path) {
			t.Fatalf("%s: got %v", name, err)
		}
		_ = os.Remove(path)
		_ = os.Rename(aside, path)
		must(policy.Load(run.folder.path(policy.LatestName)))
		wantSameCheckpoints(t, finish(t, reopen(run.Dir())).Dir(), unbroken.Dir())
	}
}

func TestANaNStopsTheRunAndKeepsTheLastGoodCheckpoint(t *testing.T) {
	run := trainUntil(t, must(Start(tinySettings(t))), 5*tinyBatch)
	before := must(os.ReadFile(run.folder.path(policy.LatestName)))

	// The largest finite weights pass every check of the state, and overflow in the first iteration.
	file, _, err := readState(run.Dir())
	if err != nil {
		t.Fatal(err)
	}
	size := len(run.Checkpoint().Network.Params)
	file.PutFloats("weights", []int{size}, slices.Repeat([]float32{math.MaxFloat32}, size))
	run = reopen(run.Dir())
	if err := run.learner.Restore(file); err != nil {
		t.Fatal(err)
	}
	err = run.Train(t.Context(), nil)
	if run.Close(); err == nil || !strings.Contains(err.Error(), "diverged after step 640") || !strings.Contains(err.Error(), "learning_rate") {
		t.Errorf("got %v", err)
	}
	if !bytes.Equal(before, must(os.ReadFile(run.folder.path(policy.LatestName)))) {
		t.Error("the last good checkpoint has changed")
	}
	finish(t, reopen(run.Dir()))
}

func TestTheHeapStaysFlat(t *testing.T) {
	const warm, last = 100, 700
	s := tinySettings(t)
	s.Steps = last * tinyBatch
	var heaps []int64
	err := must(NewTrainer(s, nil)).Train(t.Context(), func(steps int64) {
		if steps == warm*tinyBatch || steps == s.Steps-tinyBatch {
			var memory runtime.MemStats
			runtime.GC()
			runtime.GC() // The second empties the pools.
			runtime.ReadMemStats(&memory)
			heaps = append(heaps, int64(memory.HeapAlloc))
		}
	})
	if err != nil || heaps[1]-heaps[0] > 128<<10 {
		t.Errorf("error %v; the heap went from %d to %d bytes in %d iterations", err, heaps[0], heaps[1], last-warm)
	}
}
