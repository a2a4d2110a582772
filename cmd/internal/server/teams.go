package server

import (
	"cmp"

	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// matchup seats the teams that a request asks for, and those that the game's bots bring.
func (a *api) matchup(asked []string, bots [2]*servedBot) (*rules.Ruleset, error) {
	if asked != nil && len(asked) != 2 {
		return nil, badinput.Errorf(`teams lists home and away, each a name or null; send "teams": ["TEAM", null]`)
	}
	var teams [2]string
	copy(teams[:], asked)
	for seat, bot := range bots {
		switch {
		case bot == nil:
			teams[seat] = cmp.Or(teams[seat], a.callerTeam)
		case teams[seat] == "":
			teams[seat] = bot.Team
		case bot.Team != "" && suggest.Fold(teams[seat]) != suggest.Fold(bot.Team):
			return nil, badinput.Errorf("bot %s coaches %s, not %.60q; send null for its team", bot.Name, bot.Team, teams[seat])
		}
	}
	return a.rules.Bring(teams[0], teams[1])
}

func describeGame(q seatRequest) (any, error) { return table.Describe(q.game.table.Rules()), nil }
