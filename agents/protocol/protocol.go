// Package protocol is the stateless question "what would you play here?" as JSON. The HTTP API,
// http:// bots and the bindings all ask it in this one form, which docs/api.md describes.
package protocol

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

const maxRequestSize = 1 << 20

// Request asks for one decision. Only View is needed.
type Request struct {
	// View is what game.View.MarshalJSON writes.
	View json.RawMessage `json:"view"`
	// Legal names the actions to choose from; it may leave legal ones out.
	Legal []string `json:"legal,omitempty"`
	// Obs and Mask spare a bot in another language the encoding. Decide ignores them.
	Obs  []float32 `json:"obs,omitempty"`
	Mask []float32 `json:"mask,omitempty"`
	// Seed and GameSeed are those of agents.Turn, in decimal. A missing one is drawn at random.
	Seed     json.Number `json:"seed,omitempty"`
	GameSeed json.Number `json:"game_seed,omitempty"`
}

// MarshalJSON writes the seeds as strings, since JSON readers round large numbers.
func (q Request) MarshalJSON() ([]byte, error) {
	type plain Request
	return json.Marshal(struct {
		plain
		Seed     string `json:"seed,omitempty"`
		GameSeed string `json:"game_seed,omitempty"`
	}{plain(q), string(q.Seed), string(q.GameSeed)})
}

// Decision answers a Request.
type Decision struct {
	Action string `json:"action"`
	// Probabilities holds the odds of each action that was offered, by name. It is nil for a bot without a network.
	Probabilities map[string]float32 `json:"probabilities"`
	// WinChance is the viewer's. It is nil for a bot without a network.
	WinChance *float64 `json:"win_chance"`
}

// NewRequest writes out a Turn. With a nil encoder it leaves out Obs and Mask.
func NewRequest(turn *agents.Turn, encoder *env.Encoder) Request {
	actions := turn.View.Rules.Actions
	view, _ := turn.View.MarshalJSON() // Strings and numbers always marshal.
	q := Request{
		View: view, Seed: json.Number(strconv.FormatUint(turn.Seed, 10)), GameSeed: json.Number(strconv.FormatUint(turn.GameSeed, 10)),
	}
	for _, action := range turn.Legal {
		q.Legal = append(q.Legal, actions[action].Name)
	}
	if encoder != nil {
		q.Obs, q.Mask = make([]float32, encoder.Size()), make([]float32, len(actions))
		encoder.Flat(&turn.View, q.Obs)
		for _, action := range turn.Legal {
			q.Mask[action] = 1
		}
	}
	return q
}

// Decide answers a Request that is written as JSON, of at most 1 MiB.
func Decide(bot agents.Bot, r *rules.Ruleset, request []byte) (Decision, error) {
	q, err := decode(request)
	if err != nil {
		return Decision{}, err
	}
	turn, err := q.turn(r)
	if err != nil {
		return Decision{}, err
	}
	return DecideTurn(bot, turn)
}

// DecideTurn is Decide for a Turn that is at hand.
func DecideTurn(bot agents.Bot, turn *agents.Turn) (Decision, error) {
	advice, err := bot.Advise(turn)
	if err != nil {
		return Decision{}, err
	}
	actions := turn.View.Rules.Actions
	decision := Decision{Action: actions[advice.Action].Name}
	if advice.Probabilities != nil {
		decision.Probabilities = make(map[string]float32, len(turn.Legal))
		for i, action := range turn.Legal {
			decision.Probabilities[actions[action].Name] = advice.Probabilities[i]
		}
	}
	if bot.NewJudge != nil {
		decision.WinChance = new(bot.NewJudge().WinChance(&turn.View))
	}
	return decision, nil
}

func decode(data []byte) (*Request, error) {
	if len(data) > maxRequestSize {
		return nil, badinput.Errorf("a request has at most %d MiB", maxRequestSize>>20)
	}
	data = textfile.UTF8(data)
	var q Request
	err := json.Unmarshal(data, &q)
	var mistyped *json.UnmarshalTypeError
	switch {
	case errors.As(err, &mistyped) && mistyped.Field != "":
		return nil, badinput.Errorf("the request's key %.40q cannot hold a JSON %.40s", mistyped.Field, mistyped.Value)
	case err != nil && mistyped == nil:
		return nil, badinput.Errorf("the request is not valid JSON: %.200s", strings.TrimPrefix(err.Error(), "json: "))
	case len(q.View) == 0 || q.View[0] != '{':
		return nil, badinput.Errorf(`the request has no view; send {"view": {...}}`)
	}
	return &q, nil
}

func (q *Request) turn(r *rules.Ruleset) (*agents.Turn, error) {
	view, err := game.DecodeView(r, q.View)
	if err != nil {
		return nil, err
	}
	turn := &agents.Turn{View: *view, Legal: view.Legal(nil)}
	switch {
	case view.Over():
		return nil, badinput.Errorf("view: the game is over, so there is nothing to decide")
	case len(turn.Legal) == 0:
		return nil, badinput.Errorf("view: it is seat %d's view, but seat %d is to move", view.Seat, view.Mover)
	}
	if turn.Seed, err = seedOf("seed", q.Seed); err != nil {
		return nil, err
	}
	if turn.GameSeed, err = seedOf("game_seed", q.GameSeed); err != nil || q.Legal == nil {
		return turn, err
	}
	turn.Legal, err = narrow(r, turn.Legal, q.Legal)
	return turn, err
}

func seedOf(key string, written json.Number) (uint64, error) {
	if written == "" {
		return rand.Uint64(), nil
	}
	seed, err := strconv.ParseUint(string(written), 10, 64)
	if err != nil {
		return 0, badinput.Errorf("%s %.40s is not a whole number from 0 to 2^64-1", key, written)
	}
	return seed, nil
}

// narrow returns the named actions in rising order.
func narrow(r *rules.Ruleset, legal []int, names []string) (kept []int, err error) {
	if len(names) == 0 || len(names) > len(r.Actions) {
		return nil, badinput.Errorf("legal lists %d actions; list 1 to %d, or leave it out", len(names), len(legal))
	}
	for _, name := range names {
		action, err := r.ActionIndex(name)
		if err != nil {
			return nil, badinput.Errorf("legal: %w", err)
		}
		if !slices.Contains(legal, action) {
			return nil, badinput.Errorf("legal: %s is not legal in this view", r.Actions[action].Name)
		}
		kept = append(kept, action)
	}
	slices.Sort(kept)
	return slices.Compact(kept), nil
}
