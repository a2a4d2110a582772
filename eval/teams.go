package eval

import (
	"cmp"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// seating settles the teams of a match's pairs.
type seating struct {
	// rules may have seats left open.
	rules *rules.Ruleset
	// follow tells that the teams change seats with the bots, and homeSide is the bot whose team rules has at home.
	follow   bool
	homeSide int
}

func (m *Match) seating() (s seating, err error) {
	teams := [2]string{m.A.Team, m.B.Team}
	if s.follow = cmp.Or(teams[0], teams[1]) != ""; teams[0] == "" {
		s.homeSide = 1 // So that the order of the bots does not change the other's team.
	}
	s.rules, err = m.Rules.Bring(teams[s.homeSide], teams[1-s.homeSide])
	return s, err
}

// matchups returns the rulesets of a pair's games, by the seat of bot A.
func (s seating) matchups(seed uint64, pair int) [2]*rules.Ruleset {
	drawn := s.rules
	if drawn.DrawsTeams() {
		drawn = drawn.DrawTeams(rng.Derive(seed, "matchup", pair))
	}
	both := [2]*rules.Ruleset{drawn, drawn}
	if s.follow {
		both[1-s.homeSide], _ = drawn.Matchup(drawn.Teams[1].Name, drawn.Teams[0].Name) // The names are its own.
	}
	return both
}
