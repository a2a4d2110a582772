package terminal

import (
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/rules"
)

var seatNames = [2]string{"Home", "Away"}

// side names a seat as the play-by-play does: by its team, where that tells the seats apart.
func (s *session) side(seat int) string {
	if teams := s.described.Matchup; s.Rules.NamesTeams() && teams[0] != teams[1] {
		return teams[seat]
	}
	return seatNames[seat]
}

// showMatchup tells the teams, unless each is named after its seat, and their stars.
func (s *session) showMatchup() {
	if teams := s.described.Matchup; !slices.EqualFunc(teams[:], seatNames[:], strings.EqualFold) {
		s.say("The home team is %s, and the away team is %s.", teams[0], teams[1])
	}
	for seat, roster := range s.described.Rosters {
		for _, player := range roster {
			if ability := s.described.Abilities[player.Name]; ability != "" {
				s.say("%s's %s: %s", s.side(seat), player.Name, ability)
			}
		}
	}
}

// schemeLabel names a Scheme, and its side if only one has it. It is empty if neither has.
func (s *session) schemeLabel(kind rules.ActionKind, scheme int, name string) string {
	switch home, away := s.Rules.Teams[0].HasScheme(kind, scheme), s.Rules.Teams[1].HasScheme(kind, scheme); {
	case home && away:
		return " " + name
	case !home && !away:
		return ""
	case s.Rules.Teams[s.Seat&1].HasScheme(kind, scheme):
		return " " + name + " (yours)"
	}
	return " " + name + " (theirs)"
}
