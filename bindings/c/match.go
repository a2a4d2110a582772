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
	"github.com/halfcourt-rl/halfcourt/internal/suite"
	"github.com/halfcourt-rl/halfcourt/internal/version"
)

// match is an eval.Match, or a stage of the suite, that plays in the background.
type match struct {
	sync.Mutex
	observer observer
	relay    *relay
	asked    []*question
	stop     context.CancelFunc

	// done is closed when result and err are set.
	done   chan struct{}
	result any
	err    error
}

func (*match) kind() string { return "match" }

func checkBatch(batch C.int32_t) error {
	if batch < 1 || batch > parallel.MaxWorkers {
		return badinput.Errorf("a batch has from 1 to %d games, not %d", parallel.MaxWorkers, batch)
	}
	return nil
}

//export goMatchNew
func goMatchNew(under C.hc_handle, given *C.const_match_options, luck C.int32_t, out *C.hc_handle) C.hc_status {
	return create(out, func() (*match, error) {
		if given == nil {
			return nil, null("options")
		}
		if err := checkBatch(given.batch); err != nil {
			return nil, err
		}
		if given.games < 1 || given.games > eval.MaxGames {
			return nil, badinput.Errorf("a match has from 1 to %d games, not %d", eval.MaxGames, given.games)
		}
		r, err := matchRules(under, given.opponent)
		if err != nil {
			return nil, err
		}
		m := new(match)
		if m.observer, err = r.observer(given.observation); err != nil {
			return nil, err
		}
		plan := eval.Match{Rules: r.Ruleset, Games: int(given.games), Seed: uint64(given.seed), Unpaired: given.unpaired != 0, Luck: luck != 0}
		if plan.A, err = findSide(given.bot, given.bot == 0, r); err == nil {
			plan.B, err = findSide(given.opponent, false, r)
		}
		if err == nil {
			m.startMatch(plan, int(given.batch))
		}
		return m, err
	})
}

func matchRules(under, opponent C.hc_handle) (*ruleset, error) {
	if under != 0 {
		return find[*ruleset](under)
	}
	b, err := find[*bot](opponent)
	if err != nil {
		return nil, err
	}
	return b.rules, nil
}

// findSide returns a Bot without a New for a side that the host plays.
func findSide(handle C.hc_handle, relayed bool, r *ruleset) (agents.Bot, error) {
	if relayed || handle == C.HC_RELAY {
		return agents.Bot{}, nil
	}
	b, err := findBot(handle, r)
	if err != nil {
		return agents.Bot{}, err
	}
	return b.Bot, nil
}

func (m *match) start(batch, jobs int, play func(context.Context) (any, error)) {
	ctx, stop := context.WithCancel(context.Background())
	m.relay, m.stop, m.done = newRelay(ctx, batch, jobs), stop, make(chan struct{})
	go func() {
		defer close(m.done)
		m.result, m.err = play(ctx)
	}()
}

// startMatch has the host play each side that has no bot. As in eval, the first bot with a value head judges the luck.
func (m *match) startMatch(plan eval.Match, batch int) {
	m.start(batch, (plan.Games+1)/2, func(ctx context.Context) (any, error) {
		judge := ""
		for side, bot := range [2]*agents.Bot{&plan.A, &plan.B} {
			if bot.New == nil {
				*bot = m.relay.bot(side)
				plan.Workers, plan.NewWatcher = batch, func() eval.Watcher { return suite.PairEnd(m.relay.jobEnded) }
			} else if plan.Luck && plan.NewJudge == nil && bot.NewJudge != nil {
				judge, plan.NewJudge = bot.Name, bot.NewJudge
			}
		}
		result, err := plan.Play(ctx)
		return describeMatch(&plan, &result, judge), err
	})
}

func describeMatch(plan *eval.Match, r *eval.Result, judge string) map[string]any {
	score, elo := r.Pairs.Score(), r.Pairs.Elo()
	described := map[string]any{
		"games": r.Games(), "pairs": r.Pairs, "forfeits": r.Forfeits, "faults": r.Faults,
		"score": score.Value, "score_ci95": [2]float64{score.Low, score.High},
		"elo": elo.Value, "elo_ci95": [2]float64{elo.Low, elo.High},
		"by_seat": map[string]eval.Tally{"home": r.BySeat[0], "away": r.BySeat[1]},
		"box":     [2]game.Rates{r.Box[0].Rates(), r.Box[1].Rates()},
		"seed":    fmt.Sprint(plan.Seed), "version": version.Number,
		"ruleset": suite.Ruleset{Name: plan.Rules.Name, Fingerprint: plan.Rules.Fingerprint()},
	}
	if plan.Luck {
		less := r.AdjustedScore()
		described["luck"] = map[string]any{"judge": judge, "score": less.Value, "score_ci95": [2]float64{less.Low, less.High}, "games_saved": r.GamesSaved()}
	}
	return described
}

func (m *match) over() bool {
	select {
	case <-m.done:
		return true
	default:
		return false
	}
}

func (m *match) outcome() (any, error) {
	if !m.over() {
		return nil, errors.New("the match is not over; ask and answer until it is")
	}
	return m.result, m.err
}

//export goMatchRules
func goMatchRules(handle C.hc_handle, out *C.hc_handle) C.hc_status {
	return derive(handle, out, func(m *match) (*ruleset, error) { return m.observer.ruleset, nil })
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
		m.observe(m.observer, into)
		*rows, *over = C.size_t(len(m.asked)), flag(m.over())
		return nil
	})
}

func (m *match) observe(o observer, into tensors) {
	for row, q := range m.asked {
		o.observe(&q.turn.View, q.turn.Legal, into, row)
	}
}

//export goMatchObserve
func goMatchObserve(handle C.hc_handle, kind C.int32_t, obs *C.float, obsCount C.size_t, mask *C.uint8_t, maskCount C.size_t) C.hc_status {
	return with(handle, func(m *match) error {
		o, err := m.observer.observer(kind)
		if err != nil {
			return err
		}
		into, err := o.borrow(len(m.asked), obs, obsCount, mask, maskCount)
		if err == nil {
			m.observe(o, into)
		}
		return err
	})
}

//export goMatchQuestions
func goMatchQuestions(handle C.hc_handle, out *C.hc_question, count C.size_t) C.hc_status {
	return with(handle, func(m *match) error {
		var b borrowed
		questions := array[C.hc_question](&b, "questions", out, count, len(m.asked))
		for row := range questions {
			q := m.asked[row]
			questions[row] = C.hc_question{game: C.uint64_t(q.turn.GameSeed), slot: C.int32_t(q.slot), side: C.int32_t(q.side)}
		}
		return b.err
	})
}

//export goMatchView
func goMatchView(handle C.hc_handle, row C.size_t, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(m *match) error {
		if row >= C.size_t(len(m.asked)) {
			return badinput.Errorf("there is no row %d among the %d that wait for an answer", row, len(m.asked))
		}
		return output{buffer, capacity, length}.json(&m.asked[row].turn.View)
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
		result, err := m.outcome()
		if err != nil {
			return err
		}
		return output{buffer, capacity, length}.json(result)
	})
}
