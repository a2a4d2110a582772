package game

import (
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/sealed"
)

// EngineVersion changes whenever one seed and one list of actions would give another game.
const EngineVersion = 0

var saveFormat = sealed.Format{Kind: "game", Version: 0}

type saved struct {
	Ruleset [12]byte
	Board   Board
	Hands   [2]Pile
	Read    uint8
	Dice    rng.Stream
	Decks   [2]rng.Stream
}

// Save returns the whole state, hidden cards and random streams included. Events are not part of it.
func (g *Game) Save() []byte {
	record := saved{Board: g.Board, Hands: g.Hands, Read: g.Read, Dice: g.dice, Decks: g.decks}
	copy(record.Ruleset[:], g.Rules.Fingerprint())
	return saveFormat.Seal(&record, nil)
}

// Restore puts the game in a state from Save, made under the same ruleset. An error changes nothing.
func (g *Game) Restore(data []byte) error {
	var record saved
	if _, err := saveFormat.Open(data, &record); err != nil {
		return err
	}
	if fingerprint := string(record.Ruleset[:]); fingerprint != g.Rules.Fingerprint() {
		return badinput.Errorf("the game was saved under ruleset %q, not under %s (%s)", fingerprint, g.Rules.Name, g.Rules.Fingerprint())
	}
	restored := Game{Rules: g.Rules, State: State{record.Board, record.Hands, record.Read, record.Dice, record.Decks}}
	if err := restored.Validate(); err != nil {
		return badinput.Errorf("the saved game is impossible: %w", err)
	}
	g.State = restored.State
	g.ClearEvents()
	return nil
}
