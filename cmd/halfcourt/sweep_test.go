package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/natstest"
)

// tinySweep returns a sweep file of runs that save eight times.
func tinySweep(t *testing.T, steps int, rest string) string {
	return tempYAML(t, fmt.Sprintf("settings: {rules: mini, hidden: [16], envs: 32, horizon: 4, minibatch: 64, steps: %d, checkpoints: 8, keep: 1, eval_games: 2}\n"+
		"games: 20\n%s", steps, rest))
}

type sweepAnswer struct {
	Settings []struct {
		Name      string
		Values    map[string]string
		Seeds     int
		Score     *float64
		ScoreCI95 *[2]float64 `json:"score_ci95"`
		Curve     []struct{ Steps int64 }
		Runs      []struct {
			Seed, Dir, Error string
			Score            float64
		}
	}
}

func sweepResult(t *testing.T, file, dir string, more ...string) string {
	t.Helper()
	return portableResult(t, succeed(t, nil, append([]string{"sweep", file, "--out", dir, "--json"}, more...)...), dir)
}

// portableResult returns all of a sweep that must not depend on where and how it ran: its JSON and its checkpoints.
func portableResult(t *testing.T, result, dir string) string {
	t.Helper()
	var answer sweepAnswer
	if err := json.Unmarshal([]byte(result), &answer); err != nil {
		t.Fatal(err)
	}
	for _, setting := range answer.Settings {
		for _, run := range setting.Runs {
			result += runFile(t, run.Dir, "latest.safetensors")
		}
	}
	quoted, _ := json.Marshal(dir)
	return strings.ReplaceAll(result, strings.Trim(string(quoted), `"`), "DIR")
}

func wantSameSweep(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("the results or the checkpoints differ:\n%.3000s\nwant:\n%.3000s", got, want)
	}
}

func TestASweepReportsEachSettingAcrossItsSeeds(t *testing.T) {
	file, dir := tinySweep(t, 1024, "grid: {learning_rate: [0.001, 0.01]}\nagainst: [random, scripted]"), t.TempDir()
	csv := filepath.Join(dir, "table.csv")
	wantInText(t, succeed(t, nil, "sweep", file, "--out", dir, "--csv", csv), "learning_rate", "0.001", "against random", "across the seeds")
	wantInText(t, runFile(t, dir, curvesName), "<svg", "learning_rate=0.01", "seed 3")
	wantInText(t, runFile(t, dir, "table.csv"), "learning_rate,seeds,score,score low,score high")
	var answer sweepAnswer
	if succeed(t, &answer, "sweep", file, "--out", dir); len(answer.Settings) != 2 || *answer.Settings[0].Score < *answer.Settings[1].Score {
		t.Fatalf("got %+v", answer)
	}
	for _, s := range answer.Settings {
		mean := (s.Runs[0].Score + s.Runs[1].Score + s.Runs[2].Score) / 3
		if s.Seeds != 3 || len(s.Curve) != 8 || mean-*s.Score > 1e-9 || *s.Score-mean > 1e-9 || s.ScoreCI95[0] > mean || s.ScoreCI95[1] <= mean {
			t.Errorf("got %+v", s)
		}
	}
	succeed(t, nil, "eval", answer.Settings[0].Runs[0].Dir, "random", "--games", "2")

	wider := tinySweep(t, 1024, "grid: {epochs: [1], learning_rate: [0.01, 0.02]}\nseeds: [3]")
	stdout, stderr, _ := halfcourt(t, "sweep", wider, "--out", dir)
	wantInText(t, stderr+stdout, "1 of 2 runs finished", "One seed gives no interval")
}

func TestAnInterruptedSweepEndsLikeAnUnbrokenOne(t *testing.T) {
	file, dir := tinySweep(t, 4096, "grid: {opponent: [[], random]}\nseeds: [1, 2]"), t.TempDir()
	want := sweepResult(t, file, t.TempDir(), "--workers", "5")
	ctx, interrupt := context.WithCancel(t.Context())
	var log natstest.Log
	status := make(chan int)
	go func() { status <- run(ctx, []string{"sweep", file, "--out", dir, "--workers", "1"}, io.Discard, &log) }()
	natstest.WaitFor(t, &log, func() bool {
		begun, _ := filepath.Glob(filepath.Join(dir, "runs", "*", "latest.safetensors"))
		return len(begun) > 1
	})
	if interrupt(); <-status == exitInterrupted { // On a busy machine it may have finished already.
		wantInText(t, log.String(), "the same command goes on")
	}
	wantSameSweep(t, sweepResult(t, file, dir), want)
}

