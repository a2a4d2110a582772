package analysis

import "github.com/halfcourt-rl/halfcourt/env/game"

const earlySeconds = 2

// boxScore is a game's box score, with the counts in which styles of play differ.
type boxScore struct {
	game.Box
	// seconds counts the offensive Actions that took one.
	seconds int
	// breakPoints includes the Free Throws for a foul on a break.
	breakPoints int
	// earlyShots counts those in the first earlySeconds of a possession.
	earlyShots, rimShots, stealTries int
}

func boxScoreOf(g *game.Game, seat int) (b boxScore) {
	b.AddGame(g.Events(), seat)
	onBreak, began := false, 0
	for _, e := range g.Events() {
		if int(e.Possession) != seat || e.Kind == game.EventPeriod {
			began = b.seconds
		}
		switch e.Kind {
		case game.EventFastBreak:
			onBreak = true
		case game.EventBreakEnd, game.EventHalfCourt, game.EventRebound, game.EventPeriod:
			onBreak = false
		}
		if int(e.Seat) != seat {
			continue
		}
		switch e.Kind {
		case game.EventPlay:
			b.seconds += one(!g.Rules.Cards[e.Card].Mode(e.Mode).IsFree())
		case game.EventShot:
			b.earlyShots += one(b.seconds-began <= earlySeconds)
			b.rimShots += one(e.Hex.ToBasket() <= 1)
			b.breakPoints += int(e.Value) * one(onBreak && e.Succeeded())
		case game.EventFreeThrow:
			b.breakPoints += one(onBreak && e.Succeeded() && e.Seat == e.Possession)
		case game.EventReach:
			b.stealTries++
		}
	}
	return b
}
