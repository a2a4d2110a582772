package train

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
)

func TestResumingKeepsEditsAndTellsOfThem(t *testing.T) {
	for _, c := range []struct {
		file, old, new string
		warning        []string
	}{
		{settingsName, "steps: 1536", "steps: 3072", []string{"steps", "resume with --config"}},
		{settingsName, "seed: 1", "seed: 2", []string{"seed", "start a new run with --config"}},
		{settingsName, "seed: 1", "sead: 1", []string{"cannot be read", "sead"}},
		{settingsName, "seed: 1", "seed: 1 # lucky", nil},
		{rulesName, "count: 2", "count: 3", []string{"--rules", "--init"}},
		{rulesName, "\n", "\r\n", nil},
		{metricsName, "\n", "\n# the fans were loud here\n", nil},
	} {
		s := tinySettings(t)
		path := trainUntil(t, must(Start(s)), tinyBatch).folder.path(c.file)
		written := string(must(os.ReadFile(path)))
		edited := strings.Replace(written, c.old, c.new, 1)
		if writeFile(t, path, edited); edited == written {
			t.Fatalf("%s has no %q", c.file, c.old)
		}
		warnings := strings.Join(trainUntil(t, reopen(s.Out), 2*tinyBatch).Warnings(), "\n")
		if !strings.HasPrefix(string(must(os.ReadFile(path))), edited) {
			t.Errorf("%q is gone from %s", c.new, c.file)
		}
		if strings.Contains(warnings, path) != (c.warning != nil) {
			t.Errorf("%q draws the warnings %q", c.new, warnings)
		}
		for _, part := range c.warning {
			if !strings.Contains(warnings, part) {
				t.Errorf("%q lacks %q", warnings, part)
			}
		}
	}
}

func TestAnEditedSettingsFileCanBeResumedWith(t *testing.T) {
	s := tinySettings(t)
	path := trainUntil(t, must(Start(s)), tinyBatch).folder.path(settingsName)
	writeFile(t, path, strings.Replace(string(must(os.ReadFile(path))), "steps: 1536", "steps: 256 # enough", 1))
	edited := must(LoadSettings(path))
	edited.Out = s.Out
	if run := finish(t, must(Resume(edited))); run.Steps() != 256 || len(run.Warnings()) != len(run.Rules().Warnings()) {
		t.Errorf("%d steps, and the warnings %q", run.Steps(), run.Warnings())
	}
}

func TestAnUneditedSettingsFileFollowsTheRun(t *testing.T) {
	s := tinySettings(t)
	trainUntil(t, must(Start(s)), tinyBatch)
	s.Steps = 2 * tinyBatch
	if got := must(LoadSettings(finish(t, must(Resume(s))).folder.path(settingsName))).Steps; got != s.Steps {
		t.Errorf("the file says %d steps, want %d", got, s.Steps)
	}
}

func TestResumingDoesNotSaveOverAnotherBot(t *testing.T) {
	s := tinySettings(t)
	latest := trainUntil(t, must(Start(s)), 5*tinyBatch).folder.path(policy.LatestName)
	writeFile(t, latest, string(must(os.ReadFile(filepath.Join(s.Out, fileNames(s.Out, "step-*")[0])))))
	_, err := Resume(s)
	wantBadInput(t, err, latest, "move it away")
	must(0, os.Remove(latest))
	finish(t, must(Resume(s)))
}
