// Package env is the Reset/Step environment: observations, masks and rewards over the rules engine.
//
// docs/environment.md is the guide, and docs/spec.md lists every feature and action.
package env

import (
	"errors"
	"fmt"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/internal/encoder"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Reward is a way of paying the seats. In each, the two rewards sum to zero.
type Reward int

const (
	// RewardWin pays 1 to the winner and -1 to the loser at the final buzzer, and nothing before.
	RewardWin Reward = iota
	// RewardPoints pays points scored less points allowed, as they fall.
	RewardPoints
)

// EitherSeat, as Options.Seat, lets each Reset's seed choose the caller's seat.
const EitherSeat = -1

// Options configure an Env. The zero value has the caller play both seats for the win.
type Options struct {
	Reward Reward
	// MaxSteps, if positive, truncates a game after that many calls of Step.
	MaxSteps int
	// Opponent, if set, makes the agent that plays the other seat; the caller then plays only Seat.
	Opponent func() Agent
	// OpponentTeam, if set, names the team that the Opponent coaches in either seat.
	OpponentTeam string
	// Relay, in place of an Opponent, hands the other seat's turns to the caller, in Steps that are Waiting.
	// They do not count towards MaxSteps. It lets one network answer for the opponents of many games at once.
	Relay bool
	// Seat is 0, 1 or EitherSeat.
	Seat int
	// Record keeps the game's events, for play-by-play and for the opponent's History.
	Record bool
}

// Step is what follows a Reset or an action. The Env owns it, and the next call overwrites it.
type Step struct {
	// Seat is the seat to move. It often moves twice in a row. With an Opponent it is always the caller's.
	Seat int
	// Obs is that seat's flat observation.
	Obs []float32
	// Mask tells for each action whether Step accepts it, and Legal lists those that it does.
	// There is at least one until the game is Terminated.
	Mask  []bool
	Legal []int
	// Rewards holds what each seat has earned since the last Step.
	Rewards [2]float32
	// Terminated marks the final buzzer. Truncated marks a game cut off by MaxSteps, whose value is not zero.
	Terminated, Truncated bool
	// Waiting marks the opponent's turn under Options.Relay. Seat, Obs and Mask are then the opponent's.
	Waiting bool
}

// Env is one game behind Reset and Step. It is not safe for concurrent use.
type Env struct {
	game *game.Game
	// rules holds, by the caller's seat, the ruleset from which each game draws its teams.
	rules    [2]*rules.Ruleset
	options  Options
	encoder  *Encoder
	opponent Agent
	episode  episode
	started  bool

	step Step
	view game.View
	turn Turn
	memo encoder.Memo
}

// episode is what an Env knows beyond the game's state.
type episode struct {
	OpponentSeed  uint64
	OpponentMoves uint32
	Steps         uint32
	Seat          uint8
}

// New returns an environment for a ruleset, or for one of its matchups. Call Reset before Step.
func New(r *rules.Ruleset, options Options) (*Env, error) {
	switch {
	case options.Reward != RewardWin && options.Reward != RewardPoints:
		return nil, badinput.Errorf("unknown reward kind %d; use RewardWin or RewardPoints", options.Reward)
	case options.Seat < EitherSeat || options.Seat > 1:
		return nil, badinput.Errorf("there is no seat %d; use 0, 1 or EitherSeat", options.Seat)
	case options.Relay && options.Opponent != nil:
		return nil, badinput.Errorf("Relay stands in place of an Opponent; set one of the two")
	case options.OpponentTeam != "" && options.Opponent == nil:
		return nil, badinput.Errorf("OpponentTeam needs an Opponent; to choose both teams, pass the ruleset's Matchup")
	}
	atHome, err := r.Bring("", options.OpponentTeam)
	if err != nil {
		return nil, err
	}
	away, _ := r.Bring(options.OpponentTeam, "") // The name has just been found.
	newGame := game.New
	if options.Record {
		newGame = game.NewRecorded
	}
	e := &Env{game: newGame(r, 0), rules: [2]*rules.Ruleset{atHome, away}, options: options, encoder: NewEncoder(r)}
	e.equip()
	e.game.ViewInto(0, &e.view)
	return e, nil
}

// equip gives the Env buffers and an opponent of its own.
func (e *Env) equip() {
	actions := len(e.game.Rules.Actions)
	e.step.Obs = make([]float32, e.encoder.Size())
	e.step.Mask = make([]bool, actions)
	e.step.Legal = make([]int, 0, actions)
	e.turn = Turn{Legal: make([]int, 0, actions)}
	if e.options.Opponent != nil {
		e.opponent = e.options.Opponent()
	}
}

// Reset starts a game. The seed fixes the cards, the dice, the opponent and any team that the ruleset
// leaves open; a View's Rules are the running matchup. Only an opponent can cause an error.
func (e *Env) Reset(seed uint64) (*Step, error) {
	e.game.Rules = e.rules[e.seatFor(seed)].DrawTeams(seed)
	e.game.Reset(seed)
	return e.begin(seed)
}

// ResetTo starts from a position written in YAML or JSON. A bad position is an error that changes nothing.
func (e *Env) ResetTo(position []byte, seed uint64) (*Step, error) {
	running := e.game.Rules
	e.game.Rules = e.rules[e.seatFor(seed)].DrawTeams(seed)
	if err := e.game.ResetTo(position, seed); err != nil {
		e.game.Rules = running
		return nil, err
	}
	return e.begin(seed)
}

func (e *Env) seatFor(seed uint64) uint8 {
	if e.options.Seat == EitherSeat {
		return uint8(rng.Derive(seed, "seat") % 2)
	}
	return uint8(e.options.Seat)
}

func (e *Env) begin(seed uint64) (*Step, error) {
	e.episode, e.started = episode{OpponentSeed: rng.Derive(seed, "opponent"), Seat: e.seatFor(seed)}, true
	return e.advance(e.game.Lead(0))
}

// Step plays an action for the seat to move, then lets the opponent play, if there is one.
// An illegal action is an error that wraps game.ErrIllegal and changes nothing.
// After an error from the opponent, Reset is needed. Step allocates nothing.
func (e *Env) Step(action int) (*Step, error) {
	if err := e.ready(); err != nil {
		return nil, err
	}
	lead := e.game.Lead(0)
	if err := e.game.Step(action); err != nil {
		return nil, err
	}
	if !e.step.Waiting {
		e.episode.Steps++
	}
	return e.advance(lead)
}

func (e *Env) ready() error {
	if !e.started {
		return errors.New("no game is running; call Reset")
	}
	if e.step.Truncated {
		return errors.New("the game was truncated; call Reset")
	}
	return nil
}

// advance plays the opponent's turns and pays for all that happened since the home seat had a given lead.
func (e *Env) advance(lead int) (*Step, error) {
	for e.opponent != nil && !e.game.Over() && e.game.Mover != e.episode.Seat {
		e.turn.Prepare(e.game, e.episode.OpponentSeed, int(e.episode.OpponentMoves))
		e.episode.OpponentMoves++
		action, err := e.opponent.Act(&e.turn)
		if err == nil {
			err = e.game.Step(action)
		}
		if err != nil {
			e.started = false
			return nil, fmt.Errorf("the opponent failed: %v", err) //nolint:errorlint // The caller's action was not the illegal one.
		}
	}
	reward := e.game.Result(0)
	if e.options.Reward == RewardPoints {
		reward = e.game.Lead(0) - lead
	}
	e.step.Rewards = [2]float32{float32(reward), float32(-reward)}
	return e.observe(), nil
}

func (e *Env) observe() *Step {
	s := &e.step
	s.Seat = int(e.game.Mover)
	s.Terminated = e.game.Over()
	s.Waiting = e.options.Relay && !s.Terminated && e.game.Mover != e.episode.Seat
	if e.opponent != nil || e.options.Relay && !s.Waiting {
		s.Seat = int(e.episode.Seat)
	}
	s.Truncated = !s.Terminated && !s.Waiting && e.options.MaxSteps > 0 && int(e.episode.Steps) >= e.options.MaxSteps
	e.game.ViewInto(s.Seat, &e.view)
	e.memo.Flat(e.encoder, &e.view, s.Obs)
	s.Legal = e.game.Legal(s.Legal[:0])
	mask := s.Mask
	clear(mask)
	for _, action := range s.Legal {
		mask[action] = true
	}
	return s
}

// Last returns the latest Step.
func (e *Env) Last() *Step { return &e.step }

// Encoder returns the encoder of this Env's observations.
func (e *Env) Encoder() *Encoder { return e.encoder }

// View returns what a seat, 0 or 1, sees. Its String method draws the court, and the Encoder makes named tensors from it.
func (e *Env) View(seat int) *game.View {
	view := e.game.View(seat)
	return &view
}

// Observe writes the named tensors of the seat to move. Tensors that are nil are skipped and cost nothing.
func (e *Env) Observe(into *Observation) { e.encoder.Named(&e.view, into) }

// Render draws the game as the seat to move sees it.
func (e *Env) Render() string { return e.game.View(e.step.Seat).String() }

// History returns the events so far as a seat saw them. It needs Options.Record.
func (e *Env) History(seat int) []game.Event { return e.game.History(seat) }

// Clone returns an Env that goes on identically and independently, its opponent included.
func (e *Env) Clone() *Env {
	clone := *e
	clone.game = e.game.Clone()
	clone.equip()
	copy(clone.step.Obs, e.step.Obs)
	copy(clone.step.Mask, e.step.Mask)
	clone.step.Legal = append(clone.step.Legal, e.step.Legal...)
	return &clone
}
