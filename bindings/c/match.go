package main

// #include "bridge.h"
import "C"

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
)

// match is an eval.Match that plays in the background.
type match struct {
	sync.Mutex
	observer observer
	relay    *relay
	asked    []*question
	stop     context.CancelFunc

	// done is closed when result and err are set.
	done   chan struct{}
	result eval.Result
	err    error
}

func (*match) kind() string { return "match" }

//export goMatchNew
func goMatchNew(given *C.const_match_options, out *C.hc_handle) C.hc_status {
	return create(out, func() (*match, error) {
		switch {
		case given == nil:
			return nil, null("options")
		case given.batch < 1 || given.batch > parallel.MaxWorkers:
			return nil, badinput.Errorf("a batch has from 1 to %d games, not %d", parallel.MaxWorkers, given.batch)
		case given.games < 1 || given.games > eval.MaxGames:
			return nil, badinput.Errorf("a match has from 1 to %d games, not %d", eval.MaxGames, given.games)
		}
		opponent, err := find[*bot](given.opponent)
		if err != nil {
			return nil, err
		}
		m := &match{done: make(chan struct{})}
		if m.observer, err = opponent.rules.observer(given.observation); err != nil {
			return nil, err
		}
		plan := eval.Match{
			Rules: opponent.rules.Ruleset, B: opponent.Bot, Games: int(given.games), Seed: uint64(given.seed), Unpaired: given.unpaired != 0,
		}
		if given.bot != 0 {
			rated, err := findBot(given.bot, opponent.rules)
			if err != nil {
				return nil, err
			}
			plan.A = rated.Bot
		}
		m.start(plan, int(given.batch))
		return m, nil
	})
}

// start plays the plan, with the host as bot A if it has none.
func (m *match) start(plan eval.Match, batch int) {
	ctx, stop := context.WithCancel(context.Background())
	m.relay, m.stop = newRelay(ctx, batch, (plan.Games+1)/2), stop
	if plan.A.New == nil {
		plan.A = agents.Bot{Name: "policy", New: func() agents.Agent { return m.relay }}
		plan.Workers, plan.NewWatcher = batch, func() eval.Watcher { return m.relay }
	}
	go func() {
		defer close(m.done)
		m.result, m.err = plan.Play(ctx)
	}()
}

func (m *match) over() bool {
	select {
	case <-m.done:
		return true
	default:
		return false
	}
}

//export goMatchAsk
func goMatchAsk(handle C.hc_handle, obs *C.float, obsCount C.size_t, mask *C.uint8_t, maskCount C.size_t, rows *C.size_t, over *C.int32_t) C.hc_status {
	return with(handle, func(m *match) error {
		into, err := m.observer.borrow(m.relay.workers, obs, obsCount, mask, maskCount)
		if err := cmp.Or(err, put("rows", rows, 0), put("over", over, 0)); err != nil {
			return err
		}
		if len(m.asked) == 0 {
			m.asked = m.relay.gather(m.done)
		}
		for row, q := range m.asked {
			m.observer.observe(&q.turn.View, q.turn.Legal, into, row)
		}
		*rows, *over = C.size_t(len(m.asked)), flag(m.over())
		return nil
	})
}

//export goMatchAnswer
func goMatchAnswer(handle C.hc_handle, given *C.const_int32, count C.size_t) C.hc_status {
	return with(handle, func(m *match) error {
		var b borrowed
		actions := array[int32](&b, "actions", given, count, len(m.asked))
		if b.err != nil {
			return b.err
		}
		for row, q := range m.asked {
			if action := int(actions[row]); !slices.Contains(q.turn.Legal, action) {
				return fmt.Errorf("row %d: %w", row, q.turn.View.Preview(action, new(game.Preview)))
			}
		}
		m.relay.answer(m.asked, actions)
		m.asked = nil
		return nil
	})
}

//export goMatchResult
func goMatchResult(handle C.hc_handle, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(m *match) error {
		if !m.over() {
			return errors.New("the match is not over; ask and answer until it is")
		}
		if m.err != nil {
			return m.err
		}
		r := &m.result
		score, elo := r.Pairs.Score(), r.Pairs.Elo()
		return output{buffer, capacity, length}.json(map[string]any{
			"games": r.Games(), "pairs": r.Pairs, "forfeits": r.Forfeits, "faults": r.Faults,
			"score": score.Value, "score_ci95": [2]float64{score.Low, score.High},
			"elo": elo.Value, "elo_ci95": [2]float64{elo.Low, elo.High},
			"by_seat": map[string]eval.Tally{"home": r.BySeat[0], "away": r.BySeat[1]},
			"box":     [2]game.Rates{r.Box[0].Rates(), r.Box[1].Rates()},
		})
	})
}
