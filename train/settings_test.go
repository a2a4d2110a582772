package train

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func TestAFileIsLaidOverItsPreset(t *testing.T) {
	for content, preset := range map[string]string{
		"seed: 18446744073709551615\nopponent: random,cards=never":                                       "quick",
		`{"seed": 18446744073709551615, "opponent": ["random,cards=never"]}`:                             "quick",
		"\ufeffExtends: standard\r\nSEED: '18446744073709551615' \r\nopponent: [\"random,cards=never\"]": "standard",
	} {
		want := must(LoadSettings(preset))
		want.Seed, want.Opponent = 1<<64-1, Bots{"random,cards=never"}
		if got, err := LoadSettings(writeFile(t, filepath.Join(t.TempDir(), "mine.yaml"), content)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", content, got, err)
		}
	}
}

func TestPresetsAreValid(t *testing.T) {
	for _, name := range []string{"quick", "standard", "finetune", "coach", "pro", "finetune-coach", "finetune-exploiter"} {
		if s := must(LoadSettings(name)); s.validate() != nil {
			t.Errorf("%s: %v", name, s.validate())
		}
	}
}

func TestPathsAreRelativeToTheFile(t *testing.T) {
	dir := t.TempDir()
	house, bot := writeFile(t, filepath.Join(dir, "house.yaml"), ""), writeFile(t, filepath.Join(dir, "a.safetensors"), "")
	writeFile(t, filepath.Join(dir, "scripted"), "")
	s := must(LoadSettings(writeFile(t, filepath.Join(dir, "mine.yaml"), "rules: house.yaml\nopponent: [scripted, 'a.safetensors,breaks=never']")))
	if s.Rules != house || !reflect.DeepEqual(s.Opponent, Bots{"scripted", bot + ",breaks=never"}) {
		t.Errorf("rules %q, opponents %q", s.Rules, s.Opponent)
	}
}

func TestMistakesInAFileNameTheLineTheKeyAndTheFix(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "other.yaml"), "extends: mine.yaml")
	for content, parts := range map[string][]string{
		"seed: 1\nlerning_rate: 0.1":  {"mine.yaml:2", "lerning_rate", `did you mean "learning_rate"`},
		"seed: 1\nsteps: many":        {"mine.yaml:2", "steps", "whole number"},
		"seed: 18446744073709551616":  {"mine.yaml:1", "seed"},
		"hidden: [64, 100000]":        {"mine.yaml:1", "hidden", "4096"},
		"learning_rate: .nan":         {"mine.yaml:1", "learning_rate"},
		"time: soon":                  {"mine.yaml:1", "time", "90s"},
		"opponent: {name: random}":    {"mine.yaml:1", "opponent"},
		"extends: other.yaml":         {"mine.yaml", "other.yaml", "loop"},
		"extends: standrad":           {"mine.yaml:1", `"standard"`},
		"version: 1":                  {"mine.yaml", "version"},
		strings.Repeat("#\n", 10<<20): {"mine.yaml", "limit"},
	} {
		_, err := LoadSettings(writeFile(t, filepath.Join(dir, "mine.yaml"), content))
		wantBadInput(t, err, parts...)
	}
}

func TestImpossibleSettingsAreRefusedBeforeAnythingIsMade(t *testing.T) {
	for want, change := range map[string]func(*Settings){
		"envs: 40 is not a multiple of 32": func(s *Settings) { s.Envs = 40 },
		"minibatch: 96 does not divide":    func(s *Settings) { s.Minibatch = 96 },
		"minibatch: 600":                   func(s *Settings) { s.Minibatch = 600 },
		"steps: ":                          func(s *Settings) { s.Steps = 0 },
		"hidden: ":                         func(s *Settings) { s.Hidden = nil },
		"use 1 to 8":                       func(s *Settings) { s.Hidden = []int{1, 1, 1, 1, 1, 1, 1, 1, 1} },
		"use narrower layers":              func(s *Settings) { s.Hidden = []int{4096, 4096} },
		"lower envs":                       func(s *Settings) { s.Envs, s.Horizon = 65536, 4096 },
		"init: scripted has no network":    func(s *Settings) { s.Init = "scripted" },
		`did you mean "random"`:            func(s *Settings) { s.Opponent = Bots{"randon"} },
		`did you mean "mini"`:              func(s *Settings) { s.Rules = "minj" },
	} {
		s := tinySettings(t)
		change(&s)
		_, err := Start(s)
		wantBadInput(t, err, want)
		if _, err := os.Stat(s.Out); err == nil {
			t.Errorf("%s: the folder was made", want)
		}
	}
}

func TestVersion0SettingsOpen(t *testing.T) {
	s, err := LoadSettings("testdata/settings0.yaml")
	if err != nil || s.Rules != "mini" || s.Steps != 300_000_000 || len(s.Hidden) != 2 || len(s.Opponent) != 1 || s.EvalGames != 500 {
		t.Errorf("got %+v, %v", s, err)
	}
}
