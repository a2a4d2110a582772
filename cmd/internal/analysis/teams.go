package analysis

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// teams are those that a bot may coach in a study.
type teams []rules.Team

func teamsOf(r *rules.Ruleset, bot agents.Bot) teams {
	if own, err := r.Team(bot.Team); err == nil {
		return teams{*own}
	}
	if r.DrawsTeams() {
		return r.AllTeams
	}
	return r.Teams[:]
}

// copies is the number of a card in a deck, averaged over the teams.
func (t teams) copies(card int) (sum float64) {
	for i := range t {
		sum += float64(t[i].Deck[card])
	}
	return sum / float64(len(t))
}

// have reports whether any of the teams may use a Scheme.
func (t teams) have(kind rules.ActionKind, scheme int) bool {
	return slices.ContainsFunc(t, func(team rules.Team) bool { return team.HasScheme(kind, scheme) })
}
