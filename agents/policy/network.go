// Package policy is a bot's network: the Model that plays it under a ruleset, and its checkpoint file.
// It does not link gorgonia.
package policy

import "github.com/halfcourt-rl/halfcourt/internal/net"

type (
	// Shape is the kind and size of a network.
	Shape = net.Shape
	// Network holds the weights. Reading it from many goroutines is safe.
	Network = net.Network
	// Layer is a weight matrix and its bias.
	Layer = net.Layer
	// Tensor is a named part of a network's parameters.
	Tensor = net.Tensor
	// Evaluator runs a flat network on observations. To run one of any kind on Views, use a Model.
	Evaluator = net.Evaluator
)

const (
	// MaxLayers, MaxWidth and MaxParameters are the limits of a network.
	MaxLayers, MaxWidth, MaxParameters = net.MaxLayers, net.MaxWidth, net.MaxParameters
	// OutcomeValue is the value output that estimates the viewer's final result, from -1 to 1, and
	// ShapingValue the one for the points that the viewer will yet gain. Values is their number.
	OutcomeValue, ShapingValue, Values = net.OutcomeValue, net.ShapingValue, net.Values
	// MaskedLogit is the logit that an exported model gives an illegal action.
	MaskedLogit = net.MaskedLogit
)

// NewNetwork returns a network whose parameters are all zero.
func NewNetwork(shape Shape) (*Network, error) { return net.NewNetwork(shape) }

// NewEvaluator returns an evaluator for batches of up to maxRows observations.
func NewEvaluator(network *Network, maxRows int) *Evaluator {
	return net.NewEvaluator(network, maxRows)
}

// Sample returns the index at which a draw from [0, 1) falls among probabilities.
// It never returns one of probability 0, unless all are.
func Sample(probabilities []float32, draw float32) int {
	chosen := 0
	for i, p := range probabilities {
		if p > 0 {
			chosen = i
		}
		if draw -= p; draw < 0 {
			break
		}
	}
	return chosen
}
