package main

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
)

var tinyLearner = []string{"--rules", "mini", "--hidden", "16", "--envs", "32", "--horizon", "4", "--minibatch", "64", "--checkpoints", "1", "--eval-games", "2"}

func TestATimeAloneIsFittedAndItsStepsRepeatTheBot(t *testing.T) {
	for _, c := range []struct{ command, fit []string }{
		{[]string{"exploit", "random", "--games", "2"}, nil},
		{[]string{"balance", "--games", "1"}, nil},
		{[]string{"train"}, []string{"--fit"}},
	} {
		t.Run(c.command[0], func(t *testing.T) {
			timed, counted := t.TempDir(), t.TempDir()
			var first, second analysis.Training
			succeed(t, &first, slices.Concat(c.command, tinyLearner, c.fit, []string{"--time", "150ms", "--out", timed})...)
			if !first.Fitted {
				t.Errorf("got %+v", first)
			}
			if !first.Finished { // The machine is busy.
				succeed(t, &first, "train", "--resume", "--out", timed)
			}
			succeed(t, &second, slices.Concat(c.command, tinyLearner, []string{"--steps", strconv.FormatInt(first.Steps, 10), "--out", counted})...)
			if second.Fitted || !second.Finished || runFile(t, timed, "latest.safetensors") != runFile(t, counted, "latest.safetensors") {
				t.Errorf("%+v and %+v are not the same bot", first, second)
			}
		})
	}
}

func TestTheResultSaysWhatTimeDid(t *testing.T) {
	says := func(want string, args ...string) {
		t.Helper()
		wantInText(t, strings.Join(strings.Fields(succeed(t, nil, append(args, tinyLearner...)...)), " "), want)
	}
	says("--steps 128", "exploit", "random", "--games", "2", "--time", "1ns")
	says("--steps 128", "balance", "--games", "1", "--against", "mini", "--config", tempYAML(t, "time: 1ns"))
	says("unfinished", "exploit", "random", "--games", "2", "--time", "1ns", "--steps", "1024")
	says("unfinished", "balance", "--games", "1", "--config", tempYAML(t, "time: 1ns\nsteps: 1024"))
	says("unfinished", "train", "--time", "1ns", "--out", t.TempDir())
	wantRefusal(t, []string{"train", "--fit"}, "--time")
	wantRefusal(t, []string{"train", "--fit", "--time", "1s", "--steps", "5"}, "give one")
}

func TestHintsNameTheFolderAndNotABuiltIn(t *testing.T) {
	t.Chdir(t.TempDir())
	for dir, word := range map[string]string{"hard": "./hard", "-x": "./-x", "it's " + strings.Repeat("long ", 30) + "mine": `'it'\''s ` + strings.Repeat("long ", 30) + "mine'"} {
		stdout, stderr, _ := halfcourt(t, tinyTraining(dir, "--time", "1ns")...)
		wantInText(t, stdout, "halfcourt eval "+word+" scripted")
		wantInText(t, stderr, "halfcourt train --resume --out "+word)
	}
	_, stderr, _ := halfcourt(t, tinyTraining("a", "--config", tempYAML(t, "opponent: hard"))...)
	wantInText(t, stderr, "warning", "./hard")
}

func TestAnInitDrawsAWarningAndAClosingMatch(t *testing.T) {
	start, dir := t.TempDir(), t.TempDir()
	succeed(t, nil, tinyTraining(start, "--steps", "128")...)
	stdout, stderr, _ := halfcourt(t, tinyTraining(dir, "--init", start, "--steps", "256", "--time", "1ns")...)
	wantInText(t, stderr, "warning", "--config finetune")
	wantInText(t, stdout, "(its start)")
	var summary struct{ Start baseline }
	if succeed(t, &summary, "train", "--resume", "--out", dir); summary.Start.Bot != start || summary.Start.Games != 20 {
		t.Errorf("after resuming: %+v", summary)
	}
	if _, stderr, _ := halfcourt(t, tinyTraining(t.TempDir(), "--init", start, "--steps", "1", "--config", "finetune")...); strings.Contains(stderr, "finetune") {
		t.Errorf("a fine-tune draws %q", stderr)
	}
}

func TestResumingLosesNoEditedCurves(t *testing.T) {
	dir := t.TempDir()
	resume := func(page, home string) {
		t.Helper()
		if err := os.WriteFile(filepath.Join(dir, curvesName), []byte(page), 0o644); err != nil {
			t.Fatal(err)
		}
		_, stderr, _ := halfcourt(t, "train", "--resume", "--out", dir, "--time", "1ns")
		if kept := runFile(t, dir, home) == page; kept != strings.Contains(stderr, curvesName) || kept == (page == string(report.Seal([]byte("ours")))) {
			t.Errorf("kept in %s: %v; %s", home, kept, stderr)
		}
	}
	succeed(t, nil, tinyTraining(dir, "--time", "1ns")...)
	written := runFile(t, dir, curvesName)
	unsealed, _, _ := strings.Cut(written, "<!-- sha256 ")
	resume(unsealed, "curves-2.html")
	resume(strings.Replace(written, "<body", "<body class=mine", 1), curvesName)
	resume(string(report.Seal([]byte("ours"))), curvesName)
}
