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
