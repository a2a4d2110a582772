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

func boxes(r *rules.Ruleset, events []game.Event) (both [2]Box) {
	var counts [2][rules.MaxRoster]game.Box
	for i := range events {
		if e := &events[i]; eventForms[e.Kind].fields&hasPlayer != 0 {
			counts[e.Seat][e.Player].AddGame(events[i:i+1], int(e.Seat))
		}
	}
	for seat := range both {
		both[seat].Team.AddGame(events, seat)
		for place, player := range r.Teams[seat].Roster {
			b := &counts[seat][place]
			both[seat].Players = append(both[seat].Players, PlayerBox{
				player.Name, b.Points, b.Shots, b.ShotsMade, b.Threes, b.ThreesMade, b.FreeThrows, b.FreeThrowsMade,
				b.OffensiveRebounds + b.DefensiveRebounds, b.Steals, b.Fouls,
			})
		}
	}
	return both
}
