package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWhatIsStoredNeedsNoSheet(t *testing.T) {
	manual, err := os.ReadFile("../../docs/spreadsheets.md")
	if err != nil {
		t.Fatal(err)
	}
	inScratchFolder(t)
	files, blocks := []string{"house.yaml", "players.csv", "cards.csv"}, strings.Split(string(manual), "```")
	for i, name := range files {
		_, text, _ := strings.Cut(blocks[2*i+1], "\n")
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	succeed(t, nil, tinyTraining("run", "--rules", "house.yaml", "--steps", "128", "--checkpoints", "1")...)
	succeed(t, nil, "eval", "run", "random", "--games", "2", "--replays", "games")
	for _, name := range files[1:] {
		if err := os.Remove(name); err != nil {
			t.Fatal(err)
		}
	}
	succeed(t, nil, "train", "--resume", "--out", "run", "--steps", "256")
	succeed(t, nil, "export", "run", "--out", "bundle", "--cases", "5")
	succeed(t, nil, "eval", "bundle", "random", "--games", "2")
	replays, _ := filepath.Glob("games/*.json")
	succeed(t, nil, "replay", "--text", replays[0])
	wantInText(t, succeed(t, nil, "rules", "show", "run/rules.yaml"), "Sixth Man", "Heave")
}
