package main

// #include "bridge.h"
import "C"

import (
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/net"
)

const maxBatch = 1 << 24

// withModel is with for a bot that has a network.
func withModel(handle C.hc_handle, work func(*bot, policy.Shape) error) C.hc_status {
	return with(handle, func(b *bot) error {
		if b.model == nil {
			return badinput.Errorf("bot %s has no network to run", b.Name)
		}
		return work(b, b.model.Network.Shape)
	})
}

//export goBotSizes
func goBotSizes(handle C.hc_handle, out *C.hc_input_sizes) C.hc_status {
	return withModel(handle, func(b *bot, shape policy.Shape) error {
		return put("sizes", out, C.hc_input_sizes{obs: C.size_t(shape.Inputs), row: C.size_t(shape.RowInputs), actions: C.size_t(len(b.rules.Actions))})
	})
}

//export goBotEncode
func goBotEncode(handle C.hc_handle, text *C.const_char, outObs *C.float, obsCount C.size_t, outRows *C.float, rowsCount C.size_t,
	outMask *C.uint8_t, maskCount C.size_t) C.hc_status {
	return withModel(handle, func(b *bot, shape policy.Shape) error {
		var host borrowed
		obs := array[float32](&host, "obs", outObs, obsCount, shape.Inputs)
		rows := array[float32](&host, "rows", outRows, rowsCount, len(b.rules.Actions)*shape.RowInputs)
		mask := array[uint8](&host, "mask", outMask, maskCount, len(b.rules.Actions))
		if host.err != nil {
			return host.err
		}
		written, err := readText("view", text)
		if err != nil {
			return err
		}
		view, err := game.DecodeView(b.rules.Ruleset, []byte(written))
		if err != nil {
			return err
		}
		in := b.model.Encode(view)
		copy(obs, in.Obs)
		for action, row := range in.Rows {
			copy(rows[action*shape.RowInputs:], row)
		}
		for action, legal := range in.Mask {
			mask[action] = uint8(legal)
		}
		return nil
	})
}

//export goBotForward
func goBotForward(handle C.hc_handle, givenObs *C.const_float, obsCount C.size_t, givenRows *C.const_float, rowsCount C.size_t,
	givenMask *C.const_uint8, maskCount C.size_t, outLogits *C.float, logitCount C.size_t, outValues *C.float, valueCount C.size_t) C.hc_status {
	return withModel(handle, func(b *bot, shape policy.Shape) error {
		if valueCount > maxBatch {
			return badSize("values has %d elements; the most is %d", valueCount, maxBatch)
		}
		batch, inputs, width, actions := int(valueCount), shape.Inputs, shape.RowInputs, len(b.rules.Actions)
		if width > 0 && batch > 0 && rowsCount == 0 {
			return badinput.Errorf("bot %s has a %s network, which also reads rows; give hc_bot_forward_rows what hc_bot_encode writes", b.Name, shape.Kind)
		}
		var host borrowed
		obs := array[float32](&host, "obs", givenObs, obsCount, batch*inputs)
		rows := array[float32](&host, "rows", givenRows, rowsCount, batch*actions*width)
		mask := array[uint8](&host, "mask", givenMask, maskCount, batch*actions)
		logits := array[float32](&host, "logits", outLogits, logitCount, batch*actions)
		values := array[float32](&host, "values", outValues, valueCount, batch)
		evaluator, legal := policy.NewEvaluator(b.model.Network, 1), make([]int, 0, actions)
		var legalRows []float32
		for i := range values {
			legal, legalRows = legal[:0], legalRows[:0]
			for action, allowed := range mask[i*actions:][:actions] {
				if allowed != 0 {
					legal, legalRows = append(legal, action), append(legalRows, rows[(i*actions+action)*width:][:width]...)
				}
			}
			masked, value := net.Masked(evaluator, obs[i*inputs:][:inputs], legalRows, legal, actions)
			copy(logits[i*actions:], masked)
			values[i] = value
		}
		return host.err
	})
}
