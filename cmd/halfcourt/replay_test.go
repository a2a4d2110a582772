package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestReplayChecksAndTellsASavedGame(t *testing.T) {
	inScratchFolder(t)
	saveTinyBot(t, "coach.safetensors", 1)
	_, stderr := evalMini(t, "coach.safetensors", "random", "--replays", "new/games", "--max-replays", "3")
	wantParts(t, stderr, "saved 3 replays")
	paths, _ := filepath.Glob("new/games/*")
	if err := os.Remove("coach.safetensors"); err != nil || len(paths) != 3 {
		t.Fatal(paths, err)
	}
	stdout, _, _ := halfcourt(t, "replay", paths[1], "--text")
	wantParts(t, stdout, "Final score", "coach.safetensors (away)", "steps check out", "points per possession")

	data, _ := os.ReadFile(paths[0])
	if err := os.WriteFile("altered.json", []byte(strings.Replace(string(data), `"check":"`, `"check":"0`, 1)), 0o644); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, []string{"replay", "altered.json"}, "altered.json", "diverges at step 1 ")
	wantRefusal(t, []string{"replay", "missing.json"}, "cannot read missing.json")
}
