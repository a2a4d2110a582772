package train

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/tensorfile"
	"github.com/halfcourt-rl/halfcourt/train/internal/ppo"
)

// grace is how long running work may go on once its context has ended.
const grace = 500 * time.Millisecond

// stoppable is a learner whose iterations can be given up. One may take minutes, with a huge batch or a slow
// opponent, and half of one cannot be saved, so the learner then stands where it last left a mark.
type stoppable struct {
	build func(*policy.Network) (*ppo.Learner, *atomic.Bool, error)
	// live is nil after an iteration was given up. dropped then ends the games of that iteration.
	live    *ppo.Learner
	dropped *atomic.Bool
	mark    mark
}

// mark is a copy of a learner between two iterations.
type mark struct {
	at      time.Time
	steps   int64
	average *policy.Network
	state   *tensorfile.File
}

func newStoppable(config ppo.Config, network *policy.Network, newGame func() ppo.Game, workers int) (s *stoppable, err error) {
	s = &stoppable{build: func(network *policy.Network) (*ppo.Learner, *atomic.Bool, error) {
		dropped := new(atomic.Bool)
		learner, err := ppo.New(config, network, func() ppo.Game { return droppableGame{newGame(), dropped} }, workers)
		return learner, dropped, err
	}}
	s.live, s.dropped, err = s.build(network)
	config.Stagger = 0 // Later learners take their games from the mark.
	return s, err
}

type droppableGame struct {
	ppo.Game
	dropped *atomic.Bool
}

func (g droppableGame) Step(action int) (ppo.Payoff, error) {
	if g.dropped.Load() {
		return ppo.Payoff{}, context.Canceled
	}
	return g.Game.Step(action)
}

func (s *stoppable) Steps() int64 {
	if s.live == nil {
		return s.mark.steps
	}
	return s.live.Steps()
}

func (s *stoppable) Average() *policy.Network {
	if s.live == nil {
		return s.mark.average
	}
	return s.live.Average()
}

// State returns all that the next iterations depend on. The caller may add to its metadata.
func (s *stoppable) State() *tensorfile.File {
	if s.live != nil {
		s.mark = mark{time.Now(), s.live.Steps(), s.live.Average().Clone(), &tensorfile.File{Metadata: map[string]string{}}}
		s.live.Save(s.mark.state)
	}
	return s.mark.state
}

func (s *stoppable) Restore(state *tensorfile.File) error {
	s.mark.at = time.Time{}
	return s.live.Restore(state)
}

// Iterate returns the context's error if it has given the iteration up.
func (s *stoppable) Iterate(ctx context.Context) (stats ppo.Stats, err error) {
	if s.live == nil {
		live, dropped, err := s.build(s.mark.average.Clone())
		if err == nil {
			err = live.Restore(s.mark.state)
		}
		if err != nil {
			return stats, err
		}
		s.live, s.dropped = live, dropped
	}
	if time.Since(s.mark.at) >= grace { // So every slow iteration is kept, and quick ones pay for few copies.
		s.State()
	}
	if stats, err = parallel.Await(ctx, grace, s.live.Iterate); err != nil && errors.Is(err, ctx.Err()) {
		s.dropped.Store(true)
		s.live = nil
	}
	return stats, err
}
