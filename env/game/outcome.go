package game

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

type outcomeKind uint8

const (
	// goesOn lets the Action's next effect run. Every other kind ends the Action.
	goesOn outcomeKind = iota
	stopped
	scored
	missed
	stolen
	deflected
	commonFoul
	shootingFoul
	offensiveFoul
)

// outcome is how an effect ended. Each kind sets only the fields that it needs.
type outcome struct {
	kind               outcomeKind
	attacker, defender uint8
	at                 hex.Hex
	points             uint8
	boxOut             int
}

// settle plays out what follows from an Action. It reports whether the offense still has a live
// ball; if not, the game has already moved on to its next decision.
func (g *Game) settle(end outcome) bool {
	if g.Ledger != nil {
		g.Ledger.ActionEnd = len(g.events)
	}
	switch end.kind {
	case scored:
		return g.inbound(g.defending(), g.Rules.Switches.BasketIsDeadBall)
	case missed:
		return g.afterMiss(end)
	case stolen:
		g.emit(Event{Kind: EventSteal, Seat: g.defending(), Player: g.defenders().Players[end.defender].Place, Other: g.holder().Place})
		of := g.challenging(end.defender)
		g.play.closing = true
		g.announce(block.Steals, of.actor, of.facing)
		g.announce(block.Turnover, of.facing, of.actor)
		return g.secure(end.defender)
	case deflected:
		return g.afterDeflection(end.at)
	case shootingFoul:
		g.countFoul(EventShootingFoul, g.defending(), end.defender)
		return g.freeThrows(int(end.points))
	case commonFoul:
		return g.afterCommonFoul(end.defender)
	case offensiveFoul:
		g.play.closing = true
		g.countFoul(EventOffensiveFoul, g.Possession, end.attacker)
		g.announce(block.Turnover, person(g.Possession, end.attacker), 0)
		return g.inbound(g.defending(), g.Rules.Switches.OffensiveFoulIsDeadBall)
	}
	return true
}

func (g *Game) afterCommonFoul(defender uint8) bool {
	inBonus := int(g.defenders().Fouls) >= g.Rules.Core.BonusFouls
	g.countFoul(EventFoul, g.defending(), defender)
	switch {
	case inBonus:
		return g.freeThrows(g.Rules.Shots.BonusFreeThrows)
	case g.Rules.Switches.CommonFoulIsDeadBall:
		return g.inbound(g.Possession, true)
	}
	g.resetShotClock()
	return true
}

func (g *Game) countFoul(kind EventKind, seat, slot uint8) {
	team := &g.Teams[seat]
	team.Fouls += uint16(one(seat != g.Possession || !g.Rules.Switches.BonusCountsDefenseOnly))
	g.emit(Event{Kind: kind, Seat: seat, Player: team.Players[slot].Place})
	fouled := person(g.Possession, g.Ball) &^ teamOf(seat)
	if g.announce(block.Foul, person(seat, slot), fouled); fouled != 0 {
		g.announce(block.Fouled, fouled, person(seat, slot))
	}
}
