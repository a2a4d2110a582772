package game

import (
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/sealed"
)

// EngineVersion rises when the engine learns something that an older one cannot replay. Replays of
// older versions still play: whatever changes a game is a switch of the ruleset, which a replay carries.
const EngineVersion = 0

var saveFormat = sealed.Format{Kind: "game", Version: 0}

// stored is the saved game, field by field. To add a field to State, raise the format's version, list
// the field from that version on, and for older versions give it here the value that keeps their play.
func (s *State) stored(ruleset *[12]byte) sealed.Fields {
	return func(byte) []any {
		fields := []any{
			ruleset, &s.Phase, &s.Mover, &s.Possession, &s.Ball, &s.FirstPossession, &s.Period, &s.GameClock, &s.ShotClock,
			&s.BreakClock, &s.OnBreak, &s.Rhythm, &s.Set, &s.ReadDown, &s.MustArrange, &s.UpkeepDone,
		}
		for seat := range s.Teams {
			t := &s.Teams[seat]
			fields = append(fields, &t.Score, &t.Fouls, &t.Timeouts, &t.HandSize, &t.DeckSize, &t.Offense, &t.Defense, &t.CalledTimeout)
			for slot := range t.Players {
				fields = append(fields, &t.Players[slot].Place, &t.Players[slot].Hex, &t.Players[slot].Status)
			}
			fields = append(fields, t.Discard[:])
		}
		return append(fields, s.Hands[0][:], s.Hands[1][:], &s.Read, &s.dice, &s.decks)
	}
}

// Save returns the whole state, hidden cards and random streams included. Events are not part of it.
func (g *Game) Save() []byte {
	var ruleset [12]byte
	copy(ruleset[:], g.Rules.Fingerprint())
	return saveFormat.Seal(g.stored(&ruleset), nil)
}

// Restore puts the game in a state from Save, made under the same ruleset. An error changes nothing.
func (g *Game) Restore(data []byte) error {
	var ruleset [12]byte
	restored := Game{Rules: g.Rules}
	if _, err := saveFormat.Open(data, restored.stored(&ruleset)); err != nil {
		return err
	}
	if fingerprint := string(ruleset[:]); fingerprint != g.Rules.Fingerprint() {
		return badinput.Errorf("the game was saved under ruleset %q, not under %s (%s)", fingerprint, g.Rules.Name, g.Rules.Fingerprint())
	}
	if err := restored.Validate(); err != nil {
		return badinput.Errorf("the saved game is impossible: %w", err)
	}
	g.State = restored.State
	g.ClearEvents()
	return nil
}
