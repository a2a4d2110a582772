package game

import (
	"math"
	"math/bits"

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

// courtMap has, for each hex, bit 0 set if a player stands there, and the bit of each guard's level.
type courtMap [hex.Count]uint32

func (m *courtMap) level(at hex.Hex) int { return bits.Len32(m[at%hex.Count]|1) - 1 }

func (t *shotTable) worth(from hex.Hex, level int) float32 { return t[level%levels][bands[from]%8] }

// survey is the working of Facts.
type survey struct {
	court   courtMap
	covered [2]uint64
	guards  guards
	// set is what a Set defense takes from each roll.
	set int
}

// Facts fills in the facts of a View's board. They are the same for both seats.
func (s *Scout) Facts(v *View, f *Facts) { s.facts(&v.Board, f) }

func (s *Scout) facts(b *Board, f *Facts) {
	r := s.rules
	var w survey
	w.set = r.Statuses.SetStrength * one(b.Set)
	defenseBonus := s.defense(b, &w, f)
	f.ReboundEdge = s.offense(b, &w, f) - defenseBonus + b.schemeRebounds(r) - r.Rolls.Rebound.DefenseBonus
	holder := s.player(b.Possession, b.holder())
	s.dribbles(b, &w, f, holder.shots[one(b.Rhythm)][0])
	s.drive(b, &w, f, holder)
	a := &f.Attackers[b.Ball]
	a.CutShot, a.Pass, a.Screen = f.DriveShot, 0, 0
}

// defense maps the guards, and returns the best bonus for a rebound.
func (s *Scout) defense(b *Board, w *survey, f *Facts) (rebound int) {
	r, players := s.rules, &b.defenders().Players
	holder, holderRatings := b.attacker(r, b.Ball)
	rebound = math.MinInt32
	for slot := range players {
		at, p := players[slot].Hex%hex.Count, s.player(b.defending(), &players[slot])
		level, near, active := p.level, &s.around[at], one(p.guard.present())
		w.court[at] |= 1
		w.court[near[0]%hex.Count] |= level
		w.court[near[1]%hex.Count] |= level
		w.court[near[2]%hex.Count] |= level
		w.court[near[3]%hex.Count] |= level
		w.court[near[4]%hex.Count] |= level
		w.court[near[5]%hex.Count] |= level
		w.covered[0] |= s.covers[at][0] & -uint64(active)
		w.covered[1] |= s.covers[at][1] & -uint64(active)
		w.guards[slot] = p.guard - guard(slot*active)
		f.Steal[slot] = s.chanceIf(active&one(holder.Hex.Distance(at) == 1), stealNeed(r, holderRatings, p.guard.defense()))
		rebound = max(rebound, p.rebound-r.Rolls.Rebound.PerHex*at.ToBasket())
	}
	return rebound
}

// chanceIf returns the chance of a need if the condition is 1, and 0 if it is 0.
func (s *Scout) chanceIf(condition, need int) float32 {
	return s.chance(d20 + 1 + (need-d20-1)&-condition)
}

// offense fills in the attackers, and returns the best bonus for a rebound.
func (s *Scout) offense(b *Board, w *survey, f *Facts) (rebound int) {
	r, players := s.rules, &b.attackers().Players
	passer, factor, rhythm, set := b.passer(r, -w.set), b.runFactor(r), one(b.Rhythm), uint64(one(b.Set))
	rebound = math.MinInt32
	for slot := range players {
		at, p, a := players[slot].Hex%hex.Count, s.player(b.Possession, &players[slot]), &f.Attackers[slot]
		level, covered, shots := w.court.level(at), w.covered[at/64]>>(at%64)&1, &p.shots[rhythm&1]
		w.court[at] |= 1
		end := s.clearRuns[at][min(factor*p.run, longestRun)&longestRun]
		a.Guarded, a.Covered = level != 0, covered != 0
		a.Shot, a.CutShot = shots[covered&set].worth(at, level), shots[0].worth(end, w.court.level(end))
		a.Pass, a.Screen = s.chance(passer.need(r, at, level != 0)), 0
		rebound = max(rebound, p.rebound-r.Rolls.Rebound.PerHex*at.ToBasket())
	}
	if w.court.level(passer.from) == 0 {
		return rebound
	}
	by := b.bestAdjacent(&w.guards, passer.from, hex.Count)
	goal := b.defenders().Players[by.slot()].Hex
	for slot := range players {
		p := s.player(b.Possession, &players[slot])
		f.Attackers[slot].Screen = s.chanceIf(one(reaches(players[slot].Hex, goal, factor*p.run)), p.screen+by.defense()+w.set)
	}
	return rebound
}

func (s *Scout) dribbles(b *Board, w *survey, f *Facts, shots *shotTable) {
	from := b.holder().Hex
	if b.OnBreak {
		taken := b.taken()
		for direction := range f.Dribble {
			end := b.dribbleEnd(s.rules, hex.Direction(direction), 0, taken)
			f.Dribble[direction] = shots.worth(end, w.court.level(end)) * float32(one(end != from))
		}
		return
	}
	for direction, end := range from.Neighbours() {
		open := b.mayDribbleOn(end) &^ int(w.court[end%hex.Count]) & 1
		f.Dribble[direction] = math.Float32frombits(math.Float32bits(shots.worth(end, w.court.level(end))) & -uint32(open))
	}
}

func (s *Scout) drive(b *Board, w *survey, f *Facts, holder *scouted) {
	r, at := s.rules, b.holder().Hex
	seconds := r.Offenses[b.attackers().Offense].Pace
	if b.OnBreak {
		seconds = int(b.BreakClock)
	}
	f.BreakSlack = (seconds-1)*holder.run*r.Rolls.Run.BreakFactor + rimDistance - at.ToBasket()
	if f.Drive, f.DriveShot = 0, 0; at.ToBasket() <= rimDistance {
		return
	}
	f.Drive = 1
	taken, contested := b.taken(), false
	for run := holder.run * b.runFactor(r); run > 0 && at.ToBasket() > rimDistance; run-- {
		by := b.bestAdjacent(&w.guards, at, at.ToBasket())
		if !by.present() {
			at = at.Step(hex.Basket, taken)
			taken = taken.With(at)
			continue
		}
		if contested {
			break
		}
		f.Drive, contested = s.chance(b.driveNeed(r, by, -w.set)), true
		w.guards[by.slot()], at = 0, b.defenders().Players[by.slot()].Hex
	}
	f.DriveShot = holder.shots[one(b.Rhythm)][0].worth(at, s.levelOf(b.bestAdjacent(&w.guards, at, hex.Count)))
}
