package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const otherCardsAndBench = `extends: mini
name: other
periods: {count: 1}
players: {Sixth Man: {speed: 3, finishing: 2, shooting: 3, passing: 1, defense: 1, rebounding: 1, stamina: 3}}
cards: {Slash: null, Heave: {copies: 2, effects: [{effect: shoot, bonus: 3}]}}
`

func TestALookaheadBotWorksUnderARulesetThatItNeverMet(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"other.yaml": otherCardsAndBench,
		"grid.yaml": "config: finetune\nsettings: {init: coach, rules: other.yaml, envs: 32, horizon: 4, minibatch: 64, steps: 128, eval_games: 0}\n" +
			"grid: {epochs: [1]}\nseeds: [1]\nagainst: [coach]\ngames: 2",
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	succeed(t, nil, tinyTraining("coach", "--network", "lookahead", "--steps", "128")...)
	for _, line := range []string{
		"eval coach,search=2 coach,cards=never,subs=never --games 2 --luck --rules other.yaml",
		"analyze coach --games 2 --rules other.yaml",
		"exploit coach --games 2 --envs 32 --horizon 4 --minibatch 64 --steps 128 --eval-games 0 --rules other.yaml",
		"train --init coach --opponent coach --config finetune-coach --envs 32 --horizon 4 --minibatch 64 --steps 128 --eval-games 0 --out tuned --rules other.yaml",
		"sweep grid.yaml --out swept",
		"export coach --cases 5 --out bundle --rules other.yaml",
	} {
		if _, stderr, status := halfcourt(t, strings.Fields(line)...); status != 0 || strings.Contains(stderr, "warning") {
			t.Errorf("%s: status %d: %s", line, status, stderr)
		}
	}

	wantInText(t, succeed(t, nil, "inspect", "bundle"), "lookahead, ", "plays any ruleset", "other (", "trained_on: mini")
	for bot, kind := range map[string]string{"tuned": "lookahead", "easy": "flat"} {
		var found struct {
			Network    struct{ Kind string }
			AnyRuleset bool `json:"any_ruleset"`
		}
		if succeed(t, &found, "inspect", bot); found.Network.Kind != kind || found.AnyRuleset != (kind != "flat") {
			t.Errorf("%s: got %+v", bot, found)
		}
	}
	var manifest struct{ Actions []string }
	data, _ := os.ReadFile(filepath.Join("bundle", "manifest.json"))
	if err := json.Unmarshal(data, &manifest); err != nil {
		t.Fatal(err)
	}
	wantInText(t, strings.Join(manifest.Actions, " "), "Heave", "substitute:1:9")
}
