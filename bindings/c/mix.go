package main

// #include "bridge.h"
import "C"

import (
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const (
	maxRulesets = 1024
	// maxStarts bounds the rulesets times the positions, since each pair is tried out.
	maxStarts = 1 << 16
)

// mix is what a vector's games draw from. It never changes.
type mix struct {
	// envs has one to clone for each ruleset, and observers one of the vector's kind.
	envs      []*env.Env
	observers []observer
	// positions has nil for the tip-off.
	positions [][]byte
	relays    bool
}

func readMix(given *C.const_mix, options *C.const_options) (*mix, error) {
	switch {
	case given == nil:
		return nil, null("mix")
	case given.rules_count < 1 || given.rules_count > maxRulesets:
		return nil, badinput.Errorf("a vector draws from 1 to %d rulesets or matchups, not %d", maxRulesets, given.rules_count)
	case given.position_count > maxStarts/given.rules_count:
		return nil, badinput.Errorf("%d positions under %d rulesets are too many; the most is %d pairs", given.position_count, given.rules_count, maxStarts)
	}
	var b borrowed
	var opponents []C.hc_handle
	var positions [][]byte
	rulesets := array[C.hc_handle](&b, "rules", given.rules, given.rules_count, int(given.rules_count))
	if given.opponents != nil {
		opponents = array[C.hc_handle](&b, "opponents", given.opponents, given.rules_count, len(rulesets))
	}
	for _, position := range array[*C.const_char](&b, "positions", given.positions, given.position_count, int(given.position_count)) {
		positions = append(positions, readPosition(position))
	}
	if b.err != nil {
		return nil, b.err
	}
	return newMix(rulesets, opponents, positions, options)
}

func newMix(rulesets, opponents []C.hc_handle, positions [][]byte, given *C.const_options) (*mix, error) {
	m := &mix{positions: positions}
	var own C.const_options
	if given != nil {
		own = *given
	}
	for i, handle := range rulesets {
		r, err := find[*ruleset](handle)
		if err != nil {
			return nil, err
		}
		if opponents != nil {
			own.opponent = opponents[i]
		}
		o, options, err := readOptions(r, &own)
		if err != nil {
			return nil, err
		}
		e, err := env.New(r.Ruleset, options)
		if err != nil {
			return nil, err
		}
		m.envs, m.observers, m.relays = append(m.envs, e), append(m.observers, o), m.relays || options.Relay
	}
	if err := align(m.observers); err != nil {
		return nil, err
	}
	return m, m.tryPositions()
}

// align gives observers of one kind the same width, if their rows can stand in one batch.
func align(observers []observer) error {
	first := observers[0]
	widest := slices.MaxFunc(observers, func(a, b observer) int { return a.width - b.width })
	for i, o := range observers {
		if observers[i].width = widest.width; !o.sameLayout(first) {
			return badinput.Errorf("rulesets 0 (%s) and %d (%s) differ in their actions or features; only the lookahead observation fits both", first.Name, i, o.Name)
		}
	}
	return nil
}

// tryPositions finds a mistake now, and not in the middle of training.
func (m *mix) tryPositions() error {
	for rules, o := range m.observers {
		if len(m.positions) == 0 {
			break
		}
		e, err := env.New(o.Ruleset, env.Options{})
		if err != nil {
			return err
		}
		for place, position := range m.positions {
			if err := reset(e, 0, position); err != nil {
				return m.blame(err, int32(rules), int32(place))
			}
		}
	}
	return nil
}

// blame names the position of the mix with which a game failed to start.
func (m *mix) blame(err error, rules, position int32) error {
	switch {
	case position < 0:
		return err
	case len(m.envs) == 1:
		return fmt.Errorf("positions[%d]: %w", position, err)
	}
	return fmt.Errorf("positions[%d] under ruleset %d (%s): %w", position, rules, m.observers[rules].Name, err)
}

func drawPlace(seed uint64, purpose string, places int) int32 {
	if places == 1 {
		return 0
	}
	return int32(rng.Derive(seed, purpose) % uint64(places))
}
