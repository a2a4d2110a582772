package game

import (
	"math"
	"math/bits"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Facts is what a practised coach reads off the board. Chances are for Fundamentals, with Statuses,
// Rhythm, Set and the modifiers in force counted in, but no face-down card. A shot's worth is its expected points, Free Throws included.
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

// mark is a guard in one byte: the level, then the slot as in a guard. Zero is none.
type mark uint8

func (t *shotTable) worth(from *spot, by mark) float32 { return t[uint8(by)&^7|from.band] }

// survey is the working of Facts.
type survey struct {
	rules     *rules.Ruleset
	attackers *scoutedTeam
	// court holds the best guard of each spot, by its cell.
	court   [256]mark
	covered hex.Set
	taken   hex.Set
	guards  guards
	passer  passer
	// set is what a Set defense takes from each roll.
	set int
	// A drive meets the guard passed on the hex met, and ends on driveEnd under driveGuard.
	passed        guard
	met, driveEnd hex.Hex
	driveGuard    mark
	// dribbleEnds is filled on a break.
	dribbleEnds [hex.Directions]hex.Hex
}

// Facts fills in the facts of a View's board. They are the same for both seats.
func (s *Scout) Facts(v *View, f *Facts) { s.facts(s.Rules(v), &v.Board, f) }

func (s *Scout) facts(r *rules.Ruleset, b *Board, f *Facts) {
	var w survey
	w.rules, w.attackers = r, (*s.teams)[r.Teams[b.Possession&1].Index]
	w.set, w.taken = r.Statuses.SetStrength*one(b.Set), b.taken()
	defenseBonus := s.defense(b, &w, f)
	f.ReboundEdge = s.offense(b, &w, f) - defenseBonus + b.schemeRebounds(r) - r.Rolls.Rebound.DefenseBonus
	holder := w.attackers.player(b.holder())
	s.contacts(b, &w, f)
	s.dribbles(b, &w, f, holder.shots[one(b.Rhythm)][0])
	s.drive(b, &w, f, holder)
	if r.Book.Used {
		s.adjust(b, &w, f)
	}
	a := &f.Attackers[b.Ball]
	a.CutShot, a.Pass, a.Screen = f.DriveShot, 0, 0
}

// defense maps the guards, and returns the best bonus for a rebound.
func (s *Scout) defense(b *Board, w *survey, f *Facts) (rebound int) {
	players, team := &b.defenders().Players, (*s.teams)[w.rules.Teams[b.defending()&1].Index]
	var keys [rules.OnCourt]int
	rebound = math.MinInt32
	for slot := range players {
		player := players[slot]
		p, at := team.player(&player), s.spots[player.Hex]
		active := one(p.mark != 0)
		w.covered = w.covered.Union(at.covers[active])
		w.guards[slot] = p.guard - guard(slot*active)
		keys[slot] = (int(p.mark)-slot*active)<<8 | int(at.cell)
		rebound = max(rebound, p.rebound-at.reboundCost)
	}
	// The best guard writes last. Nine exchanges sort five keys.
	k0, k1, k2, k3, k4 := keys[0], keys[1], keys[2], keys[3], keys[4]
	k0, k3 = sorted(k0, k3)
	k1, k4 = sorted(k1, k4)
	k0, k2 = sorted(k0, k2)
	k1, k3 = sorted(k1, k3)
	k0, k1 = sorted(k0, k1)
	k2, k4 = sorted(k2, k4)
	k1, k2 = sorted(k1, k2)
	k3, k4 = sorted(k3, k4)
	k2, k3 = sorted(k2, k3)
	w.surround(k0)
	w.surround(k1)
	w.surround(k2)
	w.surround(k3)
	w.surround(k4)
	return rebound
}

func sorted(a, b int) (int, int) {
	swap := (b - a) & ((b - a) >> (bits.UintSize - 1))
	return a + swap, b - swap
}

// surround takes a mark above a cell, and writes it on the cell's six neighbours.
func (w *survey) surround(key int) {
	by, cell := mark(key>>8), uint8(key)
	w.court[cell-10], w.court[cell-9], w.court[cell-1], w.court[cell+1], w.court[cell+9], w.court[cell+10] = by, by, by, by, by, by
}

// chanceIf returns the chance of a need if the condition is 1, and 0 if it is 0.
func (s *Scout) chanceIf(condition, need int) float32 {
	return s.chance(d20 + 1 + (need-d20-1)&-condition)
}

// offense fills in the attackers' shots and passes, and returns the best bonus for a rebound.
func (s *Scout) offense(b *Board, w *survey, f *Facts) (rebound int) {
	players := &b.attackers().Players
	w.passer = b.passer(w.rules, -w.set)
	rebound = math.MinInt32
	for slot := range players {
		rebound = max(rebound, s.attacker(b, w, &players[slot], &f.Attackers[slot]))
	}
	return rebound
}

func (s *Scout) attacker(b *Board, w *survey, player *Player, a *AttackerFacts) (rebound int) {
	at, p := s.spots[player.Hex], w.attackers.player(player)
	by, shots := w.court[at.cell], &p.shots[one(b.Rhythm)]
	a.Guarded, a.Covered = by != 0, w.covered.Meets(at.alone)
	a.Shot = shots[one(a.Covered)&one(b.Set)].worth(at, by)
	end := s.spots[at.clearRuns[p.clearRuns[one(b.OnBreak)]&longestRun]]
	a.CutShot = shots[0].worth(end, w.court[end.cell])
	a.Pass, a.Screen = s.chance(w.passer.need(w.passer.from.Distance(player.Hex), at.atRim, one(by != 0))), 0
	return p.rebound - at.reboundCost
}

// contacts fills in the steals and the screens, of which there are none unless the holder is Guarded.
func (s *Scout) contacts(b *Board, w *survey, f *Facts) {
	holder, ratings := b.attacker(w.rules, b.Ball)
	marked := w.court[s.spots[holder.Hex].cell]
	if f.Steal = [rules.OnCourt]float32{}; marked == 0 {
		return
	}
	attackers, defenders := &b.attackers().Players, &b.defenders().Players
	for near := b.defendersWithin(holder.Hex).upTo(1); near != 0; near &= near - 1 {
		if slot := bits.TrailingZeros(uint(near)); w.guards[slot].present() {
			f.Steal[slot] = s.chance(stealNeed(w.rules, ratings, w.guards[slot].defense()))
		}
	}
	by := guard(marked) + s.unmarked
	goal, added, onBreak := defenders[by.slot()].Hex, by.defense()+w.set, one(b.OnBreak)
	for slot := range attackers {
		p := w.attackers.player(&attackers[slot])
		f.Attackers[slot].Screen = s.chanceIf(one(reaches(attackers[slot].Hex, goal, int(p.runs[onBreak]))), p.screen+added)
	}
}

func (s *Scout) dribbles(b *Board, w *survey, f *Facts, shots *shotTable) {
	from := b.holder().Hex
	if b.OnBreak {
		run := b.attackerRun(w.rules, b.Ball)
		for direction := range f.Dribble {
			end := b.straightRun(hex.Direction(direction), run, w.taken)
			w.dribbleEnds[direction] = end
			f.Dribble[direction] = shots.worth(s.spots[end], w.court[s.spots[end].cell]) * float32(one(end != from))
		}
		return
	}
	for direction, to := range from.Neighbours() {
		end := s.spots[to]
		open := end.dribbledOn &^ uint32(one(w.taken.Meets(end.alone)))
		f.Dribble[direction] = math.Float32frombits(math.Float32bits(shots.worth(end, w.court[end.cell])) & -open)
	}
}

func (s *Scout) drive(b *Board, w *survey, f *Facts, holder *scouted) {
	r, at := w.rules, b.holder().Hex
	seconds := r.Offenses[b.attackers().Offense].Pace
	if b.OnBreak {
		seconds = int(b.BreakClock)
	}
	f.BreakSlack = (seconds-1)*int(holder.runs[1]) + rimDistance - at.ToBasket()
	if f.Drive, f.DriveShot = 0, 0; at.ToBasket() <= rimDistance {
		return
	}
	f.Drive = 1
	contested := false
	for run := holder.runs[one(b.OnBreak)]; run > 0 && at.ToBasket() > rimDistance; run-- {
		var by guard
		if w.court[s.spots[at].cell] != 0 {
			by = b.bestAdjacent(&w.guards, at, at.ToBasket())
		}
		if !by.present() {
			at = at.Step(hex.Basket, w.taken)
			w.taken = w.taken.With(at)
			continue
		}
		if contested {
			break
		}
		w.passed, w.met = by, at
		f.Drive, contested = s.chance(b.driveNeed(r, by, -w.set)), true
		w.guards[by.slot()], at = 0, b.defenders().Players[by.slot()].Hex
	}
	end := s.spots[at]
	by := w.court[end.cell]
	if contested && by != 0 { // The court still shows the defender who was beaten.
		by = s.markOf(b.bestAdjacent(&w.guards, at, hex.Count))
	}
	f.DriveShot, w.driveEnd, w.driveGuard = holder.shots[one(b.Rhythm)][0].worth(end, by), at, by
}
