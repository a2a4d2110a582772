// Package recipe puts a bot together from its source and its options, for the bot specifier and for the bindings.
// Unlike agents/spec, it links neither an HTTP client nor the shipped weights.
package recipe

import (
	"cmp"
	"context"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// Builtins returns the bots that need no file.
func Builtins() []agents.Bot { return []agents.Bot{agents.Random(), agents.Scripted()} }

// Recipe is a bot that has yet to be put under a ruleset.
type Recipe struct {
	// Base is the bot itself. With a Checkpoint, only its Name counts.
	Base       agents.Bot
	Checkpoint *policy.Checkpoint
	// Temperature, Search, Level and Style are nil if they were not given. The Checkpoint's own [Options] then hold.
	Temperature   *float64
	Search, Level *int
	Style         *string
	// Handicaps holds each as NAME=VALUE.
	Handicaps []string
	// Team, if empty, is the one that the Checkpoint was exported with, if any.
	Team string
}

// Bot returns the bot under a ruleset and a context. The warning, if any, is for a checkpoint trained on another ruleset.
func (p Recipe) Bot(ctx context.Context, r *rules.Ruleset) (bot agents.Bot, warning string, err error) {
	p, dropped, err := p.withExported(r)
	if err != nil {
		return bot, "", err
	}
	if bot = p.Base; p.Checkpoint != nil {
		var network *policy.Network
		if network, warning, err = p.Checkpoint.NetworkFor(r); err == nil {
			bot, err = agents.Searching(bot.Name, network, r, *cmp.Or(p.Temperature, new(1.0)), *cmp.Or(p.Search, new(0)))
		}
	} else if p.Temperature != nil || p.Search != nil {
		err = badinput.Errorf("only a neural bot has a temperature or can search; leave the option out")
	}
	if err == nil && p.Level != nil {
		bot, err = bot.WithLevel(*p.Level)
	}
	if err == nil && p.Style != nil {
		bot, err = bot.WithStyle(*p.Style)
	}
	if err == nil {
		bot, warning, err = p.withTeam(bot, r, strings.TrimPrefix(warning+dropped, "; "))
	}
	bot = bot.WithContext(ctx)
	if err == nil && p.Checkpoint != nil {
		bot = Hold(bot, r, p.Checkpoint.Origin.Settings, p.Handicaps...)
	}
	for i := 0; i < len(p.Handicaps) && err == nil; i++ {
		name, value, _ := strings.Cut(p.Handicaps[i], "=")
		bot, err = agents.Handicap(bot, r, strings.TrimSpace(name), strings.TrimSpace(value))
	}
	return bot, warning, err
}
