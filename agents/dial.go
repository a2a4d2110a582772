package agents

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/agents/internal/dial"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// MaxLevel is the level at which a bot plays as itself.
const MaxLevel = dial.MaxLevel

// StyleNames lists the styles that [Bot.WithStyle] takes.
func StyleNames() (names []string) {
	for _, style := range dial.Styles {
		names = append(names, style.Name)
	}
	return names
}

// WithLevel returns a neural bot at a level from 1 to MaxLevel. Below that it errs as a weaker person does; docs/bots.md tells how.
func (b Bot) WithLevel(level int) (Bot, error) {
	n := neuralOf(b.New())
	switch {
	case n == nil:
		return Bot{}, badinput.Errorf("only a neural bot has a level; leave the option out")
	case level < 1 || level > MaxLevel:
		return Bot{}, badinput.Errorf("level %d is out of range; use 1 to %d", level, MaxLevel)
	case n.dial != nil && n.dial.Weakness > 0:
		return Bot{}, badinput.Errorf("bot %s has a level already; start from the bot without one", b.Name)
	}
	b.Name += fmt.Sprintf(",level=%d", level)
	if level == MaxLevel {
		return b, nil
	}
	weakness := dial.Weakness(level)
	b.ID += fmt.Sprintf(",level=%d:%v", level, weakness)
	return b.dialed(n, func(d *dial.Dial) { d.Weakness = weakness }), nil
}

// WithStyle returns a neural bot that leans toward one of StyleNames.
func (b Bot) WithStyle(name string) (Bot, error) {
	n, which := neuralOf(b.New()), suggest.Index(name, StyleNames())
	switch {
	case n == nil:
		return Bot{}, badinput.Errorf("only a neural bot has a style; leave the option out")
	case which < 0:
		return Bot{}, badinput.Errorf("unknown style %.40q; %s", name, suggest.Fix(name, StyleNames()))
	case n.dial != nil && n.dial.Style != nil:
		return Bot{}, badinput.Errorf("bot %s has a style already; start from the bot without one", b.Name)
	}
	style := &dial.Styles[which]
	b.Name += ",style=" + style.Name
	b.ID += fmt.Sprintf(",style=%s:%v", style.Name, style.Strength)
	return b.dialed(n, func(d *dial.Dial) { d.Style = style }), nil
}

// dialed sets the dial of each new agent, of which n is a sample. The bot's Judge stays as it is.
func (b Bot) dialed(n *neural, set func(*dial.Dial)) Bot {
	inner, scout := b.New, game.NewScout(n.rules)
	b.New = func() Agent {
		agent := inner()
		n := neuralOf(agent)
		if n.dial == nil {
			n.dial = dial.New(scout)
		}
		set(n.dial)
		return agent
	}
	return b
}

// neuralOf returns the network's agent under any search, handicaps and context, or nil if there is none.
func neuralOf(agent Agent) *neural {
	switch a := agent.(type) {
	case *neural:
		return a
	case *searcher:
		return a.neural
	case *narrowed:
		return neuralOf(a.agent)
	case *stoppable:
		return neuralOf(a.agent)
	}
	return nil
}
