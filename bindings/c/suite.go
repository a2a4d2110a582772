package main

// #include "bridge.h"
import "C"

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/suite"
)

// sitting is one bot's or policy's way through the suite, a stage after another.
type sitting struct {
	sync.Mutex
	plan *suite.Plan
	// bots is nil for a policy of the host's.
	bots    []agents.Bot
	warning string
	result  *suite.Result
	// played counts the stages that are in the result, and running is the match of the next, if it has been started.
	played  int
	running *match
}

func (*sitting) kind() string { return "suite" }

//export goSuiteNew
func goSuiteNew(specifier, tracks *C.const_char, fraction C.double, out *C.hc_handle) C.hc_status {
	return create(out, func() (s *sitting, err error) {
		s = new(sitting)
		switch s.plan, err = suite.NewPlan(C.GoString(tracks), false, float64(fraction)); {
		case err != nil:
		case s.plan.Has(suite.Exploitability):
			err = badinput.Errorf("only the command halfcourt suite plays the exploitability track, since it trains")
		case specifier == nil:
			s.result = s.plan.NewResult()
		default:
			s.bots, s.result, s.warning, err = s.plan.Enter(context.Background(), C.GoString(specifier))
		}
		return s, err
	})
}

// collect takes in the part of a stage that has ended.
func (s *sitting) collect() error {
	if s.running == nil {
		return nil
	}
	part, err := s.running.outcome()
	if err == nil {
		s.result.Add(s.plan.Stages[s.played].Track, part.(suite.Part))
		s.played, s.running = s.played+1, nil
	}
	return err
}

//export goSuiteNext
func goSuiteNext(handle C.hc_handle, batch, kind C.int32_t, out *C.hc_handle) C.hc_status {
	return with(handle, func(s *sitting) error {
		if err := cmp.Or(put("match", out, 0), checkBatch(batch), s.collect()); err != nil || s.played == len(s.plan.Stages) {
			return err
		}
		stage, number := &s.plan.Stages[s.played], s.played
		o, err := newRuleset(stage.Rules).observer(kind)
		if err != nil {
			return err
		}
		m := &match{observer: o}
		m.start(int(batch), stage.Jobs(), func(ctx context.Context) (any, error) {
			if s.bots != nil {
				return stage.Play(ctx, suite.Entrant{Bot: s.bots[number]})
			}
			return stage.Play(ctx, suite.Entrant{Bot: m.relay.bot(0), Workers: int(batch), Done: m.relay.jobEnded})
		})
		s.running, *out = m, issue(m)
		return nil
	})
}

//export goSuiteResult
func goSuiteResult(handle C.hc_handle, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(s *sitting) error {
		if err := s.collect(); err != nil {
			return err
		}
		if left := len(s.plan.Stages) - s.played; left > 0 {
			return fmt.Errorf("%d stages are left; call hc_suite_next until it gives no match", left)
		}
		return output{buffer, capacity, length}.json(struct {
			*suite.Result
			Warning string `json:"warning,omitempty"`
		}{s.result, s.warning})
	})
}
