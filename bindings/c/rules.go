package main

// #include "bridge.h"
import "C"

import (
	"sync"

	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// ruleset never changes, so it needs no lock.
type ruleset struct {
	*rules.Ruleset
	encoder    *env.Encoder
	namedSizes []int
	lookahead  func() *env.Observer
}

func (*ruleset) kind() string { return "ruleset" }

func newRuleset(r *rules.Ruleset) *ruleset {
	made := &ruleset{Ruleset: r, encoder: env.NewEncoder(r)}
	made.lookahead = sync.OnceValue(func() *env.Observer {
		observer, _ := env.NewObserver(r, lookaheadEncoder) // A version is never taken away.
		return observer
	})
	for _, spec := range made.encoder.Specs() {
		made.namedSizes = append(made.namedSizes, spec.Size())
	}
	return made
}

// seating returns a matchup of the ruleset, which shares its encoder.
func (r *ruleset) seating(matchup *rules.Ruleset) *ruleset {
	return &ruleset{matchup, r.encoder, r.namedSizes, r.lookahead}
}

func openRules(name string, text *C.const_char, out *C.hc_handle, open func(string) (*rules.Ruleset, error)) C.hc_status {
	return create(out, func() (*ruleset, error) {
		written, err := readText(name, text)
		if err != nil {
			return nil, err
		}
		r, err := open(written)
		if err != nil {
			return nil, err
		}
		return newRuleset(r), nil
	})
}

//export goRulesLoad
func goRulesLoad(nameOrPath *C.const_char, out *C.hc_handle) C.hc_status {
	return openRules("name_or_path", nameOrPath, out, rules.Load)
}

//export goRulesParse
func goRulesParse(yaml *C.const_char, out *C.hc_handle) C.hc_status {
	return openRules("yaml", yaml, out, func(text string) (*rules.Ruleset, error) { return rules.Parse("ruleset", []byte(text)) })
}

//export goRulesMatchup
func goRulesMatchup(handle C.hc_handle, home, away *C.const_char, out *C.hc_handle) C.hc_status {
	return derive(handle, out, func(r *ruleset) (*ruleset, error) {
		matchup, err := r.Matchup(C.GoString(home), C.GoString(away))
		return r.seating(matchup), err
	})
}

//export goRulesSizes
func goRulesSizes(handle C.hc_handle, out *C.hc_sizes) C.hc_status {
	return with(handle, func(r *ruleset) error {
		return put("sizes", out, C.hc_sizes{
			actions: C.size_t(len(r.Actions)), flat: C.size_t(r.encoder.Size()), named: C.size_t(observer{ruleset: r, code: C.HC_NAMED}.size()),
		})
	})
}

type tensorJSON struct {
	Name     string   `json:"name"`
	Shape    []int    `json:"shape"`
	Low      float32  `json:"low"`
	High     float32  `json:"high"`
	Axis     int      `json:"axis"`
	Features []string `json:"features"`
}

func describeTensors(specs ...env.Spec) (list []tensorJSON) {
	for _, spec := range specs {
		tensor := tensorJSON{Name: spec.Name, Shape: spec.Shape, Low: spec.Low, High: spec.High, Axis: spec.Axis}
		for _, feature := range spec.Features {
			tensor.Features = append(tensor.Features, feature.Name)
		}
		list = append(list, tensor)
	}
	return list
}

func (r *ruleset) tensors() []tensorJSON {
	return describeTensors(append([]env.Spec{r.encoder.FlatSpec()}, r.encoder.Specs()...)...)
}

// lookaheadTensors have the names and shapes of an exported model's inputs.
func (r *ruleset) lookaheadTensors() []tensorJSON {
	obs, rows := r.lookahead().Obs, r.lookahead().Row
	obs.Name, rows.Name, rows.Shape, rows.Axis = "obs", "rows", []int{len(r.Actions), rows.Size()}, 1
	return describeTensors(obs, rows)
}

//export goRulesDescribe
func goRulesDescribe(handle C.hc_handle, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(r *ruleset) error {
		return output{buffer, capacity, length}.json(struct {
			*table.Description
			Tensors   []tensorJSON `json:"tensors"`
			Lookahead []tensorJSON `json:"lookahead_tensors"`
		}{table.Describe(r.Ruleset), r.tensors(), r.lookaheadTensors()})
	})
}

//export goRulesYaml
func goRulesYaml(handle C.hc_handle, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(r *ruleset) error { return output{buffer, capacity, length}.text(string(r.YAML())) })
}

//export goActionName
func goActionName(handle C.hc_handle, action C.int32_t, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return with(handle, func(r *ruleset) error {
		if action < 0 || int(action) >= len(r.Actions) {
			return badinput.Errorf("action %d is not between 0 and %d", action, len(r.Actions)-1)
		}
		return output{buffer, capacity, length}.text(r.Actions[action].Name)
	})
}

//export goActionIndex
func goActionIndex(handle C.hc_handle, name *C.const_char, out *C.int32_t) C.hc_status {
	return with(handle, func(r *ruleset) error {
		written, err := readText("name", name)
		if err != nil {
			return err
		}
		action, err := r.ActionIndex(written)
		if err != nil {
			return err
		}
		return put("action", out, C.int32_t(action))
	})
}
