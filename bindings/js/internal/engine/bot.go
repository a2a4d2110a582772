package engine

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/recipe"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

type bot struct {
	agents.Bot
	rules *ruleset
	// network is nil for a built-in bot.
	network *policy.Network
	// model is bound on first use.
	model *policy.Model
}

var botMethods = map[string]method[*bot]{
	"bot_rules": func(b *bot, e *Engine, _ *request) (any, error) { return e.keep(b.rules), nil },
	"decide": func(b *bot, _ *Engine, q *request) (any, error) {
		return protocol.Decide(b.Bot, b.rules.Ruleset, q.attachment)
	},
	"bot_encode": (*bot).encode,
	"evaluate":   (*bot).evaluate,
	"review":     (*bot).review,
}

func (e *Engine) newBot(q *request) (_ any, err error) {
	b, fallback := new(bot), rules.Standard
	parts := recipe.Recipe{
		Base: agents.Bot{Name: cmp.Or(q.Name, "bot")}, Temperature: q.Temperature, Search: q.Search,
		Level: q.Level, Style: q.Style, Handicaps: q.Handicaps, Team: q.Team,
	}
	builtins := recipe.Builtins()
	if which := slices.IndexFunc(builtins, func(b agents.Bot) bool { return strings.EqualFold(b.Name, strings.TrimSpace(q.Builtin)) }); which >= 0 {
		parts.Base = builtins[which]
	} else if q.Builtin != "" {
		return nil, badinput.Errorf(`no built-in bot is named %.200q; use "random" or "scripted", or give loadBot a file from halfcourt export`, q.Builtin)
	} else if parts.Checkpoint, err = policy.Decode(q.attachment); err != nil {
		return nil, err
	} else {
		fallback = func() *rules.Ruleset { return parts.Checkpoint.Rules }
	}
	if b.rules, err = e.rulesOr(q, fallback); err != nil {
		return nil, err
	}
	var warning string
	if b.Bot, warning, err = parts.Bot(context.Background(), b.rules.Ruleset); err != nil {
		return nil, err
	}
	if parts.Checkpoint != nil {
		if b.network, _, err = parts.Checkpoint.NetworkFor(b.rules.Ruleset); err != nil {
			return nil, err
		}
	}
	return map[string]any{"handle": e.keep(b), "warning": warning, "team": b.Team}, nil
}

// read returns a request's View, and binds the model.
func (b *bot) read(q *request) (*game.View, error) {
	if b.network == nil {
		return nil, badinput.Errorf("bot %s has no network", b.Name)
	}
	view, err := game.DecodeView(b.rules.Ruleset, q.attachment)
	if err == nil && b.model == nil {
		b.model, err = policy.NewModel(b.network, b.rules.Ruleset)
	}
	return view, err
}

// encode gives what a bundle's ONNX model reads.
func (b *bot) encode(_ *Engine, q *request) (any, error) {
	view, err := b.read(q)
	if err != nil {
		return nil, err
	}
	return b.model.Encode(view), nil
}

// evaluate gives what a bundle's ONNX model would.
func (b *bot) evaluate(_ *Engine, q *request) (any, error) {
	view, err := b.read(q)
	if err != nil {
		return nil, err
	}
	evaluation := b.model.Evaluate(view)
	return map[string]any{"logits": evaluation.Logits, "value": evaluation.Value}, nil
}

func (b *bot) checkRules(r *rules.Ruleset) error {
	if !b.rules.SameGame(r) {
		return badinput.Errorf("the bot plays ruleset %q (%s), but the game is under %q (%s); give both the same rules option",
			b.rules.Name, b.rules.Fingerprint(), r.Name, r.Fingerprint())
	}
	return nil
}
