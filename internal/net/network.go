// Package net describes each kind of network once. The parameters' layout and first values, the forward
// pass, the gradient and the ONNX model all follow from that description. It knows no game and no gorgonia.
package net

import (
	"math"
	"slices"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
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
	// Kind is empty for the flat network.
	Kind string `json:"kind,omitempty"`
	// Encoder is the version of the observations that it reads.
	Encoder int `json:"-"`
	// RowInputs is the number of values that it reads about each legal action; 0 for the flat network.
	RowInputs int `json:"row_inputs,omitempty"`
	// RowHidden is the width of the layer that those go through.
	RowHidden int `json:"row_hidden,omitempty"`
	// Activation follows each of the Hidden layers. It is "tanh", or empty for ReLU.
	Activation string `json:"activation,omitempty"`
}

// Tanh is the Shape.Activation of many networks that were trained elsewhere.
const Tanh = "tanh"

// Resized returns the shape for an observation's sizes and a number of actions. A network that reads rows takes any number.
func Resized(s Shape, inputs, rowInputs, actions int) Shape {
	if s.Inputs, s.RowInputs, s.Actions = inputs, rowInputs, actions; rowInputs > 0 {
		s.Actions = 0
	}
	return s
}

// Validate refuses a shape that is empty or past the limits.
func (s Shape) Validate() error {
	if kinds[s.Kind].design == nil {
		return badinput.Errorf("the network is of kind %.40q; upgrade Halfcourt to use it", s.Kind)
	}
	if s.Activation != "" && s.Activation != Tanh {
		return badinput.Errorf("the network has the activation %.40q; upgrade Halfcourt to use it", s.Activation)
	}
	if len(s.Hidden) < 1 || len(s.Hidden) > MaxLayers {
		return badinput.Errorf("the network has %d hidden layers; use 1 to %d", len(s.Hidden), MaxLayers)
	}
	for _, layer := range DesignOf(s).layers() {
		for _, width := range []int{layer.In, layer.Out} {
			if width < 1 || width > MaxWidth {
				return badinput.Errorf("the network has a layer of width %d; use 1 to %d", width, MaxWidth)
			}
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
	for _, layer := range DesignOf(s).layers() {
		count += (layer.In + 1) * layer.Out
	}
	return count
}

// Tensor is a named part of a network's parameters.
type Tensor struct {
	Name  string
	Shape []int
	Data  []float32
}

// Layer is a weight matrix and its bias.
type Layer struct{ Weight, Bias Tensor }

// Network is a stack of dense layers under a head, which gives a logit for each action and the value outputs.
// Reading it from many goroutines is safe.
type Network struct {
	Shape Shape
	// Params holds every parameter. The layers are views of it.
	Params []float32
	// Hidden weights are [inputs, outputs]. Those of the flat head have a row for each output,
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
	take := func(name string, size int, shape ...int) (t Tensor) {
		t, params = Tensor{name, shape, params[:size:size]}, params[size:]
		return t
	}
	design := DesignOf(shape)
	n.Hidden = make([]Layer, len(design.Trunk))
	layers := n.layers()
	for i, d := range design.layers() {
		layers[i].Weight, layers[i].Bias = take(d.Name+".weight", d.In*d.Out, d.In, d.Out), take(d.Name+".bias", d.Out, d.Out)
		if d.byOutput {
			slices.Reverse(layers[i].Weight.Shape)
		}
	}
	return n
}

func (n *Network) layers() (list []*Layer) {
	for i := range n.Hidden {
		list = append(list, &n.Hidden[i])
	}
	return append(list, &n.Policy, &n.Value)[:len(DesignOf(n.Shape).layers())]
}

// Tensors returns views of Params, in order.
func (n *Network) Tensors() (list []Tensor) {
	for _, layer := range n.layers() {
		list = append(list, layer.Weight, layer.Bias)
	}
	return list
}

// Clone returns a network with parameters of its own.
func (n *Network) Clone() *Network { return over(n.Shape, slices.Clone(n.Params)) }

// Randomize gives a network the weights to start training from.
func Randomize(n *Network, seed uint64) {
	stream, layers := rng.Stream(rng.Derive(seed, "weights")), n.layers()
	for i, d := range DesignOf(n.Shape).layers() {
		bound := float32(d.gain * math.Sqrt(3/float64(d.In)))
		for j := range layers[i].Weight.Data {
			layers[i].Weight.Data[j] = bound * (2*stream.Float32() - 1)
		}
	}
}

// Carry copies weights between two networks that differ only in their inputs and actions. It takes for each
// input and action of the new one its place in the old one, or -1 to leave its weights as they are.
func Carry(to, from *Network, inputs, actions []int) {
	old := from.Tensors()
	for i, tensor := range to.Tensors() {
		places := []int{0}
		if i == 0 {
			places = inputs
		} else if DesignOf(to.Shape).layers()[i/2].perAction {
			places = actions
		}
		width := len(tensor.Data) / len(places)
		for row, place := range places {
			if place >= 0 {
				copy(tensor.Data[row*width:][:width], old[i].Data[place*width:])
			}
		}
	}
}
