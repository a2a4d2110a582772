package webui

import (
	"errors"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
)

// errMovedOn refuses a decision that was meant for an earlier step: a repeated request, or one from a second tab.
var errMovedOn = errors.New("the game has moved on")

// sitting is a game that is open.
type sitting struct {
	kept
	table        *table.Table
	rival, coach agents.Bot
}

// turn is the person's State, and why the game could not be kept, if it could not.
type turn struct {
	*table.State
	Unkept string `json:"unkept,omitempty"`
}

// play makes one decision, if the game is at the step that the page shows.
func (l *lobby) play(q *request, decide func(*sitting) error) (any, error) {
	s, err := l.find(q.ID)
	if err != nil {
		return nil, err
	}
	if q.Step != s.Glance.Step {
		return nil, errMovedOn
	}
	if _, err := s.table.Seat(s.Choice.Seat, q.Since); err != nil {
		return nil, err
	}
	if err := decide(s); err != nil {
		return nil, err
	}
	return l.keep(s, q.Since)
}

func (l *lobby) act(q *request) (any, error) {
	return l.play(q, func(s *sitting) error { return s.table.Act(s.Choice.Seat, q.Action) })
}

func (l *lobby) botAct(q *request) (any, error) {
	return l.play(q, func(s *sitting) error {
		if s.table.Mover() == s.Choice.Seat {
			return errMovedOn
		}
		return s.table.BotAct(s.rival)
	})
}

// keep shelves the game as it stands.
func (l *lobby) keep(s *sitting, since int) (turn, error) {
	state, err := s.table.Seat(s.Choice.Seat, since)
	if err != nil {
		return turn{}, err
	}
	view := &state.View
	s.Glance = glance{
		Time: max(time.Now().UnixMilli(), s.Glance.Time+1), Step: state.Step, Over: state.Over, Score: [2]int{int(view.Teams[0].Score), int(view.Teams[1].Score)},
		Period: int(view.Period), Periods: view.Rules.Periods.Count, GameClock: int(view.GameClock),
	}
	saved, err := s.table.Save()
	if s.Game = string(saved); err == nil && l.Saves != "" && s.Choice.Kind != lesson {
		err = l.shelf.put(&s.kept)
	}
	if err != nil {
		return turn{state, err.Error()}, nil //nolint:nilerr // The game goes on in memory, and the page says so.
	}
	return turn{State: state}, nil
}

func (l *lobby) hint(q *request) (any, error) {
	s, err := l.find(q.ID)
	if err != nil {
		return nil, err
	}
	if q.Step != s.Glance.Step {
		return nil, errMovedOn
	}
	return s.table.Hint(s.Choice.Seat, s.coach)
}

func (l *lobby) replay(q *request) (any, error) {
	s, err := l.find(q.ID)
	if err != nil {
		return nil, err
	}
	record, err := s.table.Replay()
	if err != nil {
		return nil, err
	}
	text, err := record.Encode()
	return string(text), err
}
