package game

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// longShot is the worth from which a shot counts as a three, and its miss bounces a hex farther.
const longShot = 3

func (g *Game) shoot(e *rules.Effect) outcome {
	shooter, ratings := g.attacker(g.Rules, g.Ball)
	band := shotBand(shooter.Hex)
	points := uint8(g.Rules.Shots.Points[band])
	by := g.guardOf(g.Rules, shooter.Hex)
	if by.present() && !g.check(RollNoFoul, g.Possession, g.Rules.Shots.FoulUpTo[band]+1).succeeds() {
		g.play.last = throw{} // An earlier roll must not pass for the shot's.
		return outcome{kind: shootingFoul, defender: by.slot(), points: points}
	}
	c := contest{roll: block.Shot, parties: g.against(g.Ball, by)}
	g.open(&c, e)
	if g.Ledger != nil {
		g.explainShot(e, by)
	}
	bonus := e.Bonus + c.bonus + touch(g.Rules, shooter) + g.rhythmBonus(g.Rules)
	boxOut := 0
	if _, distance := g.nearestDefender(shooter.Hex); distance <= g.Rules.Shots.ReadRange {
		bonus -= g.play.on(rules.GuessShot)
		boxOut = int(g.play.Rebound)
	}
	t := g.attempt(&c, g.Possession, shooter, shotNeed(g.Rules, band, by, shotRating(g.Rules, ratings, band)+bonus), points)
	g.play.closing = t.succeeds()
	g.updateTouch(shooter, t)
	if g.close(&c, t); t.succeeds() {
		return outcome{kind: scored}
	}
	return outcome{kind: missed, points: points, boxOut: boxOut}
}

// attempt rolls a shot or a Free Throw, and scores it.
func (g *Game) attempt(c *contest, seat uint8, shooter *Player, need int, points uint8) throw {
	roll, event, worth := RollShot, EventShot, withExtra(int(points), c.points)
	if c.roll == block.FreeThrow {
		roll, event = RollFreeThrow, EventFreeThrow
	}
	t := g.try(c, Roll{Kind: roll, Seat: seat, Points: uint8(worth)}, need)
	if t.succeeds() {
		g.Teams[seat&1].Score += int32(worth)
	}
	g.report(c, Event{Kind: event, Seat: seat, Player: shooter.Place, Hex: shooter.Hex, Value: uint8(worth), Change: int8(worth - int(points)), Contested: c.facing != 0}, t)
	return t
}

func withExtra(points, extra int) int { return max(1, min(mostPoints, points+extra)) }

func (g *Game) freeThrow(taker people) throw {
	seat, slot := taker.who()
	shooter, c := &g.Teams[seat].Players[slot], contest{roll: block.FreeThrow, parties: parties{actor: taker}}
	g.open(&c, nil)
	if g.Ledger != nil {
		g.explainFreeThrow(seat, shooter)
	}
	t := g.attempt(&c, seat, shooter, freeThrowNeed(g.Rules, &g.Rules.Teams[seat].Roster[shooter.Place], touch(g.Rules, shooter)+c.bonus), 1)
	g.close(&c, t)
	return t
}

// The functions below report, as settle does, whether the offense still has a live ball.

func (g *Game) afterMiss(end outcome) bool {
	if !g.check(RollInBounds, g.Possession, g.Rules.Rolls.Rebound.OutUpTo+1).succeeds() {
		return g.outOfBounds()
	}
	distance := 1 + g.pick(2)
	if end.points >= longShot {
		distance++
	}
	if g.Ledger != nil {
		g.noteReboundEdge(end.boxOut)
	}
	return g.rebound(distance, g.schemeRebounds(g.Rules)-end.boxOut)
}

func (g *Game) freeThrows(count int) bool {
	g.cutBreakShort()
	g.stopBreak()
	g.lineUpForFreeThrows()
	g.emit(Event{Kind: EventLineUp, Seat: g.Possession, Player: g.holder().Place, Value: uint8(count)})
	if g.Rules.Switches.TimeoutBeforeFreeThrows && g.mayCallTimeout(g.Rules, g.Possession) {
		g.FreeThrows, g.then, g.UpkeepDone = uint8(count), g.play.then, noUpkeep
		g.await(PhaseTimeout, g.Possession)
		return false
	}
	return g.takeFreeThrows(count)
}

func (g *Game) takeFreeThrows(count int) bool {
	var last throw
	for range count {
		last = g.freeThrow(person(g.Possession, g.Ball))
	}
	switch {
	case last.succeeds():
		return g.inbound(g.defending(), g.Rules.Switches.BasketIsDeadBall)
	case g.Rules.Switches.FreeThrowReboundsAsUsual:
		return g.afterMiss(outcome{kind: missed})
	}
	return g.rebound(1, 0)
}

// rebound brings the ball down at a distance from the basket. The edge is added to the offense's roll.
func (g *Game) rebound(distance, edge int) bool {
	ring := hex.Ring(distance)
	if !g.scramble(EventRebound, ring[g.pick(len(ring))], edge-g.Rules.Rolls.Rebound.DefenseBonus) {
		return false
	}
	g.resetShotClock()
	return true
}

func (g *Game) afterDeflection(from hex.Hex) bool {
	direction := hex.Direction(g.pick(hex.Directions))
	for range g.Rules.Rolls.Pass.DeflectedHexes {
		if from = from.Neighbour(direction); from == hex.Off {
			return g.outOfBounds()
		}
	}
	return g.scramble(EventLooseBall, from, 0)
}

// scramble settles a rebound or a loose ball. The defense wins ties.
func (g *Game) scramble(kind EventKind, ball hex.Hex, edge int) bool {
	attacker, attackBonus := g.bestScrambler(g.Rules, g.Possession, ball, kind == EventRebound)
	defender, defenseBonus := g.bestScrambler(g.Rules, g.defending(), ball, kind == EventRebound)
	face := g.roll(Roll{Kind: RollScramble, Seat: g.defending(), Sides: d20})
	c := contest{roll: block.LooseBall, parties: parties{actor: person(g.Possession, attacker), facing: person(g.defending(), defender)}}
	if kind == EventRebound {
		c.roll = block.Rebound
	}
	g.open(&c, nil)
	if g.Ledger != nil {
		g.explainScramble(&c, ball, face)
	}
	if g.try(&c, Roll{Kind: RollScramble, Seat: g.Possession}, face+defenseBonus+1-attackBonus-edge-c.bonus).succeeds() {
		g.Ball = attacker
		if g.emit(Event{Kind: kind, Seat: g.Possession, Player: g.holder().Place, Hex: ball}); kind == EventRebound {
			g.announce(block.Rebounds, c.actor, c.facing)
		}
		return true
	}
	g.emit(Event{Kind: kind, Seat: g.defending(), Player: g.defenders().Players[defender].Place, Hex: ball})
	if g.play.closing = true; kind == EventRebound {
		g.announce(block.Rebounds, c.facing, c.actor)
	} else {
		g.announce(block.Turnover, person(g.Possession, g.Ball), c.facing)
	}
	return g.secure(defender)
}

func (g *Game) outOfBounds() bool {
	g.emit(Event{Kind: EventOut, Seat: g.Possession})
	return g.inbound(g.Possession, true)
}
