package rules

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

type matchupForm struct {
	Home string `yaml:",omitempty"`
	Away string `yaml:",omitempty"`
}

// TeamNames returns the names of AllTeams.
func (r *Ruleset) TeamNames() []string {
	names := make([]string, len(r.AllTeams))
	for i := range r.AllTeams {
		names[i] = r.AllTeams[i].Name
	}
	return names
}

// NamesTeams reports whether the file has teams of its own naming, and not just "home" and "away".
func (r *Ruleset) NamesTeams() bool { return r.form.Teams.named != nil }

// DrawsTeams reports whether a seat's team is left for [Ruleset.DrawTeams] to pick.
// Until then Teams holds the first teams of the file.
func (r *Ruleset) DrawsTeams() bool { return r.open != [2]bool{} }

// Matchup returns the ruleset with two of its teams in the seats. An empty name leaves that seat as it is.
// All matchups have the same actions and observations, so what was made for one plays the others.
func (r *Ruleset) Matchup(home, away string) (*Ruleset, error) {
	indexes, open := [2]int{r.Teams[0].Index, r.Teams[1].Index}, r.open
	for seat, name := range [2]string{home, away} {
		if name == "" {
			continue
		}
		index := slices.IndexFunc(r.AllTeams, func(team Team) bool { return team.Name == name })
		if index < 0 {
			var err error
			if index, err = lookUp("team", name, r.TeamNames()); err != nil {
				return nil, err
			}
		}
		indexes[seat], open[seat] = index, false
	}
	return r.seated(indexes, open), nil
}

// DrawTeams returns the matchup of one game. Each seat that is left open gets a team other than its rival's, if there is one.
func (r *Ruleset) DrawTeams(seed uint64) *Ruleset {
	if !r.DrawsTeams() {
		return r
	}
	stream, count := rng.Stream(rng.Derive(seed, "teams")), len(r.AllTeams)
	indexes := [2]int{r.Teams[0].Index, r.Teams[1].Index}
	if r.open[0] && r.open[1] {
		indexes[1] = stream.IntN(count)
	}
	for seat, open := range r.open {
		if open {
			indexes[seat] = (indexes[1-seat] + 1 + stream.IntN(max(1, count-1))) % count
			break
		}
	}
	return r.seated(indexes, [2]bool{})
}

// SameGame reports whether two rulesets differ at most in their matchups.
func (r *Ruleset) SameGame(other *Ruleset) bool { return r.fingerprint == other.fingerprint }

func (r *Ruleset) seated(indexes [2]int, open [2]bool) *Ruleset {
	if indexes == [2]int{r.Teams[0].Index, r.Teams[1].Index} && open == r.open {
		return r
	}
	seated := *r
	seated.seat(indexes, open)
	return &seated
}

// seat shows in an open seat the first team that is not the rival.
func (r *Ruleset) seat(indexes [2]int, open [2]bool) {
	if open[0] && open[1] {
		indexes[1] = 1
	}
	for seat := range indexes {
		if open[seat] {
			indexes[seat] = 0
			if indexes[1-seat] == 0 {
				indexes[seat] = min(1, len(r.AllTeams)-1)
			}
		}
		r.Teams[seat] = r.AllTeams[indexes[seat]]
	}
	r.open, r.paired = open, indexes != [2]int{0, 1}
	if r.NamesTeams() {
		r.paired = open != [2]bool{true, true}
	}
}

func (c compiler) matchup() (err error) {
	r, written := c.rules, c.form.Matchup
	indexes, open := [2]int{0, 1}, [2]bool{r.NamesTeams(), r.NamesTeams()}
	for seat, name := range [2]string{written.Home, written.Away} {
		if suggest.Fold(name) == "" {
			continue
		}
		if indexes[seat], err = lookUp("team", name, r.TeamNames()); err != nil {
			return c.doc.Errorf(at("matchup", teamKeys[seat]), "%v", err)
		}
		open[seat] = false
	}
	c.form.Matchup = matchupForm{}
	r.seat(indexes, open)
	return nil
}

func (r *Ruleset) matchupForm() matchupForm {
	var names [2]string
	for seat := range names {
		if r.paired && !r.open[seat] {
			names[seat] = r.Teams[seat].Name
		}
	}
	return matchupForm{names[0], names[1]}
}
