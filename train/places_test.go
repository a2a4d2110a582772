package train

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// stopInProject makes the folder "project", and there a whole run and a stopped one that name their inputs by relative paths.
func stopInProject(t *testing.T, out string) (root string) {
	root = t.TempDir()
	must(0, os.Mkdir(filepath.Join(root, "project"), 0o755))
	t.Chdir(filepath.Join(root, "project"))
	s := tinySettings(t)
	s.Out, s.Steps, s.EvalGames = "rival", 2*tinyBatch, 0
	finish(t, must(Start(s)))
	s.Rules, s.Init, s.Opponent = writeFile(t, "house.yaml", "extends: mini"), "rival", Bots{"random", "rival,temperature=0.5"}
	s.Out = "whole"
	finish(t, must(Start(s)))
	s.Out = out
	trainUntil(t, must(Start(s)), tinyBatch)
	t.Chdir(root)
	return root
}

// forgetPlaces leaves a state as it was written before places were noted.
func forgetPlaces(t *testing.T, dir string) {
	file := must(readRun(dir)).file
	delete(file.Metadata, "places")
	delete(file.Metadata, "sha256")
	writeFile(t, filepath.Join(dir, stateName), string(must(stateFormat.Encode(file))))
}

func TestARunFindsItsInputsFromAnywhereAfterAMove(t *testing.T) {
	for name, out := range map[string]string{"noted": "../elsewhere/a", "searched for": "runs/a"} {
		t.Run(name, func(t *testing.T) {
			root := stopInProject(t, out)
			t.Chdir(t.TempDir())
			must(0, os.Rename(root, "moved"))
			dir := filepath.Join("moved/project", out)
			if name == "searched for" {
				forgetPlaces(t, dir)
			}
			decoy := tinySettings(t)
			decoy.Out, decoy.Seed = "rival", 2
			trainUntil(t, must(Start(decoy)), tinyBatch)
			writeFile(t, "moved/project/house.yaml", "extends: mini\nperiods: {count: 3}")

			run := finish(t, reopen(dir))
			wantSameCheckpoints(t, dir, "moved/project/whole")
			if _, err := run.StartingBot(); err != nil || !strings.Contains(strings.Join(run.Warnings(), "\n"), "house.yaml has changed") {
				t.Errorf("the init gives %v, and the warnings are %q", err, run.Warnings())
			}
			again := must(LoadSettings(filepath.Join(dir, settingsName)))
			again.Out = "again"
			if !reflect.DeepEqual(finish(t, must(Start(again))).Checkpoint().Network.Params, run.Checkpoint().Network.Params) && name == "noted" {
				t.Error("settings.yaml does not repeat the run")
			}
		})
	}
}

func TestARunTakesANewPathToTheSameBotOnly(t *testing.T) {
	stopInProject(t, "a")
	must(0, os.Rename("project/rival", "renamed"))
	s := must(SavedSettings("project/a"))
	_, err := Resume(s)
	wantBadInput(t, err, "rival", "cannot be found", "--opponent")
	for _, other := range []string{"project/whole,temperature=0.5", "renamed"} {
		s.Opponent[1] = other
		_, err = Resume(s)
		wantBadInput(t, err, "cannot go on with", other)
	}
	s.Opponent[1], s.Init = "renamed,temperature=0.5", "project/whole"
	_, err = Resume(s)
	wantBadInput(t, err, "init", "cannot go on with")

	s.Init, s.Rules = "renamed", "project/house.yaml"
	must(0, must(Resume(s)).Close())
	wantSameCheckpoints(t, finish(t, reopen("project/a")).Dir(), "project/whole")
}

func TestPathsInASettingsFileMeanWhatTheySay(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(t.TempDir())
	for _, dir := range []string{"hard", "base/rival"} {
		must(0, os.MkdirAll(dir, 0o755))
	}
	writeFile(t, "base/base.yaml", "opponent: [rival, ~/bot, 'hard,temperature=0.5']")
	s := must(LoadSettings(writeFile(t, "mine.yaml", "extends: base/base.yaml\ninit: ./hard\nrules: ~/house.yaml\nout: ~/a")))
	got := append([]string{s.Init, s.Rules, s.Out}, s.Opponent...)
	if want := []string{"./hard", home + "/house.yaml", home + "/a", filepath.Join("base", "rival"), home + "/bot", "hard,temperature=0.5"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
