package engine

import (
	"encoding/json"
	"strconv"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/recipe"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

const (
	saveFormat  = "halfcourt table"
	saveVersion = 0
)

// saved is a game at any point, as its seed and its actions so far.
type saved struct {
	Format  string    `json:"format"`
	Version int       `json:"version"`
	Engine  int       `json:"engine"`
	Seed    uint64    `json:"seed,string"`
	Names   [2]string `json:"names"`
	Ruleset string    `json:"ruleset"`
	Actions []string  `json:"actions"`
}

type match struct {
	table  *table.Table
	rules  *ruleset
	record saved
}

var gameMethods = map[string]method[*match]{
	"game_rules": func(m *match, e *Engine, _ *request) (any, error) { return e.keep(m.rules), nil },
	"mover":      func(m *match, _ *Engine, _ *request) (any, error) { return m.table.Mover(), nil },
	"over":       func(m *match, _ *Engine, _ *request) (any, error) { return m.table.Over(), nil },
	"seat":       func(m *match, _ *Engine, q *request) (any, error) { return m.table.Seat(q.Seat, q.Since) },
	"act":        func(m *match, _ *Engine, q *request) (any, error) { return nil, m.act(q.Seat, q.Action) },
	"bot_act":    (*match).botAct,
	"hint":       (*match).hint,
	"replay":     (*match).replay,
	"save":       (*match).save,
}

func start(r *ruleset, seed uint64, names [2]string) *match {
	record := saved{saveFormat, saveVersion, game.EngineVersion, seed, names, "", []string{}}
	t := table.New(r.Ruleset, seed, names)
	return &match{t, &ruleset{t.Rules(), r.encoder}, record}
}

func (e *Engine) newGame(q *request) (any, error) {
	seed, err := strconv.ParseUint(q.Seed, 10, 64)
	if err != nil {
		return nil, badinput.Errorf("seed %.40q is not a whole number from 0 to 2^64-1", q.Seed)
	}
	r, err := e.rulesOr(q, rules.Standard)
	if err != nil {
		return nil, err
	}
	matchup, err := r.Bring(q.Teams[0], q.Teams[1])
	if err != nil {
		return nil, err
	}
	return e.keep(start(&ruleset{matchup, r.encoder}, seed, q.Names)), nil
}

func (m *match) act(seat int, action string) error {
	err := m.table.Act(seat, action)
	if err == nil {
		m.record.Actions = append(m.record.Actions, action)
	}
	return err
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
	return nil, m.table.BotAct(agents.Bot{New: func() agents.Agent { return recorder{b.New(), &m.record} }})
}

// recorder notes an agent's actions, which a table tells to no one before the end.
type recorder struct {
	agent  agents.Agent
	record *saved
}

func (r recorder) Act(turn *agents.Turn) (int, error) {
	action, err := r.agent.Act(turn)
	if err == nil {
		r.record.Actions = append(r.record.Actions, turn.View.Rules.Actions[action].Name)
	}
	return action, err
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
	if m.record.Ruleset == "" {
		m.record.Ruleset = string(m.rules.YAML())
	}
	text, err := json.Marshal(&m.record)
	return string(text), err
}

func (e *Engine) restore(q *request) (any, error) {
	var record saved
	err := json.Unmarshal(textfile.UTF8(q.attachment), &record)
	switch {
	case record.Format == saveFormat && (record.Version != saveVersion || record.Engine != game.EngineVersion):
		return nil, badinput.Errorf("the game was saved in version %d by engine %d; upgrade Halfcourt to open it", record.Version, record.Engine)
	case record.Format != saveFormat || err != nil:
		return nil, badinput.Errorf("this is not the whole text that a game's save() returned")
	}
	r, err := rules.Parse("the saved game's ruleset", []byte(record.Ruleset))
	if err != nil {
		return nil, err
	}
	m := start(prepare(r), record.Seed, record.Names)
	for i, action := range record.Actions {
		if err := m.act(m.table.Mover(), action); err != nil {
			return nil, badinput.Errorf("action %d of the saved game: %s", i+1, err.Error())
		}
	}
	return e.keep(m), nil
}
