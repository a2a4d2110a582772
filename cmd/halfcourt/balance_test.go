package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type balanceResult struct {
	Coach   string
	Ruleset struct{ Fingerprint string }
	Cards   []struct{ Name string }
	Against *balanceResult
}

func TestBalanceComparesTwoRulesets(t *testing.T) {
	const name = "<script>Dunk"
	dir := t.TempDir()
	file, out := filepath.Join(dir, "mine.yaml"), filepath.Join(dir, "coaches")
	if err := os.WriteFile(file, []byte("extends: mini\ncards: {"+name+": {copies: 2, effects: [shoot]}}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var result balanceResult
	page := runStudy(t, &result, withInstantTraining("balance", "--rules", file, "--against", "mini", "--games", "1", "--out", out)...)
	if result.Against == nil || len(result.Cards) != len(result.Against.Cards)+1 || result.Ruleset == result.Against.Ruleset {
		t.Fatalf("JSON: %+v", result)
	}
	if strings.Contains(page, name) || !strings.Contains(page, "&lt;script&gt;Dunk") {
		t.Error("the card's name is not text on the page")
	}

	// A kept coach brings its ruleset, and is carried over to one with other cards.
	var again balanceResult
	if runStudy(t, &again, "balance", "--bot", result.Coach, "--games", "1"); again.Ruleset != result.Ruleset {
		t.Errorf("the kept coach played ruleset %v; want %v", again.Ruleset, result.Ruleset)
	}
	_, stderr, status := halfcourt(t, "balance", "--bot", result.Against.Coach, "--rules", file, "--games", "1")
	if status != 0 || strings.Count(stderr, `cannot see "<script>Dunk"`) != 1 {
		t.Errorf("the coach of mini under other cards: status %d, %s", status, stderr)
	}
}

func TestBalanceRefusesBeforeItTrains(t *testing.T) {
	wantRefusal(t, []string{"balance", "--against", "no-such.yaml"}, "no-such.yaml")
	wantRefusal(t, []string{"balance", "--bot", "scripted", "--steps", "5"}, "--steps", "--init")
	wantRefusal(t, []string{"balance", "--init", "scripted"}, "no network")
	wantRefusal(t, []string{"balance", "--report", t.TempDir()}, "--report")
}

const swingRules = "extends: mini\nperiods: {count: 1}\ncards: {=Swing<b>: {copies: 2, effects: [pass]}}\n"

func TestBalanceAnswersAboutOneCard(t *testing.T) {
	t.Chdir(t.TempDir())
	prepare(t, os.WriteFile("mine.yaml", []byte(swingRules), 0o600))
	args := []string{"balance", "--rules", "mine.yaml", "--card", "=swing<b>", "--against", "mini", "--games", "8"}
	var result struct {
		Coach, Verdict string
		Worth          *float64
		Interval       []float64 `json:"worth_ci95"`
		Flags          []struct{ Kind string }
	}
	page := runStudy(t, &result, append(args, "--csv", "worth.csv")...)
	if result.Coach != "pro" || result.Verdict != "pointless" || result.Worth == nil || len(result.Interval) != 2 || result.Flags[0].Kind != "pointless_card" {
		t.Errorf("JSON: %+v", result)
	}
	table, _ := os.ReadFile("worth.csv")
	if strings.Contains(page, "Swing<b>") || !strings.Contains(string(table), ",card,'=Swing<b>,") {
		t.Errorf("the card's name is not text on the page, or in %s", table)
	}
	beforeTables, _, _ := strings.Cut(succeed(t, nil, args...), "====")
	for _, part := range []string{"only repeats the free Pass", "cards.=Swing<b> is new", "The coach is pro"} {
		wantInText(t, beforeTables, part)
	}
}

func TestBalanceSuggestsInANewFile(t *testing.T) {
	t.Chdir(t.TempDir())
	prepare(t, os.WriteFile("mine.yaml", []byte(swingRules), 0o600), os.WriteFile("mine-suggested.yaml", []byte("kept"), 0o600))
	var result struct {
		File string `json:"suggested_file"`
	}
	succeed(t, &result, "balance", "--rules", "mine.yaml", "--card", "=Swing<b>", "--suggest", "--bot", "scripted", "--within", "1.5")
	mine, _ := os.ReadFile("mine.yaml")
	kept, _ := os.ReadFile("mine-suggested.yaml")
	written, _ := os.ReadFile(result.File)
	if string(mine) != swingRules || string(kept) != "kept" || !strings.Contains(string(written), "extends: mine.yaml") {
		t.Fatalf("wrote %q: %s", result.File, written)
	}
	var again struct{ Flags []any }
	if succeed(t, &again, "balance", "--rules", result.File, "--card", "=Swing<b>", "--bot", "scripted", "--games", "100"); len(again.Flags) > 0 {
		t.Errorf("the suggestion is flagged: %v", again.Flags)
	}
}

func TestAQuestionFineTunesProWhenAsked(t *testing.T) {
	var result struct {
		Coach string
		Try   struct{ Values []struct{ Value int } }
	}
	succeed(t, &result, "balance", "--rules", "mini", "--try", "Post Up.bonus=4,1", "--games", "2", "--steps", "256", "--envs", "32", "--horizon", "8", "--minibatch", "256")
	if result.Coach != "pro, fine-tuned for 256 steps" || len(result.Try.Values) != 2 || result.Try.Values[0].Value != 1 {
		t.Errorf("JSON: %+v", result)
	}
}

func TestBalanceRefusesABadQuestion(t *testing.T) {
	for args, want := range map[string]string{
		"--card Blok":                    `"Block"`,
		"--card Blok --finetune":         `"Block"`,
		"--card Pass":                    "Fundamental",
		"--card --json":                  "--card has no value",
		"--card Block --card Slash":      "one question at a time",
		"--card Block --player Center":   "two questions",
		"--card Block --teams":           "one or the other",
		"--player Centre":                `"Center"`,
		"--team Hawks":                   "Hawks",
		"--try shot_clock":               "a key and its values",
		"--try shot_clock=4.5":           "whole number",
		"--try shot_clock=6,9999":        "9999",
		"--try bonus=1":                  "several numbers",
		"--try shot_clock=6 --suggest":   "give one",
		"--cards --within 0.01":          "points of win rate",
		"--cards --suggestion x.yaml":    "add that flag",
		"--suggest --suggestion main.go": "replaces no file",
		"--cards --finetune --bot hard":  "--init",
	} {
		wantRefusal(t, append([]string{"balance"}, strings.Fields(args)...), want)
	}
}
