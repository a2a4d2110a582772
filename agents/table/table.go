// Package table is one game between two seats, in the form that a frontend needs: actions by name,
// and what each seat may know as values that marshal to JSON. The server, the terminal and the
// WebAssembly build all stand on it.
//
// Seats are 0 (home) and 1 (away). Slots count from 1, as in the names of actions. A hex is
// [column, row] as the coach in Possession sees it.
package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// The errors of a call that comes at the wrong time. An action that may not be played wraps game.ErrIllegal.
var (
	ErrOver    = errors.New("the game is over")
	ErrNotOver = errors.New("the game is not over, and a replay would give away both hands")
	ErrTurn    = errors.New("it is the other seat's turn")
)

// Table is one game. It is not safe for concurrent use. A call that returns an error changes nothing.
type Table struct {
	game      *game.Game
	record    game.Replay
	tally     tally
	bookmarks []bookmark
}

// New starts a game. The seed fixes the cards, the dice, the bots' choices and any team that the ruleset
// leaves open, so keep it from the seats. The names are those of the home coach and the away coach.
func New(r *rules.Ruleset, seed uint64, names [2]string) *Table {
	r = r.DrawTeams(seed)
	return seated(game.NewRecorded(r, seed), game.Replay{Rules: r, Seed: seed, Bots: names})
}

func seated(g *game.Game, record game.Replay) *Table {
	return &Table{game: g, record: record, bookmarks: []bookmark{{g.State, len(g.Events())}}}
}

// Rules returns the game's matchup, for [Describe].
func (t *Table) Rules() *rules.Ruleset { return t.game.Rules }

// Names returns those of the home coach and the away coach.
func (t *Table) Names() [2]string { return t.record.Bots }

// Mover returns the seat whose decision it is. A seat often moves twice in a row.
func (t *Table) Mover() int { return int(t.game.Mover) }

// Over reports whether the game has ended, at the buzzer or by a forfeit.
func (t *Table) Over() bool { return t.game.Over() || t.record.Forfeit != "" }

// Act plays an action, such as "Pass:3", for the seat to move.
func (t *Table) Act(seat int, action string) error {
	if err := t.checkTurn(seat); err != nil {
		return err
	}
	index, err := t.game.Rules.ActionIndex(action)
	if err != nil {
		return err
	}
	if t.game.Check(index) != nil {
		return refusal{new(t.game.View(seat)), index}
	}
	return t.step(index)
}

func (t *Table) step(action int) error {
	if err := t.game.Step(action); err != nil {
		return err
	}
	if t.record.Actions = append(t.record.Actions, action); len(t.record.Actions)%bookmarkEvery == 0 {
		t.bookmarks = append(t.bookmarks, bookmark{t.game.State, len(t.game.Events())})
	}
	return nil
}

// BotAct lets a bot make one decision for the seat to move. A bot that fails, or chooses an illegal
// action, forfeits: that is no error, but ends the game, and State.Forfeit says why.
func (t *Table) BotAct(bot agents.Bot) error {
	if t.Over() {
		return ErrOver
	}
	action, err := bot.New().Act(t.turn("bot"))
	if err == nil {
		err = t.step(action)
	}
	if err != nil {
		t.record.Forfeit = fmt.Sprintf("%.300s", cmp.Or(err.Error(), "an error"))
	}
	return nil
}

// Hint asks a bot about the decision of the seat to move, from that seat's View alone.
// The action is the bot's likeliest, if it tells its probabilities.
func (t *Table) Hint(seat int, bot agents.Bot) (protocol.Decision, error) {
	if err := t.checkTurn(seat); err != nil {
		return protocol.Decision{}, err
	}
	turn := t.turn("hint")
	decision, err := protocol.DecideTurn(bot, turn)
	if err != nil {
		return protocol.Decision{}, err
	}
	for _, action := range turn.Legal {
		if name := t.game.Rules.Actions[action].Name; decision.Probabilities[name] > decision.Probabilities[decision.Action] {
			decision.Action = name
		}
	}
	return decision, nil
}

// Replay returns the finished game.
func (t *Table) Replay() (*game.Replay, error) {
	if !t.Over() {
		return nil, ErrNotOver
	}
	replay := t.record
	replay.Actions, replay.FreshDice = slices.Clone(replay.Actions), slices.Clone(replay.FreshDice)
	return &replay, nil
}

func (t *Table) turn(purpose string) *agents.Turn {
	turn, seed := new(agents.Turn), t.record.Seed
	if fresh := t.record.FreshDice; len(fresh) > 0 {
		seed = fresh[len(fresh)-1].Seed
	}
	turn.Prepare(t.game, rng.Derive(seed, purpose, t.Mover()), len(t.record.Actions))
	return turn
}

func (t *Table) checkTurn(seat int) error {
	switch err := checkSeat(seat); {
	case err != nil:
		return err
	case t.Over():
		return ErrOver
	case seat != t.Mover():
		return ErrTurn
	}
	return nil
}

func checkSeat(seat int) error {
	if seat != 0 && seat != 1 {
		return badinput.Errorf("there is no seat %d; use 0 (home) or 1 (away)", seat)
	}
	return nil
}
