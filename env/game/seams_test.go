package game

import (
	"encoding/binary"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func TestEveryEffectIsPlayed(t *testing.T) {
	for kind := rules.Shoot; kind.Word() != ""; kind++ {
		if int(kind) >= len(effects) || effects[kind] == nil {
			t.Errorf("nothing plays %s; add it to env/game/effects.go", kind.Word())
		}
	}
}

func TestEveryFieldOfTheStateIsSaved(t *testing.T) {
	var state State
	var ruleset savedRules
	size := 0
	for _, field := range state.stored(&ruleset)(saveFormat.Version) {
		size += binary.Size(field)
	}
	if want := binary.Size(state) + binary.Size(ruleset); size != want {
		t.Errorf("a save holds %d bytes of a state's %d; list the new field in State.stored, under a new version", size, want)
	}
}
