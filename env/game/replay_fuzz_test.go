package game_test

import (
	"os"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// A replay is either refused as bad input, or plays through and comes back the same.
func FuzzDecodeReplay(f *testing.F) {
	stored, err := os.ReadFile("testdata/replay0.json")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(stored)
	f.Add(stored[:len(stored)/2])
	f.Add([]byte(`{"format":"halfcourt replay","version":0,"engine":0,"seed":"1","ruleset":"extends: mini","forfeit":"x","steps":[]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		replay, err := game.DecodeReplay(data)
		if err != nil {
			if !badinput.Is(err) {
				t.Fatalf("not marked as bad input: %v", err)
			}
			return
		}
		again, err := game.DecodeReplay([]byte(encoded(t, replay)))
		if err != nil || again.Seed != replay.Seed || !slices.Equal(again.Actions, replay.Actions) {
			t.Fatalf("it does not come back the same: %v", err)
		}
	})
}
