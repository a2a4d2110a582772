package table

import (
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Box is one team's box score so far.
type Box struct {
	Team game.Box `json:"team"`
	// Players follows the roster.
	Players []PlayerBox `json:"players"`
}

// PlayerBox is one player's line of a Box.
type PlayerBox struct {
	Name           string `json:"name"`
	Points         int    `json:"points"`
	Shots          int    `json:"shots"`
	ShotsMade      int    `json:"shots_made"`
	Threes         int    `json:"threes"`
	ThreesMade     int    `json:"threes_made"`
	FreeThrows     int    `json:"free_throws"`
	FreeThrowsMade int    `json:"free_throws_made"`
	Rebounds       int    `json:"rebounds"`
	Steals         int    `json:"steals"`
	Fouls          int    `json:"fouls"`
}

// tally counts a game's events as they come, so that a box score costs no more late in a game than early.
type tally struct {
	teams   [2]game.Box
	players [2][rules.MaxRoster]game.Box
	// counted is the number of events in the tally. It stops at a change of Possession, since
	// game.Box would count a Possession twice if it came in two parts.
	counted int
}

// boxes takes all of the game's events so far.
func (t *tally) boxes(r *rules.Ruleset, events []game.Event) (both [2]Box) {
	for i := len(events) - 1; i > t.counted; i-- {
		if events[i].Possession != events[i-1].Possession {
			t.add(events[t.counted:i])
		}
	}
	whole := *t
	whole.add(events[t.counted:])
	for seat := range both {
		both[seat].Team = whole.teams[seat]
		both[seat].Team.Games = 1
		for place, player := range r.Teams[seat].Roster {
			b := &whole.players[seat][place]
			both[seat].Players = append(both[seat].Players, PlayerBox{
				player.Name, b.Points, b.Shots, b.ShotsMade, b.Threes, b.ThreesMade, b.FreeThrows, b.FreeThrowsMade,
				b.OffensiveRebounds + b.DefensiveRebounds, b.Steals, b.Fouls,
			})
		}
	}
	return both
}

func (t *tally) add(events []game.Event) {
	for i := range events {
		if e := &events[i]; eventForms[e.Kind].fields&hasPlayer != 0 {
			t.players[e.Seat][e.Player].AddGame(events[i:i+1], int(e.Seat))
		}
	}
	for seat := range t.teams {
		t.teams[seat].AddGame(events, seat)
	}
	t.counted += len(events)
}
