package engine

import (
	"bytes"

	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

type ruleset struct {
	*rules.Ruleset
	encoder *env.Encoder
}

var rulesMethods = map[string]method[*ruleset]{
	"describe": func(r *ruleset, _ *Engine, _ *request) (any, error) { return table.Describe(r.Ruleset), nil },
	"encode":   (*ruleset).encode,
	"matchup":  (*ruleset).matchup,
}

func prepare(r *rules.Ruleset) *ruleset { return &ruleset{r, env.NewEncoder(r)} }

// newRules takes a built-in name or the text of a file, which cannot do without a colon.
func (e *Engine) newRules(q *request) (any, error) {
	text := q.attachment
	if !bytes.ContainsRune(text, ':') {
		r, err := rules.Load(string(text))
		if err != nil {
			return nil, badinput.Errorf(`no built-in ruleset is named %.200q; use "standard", "mini", "league" or the text of a ruleset file`, text)
		}
		return e.keep(prepare(r)), nil
	}
	r, err := rules.Parse("ruleset", text)
	if err != nil {
		return nil, err
	}
	return e.keep(prepare(r)), nil
}

// rulesOr returns the request's ruleset, or a fallback if it names none.
func (e *Engine) rulesOr(q *request, fallback func() *rules.Ruleset) (*ruleset, error) {
	if q.Rules == 0 {
		return prepare(fallback()), nil
	}
	return find[*ruleset](e, q.Rules)
}

func (r *ruleset) matchup(e *Engine, q *request) (any, error) {
	matchup, err := r.Matchup(q.Teams[0], q.Teams[1])
	if err != nil {
		return nil, err
	}
	return e.keep(&ruleset{matchup, r.encoder}), nil
}

func (r *ruleset) encode(_ *Engine, q *request) (any, error) {
	view, err := game.DecodeView(r.Ruleset, q.attachment)
	if err != nil {
		return nil, err
	}
	tensors := protocol.NewRequest(&env.Turn{View: *view, Legal: view.Legal(nil)}, r.encoder)
	return map[string]any{"obs": tensors.Obs, "mask": tensors.Mask}, nil
}
