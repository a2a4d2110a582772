package engine

import (
	"strconv"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/recipe"
)

type match struct {
	table *table.Table
	rules *ruleset
}

var gameMethods = map[string]method[*match]{
	"game_rules": func(m *match, e *Engine, _ *request) (any, error) { return e.keep(m.rules), nil },
	"mover":      func(m *match, _ *Engine, _ *request) (any, error) { return m.table.Mover(), nil },
	"over":       func(m *match, _ *Engine, _ *request) (any, error) { return m.table.Over(), nil },
	"seat":       func(m *match, _ *Engine, q *request) (any, error) { return m.table.Seat(q.Seat, q.Since) },
	"act":        func(m *match, _ *Engine, q *request) (any, error) { return nil, m.table.Act(q.Seat, q.Action) },
	"bot_act":    (*match).botAct,
	"hint":       (*match).hint,
	"replay":     (*match).replay,
	"save":       (*match).save,
}

func (q *request) seed() (uint64, error) {
	seed, err := strconv.ParseUint(q.Seed, 10, 64)
	if err != nil {
		return 0, badinput.Errorf("seed %.40q is not a whole number from 0 to 2^64-1", q.Seed)
	}
	return seed, nil
}

// newGame takes a written position, or nothing, as its attachment.
func (e *Engine) newGame(q *request) (any, error) {
	seed, err := q.seed()
	if err != nil {
		return nil, err
	}
	r, err := e.rulesOr(q, rules.Standard)
	if err != nil {
		return nil, err
	}
	matchup, err := r.Bring(q.Teams[0], q.Teams[1])
	if err != nil {
		return nil, err
	}
	t := table.New(matchup, seed, q.Names)
	if len(q.attachment) > 0 {
		if t, err = table.FromPosition(matchup, q.attachment, seed, q.Names); err != nil {
			return nil, err
		}
	}
	return e.keep(&match{t, &ruleset{t.Rules(), r.encoder}}), nil
}

// resume goes on from a step of a replay, with fresh dice if the request has a seed.
func (e *Engine) resume(q *request) (any, error) {
	replay, err := game.DecodeReplay(q.attachment)
	if err != nil {
		return nil, err
	}
	if q.Names != [2]string{} {
		replay.Bots = q.Names
	}
	if q.Seed == "" {
		return e.seat(table.Resume(replay, q.Step))
	}
	seed, err := q.seed()
	if err != nil {
		return nil, err
	}
	return e.seat(table.Retry(replay, q.Step, seed))
}

func (e *Engine) restore(q *request) (any, error) { return e.seat(table.Restore(q.attachment)) }

func (e *Engine) seat(t *table.Table, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return e.keep(&match{t, prepare(t.Rules())}), nil
}

// player returns the request's bot, if it plays by this game's rules.
func (m *match) player(e *Engine, q *request) (agents.Bot, error) {
	b, err := find[*bot](e, q.Bot)
	if err != nil {
		return agents.Bot{}, err
	}
	return b.Bot, b.checkRules(m.rules.Ruleset)
}

func (m *match) botAct(e *Engine, q *request) (any, error) {
	b, err := m.player(e, q)
	if err != nil {
		return nil, err
	}
	if err := recipe.CheckSeat(b, m.rules.Ruleset, m.table.Mover()); err != nil && !m.table.Over() {
		return nil, err
	}
	return nil, m.table.BotAct(b)
}

func (m *match) hint(e *Engine, q *request) (any, error) {
	b, err := m.player(e, q)
	if err != nil {
		return nil, err
	}
	return m.table.Hint(q.Seat, b)
}

func (m *match) replay(*Engine, *request) (any, error) {
	replay, err := m.table.Replay()
	if err != nil {
		return nil, err
	}
	text, err := replay.Encode()
	return string(text), err
}

func (m *match) save(*Engine, *request) (any, error) {
	text, err := m.table.Save()
	return string(text), err
}
