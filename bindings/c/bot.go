package main

// #include "bridge.h"
import "C"

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/ignored"
	"github.com/halfcourt-rl/halfcourt/internal/recipe"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// bot is an Agent that any number of games and threads can share.
type bot struct {
	agents.Bot
	rules *ruleset
	// model is nil for a bot without a network.
	model   *policy.Model
	warning string
	idle    sync.Pool
}

func (*bot) kind() string { return "bot" }

// agent returns one that nobody else is using. Put it back in idle.
func (b *bot) agent() agents.Agent {
	if agent, ok := b.idle.Get().(agents.Agent); ok {
		return agent
	}
	return b.New()
}

func (b *bot) Act(turn *agents.Turn) (int, error) {
	agent := b.agent()
	defer b.idle.Put(agent)
	return agent.Act(turn)
}

// odds writes the chance of each legal action into a row of zeros.
func (b *bot) odds(turn *agents.Turn, into []float32) error {
	agent := b.agent()
	defer b.idle.Put(agent)
	advice, err := agents.Bot{Name: b.Name, New: func() agents.Agent { return agent }}.Advise(turn)
	if err != nil {
		return err
	}
	for i, action := range turn.Legal {
		switch {
		case advice.Probabilities != nil:
			into[action] = advice.Probabilities[i]
		case b.ID == agents.Random().ID:
			into[action] = 1 / float32(len(turn.Legal))
		case action == advice.Action:
			into[action] = 1
		}
	}
	return nil
}

// findBot returns a bot that plays a ruleset.
func findBot(handle C.hc_handle, r *ruleset) (*bot, error) {
	b, err := find[*bot](handle)
	if err == nil && !b.rules.SameGame(r.Ruleset) {
		err = badinput.Errorf("bot %s was loaded for ruleset %q (%s), not %q (%s); load it with these rules",
			b.Name, b.rules.Name, b.rules.Fingerprint(), r.Name, r.Fingerprint())
	}
	return b, err
}

//export goBotLoad
func goBotLoad(specifier *C.const_char, under C.hc_handle, out *C.hc_handle) C.hc_status {
	return create(out, func() (*bot, error) {
		text, err := readText("specifier", specifier)
		if err != nil {
			return nil, err
		}
		parsed, err := spec.Parse(text)
		if err != nil {
			return nil, err
		}
		b := new(bot)
		switch {
		case under != 0:
			if b.rules, err = find[*ruleset](under); err != nil {
				return nil, err
			}
		case parsed.Checkpoint != nil:
			b.rules = newRuleset(parsed.Checkpoint.Rules)
		default:
			b.rules = newRuleset(rules.Standard())
		}
		if b.Bot, b.warning, err = parsed.Bot(b.rules.Ruleset); err == nil && parsed.Checkpoint != nil {
			var network *policy.Network
			if network, _, err = parsed.Checkpoint.NetworkFor(b.rules.Ruleset); err == nil {
				b.model, err = policy.NewModel(network, b.rules.Ruleset)
			}
		}
		return b, err
	})
}

//export goBotParse
func goBotParse(data *C.const_char, size C.size_t, temperature C.float, out *C.hc_handle) C.hc_status {
	return create(out, func() (*bot, error) {
		file, err := readData(data, size)
		if err != nil {
			return nil, err
		}
		checkpoint, err := policy.Decode(file)
		if err != nil {
			return nil, err
		}
		b := &bot{rules: newRuleset(checkpoint.Rules)}
		if b.model, err = policy.NewModel(checkpoint.Network, checkpoint.Rules); err != nil {
			return nil, err
		}
		parts := recipe.Recipe{Base: agents.Bot{Name: "checkpoint"}, Checkpoint: checkpoint}
		if temperature != 1 {
			parts.Temperature = new(float64(temperature))
		}
		b.Bot, b.warning, err = parts.Bot(context.Background(), checkpoint.Rules)
		return b, err
	})
}

//export goBotRules
func goBotRules(handle C.hc_handle, out *C.hc_handle) C.hc_status {
	return derive(handle, out, func(b *bot) (*ruleset, error) { return b.rules, nil })
}

//export goBotDescribe
func goBotDescribe(handle C.hc_handle, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(b *bot) error {
		return output{buffer, capacity, length}.json(map[string]string{"name": b.Name, "id": b.ID, "warning": b.warning, "team": b.Team})
	})
}

//export goBotAct
func goBotAct(handle, game C.hc_handle, seed C.uint64_t, move C.uint32_t, out *C.int32_t) C.hc_status {
	return with(game, func(s *session) error {
		b, err := findBot(handle, s.observer.ruleset)
		if err != nil {
			return err
		}
		step := s.env.Last()
		if step.Terminated {
			return fmt.Errorf("the game is over, so %s has nothing to decide", b.Name)
		}
		view := s.env.View(step.Seat)
		if err := recipe.CheckSeat(b.Bot, view.Rules, step.Seat); err != nil {
			return err
		}
		stream := rng.Stream(uint64(seed) + uint64(move))
		action, err := b.Act(&agents.Turn{View: *view, Legal: slices.Clone(step.Legal), GameSeed: uint64(seed), Seed: stream.Uint64()})
		if err != nil {
			return err
		}
		return put("action", out, C.int32_t(action))
	})
}

//export goBotDecide
func goBotDecide(handle C.hc_handle, request *C.const_char, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(b *bot) error {
		text, err := readText("request", request)
		if err != nil {
			return err
		}
		decision, err := protocol.Decide(b.Bot, b.rules.Ruleset, []byte(text))
		if err != nil {
			return err
		}
		return output{buffer, capacity, length}.json(struct {
			protocol.Decision
			Warning string `json:"warning,omitempty"`
		}{decision, ignored.Keys[protocol.Request]([]byte(text))})
	})
}
