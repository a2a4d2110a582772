package game

import (
	"math"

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
	// Covered tells whether an un-Beaten defender is near enough for a shot Read to count.
	Covered bool
	// Shot is the worth of a shot from where the player stands, and CutShot of one from where a clear run at the basket ends.
	Shot, CutShot float32
	// Pass is the chance that a pass to this player arrives, and Screen that this player's screen
	// works; 0 for the holder, or when the screen cannot be set.
	Pass, Screen float32
}

// guardMap holds the guard of each hex. It is large enough to index by hex.Off.
type guardMap [256]guard

// shooter holds what all of one player's shots have in common.
type shooter struct {
	// near and far are what the player adds to a shot by finishing and by shooting.
	near, far int
	// freeThrows is the number of faces on which a Free Throw falls.
	freeThrows int
}

// worth works in whole numbers, so that it is the same on every platform.
func (s *shooter) worth(r *rules.Ruleset, from hex.Hex, by guard, penalty int) float32 {
	band := shotBand(from)
	added := s.far + (s.near-s.far)*one(band <= r.Shots.FinishingUpTo) - penalty
	makes, fouls := d20+1-shotNeed(r, band, by, added), r.Shots.FoulUpTo[band]*one(by.present())
	return float32((d20*makes+fouls*(s.freeThrows-makes))*r.Shots.Points[band]) * (1.0 / (d20 * d20))
}

// survey is the working of Facts.
type survey struct {
	*Facts
	r      *rules.Ruleset
	b      *Board
	guards guards
	hexes  guardMap
	// set is what a Set defense takes from each roll.
	set int
}

// Facts fills in the facts of the board. They are the same for both seats.
func (v *View) Facts(f *Facts) {
	var s survey
	s.Facts, s.r, s.b, s.set = f, v.Rules, &v.Board, v.Rules.Statuses.SetStrength*one(v.Set)
	defenseBonus := s.defense()
	holder, attackBonus := s.offense()
	f.ReboundEdge = attackBonus - defenseBonus + v.schemeRebounds(v.Rules) - v.Rules.Rolls.Rebound.DefenseBonus
	taken := v.taken()
	s.dribbles(&holder, taken)
	s.drive(&holder, taken)
	f.Attackers[v.Ball].CutShot, f.Attackers[v.Ball].Pass, f.Attackers[v.Ball].Screen = f.DriveShot, 0, 0
}

// defense maps the guards, and returns the best bonus for a rebound.
func (s *survey) defense() (rebound int) {
	r, b := s.r, s.b
	players, roster := &b.defenders().Players, r.Teams[^b.Possession&1].Roster
	holder, holderRatings := b.attacker(r, b.Ball)
	rebound = math.MinInt32
	for slot := range players {
		player := &players[slot]
		ratings := &roster[player.Place]
		as := asGuard(r, player, ratings, slot)
		s.guards[slot] = as
		for _, near := range player.Hex.Neighbours() {
			s.hexes[near] = guard(max(int(s.hexes[near]), int(as)))
		}
		inReach := one(as.present()) & one(holder.Hex.Distance(player.Hex) == 1)
		s.Steal[slot] = chanceIf(inReach, stealNeed(r, holderRatings, as.defense()))
		rebound = max(rebound, scrambleBonus(r, player, player.Hex.ToBasket())+ratings.Rebounding)
	}
	return rebound
}

// offense fills in the attackers, and returns the holder and the best bonus for a rebound.
func (s *survey) offense() (holder shooter, rebound int) {
	r, b := s.r, s.b
	players, roster := &b.attackers().Players, r.Teams[b.Possession&1].Roster
	passer, rhythm, factor := b.passer(r, -s.set), b.rhythmBonus(r), b.runFactor(r)
	onBall := s.hexes[passer.from]
	screenAt := b.defenders().Players[onBall.slot()%rules.OnCourt].Hex
	var shooters [rules.OnCourt]shooter
	rebound = math.MinInt32
	for slot := range players {
		player, a, shots := &players[slot], &s.Attackers[slot], &shooters[slot]
		ratings, by, touch := &roster[player.Place], s.hexes[player.Hex], touch(r, player)
		*shots = shooter{ratings.Finishing + touch + rhythm, ratings.Shooting + touch + rhythm, d20 + 1 - freeThrowNeed(r, ratings, touch)}
		_, space := b.nearestDefender(player.Hex)
		a.Guarded, a.Covered = by.present(), space <= r.Shots.ReadRange
		a.Shot = shots.worth(r, player.Hex, by, s.set*one(a.Covered))
		run := factor * runLength(r, player, ratings)
		end := clearRuns[min(run, longestRun)][player.Hex%hex.Count]
		a.CutShot = shots.worth(r, end, s.hexes[end], 0)
		a.Pass = chanceIf(1, passer.need(r, player.Hex, by))
		a.Screen = chanceIf(one(onBall.present())&one(reaches(player.Hex, screenAt, run)), screenNeed(r, player, ratings, onBall, -s.set))
		rebound = max(rebound, scrambleBonus(r, player, player.Hex.ToBasket())+ratings.Rebounding)
	}
	return shooters[b.Ball], rebound
}

func (s *survey) dribbles(holder *shooter, taken hex.Set) {
	r, b := s.r, s.b
	for direction, end := range b.holder().Hex.Neighbours() {
		open := b.canDribbleTo(end, taken)
		if b.OnBreak {
			end = b.dribbleEnd(r, hex.Direction(direction), 0, taken)
			open = one(end != b.holder().Hex)
		}
		s.Dribble[direction] = holder.worth(r, end, s.hexes[end], 0) * float32(open)
	}
}

func (s *survey) drive(holder *shooter, taken hex.Set) {
	r, b := s.r, s.b
	player, ratings := b.attacker(r, b.Ball)
	at, run, seconds := player.Hex, runLength(r, player, ratings), r.Offenses[b.attackers().Offense].Pace
	if b.OnBreak {
		seconds = int(b.BreakClock)
	}
	s.BreakSlack = (seconds-1)*run*r.Rolls.Run.BreakFactor + rimDistance - at.ToBasket()
	if s.Drive, s.DriveShot = 0, 0; at.ToBasket() <= rimDistance {
		return
	}
	s.Drive = 1
	contested := false
	for run *= b.runFactor(r); run > 0 && at.ToBasket() > rimDistance; run-- {
		by := b.bestAdjacent(&s.guards, at, at.ToBasket())
		if !by.present() {
			at = at.Step(hex.Basket, taken)
			taken = taken.With(at)
			continue
		}
		if contested {
			break
		}
		s.Drive, contested = chanceIf(1, b.driveNeed(r, by, -s.set)), true
		s.guards[by.slot()], at = 0, b.defenders().Players[by.slot()].Hex
	}
	s.DriveShot = holder.worth(r, at, b.bestAdjacent(&s.guards, at, hex.Count), 0)
}

// chanceIf returns the chance of reaching a need, times a condition of 0 or 1.
func chanceIf(condition, need int) float32 {
	return float32((d20+1-onDie(need))*condition) * (1.0 / d20)
}
