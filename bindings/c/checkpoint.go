package main

// #include "bridge.h"
import "C"

import (
	"cmp"
	"math"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/kernel"
	"github.com/halfcourt-rl/halfcourt/internal/net"
	"github.com/halfcourt-rl/halfcourt/internal/version"
)

func readShape(r *ruleset, given *C.const_mlp) (shape policy.Shape, err error) {
	switch {
	case given == nil:
		return shape, null("mlp")
	case given.hidden_count < 1 || given.hidden_count > policy.MaxLayers:
		return shape, badinput.Errorf("the network has %d hidden layers; use 1 to %d", given.hidden_count, policy.MaxLayers)
	case given.activation == C.HC_TANH:
		shape.Activation = net.Tanh
	case given.activation != C.HC_RELU:
		return shape, badinput.Errorf("unknown activation %d; use HC_RELU or HC_TANH", given.activation)
	}
	var b borrowed
	for _, width := range array[int32](&b, "hidden", given.hidden, given.hidden_count, int(given.hidden_count)) {
		shape.Hidden = append(shape.Hidden, int(width))
	}
	return net.Resized(shape, r.encoder.Size(), 0, len(r.Actions)), b.err
}

//export goCheckpointSave
func goCheckpointSave(handle C.hc_handle, given *C.const_mlp, path *C.const_char) C.hc_status {
	return with(handle, func(r *ruleset) error {
		shape, err := readShape(r, given)
		file, noPath := readText("path", path)
		if err := cmp.Or(err, noPath); err != nil {
			return err
		}
		network, err := policy.NewNetwork(shape)
		if err != nil {
			return err
		}
		var b borrowed
		params := array[float32](&b, "params", given.params, given.param_count, len(network.Params))
		if b.err != nil {
			return b.err
		}
		if slices.ContainsFunc(params, func(p float32) bool { return !(math.Abs(float64(p)) <= math.MaxFloat32) }) {
			return badinput.Errorf("the network has a weight that is infinite or not a number")
		}
		copy(network.Params, params)
		for _, layer := range network.Hidden { // Only these are stored with a row for each input.
			kernel.Transpose(layer.Weight.Data, slices.Clone(layer.Weight.Data), layer.Weight.Shape[1], layer.Weight.Shape[0])
		}
		origin := policy.Origin{Settings: map[string]string{}, Version: version.Number}
		return (&policy.Checkpoint{Network: network, Rules: r.Ruleset, Origin: origin}).Save(file)
	})
}