func TestAFailedRunCostsASweepNoOther(t *testing.T) {
	file, dir := tinySweep(t, 1024, "seeds: [1, 2]"), t.TempDir()
	var answer sweepAnswer
	succeed(t, &answer, "sweep", file, "--out", dir)
	for failed, run := range answer.Settings[0].Runs {
		if err := os.WriteFile(filepath.Join(run.Dir, "resume.state"), []byte("torn"), 0o600); err != nil {
			t.Fatal(err)
		}
		stdout, stderr, status := halfcourt(t, "sweep", file, "--out", dir, "--json")
		var rest sweepAnswer
		if err := json.Unmarshal([]byte(stdout), &rest); err != nil || status != exitFailure {
			t.Fatalf("status %d, %v: %s", status, err, stderr)
		}
		if s := rest.Settings[0]; s.Seeds != 1-failed || s.ScoreCI95 != nil || (s.Score == nil) != (s.Seeds == 0) || !strings.Contains(s.Runs[failed].Error, "delete") {
			t.Errorf("got %s", stdout)
		}
		wantInText(t, stderr+runFile(t, dir, curvesName), fmt.Sprintf("%d of 2 runs failed;", failed+1), "are left out")
	}
}

func TestMistakesAroundASweep(t *testing.T) {
	file := tinySweep(t, 1024, "seeds: [1]")
	wantRefusal(t, []string{"sweep"}, "halfcourt sweep FILE")
	wantRefusal(t, []string{"sweep", "absent.yaml"}, "absent.yaml")
	wantRefusal(t, []string{"sweep", file, "--out", file}, "--out")
	wantRefusal(t, []string{"sweep", file, "--nats-ca", file}, "add --nats")
	wantRefusal(t, []string{"sweep", file, "--nats", ""}, "names no server")
	wantRefusal(t, []string{"worker"}, "names no server")
}

func TestASweepReplacesNothingThatIsNotItsOwn(t *testing.T) {
	file := tinySweep(t, 128, "seeds: [1]")
	put := func(dir, name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{curvesName, "resume.state", "runs", "results"} {
		dir := t.TempDir()
		put(dir, name, "mine")
		wantRefusal(t, []string{"sweep", file, "--out", dir}, "--out")
		if entries, _ := os.ReadDir(dir); len(entries) != 1 || runFile(t, dir, name) != "mine" {
			t.Errorf("a folder with %s now holds %v", name, entries)
		}
	}

	dir := t.TempDir()
	args := []string{"sweep", file, "--out", dir}
	succeed(t, nil, args...)
	for _, more := range [][]string{
		{"--report", filepath.Join(dir, curvesName)}, {"--csv", filepath.Join(dir, "results", "a.csv")}, {"--csv", file},
		{"--csv", filepath.Join(dir, "a"), "--report", filepath.Join(dir, "a")},
	} {
		wantRefusal(t, append(args, more...), more[0])
	}
	edited := runFile(t, dir, curvesName) + "my notes"
	put(dir, curvesName, edited)
	wantRefusal(t, args, "curves.html has changed")

	edited, _, _ = strings.Cut(edited, "<!-- sha256 ") // The first release left no seal.
	edited += "my notes"
	put(dir, curvesName, edited)
	runs, _ := filepath.Glob(filepath.Join(dir, "runs", "*"))
	settings := strings.Replace(runFile(t, runs[0], "settings.yaml"), "steps: 128", "steps: 256", 1)
	put(runs[0], "settings.yaml", settings)
	_, stderr, status := halfcourt(t, args...)
	wantInText(t, stderr, "1 of 1 runs finished", "curves-earlier.html", "settings.yaml was edited")
	if status != 0 || runFile(t, runs[0], "settings.yaml") != settings || runFile(t, dir, "curves-earlier.html") != edited {
		t.Errorf("status %d, or the edit is lost: %s", status, stderr)
	}
	succeed(t, nil, args...)
}
