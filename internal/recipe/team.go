package recipe

import (
	"fmt"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// TeamSetting is the key, among a checkpoint's settings, of the team that it was exported with.
const TeamSetting = "exported_team"

// withTeam adds to the warning if the ruleset lacks the checkpoint's own team.
func (p Recipe) withTeam(bot agents.Bot, r *rules.Ruleset, warning string) (agents.Bot, string, error) {
	if p.Team != "" {
		bot, err := bot.WithTeam(r, p.Team)
		return bot, warning, err
	}
	if p.Checkpoint == nil || p.Checkpoint.Origin.Settings[TeamSetting] == "" {
		return bot, warning, nil
	}
	own := p.Checkpoint.Origin.Settings[TeamSetting]
	if coach, err := bot.WithTeam(r, own); err == nil {
		return coach, warning, nil
	}
	return bot, strings.TrimPrefix(fmt.Sprintf("%s; its team %.60q is not in ruleset %q, so it brings none", warning, own, r.Name), "; "), nil
}

// CheckSeat refuses to let a bot that has a team play a seat that has another.
func CheckSeat(bot agents.Bot, r *rules.Ruleset, seat int) error {
	if seated := r.Teams[seat].Name; bot.Team != "" && bot.Team != seated {
		return badinput.Errorf("the bot coaches %s, but seat %d has %s; start the game with the bot's team in that seat", bot.Team, seat, seated)
	}
	return nil
}
