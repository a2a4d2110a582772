package main

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/halfcourt-rl/halfcourt/train"
)

func briefly(args ...string) []string {
	return append(args, "--envs", "32", "--horizon", "2", "--minibatch", "64", "--eval-games", "0")
}

func TestAFineTuneOfProIsGentleAndNamesItsRulesets(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "run")
	stdout, stderr, status := halfcourt(t, briefly("train", "--init", "pro", "--steps", "64", "--entropy", "0.001", "--out", dir,
		"--more-rules", "standard", "--rules", "mini,league", "--more-rules", "mini")...)
	saved, err := train.SavedSettings(dir)
	gentle, _ := train.LoadSettings(coachFineTunePreset)
	if status != 0 || err != nil || saved.LearningRate != gentle.LearningRate || saved.Entropy != 0.001 || fmt.Sprint(saved.MoreRules) != "[league standard mini]" {
		t.Fatalf("settings %+v, %v: %s", saved, err, stderr)
	}
	wantInText(t, stderr, "--config finetune-coach", "Training on mini, league, standard and mini in")
	wantInText(t, stdout, "It was trained on mini, league")

	var answer struct{ Fitted bool }
	if succeed(t, &answer, briefly("train", "--init", "pro", "--rules", "mini", "--time", "100ms", "--out", dir+"-timed")...); !answer.Fitted {
		t.Error("a fine-tune with a time was not fitted to it")
	}
	wantRefusal(t, []string{"train", "--rules", "generated", "--out", dir + "-flat"}, "flat network", "--init pro")
}
