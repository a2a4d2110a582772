package game

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Scout reads Facts off the boards of one ruleset. It holds the rules' formulas as tables, since
// every observation needs some thirty odds. It is safe for concurrent use.
type Scout struct {
	rules *rules.Ruleset
	// teams follows the ruleset's AllTeams, so that one Scout reads every matchup. The pointer keeps a Scout comparable.
	teams *[]*scoutedTeam
	// unmarked is the difference between a guard and its mark.
	unmarked guard
	// spots is indexed by hex. The tables hold pointers, since the compiler works an element's address out again at each use.
	spots [256]*spot
	// chances holds the chance of each need, wrapped around the table's end if negative.
	chances [needRange]float32
}

const (
	// longestRun brings a player to the rim from anywhere.
	longestRun = 15
	needRange  = 512
)

// spot is one hex.
type spot struct {
	// cell numbers the hexes of a court with a margin, on which neighbours lie 1, 9 and 10 apart.
	cell, band uint8
	// dribbledOn is 1 if Half-Court Offense may dribble here.
	dribbledOn uint32
	// alone holds just this hex.
	alone hex.Set
	// atRim is 1 or 0, and reboundCost is what the way to the basket takes off a rebound.
	atRim, reboundCost int
	// covers holds no hex, for a Beaten defender, and then those on which one who stands here makes a shot Read count.
	covers [2]hex.Set
	// clearRuns holds where a run toward the basket ends on an empty court, by its length.
	clearRuns [longestRun + 1]hex.Hex
}

// scoutedTeam is indexed by the set of built-in Statuses and the place in the roster.
type scoutedTeam [statusSets][rules.MaxRoster]*scouted

const statusSets = rules.Beaten << 1

func (t *scoutedTeam) player(p *Player) *scouted {
	return t[p.Status%statusSets][p.Place%rules.MaxRoster]
}

// scouted is one player under one set of Statuses.
type scouted struct {
	// shots is indexed by Rhythm, and by whether a Set defense hinders the shot.
	shots [2][2]*shotTable
	// guard and mark have slot 0. Both are 0 for the Beaten.
	guard guard
	mark  mark
	// runs holds the length of a run in Half-Court Offense and on a break, and clearRuns the same up to longestRun.
	runs, clearRuns [2]uint8
	// rebound is the bonus for a ball at distance 0, and screen the need against a defense of 0.
	rebound, screen int
}

// shotTable holds the worth of a player's shot by 8 x the guard's level + the band. Level 0 is no guard,
// and each defense that a player can have has one above it. The padding keeps the tables' first lines
// out of each other's place in the cache.
type shotTable [256 + 16]float32

// shooter is what a shotTable depends on: what is added by finishing and by shooting, and the faces that make a Free Throw.
type shooter struct{ near, far, freeThrows int }

// NewScout returns the Scout for a ruleset and all its matchups.
func NewScout(r *rules.Ruleset) *Scout {
	s := &Scout{rules: r, teams: new([]*scoutedTeam), unmarked: guard(guardOffset-1-int(r.Modifiers(rules.AllStatuses()).Penalty)) << 3}
	for need := -needRange / 2; need < needRange/2; need++ {
		s.chances[need&(needRange-1)] = float32(d20+1-onDie(need)) / d20
	}
	s.spots[hex.Off] = new(spot)
	for at := range hex.Hex(hex.Count) {
		s.spots[at] = s.mapHex(at)
	}
	tables := map[shooter]*shotTable{}
	for _, team := range r.AllTeams {
		players := new(scoutedTeam)
		for status := range statusSets {
			for place := range team.Roster {
				players[status][place] = new(s.scout(&Player{Status: status}, &team.Roster[place], tables))
			}
		}
		*s.teams = append(*s.teams, players)
	}
	return s
}

func (s *Scout) mapHex(at hex.Hex) *spot {
	spot := &spot{alone: hex.Set{}.With(at), dribbledOn: uint32(new(Board).mayDribbleOn(at))}
	spot.cell, spot.band = uint8(int(at)+at.Column()), uint8(shotBand(at))
	spot.atRim, spot.reboundCost = one(at.ToBasket() <= rimDistance), s.rules.Rolls.Rebound.PerHex*at.ToBasket()
	for other := range hex.Hex(hex.Count) {
		if at.Distance(other) <= s.rules.Shots.ReadRange {
			spot.covers[1] = spot.covers[1].With(other)
		}
	}
	for length := range spot.clearRuns {
		spot.clearRuns[length] = runToward(at, hex.Basket, length, hex.Set{})
	}
	return spot
}

func (s *Scout) markOf(by guard) mark { return mark(by-s.unmarked) * mark(one(by.present())) }

func (s *Scout) scout(player *Player, ratings *rules.Player, tables map[shooter]*shotTable) scouted {
	r := s.rules
	p := scouted{
		guard:   asGuard(r, player, ratings, 0),
		rebound: scrambleBonus(r, player, 0) + ratings.Rebounding, screen: screenNeed(r, player, ratings, 0, 0),
	}
	p.mark = s.markOf(p.guard)
	for onBreak, factor := range [2]int{1, r.Rolls.Run.BreakFactor} {
		p.runs[onBreak] = uint8(factor * runLength(r, player, ratings))
		p.clearRuns[onBreak] = min(p.runs[onBreak], longestRun)
	}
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
	for level := range 256 / 8 {
		against := (guard(level<<3) + s.unmarked) * guard(one(level > 0))
		for band := range rules.ShotDistances {
			makes := d20 + 1 - shotNeed(r, band, against, shotRating(r, &ratings, band))
			fouls := r.Shots.FoulUpTo[band] * one(level > 0)
			table[level*8+band] = float32((d20*makes+fouls*(by.freeThrows-makes))*r.Shots.Points[band]) / (d20 * d20)
		}
	}
	return table
}

func (s *Scout) chance(need int) float32 { return s.chances[need&(needRange-1)] }

// Rules returns the matchup under which the Scout reads a View: the View's, if that is one of the Scout's ruleset.
func (s *Scout) Rules(v *View) *rules.Ruleset {
	if v.Rules == s.rules || v.Rules == nil || !s.rules.SameGame(v.Rules) {
		return s.rules
	}
	return v.Rules
}
