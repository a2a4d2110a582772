package suite

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

// Enter makes a specifier's bot for each stage, and starts its result. If the bot cannot play the transfer
// rulesets, their stages leave the plan and the result says why. The warning is for the standard rules.
func (p *Plan) Enter(ctx context.Context, specifier string) (bots []agents.Bot, result *Result, warning string, err error) {
	s, err := spec.Parse(specifier)
	if err != nil {
		return nil, nil, "", err
	}
	standard, warning, err := s.BotContext(ctx, rules.Standard())
	if err != nil {
		return nil, nil, "", err
	}
	result = p.NewResult()
	result.Bot, result.BotID, result.Command = standard.Name, standard.ID, p.command(specifier)
	for _, stage := range p.Stages {
		bot := standard
		if stage.Track == Transfer {
			if bot, _, err = s.BotContext(ctx, stage.Rules); standard.ID == "" {
				result.Skipped[Transfer] = "an http:// bot serves one ruleset; rate the policy itself with halfcourt.suite in Python"
			} else if err != nil {
				result.Skipped[Transfer] = fmt.Sprintf("it cannot play %s: %v", stage.Name, err)
			}
		}
		if bots = append(bots, bot); result.Skipped[Transfer] != "" {
			p.Stages = slices.DeleteFunc(p.Stages, func(s Stage) bool { return s.Track == Transfer })
			break
		}
	}
	return bots[:len(p.Stages)], result, warning, ctx.Err()
}

// command leaves out all that changes no score.
func (p *Plan) command(specifier string) string {
	command := "halfcourt suite " + userpath.ShellWord(specifier)
	if !slices.Equal(p.Tracks, usualTracks) {
		command += " --tracks " + strings.Join(p.Tracks, ",")
	}
	if p.Fraction != 1 {
		command += fmt.Sprint(" --fraction ", p.Fraction)
	}
	return command
}
