package train

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// tinyBatch is the number of steps in an iteration of tinySettings.
const tinyBatch = 128

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// tinySettings describes a run of twelve iterations and three checkpoints, in a new folder.
func tinySettings(t *testing.T) Settings {
	s := must(LoadSettings("quick"))
	s.Rules, s.Hidden, s.Out, s.Workers = "mini", []int{16}, filepath.Join(t.TempDir(), "run"), 1
	s.Envs, s.Horizon, s.Minibatch, s.Steps = 32, 4, 64, 12*tinyBatch
	s.Checkpoints, s.Keep, s.EvalGames = 3, 0, 2
	return s
}

// trainUntil trains to a step, stops as Ctrl-C does, and closes the run.
func trainUntil(t *testing.T, run *Run, step int64) *Run {
	t.Helper()
	defer run.Close()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	err := run.Train(ctx, func(steps int64) {
		if steps >= step {
			stop()
		}
	})
	if run.Done() && err != nil || !run.Done() && !errors.Is(err, context.Canceled) {
		t.Fatalf("at step %d: %v", run.Steps(), err)
	}
	return run
}

func finish(t *testing.T, run *Run) *Run {
	t.Helper()
	return trainUntil(t, run, run.Settings().Steps)
}

func reopen(dir string) *Run { return must(Resume(must(SavedSettings(dir)))) }

func fileNames(dir, pattern string) (names []string) {
	for _, path := range must(filepath.Glob(filepath.Join(dir, pattern))) {
		names = append(names, filepath.Base(path))
	}
	return names
}

func writeFile(t *testing.T, path, content string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantSameCheckpoints(t *testing.T, got, want string) {
	t.Helper()
	names := fileNames(want, "*.safetensors")
	if found := fileNames(got, "*.safetensors"); len(names) < 2 || len(found) != len(names) {
		t.Fatalf("checkpoints %q, want %q", found, names)
	}
	for _, name := range names {
		if !bytes.Equal(must(os.ReadFile(filepath.Join(got, name))), must(os.ReadFile(filepath.Join(want, name)))) {
			t.Errorf("%s differs", name)
		}
	}
}

func wantBadInput(t *testing.T, err error, parts ...string) {
	t.Helper()
	if !badinput.Is(err) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v, want one line of bad input with %q", err, parts)
		return
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%q lacks %q", err, part)
		}
	}
}
