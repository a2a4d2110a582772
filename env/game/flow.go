package game

import "github.com/halfcourt-rl/halfcourt/env/hex"

// This file moves the game from second to second, possession to possession and period to period.

func (g *Game) await(phase Phase, seat uint8) { g.Phase, g.Mover = phase, seat }

func (g *Game) spendSecond() {
	g.GameClock--
	if g.OnBreak {
		g.BreakClock--
	} else {
		g.ShotClock--
	}
	g.Teams[0].CalledTimeout, g.Teams[1].CalledTimeout = false, false
}

// finishSecond follows the defense's Action when the offense still has the ball.
func (g *Game) finishSecond(helper uint8) {
	if !g.OnBreak {
		g.schemeStep(helper)
	}
	switch {
	case g.GameClock == 0:
		g.endPeriod()
		return
	case g.OnBreak && g.BreakClock == 0:
		g.restartShotClock()
	case g.ShotClock == 0:
		g.emit(Event{Kind: EventViolation, Seat: g.Possession})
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

func (g *Game) stopBreak() { g.OnBreak, g.BreakClock = false, 0 }

func (g *Game) takeBackRead() { g.Read, g.ReadDown = NoCard, false }

// stopPlay ends whatever was running and leaves a seat in Possession with a full Shot Clock.
func (g *Game) stopPlay(seat uint8) {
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
	g.await(PhaseOffense, g.Possession)
}

func (g *Game) startBreak() {
	team := g.attackers()
	g.OnBreak, g.BreakClock = true, uint8(g.Rules.Offenses[team.Offense].Pace)
	g.emit(Event{Kind: EventFastBreak, Seat: g.Possession, Player: g.holder().Place, Hex: g.holder().Hex, Value: g.BreakClock})
	for slot := range team.Players {
		g.rollStamina(g.Possession, &team.Players[slot], g.Rules.Rolls.Stamina.FastBreak)
	}
	g.await(PhaseOffense, g.Possession)
}

func (g *Game) startPeriod() {
	g.Period++
	g.GameClock = uint16(g.periodSeconds(g.Rules))
	if g.Rules.Switches.FoulsResetEachPeriod {
		g.Teams[0].Fouls, g.Teams[1].Fouls = 0, 0
	}
	seat := g.FirstPossession ^ (g.Period-1)&1
	g.stopPlay(seat)
	g.emit(Event{Kind: EventPeriod, Seat: seat})
	g.inbound(seat, g.Rules.Switches.PeriodStartIsDeadBall)
}

func (g *Game) endPeriod() {
	overtimes := int(g.Period) - g.Rules.Periods.Count
	if overtimes < 0 || g.Lead(0) == 0 && overtimes < g.Rules.Periods.MaxOvertimes {
		g.startPeriod()
		return
	}
	g.stopPlay(g.Possession)
	g.await(PhaseOver, g.Possession)
	g.emit(Event{Kind: EventFinal})
}
