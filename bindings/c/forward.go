package main

// #include "bridge.h"
import "C"

import (
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

const maxRows = 1 << 24

//export goBotForward
func goBotForward(handle C.hc_handle, givenObs *C.const_float, obsCount C.size_t, givenMask *C.const_uint8, maskCount C.size_t,
	outLogits *C.float, logitCount C.size_t, outValues *C.float, valueCount C.size_t) C.hc_status {
	return with(handle, func(b *bot) error {
		if b.checkpoint == nil {
			return badinput.Errorf("bot %s has no network to run", b.Name)
		}
		if valueCount > maxRows {
			return badSize("values has %d elements; the most is %d", valueCount, maxRows)
		}
		var host borrowed
		network := b.checkpoint.Network
		rows, inputs, actions := int(valueCount), network.Shape.Inputs, network.Shape.Actions
		obs := array[float32](&host, "obs", givenObs, obsCount, rows*inputs)
		mask := array[uint8](&host, "mask", givenMask, maskCount, rows*actions)
		logits := array[float32](&host, "logits", outLogits, logitCount, rows*actions)
		values := array[float32](&host, "values", outValues, valueCount, rows)
		evaluator, legal := policy.NewEvaluator(network, 1), make([]int, 0, actions)
		for row := range values {
			legal = legal[:0]
			for action, allowed := range mask[row*actions:][:actions] {
				if allowed != 0 {
					legal = append(legal, action)
				}
			}
			masked, value := evaluator.Masked(obs[row*inputs:][:inputs], legal)
			copy(logits[row*actions:], masked)
			values[row] = value
		}
		return host.err
	})
}
