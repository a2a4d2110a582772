package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

// tinyTraining returns the arguments of a run of 48 iterations, which takes a fraction of a second.
func tinyTraining(dir string, more ...string) []string {
	return append([]string{"train", "--out", dir, "--rules", "mini", "--hidden", "16", "--envs", "32", "--horizon", "4",
		"--minibatch", "64", "--steps", "6144", "--checkpoints", "6", "--keep", "0", "--eval-games", "2"}, more...)
}

// succeed runs a command that must work. If answer is not nil, it gets what --json prints.
func succeed(t *testing.T, answer any, args ...string) string {
	t.Helper()
	if answer != nil {
		args = append(args, "--json")
	}
	stdout, stderr, status := halfcourt(t, args...)
	if status != 0 {
		t.Fatalf("%q: status %d: %s", args, status, stderr)
	}
	if answer != nil {
		if err := json.Unmarshal([]byte(stdout), answer); err != nil {
			t.Fatalf("%q printed %q: %v", args, stdout, err)
		}
	}
	return stdout
}

func wantInText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%.2000q lacks %q", text, part)
		}
	}
}

func runFile(t *testing.T, dir, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func tempYAML(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.yaml")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTrainEndsWithBaselinesAndCurves(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "a & b")
	wantInText(t, succeed(t, nil, tinyTraining(dir)...), "random", "scripted", filepath.Join(dir, curvesName))
	wantInText(t, runFile(t, dir, curvesName), "a &amp; b", "After 6144 steps", "<svg", "break call", "explained variance", "steps/s")
	wantRefusal(t, tinyTraining(dir), "already holds a run", "--resume")
	wantRefusal(t, []string{"train", "--resume", "--out", dir, "--hidden", "32"}, "hidden", "--init")
	wantRefusal(t, []string{"train", "--resume", "--out", dir + "x"}, "holds no run")
}

func TestTrainStopsOnTimeAndKeepsA64BitSeed(t *testing.T) {
	const seed = "18446744073709551615"
	var summary struct {
		Seed, Curves string
		Steps        int
		Finished     bool
		Baselines    []struct{ Games int }
	}
	dir := t.TempDir()
	succeed(t, &summary, tinyTraining(dir, "--seed", seed, "--time", "1ns")...)
	if summary.Finished || summary.Seed != seed || len(summary.Baselines) != 2 {
		t.Errorf("after --time: %+v", summary)
	}
	succeed(t, &summary, "train", "--resume", "--out", dir)
	if !summary.Finished || summary.Steps != 6144 || summary.Seed != seed || summary.Curves != filepath.Join(dir, curvesName) {
		t.Errorf("after --resume: %+v", summary)
	}
}

func TestResumeStartsARunThatWasKilledBeforeItsFirstSave(t *testing.T) {
	_, stderr, status := halfcourt(t, tinyTraining(t.TempDir(), "--resume", "--steps", "1")...)
	if status != 0 || !strings.Contains(stderr, "starts from the beginning") {
		t.Errorf("status %d: %s", status, stderr)
	}
}

// childArguments, when set, turns TestSignalsLoseNothing into the real program.
const childArguments = "TEST_CHILD_ARGUMENTS"

// breakOff starts the real program, and signals it as soon as a file of the run exists. It returns the exit status.
func breakOff(t *testing.T, args []string, file string, signal os.Signal) (status int, stderr string) {
	t.Helper()
	var output bytes.Buffer
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestSignalsLoseNothing$")
	child.Env, child.Stderr = append(os.Environ(), childArguments+"="+strings.Join(args, "\n")), &output
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan int, 1)
	go func() {
		_ = child.Wait() // The status tells how it ended.
		ended <- child.ProcessState.ExitCode()
	}()
	for len(ended) == 0 {
		if _, err := os.Stat(file); err == nil {
			_ = child.Process.Signal(signal) // On a busy machine it may have finished already.
			break
		}
		time.Sleep(200 * time.Microsecond)
	}
	status = <-ended
	return status, output.String()
}

func TestSignalsLoseNothing(t *testing.T) {
	if args := os.Getenv(childArguments); args != "" {
		os.Args = append(os.Args[:1], strings.Split(args, "\n")...)
		main()
	}
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send Ctrl-C to one process")
	}
	other := t.TempDir()
	succeed(t, nil, tinyTraining(other, "--steps", "128")...)
	step := func(checkpoint int) string { return fmt.Sprintf("step-%012d.safetensors", 1024*checkpoint) }
	moments := []struct {
		file   string
		signal os.Signal
	}{{".lock", os.Kill}, {step(1), os.Kill}, {step(2), os.Interrupt}, {step(4), os.Kill}, {step(6), os.Kill}}

	for name, more := range map[string][]string{"self-play": nil, "opponent and init": {"--opponent", "scripted", "--opponent", other, "--init", other}} {
		t.Run(name, func(t *testing.T) {
			whole, broken := t.TempDir(), t.TempDir()
			succeed(t, nil, tinyTraining(whole, more...)...)
			args := append(tinyTraining(broken, more...), "--resume")
			for _, moment := range moments {
				switch status, stderr := breakOff(t, args, filepath.Join(broken, moment.file), moment.signal); {
				case status == 0:
					t.Logf("the run ended before the signal at %s", moment.file)
				case moment.signal == os.Kill && status != -1, moment.signal == os.Interrupt && status != exitInterrupted:
					t.Fatalf("%v at %s: status %d: %s", moment.signal, moment.file, status, stderr)
				}
			}
			succeed(t, nil, "train", "--resume", "--out", broken, "--workers", "3")
			for _, name := range []string{"latest.safetensors", "resume.state", step(1), step(2), step(3), step(4), step(5), step(6)} {
				if runFile(t, broken, name) != runFile(t, whole, name) {
					t.Errorf("%s differs from that of an unbroken run", name)
				}
			}
			if got, want := metricsWithoutClock(t, broken), metricsWithoutClock(t, whole); len(want) != 48 || !slices.Equal(got, want) {
				t.Errorf("metrics differ:\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func metricsWithoutClock(t *testing.T, dir string) (lines []string) {
	t.Helper()
	for line := range strings.Lines(runFile(t, dir, "metrics.jsonl")) {
		var values map[string]float64
		if err := json.Unmarshal([]byte(line), &values); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		delete(values, "time")
		delete(values, "speed/steps_per_s")
		lines = append(lines, fmt.Sprint(values))
	}
	return lines
}
