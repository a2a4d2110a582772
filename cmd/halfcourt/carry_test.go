package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestAFlatBotPlaysAndIsExportedWithANewCard(t *testing.T) {
	added := tempYAML(t, "extends: mini\ncards: {Heave: {copies: 2, effects: [shoot]}}")
	bundle := filepath.Join(t.TempDir(), "bundle")
	for _, step := range []struct {
		args     []string
		warnings int
	}{
		{[]string{"eval", "hard", "random", "--rules", added, "--games", "2"}, 1},
		{[]string{"export", "hard", "--rules", added, "--out", bundle, "--cases", "5"}, 1},
		{[]string{"eval", bundle, "random", "--rules", added, "--games", "2"}, 0},
	} {
		if _, stderr, status := halfcourt(t, step.args...); status != 0 || strings.Count(stderr, `cannot see "Heave"`) != step.warnings {
			t.Errorf("%v: status %d, %s", step.args, status, stderr)
		}
	}
}
