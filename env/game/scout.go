package game

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Scout reads Facts off the boards of one ruleset. It holds the rules' formulas as tables, since
// every observation needs some thirty odds. It is safe for concurrent use.
type Scout struct {
	rules *rules.Ruleset
	// players is indexed by the set of Statuses, the seat and the place in the roster.
	players [256]*[2][rules.MaxRoster]scouted
	// weakest is the most that Statuses take off a defense.
	weakest int
	// around lists each hex's neighbours, one of them repeated for each that is off the court.
	around [hex.Count][hex.Directions]hex.Hex
	// covers holds, as bits, the hexes on which a defender makes a shot Read count.
	covers [hex.Count][2]uint64
	// clearRuns holds where a run toward the basket ends on an empty court, by its length.
	clearRuns [hex.Count][longestRun + 1]hex.Hex
	// chances holds the chance of each need, wrapped around the table's end if negative.
	chances [needRange]float32
}

const (
	// longestRun brings a player to the rim from anywhere.
	longestRun = 15
	needRange  = 512
	// levels is the number of guard levels: 0 for none, then one for each defense that a player can have.
	levels = 32
)

// scouted is one player under one set of Statuses.
type scouted struct {
	// shots is indexed by Rhythm, and by whether a Set defense hinders the shot.
	shots [2][2]*shotTable
	// guard has slot 0, and level is 1 << the player's guard level. Both are 0 for the Beaten.
	guard guard
	level uint32
	// rebound is the bonus for a ball at distance 0, and screen the need against a defense of 0.
	run, rebound, screen int
}

// shotTable holds the worth of a player's shot by guard level and band.
type shotTable [levels][8]float32

// shooter is what a shotTable depends on: what is added by finishing and by shooting, and the faces that make a Free Throw.
type shooter struct{ near, far, freeThrows int }

// NewScout returns the Scout for a ruleset.
func NewScout(r *rules.Ruleset) *Scout {
	s := &Scout{rules: r, weakest: int(r.Modifiers(rules.AllStatuses()).Penalty)}
	for need := -needRange / 2; need < needRange/2; need++ {
		s.chances[need&(needRange-1)] = float32(d20+1-onDie(need)) / d20
	}
	for at := range hex.Hex(hex.Count) {
		s.mapHex(at)
	}
	tables := map[shooter]*shotTable{}
	for status := range int(rules.AllStatuses()) + 1 {
		s.players[status] = new([2][rules.MaxRoster]scouted)
		for seat := range r.Teams {
			for place := range r.Teams[seat].Roster {
				s.players[status][seat][place] = s.scout(&Player{Status: rules.Status(status)}, &r.Teams[seat].Roster[place], tables)
			}
		}
	}
	return s
}

func (s *Scout) mapHex(at hex.Hex) {
	for direction, near := range at.Neighbours() {
		for turn := 1; near == hex.Off; turn++ {
			near = at.Neighbour(hex.Direction((direction + turn) % hex.Directions))
		}
		s.around[at][direction] = near
	}
	for other := range hex.Hex(hex.Count) {
		s.covers[at][other/64] |= uint64(one(at.Distance(other) <= s.rules.Shots.ReadRange)) << (other % 64)
	}
	for length := range s.clearRuns[at] {
		s.clearRuns[at][length] = runToward(at, hex.Basket, length, hex.Set{})
	}
}

func (s *Scout) levelOf(by guard) int {
	return (by.defense() + s.weakest + 1) * one(by.present())
}

func (s *Scout) defenseAt(level int) int { return level - s.weakest - 1 }

func (s *Scout) scout(player *Player, ratings *rules.Player, tables map[shooter]*shotTable) scouted {
	r := s.rules
	p := scouted{
		guard: asGuard(r, player, ratings, 0), run: runLength(r, player, ratings),
		rebound: scrambleBonus(r, player, 0) + ratings.Rebounding, screen: screenNeed(r, player, ratings, 0, 0),
	}
	p.level = uint32(one(p.guard.present())) << s.levelOf(p.guard)
	freeThrows := d20 + 1 - freeThrowNeed(r, ratings, touch(r, player))
	for rhythm := range 2 {
		for set := range 2 {
			bonus := touch(r, player) + rhythm*r.Statuses.RhythmBonus - set*r.Statuses.SetStrength
			key := shooter{ratings.Finishing + bonus, ratings.Shooting + bonus, freeThrows}
			if tables[key] == nil {
				tables[key] = s.tabulate(key)
			}
			p.shots[rhythm][set] = tables[key]
		}
	}
	return p
}

// tabulate works in whole numbers, so that the table is the same on every platform.
func (s *Scout) tabulate(by shooter) *shotTable {
	r, table := s.rules, new(shotTable)
	ratings := rules.Player{Finishing: by.near, Shooting: by.far}
	for level := range table {
		against := guard((s.defenseAt(level) + guardOffset) << 3 * one(level > 0))
		for band := range rules.ShotDistances {
			makes := d20 + 1 - shotNeed(r, band, against, shotRating(r, &ratings, band))
			fouls := r.Shots.FoulUpTo[band] * one(level > 0)
			table[level][band] = float32((d20*makes+fouls*(by.freeThrows-makes))*r.Shots.Points[band]) / (d20 * d20)
		}
	}
	return table
}

func (s *Scout) chance(need int) float32 { return s.chances[need&(needRange-1)] }

func (s *Scout) player(seat uint8, p *Player) *scouted {
	return &s.players[p.Status][seat&1][p.Place%rules.MaxRoster]
}
