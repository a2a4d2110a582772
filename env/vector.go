package env

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// MaxGames is the most games in one Vector.
const MaxGames = 1 << 16

// Batch is the caller's buffers for a Vector, each with one row for each game.
type Batch struct {
	Obs        []float32 // games x Encoder.Size()
	Mask       []bool    // games x actions
	Seats      []int32   // games
	Rewards    []float32 // games x 2, by seat
	Terminated []bool    // games
	Truncated  []bool    // games
	// FinalObs, unless nil, gets the last observation of each game that ends, for bootstrapping
	// after a truncation. Its other rows are left alone.
	FinalObs []float32
}

// Vector steps many games in one call. It is not safe for concurrent use: give each core its own.
//
// It resets in the same step: when a game ends, its row has that game's Rewards, Terminated and
// Truncated, and the next game's Obs, Mask and Seat.
type Vector struct {
	envs  []*Env
	seeds []rng.Stream
}

// NewVector returns a number of environments with the same ruleset and options.
func NewVector(r *rules.Ruleset, games int, options Options) (*Vector, error) {
	if games < 1 || games > MaxGames {
		return nil, badinput.Errorf("a vector holds from 1 to %d games, not %d", MaxGames, games)
	}
	if options.Relay {
		return nil, badinput.Errorf("a Vector cannot Relay its opponent's turns; step an Env for each game")
	}
	first, err := New(r, options)
	if err != nil {
		return nil, err
	}
	v := &Vector{envs: []*Env{first}, seeds: make([]rng.Stream, games)}
	for len(v.envs) < games {
		v.envs = append(v.envs, first.Clone())
	}
	return v, nil
}

// NewBatch returns buffers of the right sizes, without FinalObs.
func (v *Vector) NewBatch() *Batch {
	games, step := len(v.envs), &v.envs[0].step
	return &Batch{
		Obs: make([]float32, games*len(step.Obs)), Mask: make([]bool, games*len(step.Mask)),
		Seats: make([]int32, games), Rewards: make([]float32, 2*games),
		Terminated: make([]bool, games), Truncated: make([]bool, games),
	}
}

// Env returns one of the games, for its named tensors, Views and text. Step it only through the Vector.
func (v *Vector) Env(index int) *Env { return v.envs[index] }

// Reset starts all games. The seed fixes these and all that follow them.
func (v *Vector) Reset(seed uint64, batch *Batch) error {
	if err := v.checkSizes(batch); err != nil {
		return err
	}
	for i, e := range v.envs {
		v.seeds[i] = rng.Stream(rng.Derive(seed, "vector", i))
		if err := v.startNext(i); err != nil {
			return fmt.Errorf("game %d: %w", i, err)
		}
		batch.putOutcome(i, &Step{})
		batch.putTurn(i, &e.step)
	}
	return nil
}

// Step plays one action in each game. If any is illegal, it returns an error and no game changes.
func (v *Vector) Step(actions []int, batch *Batch) error {
	if err := v.checkSizes(batch); err != nil {
		return err
	}
	if len(actions) != len(v.envs) {
		return badinput.Errorf("got %d actions for %d games", len(actions), len(v.envs))
	}
	for i, e := range v.envs {
		if err := e.check(actions[i]); err != nil {
			return fmt.Errorf("game %d: %w", i, err)
		}
	}
	for i := range v.envs {
		if err := v.stepOne(i, actions[i], batch); err != nil {
			return fmt.Errorf("game %d: %w", i, err)
		}
	}
	return nil
}

func (e *Env) check(action int) error {
	if err := e.ready(); err != nil || action >= 0 && action < len(e.step.Mask) && e.step.Mask[action] {
		return err
	}
	return e.game.Check(action)
}

func (v *Vector) stepOne(i, action int, batch *Batch) error {
	step, err := v.envs[i].Step(action)
	if err != nil {
		return err
	}
	batch.putOutcome(i, step)
	if step.Terminated || step.Truncated {
		if batch.FinalObs != nil {
			copy(batch.FinalObs[i*len(step.Obs):], step.Obs)
		}
		if err := v.startNext(i); err != nil {
			return err
		}
	}
	batch.putTurn(i, v.envs[i].Last())
	return nil
}

// startNext starts a row's next game. It skips any so short that the opponent ends it before the caller's first turn.
func (v *Vector) startNext(i int) error {
	for {
		if step, err := v.envs[i].Reset(v.seeds[i].Uint64()); err != nil || !step.Terminated {
			return err
		}
	}
}

func (b *Batch) putOutcome(i int, step *Step) {
	copy(b.Rewards[2*i:], step.Rewards[:])
	b.Terminated[i], b.Truncated[i] = step.Terminated, step.Truncated
}

func (b *Batch) putTurn(i int, step *Step) {
	copy(b.Obs[i*len(step.Obs):], step.Obs)
	copy(b.Mask[i*len(step.Mask):], step.Mask)
	b.Seats[i] = int32(step.Seat)
}

func (v *Vector) checkSizes(batch *Batch) error {
	step := &v.envs[0].step
	for _, buffer := range [...]struct {
		name          string
		length, width int
		optional      bool
	}{
		{"Obs", len(batch.Obs), len(step.Obs), false},
		{"Mask", len(batch.Mask), len(step.Mask), false},
		{"Seats", len(batch.Seats), 1, false},
		{"Rewards", len(batch.Rewards), 2, false},
		{"Terminated", len(batch.Terminated), 1, false},
		{"Truncated", len(batch.Truncated), 1, false},
		{"FinalObs", len(batch.FinalObs), len(step.Obs), batch.FinalObs == nil},
	} {
		if want := len(v.envs) * buffer.width; buffer.length != want && !buffer.optional {
			return badinput.Errorf("Batch.%s has length %d; it needs %d", buffer.name, buffer.length, want)
		}
	}
	return nil
}
