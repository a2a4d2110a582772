package game

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Facts is what a practised coach reads off the board. Chances are for Fundamentals, with Statuses,
// Rhythm and Set counted in but no Read. A shot's worth is its expected points, Free Throws included.
type Facts struct {
	Attackers [rules.OnCourt]AttackerFacts
	// Dribble is the worth of the holder's shot after a dribble in each direction; 0 where the way is shut.
	Dribble [hex.Directions]float32
	// Drive is the chance that a drive gets by the first defender in its way (1 if none is),
	// and DriveShot the worth of a shot from where it then ends. Both are 0 at the rim.
	Drive, DriveShot float32
	// Steal is each defender's chance to take the ball; 0 unless un-Beaten and next to it.
	Steal [rules.OnCourt]float32
	// ReboundEdge is the offense's bonus less the defense's, for a ball that comes down at the basket.
	ReboundEdge int
	// BreakSlack is how many hexes more than the way to the rim the holder could run on a break, the
	// running one or else a new one, and still have a second to shoot. It is negative if the run does not fit.
	BreakSlack int
}

// AttackerFacts are the Facts about one player of the offense.
type AttackerFacts struct {
	Guarded bool
	// Space is the distance to the nearest un-Beaten defender.
	Space int
	// Shot is the worth of a shot from where the player stands, and CutShot of one after a run at the basket.
	Shot, CutShot float32
	// Pass is the chance that a pass to this player arrives, and Screen that this player's screen
	// works; 0 for the holder, or when the screen cannot be set.
	Pass, Screen float32
}

// guardMap holds each hex's guard as defense + guardOffset, or 0. It is large enough to index by hex.Off.
type guardMap [256]uint8

const guardOffset = 64

func (m *guardMap) at(h hex.Hex) guard {
	return guard{present: m[h] != 0, defense: int8(m[h] - guardOffset)}
}

// shooter holds what all of one player's shots have in common.
type shooter struct {
	ratings   *rules.Player
	bonus     int
	freeThrow float32
}

func (b *Board) shooter(r *rules.Ruleset, slot uint8) shooter {
	player, ratings := b.attacker(r, slot)
	return shooter{ratings, touch(r, player) + b.rhythmBonus(r), chance(freeThrowNeed(r, player, ratings))}
}

func (s *shooter) worth(r *rules.Ruleset, from hex.Hex, by guard, penalty int) float32 {
	band := shotBand(from)
	makes := chance(shotNeed(r, s.ratings, band, by, s.bonus-penalty))
	fouled := float32(r.Shots.FoulUpTo[band]*int(bit(by.present))) * (1.0 / d20)
	// The conversion keeps a compiler from fusing the multiply and add, which would round differently by platform.
	return (makes + float32(fouled*(s.freeThrow-makes))) * float32(r.Shots.Points[band])
}

// Facts fills in the facts of the board. They are the same for both seats.
func (v *View) Facts(f *Facts) {
	r, b := v.Rules, &v.Board
	var guards guardMap
	for slot := range uint8(rules.OnCourt) {
		player := &b.defenders().Players[slot]
		f.Steal[slot] = 0
		if player.has(rules.Beaten) {
			continue
		}
		strength := uint8(b.defenseOf(r, slot) + guardOffset)
		for direction := range hex.Direction(hex.Directions) {
			near := player.Hex.Neighbour(direction)
			guards[near] = uint8(max(uint32(guards[near]), uint32(strength)))
		}
		if player.Hex.Distance(b.holder().Hex) == 1 {
			f.Steal[slot] = chance(b.stealNeed(r, slot, 0))
		}
	}
	set := r.Statuses.SetStrength * int(bit(b.Set))
	taken := b.taken()
	onBall := b.guardOf(r, b.holder().Hex)
	for slot := range uint8(rules.OnCourt) {
		a, at, s := &f.Attackers[slot], b.attackers().Players[slot].Hex, b.shooter(r, slot)
		by := guards.at(at)
		_, space := b.nearestDefender(at)
		*a = AttackerFacts{Guarded: by.present, Space: space}
		a.Shot = s.worth(r, at, by, set*int(bit(space <= r.Shots.ReadRange)))
		if slot == b.Ball {
			b.holderFacts(r, f, &s, &guards, taken, set)
			a.CutShot = f.DriveShot
			continue
		}
		end := runToward(at, hex.Basket, b.attackerRun(r, slot), taken)
		a.CutShot = s.worth(r, end, guards.at(end), 0)
		a.Pass = chance(b.passNeed(r, at, by.present, -set))
		if onBall.present && b.reaches(r, slot, b.defenders().Players[onBall.slot].Hex) {
			a.Screen = chance(b.screenNeed(r, slot, onBall, -set))
		}
	}
	_, attack := b.bestScrambler(r, b.Possession, hex.Basket, true)
	_, defense := b.bestScrambler(r, b.defending(), hex.Basket, true)
	f.ReboundEdge = attack - defense + b.schemeRebounds(r) - r.Rolls.Rebound.DefenseBonus
}

func (b *Board) holderFacts(r *rules.Ruleset, f *Facts, s *shooter, guards *guardMap, taken hex.Set, set int) {
	at := b.holder().Hex
	for direction := range hex.Direction(hex.Directions) {
		f.Dribble[direction] = 0
		if end := b.dribbleEnd(r, direction, 0, taken); end != at {
			f.Dribble[direction] = s.worth(r, end, guards.at(end), 0)
		}
	}
	seconds := r.Offenses[b.attackers().Offense].Pace
	if b.OnBreak {
		seconds = int(b.BreakClock)
	}
	f.BreakSlack = (seconds-1)*runLength(r, b.holder(), s.ratings)*r.Rolls.Run.BreakFactor + rimDistance - at.ToBasket()
	f.Drive, f.DriveShot = 0, 0
	if at.ToBasket() <= rimDistance {
		return
	}
	f.Drive = 1
	beaten := uint8(nobody)
	for run := b.attackerRun(r, b.Ball); run > 0 && at.ToBasket() > rimDistance; run-- {
		var by guard
		if guards[at] != 0 {
			by = b.bestAdjacent(r, at, at.ToBasket(), beaten)
		}
		if !by.present {
			at = at.Step(hex.Basket, taken)
			taken = taken.With(at)
			continue
		}
		if beaten != nobody {
			break
		}
		f.Drive = chance(b.driveNeed(r, by, -set))
		beaten, at = by.slot, b.defenders().Players[by.slot].Hex
	}
	f.DriveShot = s.worth(r, at, b.bestAdjacent(r, at, hex.Count, beaten), 0)
}
