package game

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// This file turns ratings, Statuses and places into the face that a d20 must show.
// The engine and the published Facts both use it, so shown odds are the true ones.

// rimDistance is where runs toward the basket or a player end.
const rimDistance = 1

// guard is the un-Beaten defender with the best defense next to a hex.
type guard struct {
	present bool
	slot    uint8
	defense int8
}

func (b *Board) attacker(r *rules.Ruleset, slot uint8) (*Player, *rules.Player) {
	player := &b.attackers().Players[slot]
	return player, &r.Teams[b.Possession&1].Roster[player.Place]
}

func (b *Board) defender(r *rules.Ruleset, slot uint8) (*Player, *rules.Player) {
	player := &b.defenders().Players[slot]
	return player, &r.Teams[^b.Possession&1].Roster[player.Place]
}

func fatigue(r *rules.Ruleset, player *Player) int {
	if player.has(rules.Tired) {
		return r.Statuses.TiredPenalty
	}
	return 0
}

func (b *Board) defenseOf(r *rules.Ruleset, slot uint8) int {
	player, ratings := b.defender(r, slot)
	return ratings.Defense - fatigue(r, player)
}

func (b *Board) guardOf(r *rules.Ruleset, at hex.Hex) guard {
	return b.bestAdjacent(r, at, hex.Count, nobody)
}

// inTheWay returns the defender whom a drive from a hex must beat.
func (b *Board) inTheWay(r *rules.Ruleset, at hex.Hex) guard {
	return b.bestAdjacent(r, at, at.ToBasket(), nobody)
}

func (b *Board) bestAdjacent(r *rules.Ruleset, at hex.Hex, nearerThan int, except uint8) (best guard) {
	for slot := range uint8(rules.OnCourt) {
		player := &b.defenders().Players[slot]
		if at.Distance(player.Hex) != 1 || player.has(rules.Beaten) || player.Hex.ToBasket() >= nearerThan || slot == except {
			continue
		}
		if defense := int8(b.defenseOf(r, slot)); !best.present || defense > best.defense {
			best = guard{true, slot, defense}
		}
	}
	return best
}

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

func (b *Board) rhythmBonus(r *rules.Ruleset) int {
	if b.Rhythm {
		return r.Statuses.RhythmBonus
	}
	return 0
}

func (b *Board) pressure(r *rules.Ruleset) int { return r.Defenses[b.defenders().Defense].Pressure }

func shotBand(at hex.Hex) int { return min(at.ToBasket(), rules.ShotDistances-1) }

// touch is what a shooter's Statuses add to a shot.
func touch(r *rules.Ruleset, player *Player) int {
	bonus := -fatigue(r, player)
	if player.has(rules.Hot) {
		bonus += r.Statuses.HotBonus
	}
	if player.has(rules.Cold) {
		bonus -= r.Statuses.ColdPenalty
	}
	return bonus
}

// shotNeed counts a natural 1 as a miss and a natural 20 as a make. The bonus includes the shooter's touch.
func shotNeed(r *rules.Ruleset, shooter *rules.Player, band int, by guard, bonus int) int {
	number, rating := r.Shots.Open[band], shooter.Shooting
	if by.present {
		number = r.Shots.Contested[band] + int(by.defense)
	}
	if band <= r.Shots.FinishingUpTo {
		rating = shooter.Finishing
	}
	return max(2, min(d20, number-rating-bonus))
}

func freeThrowNeed(r *rules.Ruleset, player *Player, ratings *rules.Player) int {
	return shotNeed(r, ratings, shotBand(r.FreeThrow.Shooter), guard{}, touch(r, player))
}

func (b *Board) passNeed(r *rules.Ruleset, to hex.Hex, guarded bool, bonus int) int {
	passer, ratings := b.attacker(r, b.Ball)
	numbers := &r.Rolls.Pass
	number := numbers.Number + max(0, passer.Hex.Distance(to)-numbers.FreeDistance)
	if guarded {
		number += numbers.Guarded + b.pressure(r)
		if to.ToBasket() <= rimDistance {
			number += numbers.GuardedAtRim
		}
	}
	return min(d20, number-ratings.Passing+fatigue(r, passer)-bonus)
}

func (b *Board) driveNeed(r *rules.Ruleset, by guard, bonus int) int {
	driver, ratings := b.attacker(r, b.Ball)
	return r.Rolls.Drive.Number + int(by.defense) + b.pressure(r) - ratings.Speed + fatigue(r, driver) - b.rhythmBonus(r) - bonus
}

func (b *Board) screenNeed(r *rules.Ruleset, slot uint8, by guard, bonus int) int {
	screener, ratings := b.attacker(r, slot)
	return r.Rolls.Screen.Number + int(by.defense) - ratings.Rebounding + fatigue(r, screener) - bonus
}

func (b *Board) fakeNeed(r *rules.Ruleset, by guard, bonus int) int {
	faker, ratings := b.attacker(r, b.Ball)
	return r.Rolls.Fake.Number + int(by.defense) - ratings.Shooting + fatigue(r, faker) - bonus
}

// stealNeed leaves out the faces that are a foul.
func (b *Board) stealNeed(r *rules.Ruleset, slot uint8, bonus int) int {
	_, holder := b.attacker(r, b.Ball)
	return max(r.Rolls.Steal.FoulUpTo+1, r.Rolls.Steal.Number+holder.Passing-b.defenseOf(r, slot)-bonus)
}

// bestScrambler returns a team's best placed player for a ball that comes down on a hex, and the bonus on the roll.
func (b *Board) bestScrambler(r *rules.Ruleset, seat uint8, ball hex.Hex, rebound bool) (slot uint8, bonus int) {
	for i := range b.Teams[seat].Players {
		player := &b.Teams[seat].Players[i]
		value := -r.Rolls.Rebound.PerHex*ball.Distance(player.Hex) - fatigue(r, player)
		if rebound {
			value += r.Teams[seat].Roster[player.Place].Rebounding
		}
		if i == 0 || value > bonus {
			slot, bonus = uint8(i), value
		}
	}
	return slot, bonus
}

func (b *Board) schemeRebounds(r *rules.Ruleset) int {
	return r.Offenses[b.attackers().Offense].Rebounds - r.Defenses[b.defenders().Defense].Rebounds
}
