package game

import (
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/sealed"
)

// EngineVersion rises when the engine learns something that an older one cannot replay. Replays of
// older versions still play: whatever changes a game is a switch of the ruleset, which a replay carries.
const EngineVersion = 0

var saveFormat = sealed.Format{Kind: "game", Version: 1}

// savedRules stands for the ruleset of a saved game. Teams holds the places of its matchup.
type savedRules struct {
	fingerprint [12]byte
	teams       [2]uint16
}

// stored is the saved game, field by field. To add a field to State, raise the format's version, list
// the field from that version on, and for older versions give it here the value that keeps their play.
func (s *State) stored(ruleset *savedRules) sealed.Fields {
	return func(version byte) []any {
		fields := []any{
			&ruleset.fingerprint, &s.Phase, &s.Mover, &s.Possession, &s.Ball, &s.FirstPossession, &s.Period, &s.GameClock, &s.ShotClock,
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
		fields = append(fields, s.Hands[0][:], s.Hands[1][:], &s.Read, &s.dice, &s.decks)
		if version > 0 {
			fields = append(fields, &ruleset.teams, &s.ReadMode, &s.Reactions, &s.Teams[0].Reacting, &s.Teams[1].Reacting,
				&s.FreeThrows, &s.then, &s.openRead, &s.addedSeconds, &s.ongoing)
		}
		return fields
	}
}

// Save returns the whole state, hidden cards and random streams included. Events are not part of it.
func (g *Game) Save() []byte {
	r, _ := g.Rules.Matchup(g.Rules.Teams[0].Name, g.Rules.Teams[1].Name) // A seat that was left open has its team by now.
	ruleset := savedRules{teams: [2]uint16{uint16(r.Teams[0].Index), uint16(r.Teams[1].Index)}}
	copy(ruleset.fingerprint[:], r.Fingerprint())
	// A game of an older ruleset needs none of the newer fields.
	return sealed.Format{Kind: saveFormat.Kind, Version: byte(g.Rules.Version())}.Seal(g.stored(&ruleset), nil)
}

// Restore puts the game in a state from Save, made under the same ruleset. Rules becomes the saved game's matchup.
// An error changes nothing.
func (g *Game) Restore(data []byte) error {
	ruleset := savedRules{teams: [2]uint16{0, 1}}
	restored := Game{Rules: g.Rules}
	if _, err := saveFormat.Open(data, restored.stored(&ruleset)); err != nil {
		return err
	}
	if teams := g.Rules.AllTeams; int(max(ruleset.teams[0], ruleset.teams[1])) < len(teams) {
		restored.Rules, _ = g.Rules.Matchup(teams[ruleset.teams[0]].Name, teams[ruleset.teams[1]].Name) // The names are its own.
	}
	if fingerprint := string(ruleset.fingerprint[:]); fingerprint != restored.Rules.Fingerprint() {
		return badinput.Errorf("the game was saved under ruleset %q, not under %s (%s)", fingerprint, g.Rules.Name, restored.Rules.Fingerprint())
	}
	if err := restored.Validate(); err != nil {
		return badinput.Errorf("the saved game is impossible: %w", err)
	}
	g.State, g.Rules = restored.State, restored.Rules
	g.ClearEvents()
	return nil
}
