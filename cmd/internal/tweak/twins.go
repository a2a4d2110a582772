package tweak

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Loss is what a team's twin lacks. With no field set, that is the team's own abilities.
type Loss struct {
	// Player loses all abilities, and takes the Ratings too if there are any.
	Player  string
	Ratings *rules.Player
	// Offense or Defense names a Scheme that the twin may not use.
	Offense, Defense string
}

// Twins returns the ruleset with other teams: first one of its own, and then a twin of that for each Loss.
func Twins(r *rules.Ruleset, team *rules.Team, losses ...Loss) (*rules.Ruleset, error) {
	root := without(treeOf(r), "matchup")
	var roster []string
	for _, player := range team.Roster {
		roster = append(roster, player.Name)
	}
	original := with(at(root, "teams", team.Name), "roster", nodeOf(roster))
	teams := with(nil, "original", original)
	for i, loss := range losses {
		name, twin := fmt.Sprintf("twin #%d", i+1), without(original, "modifiers", "triggers")
		switch {
		case loss.Player != "":
			standIn := without(at(root, "players", loss.Player), "modifiers", "triggers")
			if loss.Ratings != nil {
				standIn = nodeOf(loss.Ratings)
			}
			*reach(root, "players", name) = *standIn
			changed := slices.Clone(roster)
			changed[slices.Index(roster, loss.Player)] = name
			twin = with(original, "roster", nodeOf(changed))
		case loss.Offense != "":
			twin = withoutScheme(root, original, "offenses", loss.Offense)
		case loss.Defense != "":
			twin = withoutScheme(root, original, "defenses", loss.Defense)
		}
		teams = with(teams, name, twin)
	}
	return compile(with(root, "teams", teams))
}

func withoutScheme(root, team *yaml.Node, section, scheme string) *yaml.Node {
	var kept []string
	for name := range entries(at(root, section)) {
		kept = append(kept, name)
	}
	if listed := at(team, section); listed != nil {
		_ = listed.Decode(&kept) // The ruleset has read it as names.
	}
	schemes := at(root, section)
	return with(team, section, nodeOf(slices.DeleteFunc(kept, func(name string) bool { return at(schemes, name) == at(schemes, scheme) })))
}
