package game

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// This file moves the game from second to second, possession to possession and period to period.

func (g *Game) await(phase Phase, seat uint8) { g.Phase, g.Mover = phase, seat }

// sequel is what follows an Action that leaves the offense a live ball.
type sequel uint8

const (
	defenseActs sequel = iota
	offenseActs
	defenseActsAgain
	secondEnds
)

func (g *Game) proceed() {
	switch {
	case g.play.then == secondEnds:
		g.finishSecond(g.play.helpers)
	case g.play.then != offenseActs:
		g.await(PhaseDefense, g.defending())
	case g.GameClock == 0:
		g.endPeriod()
	default:
		g.await(PhaseOffense, g.Possession)
	}
}

func (g *Game) spendSecond() {
	g.play.spent, g.ongoing[0].Free, g.ongoing[1].Free = 1, 0, 0
	g.GameClock--
	if g.OnBreak {
		g.BreakClock--
	} else {
		g.ShotClock--
	}
	g.Teams[0].CalledTimeout, g.Teams[1].CalledTimeout = false, false
}

// finishSecond follows the defense's Action when the offense still has the ball.
func (g *Game) finishSecond(helpers uint8) {
	if !g.OnBreak {
		g.schemeStep(helpers)
	}
	switch {
	case g.GameClock == 0:
		g.endPeriod()
		return
	case g.OnBreak && g.BreakClock == 0:
		g.restartShotClock()
	case g.ShotClock == 0:
		g.emit(Event{Kind: EventViolation, Seat: g.Possession})
		g.play.closing = true
		g.announce(block.Turnover, person(g.Possession, g.Ball), 0)
		g.inbound(g.defending(), g.Rules.Switches.ViolationIsDeadBall)
		return
	}
	g.await(PhaseOffense, g.Possession)
}

// restartShotClock lets play go on with a full clock. A running break ends as in rule F4.
func (g *Game) restartShotClock() {
	g.ShotClock = uint8(g.Rules.Core.ShotClock)
	if g.OnBreak {
		g.stopBreak()
		g.place(hex.Hex.InHalfCourt)
		g.emit(Event{Kind: EventBreakEnd, Seat: g.Possession})
	}
}

// resetShotClock follows a foul, a rebound or a Timeout after which the offense keeps a live ball.
func (g *Game) resetShotClock() {
	if g.OnBreak && g.Rules.Switches.OnlyClockEndsBreak {
		return // The Shot Clock is full, and waits for the break's end.
	}
	g.cutBreakShort()
	g.restartShotClock()
}

// cutBreakShort settles who acts first once a break, if one is running, has ended before its clock.
func (g *Game) cutBreakShort() {
	if g.OnBreak && g.Rules.Switches.OffenseFirstAfterBreak {
		if g.play.then == defenseActs || g.play.then == defenseActsAgain {
			g.play.then = offenseActs
		}
	}
}

func (g *Game) stopBreak() { g.OnBreak, g.BreakClock = false, 0 }

func (g *Game) takeBackRead() { g.Read, g.ReadMode, g.ReadDown = NoCard, 0, false }

// stopPlay ends whatever was running and leaves a seat in Possession with a full Shot Clock.
func (g *Game) stopPlay(seat uint8) {
	if seat != g.Possession && g.Rules.Book.Used {
		g.endSpan(block.Possessions, block.PossessionEnd)
	}
	g.handOver(seat)
}

func (g *Game) handOver(seat uint8) {
	g.play.attacking, g.play.spent, g.openRead = false, 0, hindrance{}
	g.stopBreak()
	g.takeBackRead()
	g.clearOneActionModifiers()
	g.ShotClock = uint8(g.Rules.Core.ShotClock)
	if seat == g.Possession {
		return
	}
	g.Possession = seat
	for team := range g.Teams {
		for slot := range g.Teams[team].Players {
			player := &g.Teams[team].Players[slot]
			player.Hex = player.Hex.Flip()
		}
	}
}

// inbound restarts play for a seat in Half-Court Offense, after upkeep if the ball is dead.
// Like secure it returns false, which is settle's answer once the ball is no longer live.
func (g *Game) inbound(seat uint8, dead bool) bool {
	if g.GameClock == 0 {
		g.endPeriod()
		return false
	}
	g.stopPlay(seat)
	if dead {
		g.startDeadBall()
	} else {
		g.enterHalfCourt()
	}
	return false
}

// secure gives a live ball to a defender, whose coach then calls a break or a reset.
func (g *Game) secure(slot uint8) bool {
	if g.GameClock == 0 {
		g.endPeriod()
		return false
	}
	g.stopPlay(g.defending())
	g.Ball = slot
	g.await(PhaseBreakCall, g.Possession)
	return false
}

func (g *Game) enterHalfCourt() {
	g.stopPlay(g.Possession)
	g.arrange()
	g.Set = true
	g.emit(Event{Kind: EventHalfCourt, Seat: g.Possession, Player: g.holder().Place})
	g.announce(block.HalfCourt, teamOf(g.Possession), 0)
	g.await(PhaseOffense, g.Possession)
}

func (g *Game) startBreak() {
	team := g.attackers()
	g.OnBreak, g.BreakClock = true, uint8(g.Rules.Offenses[team.Offense].Pace)
	g.emit(Event{Kind: EventFastBreak, Seat: g.Possession, Player: g.holder().Place, Hex: g.holder().Hex, Value: g.BreakClock})
	g.announce(block.FastBreak, teamOf(g.Possession), 0)
	for slot := range uint8(rules.OnCourt) {
		g.rollStamina(g.Possession, slot, g.Rules.Rolls.Stamina.FastBreak)
	}
	g.await(PhaseOffense, g.Possession)
}

func (g *Game) startPeriod() {
	g.Period++
	g.GameClock, g.addedSeconds = uint16(g.periodSeconds(g.Rules)), 0
	if g.Rules.Switches.FoulsResetEachPeriod {
		g.Teams[0].Fouls, g.Teams[1].Fouls = 0, 0
	}
	seat := g.FirstPossession ^ (g.Period-1)&1
	g.handOver(seat)
	g.emit(Event{Kind: EventPeriod, Seat: seat})
	g.announce(block.PeriodStart, everyone, 0)
	g.GameClock = max(1, g.GameClock)
	g.inbound(seat, g.Rules.Switches.PeriodStartIsDeadBall)
}

func (g *Game) endPeriod() {
	if g.Rules.Book.Used {
		g.endSpan(block.Possessions, block.PossessionEnd)
		g.endSpan(block.Periods, block.PeriodEnd)
		g.takeBackReaction(0)
		g.takeBackReaction(1)
		g.GameClock = 0
	}
	overtimes := int(g.Period) - g.Rules.Periods.Count
	if overtimes < 0 || g.Lead(0) == 0 && overtimes < g.Rules.Periods.MaxOvertimes {
		g.startPeriod()
		return
	}
	g.stopPlay(g.Possession)
	g.await(PhaseOver, g.Possession)
	g.emit(Event{Kind: EventFinal})
}
