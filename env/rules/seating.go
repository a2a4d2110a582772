package rules

import "github.com/halfcourt-rl/halfcourt/internal/suggest"

// SeatedTeams returns the names of the home and the away team, and "" for a seat that is left open.
func (r *Ruleset) SeatedTeams() (names [2]string) {
	for seat, open := range r.open {
		if !open {
			names[seat] = r.Teams[seat].Name
		}
	}
	return names
}

// Bring is [Ruleset.Matchup] for coaches who may bring a team. If both seats have theirs already, and
// one coach alone brings the other seat's, the two teams change places.
func (r *Ruleset) Bring(home, away string) (*Ruleset, error) {
	switch {
	case r.DrawsTeams():
	case away == "" && suggest.Fold(home) == suggest.Fold(r.Teams[1].Name):
		away = r.Teams[0].Name
	case home == "" && suggest.Fold(away) == suggest.Fold(r.Teams[0].Name):
		home = r.Teams[1].Name
	}
	return r.Matchup(home, away)
}

// Team finds one of AllTeams by its name.
func (r *Ruleset) Team(name string) (*Team, error) {
	index, err := lookUp("team", name, r.TeamNames())
	if err != nil {
		return nil, err
	}
	return &r.AllTeams[index], nil
}

// HasScheme reports whether the team may use one of the ruleset's Offenses, for SetOffense, or else of its Defenses.
func (t *Team) HasScheme(kind ActionKind, scheme int) bool {
	if kind == SetOffense {
		return t.Offenses>>scheme&1 != 0
	}
	return t.Defenses>>scheme&1 != 0
}
