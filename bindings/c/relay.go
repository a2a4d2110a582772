//go:build cgo

package main

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
)

const (
	// patience bounds one wait, so that the host can handle an interrupt.
	patience = 100 * time.Millisecond
	// After so long a silence, a batch goes out short. The match holds workers back when one pair lags far
	// behind the rest, as when the opponent forfeits those, and they would never ask.
	stall = 2 * time.Second
)

// question is a Turn that waits for the host.
type question struct {
	turn   *agents.Turn
	answer chan int
	// side and slot are those of the delegate that asks.
	side, slot int
}

// relay gathers the decisions of a match's workers into batches. A batch waits for every game that is
// running and has a fixed order, so one seed shows the host the same batches.
type relay struct {
	ctx context.Context
	// news brings a question, or nil for a job that has ended: a pair, or a position of the suite.
	news              chan *question
	workers, jobsLeft int
	waiting           []*question
	heard             time.Time
	slots             atomic.Int32
}

func newRelay(ctx context.Context, workers, jobs int) *relay {
	return &relay{ctx: ctx, news: make(chan *question, workers), workers: workers, jobsLeft: jobs, heard: time.Now()}
}

func (r *relay) tell(q *question) {
	select {
	case r.news <- q:
	case <-r.ctx.Done():
	}
}

// bot returns the host as a side of the match.
func (r *relay) bot(side int) agents.Bot {
	return agents.Bot{Name: "policy", New: func() agents.Agent { return delegate{r, side, int(r.slots.Add(1))} }}
}

// delegate asks the host for one side of one worker's games.
type delegate struct {
	*relay
	side, slot int
}

func (d delegate) Act(turn *agents.Turn) (int, error) {
	// The host may still read the Turn after a stop has let this worker go on.
	own := &agents.Turn{View: turn.View, Legal: slices.Clone(turn.Legal), GameSeed: turn.GameSeed}
	q := &question{own, make(chan int, 1), d.side, d.slot}
	d.tell(q)
	select {
	case action := <-q.answer:
		return action, nil
	case <-d.ctx.Done():
		return 0, d.ctx.Err()
	}
}

func (r *relay) jobEnded() { r.tell(nil) }

// gather returns the next batch, or nil if it is not ready or the match is done.
func (r *relay) gather(done <-chan struct{}) []*question {
	timeout := time.NewTimer(patience)
	defer timeout.Stop()
	for len(r.waiting) < max(1, min(r.workers, r.jobsLeft)) {
		select {
		case q := <-r.news:
			if r.heard = time.Now(); q == nil {
				r.jobsLeft--
			} else {
				r.waiting = append(r.waiting, q)
			}
		case <-done:
			return nil
		case <-timeout.C:
			if time.Since(r.heard) < stall || len(r.news) > 0 {
				return nil
			}
			return r.take()
		}
	}
	return r.take()
}

func (r *relay) take() (batch []*question) {
	batch, r.waiting = r.waiting, nil
	slices.SortFunc(batch, func(a, b *question) int { return cmp.Compare(a.turn.GameSeed, b.turn.GameSeed) })
	return batch
}

// answer lets a batch's workers go on.
func (r *relay) answer(batch []*question, actions []int32) {
	for i, q := range batch {
		q.answer <- int(actions[i])
	}
	r.heard = time.Now()
}
