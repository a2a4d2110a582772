//go:build cgo

package main

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
)

// quitter forfeits at its first turn.
type quitter struct{}

func (quitter) Act(*agents.Turn) (int, error) { return 0, errors.New("no") }

func playFirstLegal(m *match) (batches int) {
	for !m.over() {
		batch := m.relay.gather(m.done)
		actions := make([]int32, len(batch))
		for i, q := range batch {
			actions[i] = int32(q.turn.Legal[0])
		}
		if batch != nil {
			m.relay.answer(batch, actions)
			batches++
		}
	}
	return batches
}

func TestMatchEndsWhenOnePairLagsFarBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		made := 0
		opponent := agents.Bot{New: func() agents.Agent {
			if made++; made == 1 {
				return agents.Random().New()
			}
			return quitter{}
		}}
		m := new(match)
		m.startMatch(eval.Match{Rules: rules.Standard(), B: opponent, Games: 200}, 2)
		defer m.stop()
		batches := playFirstLegal(m)
		if result := m.result.(map[string]any); batches == 0 || result["games"] != 200 || result["forfeits"].([2]int)[1] == 0 {
			t.Errorf("after %d batches the result is %+v", batches, m.result)
		}
	})
}

// The bubble fails the test if any goroutine outlives the match.
func TestStopEndsAMatchThatWaitsForItsHost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := new(match)
		m.startMatch(eval.Match{Rules: rules.Standard(), B: agents.Random(), Games: 1000}, 8)
		if batch := m.relay.gather(m.done); len(batch) != 8 {
			t.Errorf("the first batch has %d rows, not 8", len(batch))
		}
		m.stop()
		if <-m.done; !errors.Is(m.err, context.Canceled) {
			t.Errorf("the match ended with %v", m.err)
		}
	})
}
