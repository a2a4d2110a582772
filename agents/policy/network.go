// Package policy is a bot's network: its forward pass and its checkpoint file. It does not link gorgonia.
package policy

import (
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// The limits of a network.
const (
	MaxLayers     = 8
	MaxWidth      = 4096
	MaxParameters = 8 << 20
)

// The network's two value outputs.
const (
	// OutcomeValue estimates the final result for the viewer: 1 for a win, -1 for a loss.
	OutcomeValue = iota
	// ShapingValue estimates the points that the viewer will yet gain on the rival.
	ShapingValue
	// Values is their number.
	Values
)

// Shape is the size of a network.
type Shape struct {
	Inputs  int   `json:"inputs"`
	Hidden  []int `json:"hidden"`
	Actions int   `json:"actions"`
}

// Validate refuses a shape that is empty or past the limits.
func (s Shape) Validate() error {
	if len(s.Hidden) < 1 || len(s.Hidden) > MaxLayers {
		return badinput.Errorf("the network has %d hidden layers; use 1 to %d", len(s.Hidden), MaxLayers)
	}
	for _, width := range append([]int{s.Inputs, s.Actions}, s.Hidden...) {
		if width < 1 || width > MaxWidth {
			return badinput.Errorf("the network has a layer of width %d; use 1 to %d", width, MaxWidth)
		}
	}
	if count := s.Parameters(); count > MaxParameters {
		return badinput.Errorf("the network has %d parameters and the limit is %d; use narrower layers", count, MaxParameters)
	}
	return nil
}

// Parameters returns the number of weights and biases.
func (s Shape) Parameters() int {
	count := 0
	for _, tensor := range s.tensors() {
		count += tensor.size()
	}
	return count
}

// Tensor is a named part of a network's parameters.
type Tensor struct {
	Name  string
	Shape []int
	Data  []float32
}

func (t Tensor) size() int {
	size := 1
	for _, length := range t.Shape {
		size *= length
	}
	return size
}

func (s Shape) tensors() (list []Tensor) {
	add := func(name string, shape ...int) { list = append(list, Tensor{Name: name, Shape: shape}) }
	in := s.Inputs
	for i, out := range s.Hidden {
		add(fmt.Sprintf("hidden.%d.weight", i), in, out)
		add(fmt.Sprintf("hidden.%d.bias", i), out)
		in = out
	}
	add("policy.weight", s.Actions, in)
	add("policy.bias", s.Actions)
	add("value.weight", Values, in)
	add("value.bias", Values)
	return list
}

// Layer is a weight matrix and its bias.
type Layer struct{ Weight, Bias Tensor }

// Network is a multilayer perceptron with ReLU layers, a logit for each action, and the value outputs.
// Reading it from many goroutines is safe.
type Network struct {
	Shape Shape
	// Params holds every parameter. The layers are views of it.
	Params []float32
	// Hidden weights are [inputs, outputs]. Those of the heads have a row for each output,
	// so that only the legal actions' rows need be read.
	Hidden        []Layer
	Policy, Value Layer
}

// NewNetwork returns a network whose parameters are all zero.
func NewNetwork(shape Shape) (*Network, error) {
	if err := shape.Validate(); err != nil {
		return nil, err
	}
	return over(shape, make([]float32, shape.Parameters())), nil
}

func over(shape Shape, params []float32) *Network {
	n := &Network{Shape: shape, Params: params}
	var layers []Layer
	for pair := range slices.Chunk(n.Tensors(), 2) {
		layers = append(layers, Layer{pair[0], pair[1]})
	}
	hidden := len(shape.Hidden)
	n.Hidden, n.Policy, n.Value = layers[:hidden], layers[hidden], layers[hidden+1]
	return n
}

// Tensors returns views of Params, in order.
func (n *Network) Tensors() []Tensor {
	list, rest := n.Shape.tensors(), n.Params
	for i := range list {
		size := list[i].size()
		list[i].Data, rest = rest[:size:size], rest[size:]
	}
	return list
}

// Clone returns a network with parameters of its own.
func (n *Network) Clone() *Network { return over(n.Shape, slices.Clone(n.Params)) }
