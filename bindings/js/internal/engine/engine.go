// Package engine answers the npm package's calls, which are JSON. It keeps rulesets, bots and games by handle.
package engine

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/ignored"
)

// Engine holds the objects of one WebAssembly instance.
type Engine struct {
	// Progress hears how far a review has come.
	Progress func(percent int)

	objects map[int]any
	last    int
}

// request has the arguments of all methods; each reads its own.
type request struct {
	Method string `json:"method"`

	Rules  int `json:"rules"`
	Bot    int `json:"bot"`
	Game   int `json:"game"`
	Handle int `json:"handle"`

	Name        string    `json:"name"`
	Builtin     string    `json:"builtin"`
	Temperature *float64  `json:"temperature"`
	Search      *int      `json:"search"`
	Level       *int      `json:"level"`
	Style       *string   `json:"style"`
	Handicaps   []string  `json:"handicaps"`
	Team        string    `json:"team"`
	Teams       [2]string `json:"teams"`
	Seed        string    `json:"seed"`
	Names       [2]string `json:"names"`
	Seat        int       `json:"seat"`
	Since       int       `json:"since"`
	Step        int       `json:"step"`
	Judged      *int      `json:"judged"`
	Action      string    `json:"action"`

	// attachment is a checkpoint, a ruleset, a View or the like, unparsed.
	attachment []byte
}

type failure struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// Call returns {"result": ...} or {"error": {"code", "message"}}.
func (e *Engine) Call(call, attachment []byte) []byte {
	result, err := e.answer(call, attachment)
	var reply []byte
	if err == nil {
		reply, err = json.Marshal(map[string]any{"result": result})
	}
	if err != nil {
		reply, _ = json.Marshal(map[string]failure{"error": {codeOf(err), err.Error()}}) // Strings always marshal.
	}
	return reply
}

func (e *Engine) answer(call, attachment []byte) (result any, err error) {
	defer func() { // A panic would end the instance, and every game in it.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the engine failed: %v", cause)
		}
	}()
	q := &request{attachment: attachment}
	var mistyped *json.UnmarshalTypeError
	if err := json.Unmarshal(call, q); errors.As(err, &mistyped) {
		return nil, badinput.Errorf("%s cannot be a %.40s", mistyped.Field, mistyped.Value)
	} else if err != nil {
		return nil, err
	}
	switch {
	case q.Method == "free":
		delete(e.objects, q.Handle)
		return nil, nil
	case q.Method == "unknown_keys":
		return ignored.Keys[protocol.Request](q.attachment), nil
	case makers[q.Method] != nil:
		return makers[q.Method](e, q)
	case rulesMethods[q.Method] != nil:
		return invoke(e, q, q.Rules, rulesMethods[q.Method])
	case botMethods[q.Method] != nil:
		return invoke(e, q, q.Bot, botMethods[q.Method])
	case gameMethods[q.Method] != nil:
		return invoke(e, q, q.Game, gameMethods[q.Method])
	}
	return nil, fmt.Errorf("there is no method %.40q", q.Method)
}

var makers = map[string]func(*Engine, *request) (any, error){
	"new_rules": (*Engine).newRules, "new_bot": (*Engine).newBot, "new_game": (*Engine).newGame,
	"restore": (*Engine).restore, "resume": (*Engine).resume,
}

// method is a call on an object.
type method[T any] func(object T, e *Engine, q *request) (any, error)

func invoke[T any](e *Engine, q *request, handle int, m method[T]) (any, error) {
	object, err := find[T](e, handle)
	if err != nil {
		return nil, err
	}
	return m(object, e, q)
}

func (e *Engine) keep(object any) (handle int) {
	if e.objects == nil {
		e.objects = map[int]any{}
	}
	e.last++
	e.objects[e.last] = object
	return e.last
}

func find[T any](e *Engine, handle int) (T, error) {
	object, found := e.objects[handle].(T)
	if !found {
		return object, badinput.Errorf("the object was freed, or is of the wrong kind")
	}
	return object, nil
}

func codeOf(err error) string {
	switch {
	case errors.Is(err, game.ErrIllegal):
		return "illegal_action"
	case errors.Is(err, table.ErrTurn):
		return "wrong_turn"
	case errors.Is(err, table.ErrOver):
		return "game_over"
	case errors.Is(err, table.ErrNotOver):
		return "game_not_over"
	case badinput.Is(err):
		return "bad_request"
	}
	return "internal"
}
