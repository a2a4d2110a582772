package game

import (
	"math"
	"math/bits"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// This file turns ratings, Statuses and places into the face that a d20 must show.
// The engine and the Scout both use it, so shown odds are the true ones.

// rimDistance is where runs toward the basket or a player end.
const rimDistance = 1

// guard is the un-Beaten defender with the best defense next to a hex, packed so that the better
// of two is the larger number: the defense, then the lower slot. Zero is no guard.
type guard uint16

const guardOffset = 64 // A Tired defender's defense may be negative.

func (g guard) present() bool { return g != 0 }
func (g guard) slot() uint8   { return 7 - uint8(g&7) }
func (g guard) defense() int  { return int(g>>3) - guardOffset }

// guards holds each defender as a guard: zero for one who is Beaten.
type guards [rules.OnCourt]guard

func (b *Board) attacker(r *rules.Ruleset, slot uint8) (*Player, *rules.Player) {
	player := &b.attackers().Players[slot]
	return player, &r.Teams[b.Possession&1].Roster[player.Place]
}

func (b *Board) defender(r *rules.Ruleset, slot uint8) (*Player, *rules.Player) {
	player := &b.defenders().Players[slot]
	return player, &r.Teams[^b.Possession&1].Roster[player.Place]
}

// The board is close to random, so in hot code a condition is a factor of 0 or 1 and not a branch.

// larger is max where the result indexes a table, for which the compiler would emit a branch.
func larger(a, b int) int { return a - (a-b)&((a-b)>>(bits.UintSize-1)) }

func fatigue(r *rules.Ruleset, player *Player) int {
	return int(r.Modifiers(player.Status).Penalty)
}

func (b *Board) defenseOf(r *rules.Ruleset, slot uint8) int {
	player, ratings := b.defender(r, slot)
	return ratings.Defense - fatigue(r, player)
}

func asGuard(r *rules.Ruleset, player *Player, ratings *rules.Player, slot int) guard {
	return guard(((ratings.Defense-fatigue(r, player)+guardOffset)<<3 + 7 - slot) * one(!player.has(rules.Beaten)))
}

// reach holds each defender's distance to a hex, a byte each, so that one subtraction compares all five.
type reach uint64

func (b *Board) defendersWithin(at hex.Hex) reach {
	p := &b.defenders().Players
	return reach(at.Distance(p[0].Hex)|at.Distance(p[1].Hex)<<8|at.Distance(p[2].Hex)<<16|at.Distance(p[3].Hex)<<24) | reach(at.Distance(p[4].Hex))<<32
}

// upTo returns a bit for each defender within a distance below 128.
func (r reach) upTo(distance int) int {
	const ones, topBits, gather = 0x0101010101, 0x8080808080, 0x0002040810204081
	return int((reach(0x80+distance)*ones - r) & topBits * gather >> 56)
}

// beaten returns a bit for each Beaten defender.
func (b *Board) beaten() int {
	p := &b.defenders().Players
	bit := func(slot int) int { return int(p[slot].Status&rules.Beaten) << slot }
	return (bit(0) | bit(1) | bit(2) | bit(3) | bit(4)) / int(rules.Beaten)
}

// bestOf returns the best guard among a set of defenders.
func (b *Board) bestOf(r *rules.Ruleset, set int) (best guard) {
	for ; set != 0; set &= set - 1 {
		slot := bits.TrailingZeros(uint(set))
		player, ratings := b.defender(r, uint8(slot))
		best = max(best, asGuard(r, player, ratings, slot))
	}
	return best
}

// guardOf takes a hex on which no defender stands.
func (b *Board) guardOf(r *rules.Ruleset, at hex.Hex) guard {
	return b.bestOf(r, b.defendersWithin(at).upTo(1))
}

// inTheWay returns the defender whom a drive from a hex must beat.
func (b *Board) inTheWay(r *rules.Ruleset, at hex.Hex) guard {
	var all guards
	for slot := range all {
		player, ratings := b.defender(r, uint8(slot))
		all[slot] = asGuard(r, player, ratings, slot)
	}
	return b.bestAdjacent(&all, at, at.ToBasket())
}

func (b *Board) bestAdjacent(all *guards, at hex.Hex, nearerThan int) guard {
	p, from := &b.defenders().Players, &adjacent[at%hex.Count]
	counted := func(slot int) int {
		return int(all[slot]) & ((int(from[p[slot].Hex%hex.Count]) - nearerThan) >> (bits.UintSize - 1))
	}
	return guard(max(counted(0), counted(1), counted(2), counted(3), counted(4)))
}

// adjacent holds, for two hexes that are neighbours, the second's distance to the basket; for others, more than any limit.
var adjacent = func() (table [hex.Count][hex.Count]uint8) {
	for at := range hex.Hex(hex.Count) {
		for other := range hex.Hex(hex.Count) {
			table[at][other] = uint8(other.ToBasket() + hex.Count*one(at.Distance(other) != 1))
		}
	}
	return table
}()

// nearestDefender returns the un-Beaten defender nearest a hex, the lowest slot among equals.
// With all five Beaten, the distance is farther than any on the court.
func (b *Board) nearestDefender(at hex.Hex) (slot uint8, distance int) {
	const slots = 8
	least := hex.Count * slots
	for i, player := range &b.defenders().Players {
		least = min(least, (at.Distance(player.Hex)+int(player.Status&rules.Beaten)*hex.Count)*slots+i)
	}
	return uint8(least % slots), least / slots
}

func (b *Board) rhythmBonus(r *rules.Ruleset) int { return r.Statuses.RhythmBonus * one(b.Rhythm) }

func (b *Board) pressure(r *rules.Ruleset) int { return r.Defenses[b.defenders().Defense].Pressure }

func shotBand(at hex.Hex) int { return int(bands[at]) }

var bands = func() (table [256]uint8) {
	for at := range hex.Hex(hex.Count) {
		table[at] = uint8(min(at.ToBasket(), rules.ShotDistances-1))
	}
	return table
}()

// touch is what a shooter's Statuses add to a shot.
func touch(r *rules.Ruleset, player *Player) int {
	return int(r.Modifiers(player.Status).Shot) - fatigue(r, player)
}

func shotRating(r *rules.Ruleset, shooter *rules.Player, band int) int {
	return shooter.Shooting + (shooter.Finishing-shooter.Shooting)*one(band <= r.Shots.FinishingUpTo)
}

// shotNeed takes all that is added to the roll. A natural 1 misses and a natural 20 scores.
func shotNeed(r *rules.Ruleset, band int, by guard, added int) int {
	open := r.Shots.Open[band]
	return max(2, min(d20, open+(r.Shots.Contested[band]+by.defense()-open)*one(by != 0)-added))
}

func freeThrowNeed(r *rules.Ruleset, ratings *rules.Player, touch int) int {
	band := shotBand(r.FreeThrow.Shooter)
	return shotNeed(r, band, 0, shotRating(r, ratings, band)+touch)
}

// passer holds what all of the holder's passes have in common.
type passer struct {
	from hex.Hex
	// open is the need of a pass of up to free hexes to a free teammate. A guard adds guarded, and at the rim atRim too.
	open, free, guarded, atRim int
}

func (b *Board) passer(r *rules.Ruleset, bonus int) passer {
	player, ratings := b.attacker(r, b.Ball)
	numbers := &r.Rolls.Pass
	return passer{player.Hex, numbers.Number - ratings.Passing + fatigue(r, player) - bonus, numbers.FreeDistance, numbers.Guarded + b.pressure(r), numbers.GuardedAtRim}
}

// need takes 1 or 0 for each of the receiver's conditions.
func (p *passer) need(distance, atRim, guarded int) int {
	return d20 - larger(0, d20-p.open-larger(0, distance-p.free)-(p.guarded+p.atRim*atRim)*guarded)
}

func (b *Board) driveNeed(r *rules.Ruleset, by guard, bonus int) int {
	driver, ratings := b.attacker(r, b.Ball)
	return r.Rolls.Drive.Number + by.defense() + b.pressure(r) - ratings.Speed + fatigue(r, driver) - b.rhythmBonus(r) - bonus
}

func screenNeed(r *rules.Ruleset, screener *Player, ratings *rules.Player, defense, bonus int) int {
	return r.Rolls.Screen.Number + defense - ratings.Rebounding + fatigue(r, screener) - bonus
}

func (b *Board) fakeNeed(r *rules.Ruleset, by guard, bonus int) int {
	faker, ratings := b.attacker(r, b.Ball)
	return r.Rolls.Fake.Number + by.defense() - ratings.Shooting + fatigue(r, faker) - bonus
}

// stealNeed leaves out the faces that are a foul.
func stealNeed(r *rules.Ruleset, holder *rules.Player, added int) int {
	return larger(r.Rolls.Steal.FoulUpTo+1, r.Rolls.Steal.Number+holder.Passing-added)
}

// scrambleBonus is what a player adds to the roll for a ball at some distance, before any rebounding.
func scrambleBonus(r *rules.Ruleset, player *Player, distance int) int {
	return -r.Rolls.Rebound.PerHex*distance - fatigue(r, player)
}

// bestScrambler returns a team's best placed player for a ball that comes down on a hex, and the bonus on the roll.
func (b *Board) bestScrambler(r *rules.Ruleset, seat uint8, ball hex.Hex, rebound bool) (slot uint8, bonus int) {
	best := math.MinInt32
	for i := range b.Teams[seat].Players {
		player := &b.Teams[seat].Players[i]
		value := scrambleBonus(r, player, ball.Distance(player.Hex)) + r.Teams[seat].Roster[player.Place].Rebounding*one(rebound)
		best = max(best, value<<3+7-i)
	}
	return uint8(7 - best&7), best >> 3
}

func (b *Board) schemeRebounds(r *rules.Ruleset) int {
	return r.Offenses[b.attackers().Offense].Rebounds - r.Defenses[b.defenders().Defense].Rebounds
}
