package ppo

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// NewNetwork returns a network to start from: He-scaled hidden layers, and heads so small that the policy is close to uniform.
func NewNetwork(shape policy.Shape, seed uint64) (*policy.Network, error) {
	network, err := policy.NewNetwork(shape)
	if err != nil {
		return nil, err
	}
	stream := rng.Stream(rng.Derive(seed, "weights"))
	fill := func(weights []float32, inputs int, gain float64) {
		bound := float32(gain * math.Sqrt(3/float64(inputs)))
		for i := range weights {
			weights[i] = bound * (2*stream.Float32() - 1)
		}
	}
	inputs := shape.Inputs
	for i, layer := range network.Hidden {
		fill(layer.Weight.Data, inputs, math.Sqrt2)
		inputs = shape.Hidden[i]
	}
	fill(network.Policy.Weight.Data, inputs, 0.01)
	fill(network.Value.Weight.Data, inputs, 0.1)
	return network, nil
}
