package game

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// longShot is the worth from which a shot counts as a three, and its miss bounces a hex farther.
const longShot = 3

func (g *Game) shoot(e *rules.Effect) outcome {
	shooter, ratings := g.attacker(g.Rules, g.Ball)
	band := shotBand(shooter.Hex)
	points := uint8(g.Rules.Shots.Points[band])
	by := g.guardOf(g.Rules, shooter.Hex)
	if by.present() && !g.check(RollNoFoul, g.Possession, g.Rules.Shots.FoulUpTo[band]+1).succeeds() {
		return outcome{kind: shootingFoul, defender: by.slot(), points: points}
	}
	bonus := e.Bonus + touch(g.Rules, shooter) + g.rhythmBonus(g.Rules)
	boxOut := 0
	if _, distance := g.nearestDefender(shooter.Hex); distance <= g.Rules.Shots.ReadRange {
		bonus -= g.play.strength[rules.GuessShot]
		boxOut = g.play.rebound
	}
	t := g.attempt(EventShot, RollShot, shotNeed(g.Rules, band, by, shotRating(g.Rules, ratings, band)+bonus), points, by.present())
	g.updateTouch(shooter, t)
	if t.succeeds() {
		return outcome{kind: scored}
	}
	return outcome{kind: missed, points: points, boxOut: boxOut}
}

// attempt rolls a shot or a Free Throw by the holder, and scores it.
func (g *Game) attempt(event EventKind, kind RollKind, need int, points uint8, contested bool) throw {
	t := throw{g.roll(Roll{Kind: kind, Seat: g.Possession, Sides: d20, Need: uint8(need), Points: points}), need}
	if t.succeeds() {
		g.attackers().Score += int32(points)
	}
	shooter := g.holder()
	g.emitThrow(Event{Kind: event, Seat: g.Possession, Player: shooter.Place, Hex: shooter.Hex, Value: points, Contested: contested}, t)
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
	return g.rebound(distance, g.schemeRebounds(g.Rules)-end.boxOut)
}

func (g *Game) freeThrows(count int) bool {
	g.stopBreak()
	g.lineUpForFreeThrows()
	g.emit(Event{Kind: EventLineUp, Seat: g.Possession, Player: g.holder().Place, Value: uint8(count)})
	shooter, ratings := g.attacker(g.Rules, g.Ball)
	var last throw
	for range count {
		last = g.attempt(EventFreeThrow, RollFreeThrow, freeThrowNeed(g.Rules, ratings, touch(g.Rules, shooter)), 1, false)
	}
	if last.succeeds() {
		return g.inbound(g.defending(), g.Rules.Switches.BasketIsDeadBall)
	}
	return g.rebound(1, 0)
}

// rebound brings the ball down at a distance from the basket. The edge is added to the offense's roll.
func (g *Game) rebound(distance, edge int) bool {
	ring := hex.Ring(distance)
	if !g.scramble(EventRebound, ring[g.pick(len(ring))], edge-g.Rules.Rolls.Rebound.DefenseBonus) {
		return false
	}
	g.restartShotClock()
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
	toBeat := g.roll(Roll{Kind: RollScramble, Seat: g.defending(), Sides: d20}) + defenseBonus
	if g.check(RollScramble, g.Possession, toBeat+1-attackBonus-edge).succeeds() {
		g.Ball = attacker
		g.emit(Event{Kind: kind, Seat: g.Possession, Player: g.holder().Place, Hex: ball})
		return true
	}
	g.emit(Event{Kind: kind, Seat: g.defending(), Player: g.defenders().Players[defender].Place, Hex: ball})
	return g.secure(defender)
}

func (g *Game) outOfBounds() bool {
	g.emit(Event{Kind: EventOut, Seat: g.Possession})
	return g.inbound(g.Possession, true)
}
