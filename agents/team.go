package agents

import (
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// WithTeam returns the bot as the coach of one of a ruleset's teams, which is added to its name and its ID.
func (b Bot) WithTeam(r *rules.Ruleset, name string) (Bot, error) {
	team, err := r.Team(name)
	if err != nil {
		return Bot{}, err
	}
	written := team.Name
	if strings.ContainsAny(written, `="`) {
		written = strconv.Quote(written)
	}
	b.Team, b.Name = team.Name, b.Name+",team="+written
	if b.ID != "" {
		b.ID += ",team=" + written
	}
	return b, nil
}
