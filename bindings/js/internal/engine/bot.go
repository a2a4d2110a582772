package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

type bot struct {
	agents.Bot
	rules *ruleset
	// network is nil for a built-in bot.
	network *policy.Network
	warning string
}

var botMethods = map[string]method[*bot]{
	"bot_rules": func(b *bot, e *Engine, _ *request) (any, error) { return e.keep(b.rules), nil },
	"decide": func(b *bot, _ *Engine, q *request) (any, error) {
		return protocol.Decide(b.Bot, b.rules.Ruleset, q.attachment)
	},
	"evaluate": (*bot).evaluate,
	"review":   (*bot).review,
}

// newBot does not go through package spec, which would link an HTTP client and the shipped weights.
func (e *Engine) newBot(q *request) (any, error) {
	load := e.neuralBot
	if q.Builtin != "" {
		load = e.builtinBot
	}
	b, err := load(q)
	if err != nil {
		return nil, err
	}
	for _, handicap := range q.Handicaps {
		name, value, _ := strings.Cut(handicap, "=")
		if b.Bot, err = agents.Handicap(b.Bot, b.rules.Ruleset, strings.TrimSpace(name), strings.TrimSpace(value)); err != nil {
			return nil, err
		}
	}
	return map[string]any{"handle": e.keep(b), "warning": b.warning}, nil
}

func (e *Engine) builtinBot(q *request) (*bot, error) {
	builtins := []agents.Bot{agents.Random(), agents.Scripted()}
	which := slices.IndexFunc(builtins, func(b agents.Bot) bool { return strings.EqualFold(b.Name, strings.TrimSpace(q.Builtin)) })
	if which < 0 {
		return nil, badinput.Errorf(`no built-in bot is named %.200q; use "random" or "scripted", or give loadBot a file from halfcourt export`, q.Builtin)
	}
	if q.Temperature != nil || q.Search != nil {
		return nil, badinput.Errorf("only a neural bot has a temperature or can search; leave the option out")
	}
	r, err := e.rulesOr(q, rules.Standard)
	return &bot{Bot: builtins[which], rules: r}, err
}

func (e *Engine) neuralBot(q *request) (*bot, error) {
	c, err := policy.Decode(q.attachment)
	if err != nil {
		return nil, err
	}
	b := &bot{network: c.Network}
	if b.rules, err = e.rulesOr(q, func() *rules.Ruleset { return c.Rules }); err != nil {
		return nil, err
	}
	if b.warning, err = c.Fit(b.rules.Ruleset); err != nil {
		return nil, err
	}
	b.Bot, err = agents.Searching(cmp.Or(q.Name, "bot"), c.Network, b.rules.Ruleset, *cmp.Or(q.Temperature, new(1.0)), *cmp.Or(q.Search, new(0)))
	return b, err
}

// evaluate gives what a bundle's ONNX model would.
func (b *bot) evaluate(_ *Engine, q *request) (any, error) {
	if b.network == nil {
		return nil, badinput.Errorf("bot %s has no network", b.Name)
	}
	input, err := b.rules.tensors(q.attachment)
	if err != nil {
		return nil, err
	}
	logits, value := policy.NewEvaluator(b.network, 1).Masked(input.Obs, input.legal)
	return map[string]any{"logits": logits, "value": value}, nil
}

func (b *bot) checkRules(r *rules.Ruleset) error {
	if b.rules.Fingerprint() != r.Fingerprint() {
		return badinput.Errorf("the bot plays ruleset %q (%s), but the game is under %q (%s); give both the same rules option",
			b.rules.Name, b.rules.Fingerprint(), r.Name, r.Fingerprint())
	}
	return nil
}
