package game

import (
	"math/bits"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// adjuster works modifiers, and a Read that lies face up, into the Facts of one board.
type adjuster struct {
	moment
	scout     *Scout
	modifiers []active
	// rollers holds, for each kind of roll, the players whose rolls some modifier may change.
	rollers [block.LooseBall]people
	// bands has a bit for each distance from which they may change a shot.
	bands uint8
}

// prepare notes whom and where the modifiers may concern, but for those that the board alone rules out.
func (a *adjuster) prepare(s *Scout, r *rules.Ruleset, b *Board) {
	a.set(b, r)
	a.scout = s
	for i := range a.modifiers {
		x, whose := &a.modifiers[i], everyone
		if a.owner = x.seat; !a.mayHold(x.ability.If) {
			continue
		}
		switch by := x.ability.By; {
		case by == block.ThisPlayer || by.Chosen():
			whose = x.self
		case by == block.Team:
			whose = teamOf(x.seat)
		case by == block.Rivals || by == block.Opponent:
			whose = teamOf(x.seat ^ 1)
		}
		for rolls := x.ability.On & (1<<len(a.rollers) - 1); rolls != 0; rolls &= rolls - 1 {
			a.rollers[bits.TrailingZeros64(rolls)] |= whose
		}
		if x.ability.On&block.Shot.Bits() != 0 && whose&teamOf(b.Possession) != 0 {
			a.bands |= x.ability.Bands
		}
	}
}

func (a *adjuster) mayHold(c *block.Condition) bool {
	for i := 0; c != nil && i < len(c.Tests); i++ {
		if t := &c.Tests[i]; !t.Measure.OfPlayer() && t.Measure != block.PassLength {
			if value := a.measure(t); value < t.Min || value > t.Max {
				return false
			}
		}
	}
	return true
}

// sum adds the modifiers of one roll to a total.
func (a *adjuster) sum(total *boost, roll block.Roll, of parties, thrower uint8, sign int) {
	if a.rollers[roll]&of.actor == 0 {
		return
	}
	a.parties = of
	for i := range a.modifiers {
		x := &a.modifiers[i]
		if a.owner, a.self = x.seat, x.self; x.ability.On>>roll&1 == 0 {
			continue
		}
		if x.ability.Bands>>shotBand(a.at)&1 != 0 && a.involves(x.ability) && (x.ability.OnlyBands || a.holds(x.ability.If)) {
			total.add(x, thrower, sign)
		}
	}
}

// chance returns that of a roll, from its need under a bonus.
func (a *adjuster) chance(roll block.Roll, of parties, need func(bonus int) int) float32 {
	var total boost
	thrower, _ := of.actor.who()
	a.sum(&total, roll, of, thrower, 1)
	return rerolled(total.reroll(), a.scout.chance(need(total.bonus)))
}

// freeThrow returns the chance of an attacker's Free Throw. It is taken from the line, with nobody near.
func (a *adjuster) freeThrow(slot uint8) float32 {
	shooter, ratings := a.attacker(a.rules, slot)
	a.ball, a.at, a.guard, a.guardKnown = slot, a.rules.FreeThrow.Shooter, 0, true
	return a.chance(block.FreeThrow, a.against(slot, 0), func(bonus int) int { return freeThrowNeed(a.rules, ratings, touch(a.rules, shooter)+bonus) })
}

func (s *Scout) freeThrow(r *rules.Ruleset, b *Board, slot uint8) float32 {
	if r.Book.Rolls&block.FreeThrow.Bits() == 0 {
		shooter, ratings := b.attacker(r, slot)
		return s.chance(freeThrowNeed(r, ratings, touch(r, shooter)))
	}
	var a adjuster
	var room [fewActive]active
	a.modifiers = b.appendActive(room[:0], r, false, block.FreeThrow.Bits())
	a.prepare(s, r, b)
	return a.freeThrow(slot)
}

// shot corrects the worth of a shot that has a bonus besides its Statuses. A face-up Read is taken off that.
func (a *adjuster) shot(worth *float32, slot uint8, at hex.Hex, marked mark, bonus, read int) {
	var total boost
	by := (guard(marked) + a.scout.unmarked) * guard(one(marked != 0))
	of := a.against(slot, by)
	a.ball, a.at, a.guard, a.guardKnown = slot, at, by, true
	a.sum(&total, block.Shot, of, a.Possession, 1)
	if total.bonus == 0 && total.points == 0 && total.reroll() == NoReroll && read == 0 && (by == 0 || a.rollers[block.FreeThrow]&of.actor == 0) {
		return
	}
	r, band := a.rules, shotBand(at)
	shooter, ratings := a.attacker(r, slot)
	points, need := r.Shots.Points[band], shotNeed(r, band, by, shotRating(r, ratings, band)+touch(r, shooter)+bonus+total.bonus-read)
	*worth = rerolled(total.reroll(), a.scout.chance(need)) * float32(withExtra(points, total.points))
	if by != 0 {
		*worth += float32(r.Shots.FoulUpTo[band]) / d20 * (float32(points)*a.freeThrow(slot) - *worth)
	}
	*worth = min(*worth, highestWorth)
}

// highestWorth keeps the Facts within the bounds of the observations.
const highestWorth = 4

func (s *Scout) adjust(b *Board, w *survey, f *Facts) {
	var a adjuster
	var room [fewActive]active
	r := w.rules
	if a.modifiers = b.appendActive(room[:0], r, false, r.Book.Rolls); len(a.modifiers) == 0 && b.openRead == (hindrance{}) {
		return
	}
	a.prepare(s, r, b)
	read, attackers := &b.openRead, teamOf(b.Possession)
	if a.rollers[block.Pass]&person(b.Possession, b.Ball) != 0 || read.on(rules.GuessPass) != 0 {
		a.passes(w, f)
	}
	if (a.rollers[block.Drive]|a.rollers[block.Screen])&attackers != 0 || read.on(rules.GuessMove) != 0 {
		a.moves(w, f)
	}
	for slot := uint8(0); slot < rules.OnCourt && a.rollers[block.Steal] != 0; slot++ {
		if a.rollers[block.Steal]&person(b.defending(), slot) != 0 && b.defendersWithin(b.holder().Hex).upTo(1)&^b.beaten()>>slot&1 != 0 {
			_, holder := b.attacker(r, b.Ball)
			f.Steal[slot] = a.chance(block.Steal, b.challenging(slot), func(bonus int) int { return stealNeed(r, holder, b.defenseOf(r, slot)+bonus) })
		}
	}
	if a.rollers[block.Rebound] != 0 {
		var total boost
		attacker, _ := b.bestScrambler(r, b.Possession, hex.Basket, true)
		defender, _ := b.bestScrambler(r, b.defending(), hex.Basket, true)
		own, other := person(b.Possession, attacker), person(b.defending(), defender)
		a.sum(&total, block.Rebound, parties{actor: own, facing: other}, b.Possession, 1)
		a.sum(&total, block.Rebound, parties{actor: other, facing: own}, b.Possession, -1)
		f.ReboundEdge += total.bonus
	}
	if shooters := a.rollers[block.Shot] | a.rollers[block.FreeThrow]; read.on(rules.GuessShot) != 0 {
		a.shots(w, f, everyone)
	} else if shooters&attackers != 0 {
		a.shots(w, f, shooters)
	}
}

func (a *adjuster) passes(w *survey, f *Facts) {
	for slot, player := range &a.attackers().Players {
		at, by := a.scout.spots[player.Hex], guard(0)
		if marked := w.court[at.cell]; marked != 0 {
			by = guard(marked) + a.scout.unmarked
		}
		f.Attackers[slot].Pass = a.chance(block.Pass, a.passing(uint8(slot), by), func(bonus int) int {
			passer := w.passer
			passer.open += a.openRead.on(rules.GuessPass) - bonus
			return passer.need(passer.from.Distance(player.Hex), at.atRim, one(by != 0))
		})
	}
}

func (a *adjuster) moves(w *survey, f *Facts) {
	r, hindered, from := a.rules, w.set+a.openRead.on(rules.GuessMove), a.at
	if by := a.ballGuard(); by.present() {
		for slots := a.reaching(r, a.defenders().Players[by.slot()].Hex) &^ (1 << a.Ball); slots != 0; slots &= slots - 1 {
			slot := uint8(bits.TrailingZeros(uint(slots)))
			screener, ratings := a.attacker(r, slot)
			f.Attackers[slot].Screen = a.chance(block.Screen, a.against(slot, by), func(bonus int) int { return screenNeed(r, screener, ratings, by.defense(), bonus-hindered) })
		}
	}
	if w.passed.present() {
		a.at, a.guardKnown = w.met, false
		f.Drive = a.chance(block.Drive, a.against(a.Ball, w.passed), func(bonus int) int { return a.driveNeed(r, w.passed, bonus-hindered) })
		a.at, a.guardKnown = from, false
	}
}

func (a *adjuster) shots(w *survey, f *Facts, shooters people) {
	spots, rhythm, read := &a.scout.spots, a.rhythmBonus(a.rules), a.openRead.on(rules.GuessShot)
	changed := a.bands | -uint8(one(read != 0 || a.rollers[block.FreeThrow] != 0))
	for shooters &= teamOf(a.Possession); shooters != 0; shooters &= shooters - 1 {
		_, slot := shooters.who()
		player, known := &a.attackers().Players[slot], &f.Attackers[slot]
		at, covered := spots[player.Hex], one(known.Covered)
		if changed>>at.band&1 != 0 {
			a.shot(&known.Shot, slot, player.Hex, w.court[at.cell], rhythm-covered*w.set, covered*read)
		}
		if slot != a.Ball {
			if end := at.clearRuns[w.attackers.player(player).clearRuns[one(a.OnBreak)]&longestRun]; changed>>spots[end].band&1 != 0 {
				a.shot(&known.CutShot, slot, end, w.court[spots[end].cell], 0, 0)
			}
			continue
		}
		if at.atRim == 0 && changed>>spots[w.driveEnd].band&1 != 0 {
			a.shot(&f.DriveShot, slot, w.driveEnd, w.driveGuard, rhythm, 0)
		}
		for direction, end := range player.Hex.Neighbours() {
			if a.OnBreak {
				end = w.dribbleEnds[direction]
			}
			if changed>>spots[end].band&1 != 0 && f.Dribble[direction] != 0 {
				a.shot(&f.Dribble[direction], slot, end, w.court[spots[end].cell], rhythm, 0)
			}
		}
	}
}

// SameOdds reports whether two boards agree in all that modifiers can ask about, besides the court.
func (b *Board) SameOdds(other *Board, r *rules.Ruleset) bool {
	for seat := range b.Teams {
		ours, theirs := &b.Teams[seat], &other.Teams[seat]
		if ours.Score != theirs.Score || ours.Fouls != theirs.Fouls || ours.Timeouts != theirs.Timeouts || ours.Offense != theirs.Offense || ours.Defense != theirs.Defense ||
			r.Book.CountsCards && (ours.HandSize != theirs.HandSize || ours.DeckSize != theirs.DeckSize || ours.Reacting != theirs.Reacting) {
			return false
		}
		x, y := &b.ongoing[seat], &other.ongoing[seat]
		if x.Statuses != y.Statuses || x.Spent != y.Spent || !slices.Equal(x.started(), y.started()) {
			return false
		}
	}
	return b.GameClock == other.GameClock && b.ShotClock == other.ShotClock && b.Period == other.Period && b.openRead == other.openRead
}
