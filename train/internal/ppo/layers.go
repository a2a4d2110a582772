package ppo

import (
	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/halfcourt-rl/halfcourt/internal/net"
)

// layer is a part of the network as one gorgonia op, over its input and its stretch of the parameters.
type layer struct {
	name  string
	shape tensor.Shape
	// params and dParams are views of the network and of its gradient.
	params, dParams []float32
	forward         func(y, x []float32)
	// backward fills dParams, and dx unless that is nil.
	backward func(dx, x, y, dy []float32)
}

// apply returns the layer's output and its parameters' node. The observation, a leaf, takes no gradient.
func (l layer) apply(x *gorgonia.Node) (y, params *gorgonia.Node) {
	params = leaf(x.Graph(), l.name+" parameters", l.params, len(l.params))
	op := &fusedOp{name: l.name, inputs: gorgonia.Nodes{x, params}, shape: l.shape}
	op.compute = func(y []float32, a [][]float32) { l.forward(y, a[0]) }
	first := x.Op() == nil
	op.gradients = func(y, dy *gorgonia.Node) gorgonia.Nodes {
		// One pass gives both gradients. The parameters' takes dx as an input only to run after it.
		dx := gradientOp(l.name+" dx", x, func(dx []float32, a [][]float32) {
			if first {
				dx = nil
			}
			l.backward(dx, a[0], a[1], a[2])
		}, x, y, dy)
		dParams := &fusedOp{name: l.name + " dw", inputs: gorgonia.Nodes{dx}, shape: params.Shape(), compute: func([]float32, [][]float32) {}, backing: l.dParams}
		return gorgonia.Nodes{dx, dParams.apply()}
	}
	if first {
		op.constant = 1
	}
	return op.apply(), params
}

// layersOf makes the layers of a network from its design. The last gives the rows of heads.go.
func layersOf(network, gradient *net.Network, legal []net.Legal, choices []uint16) (layers []layer) {
	design, rows, first := net.DesignOf(network.Shape), len(legal), 0
	for i, d := range design.Trunk {
		weights, scratch, end := &network.Hidden[i], make([]float32, d.In*d.Out), first+(d.In+1)*d.Out
		layers = append(layers, layer{
			d.Name, tensor.Shape{rows, d.Out}, network.Params[first:end], gradient.Params[first:end],
			func(y, x []float32) { d.Forward(y, x, weights) },
			func(dx, x, y, dy []float32) { d.Backward(dx, &gradient.Hidden[i], weights, x, y, dy, scratch) },
		})
		first = end
	}
	h := &heads{head: design.Head, network: network, gradient: gradient, dParams: gradient.Params[first:], legal: legal, choices: choices}
	return append(layers, layer{"heads", tensor.Shape{headRows, rows}, network.Params[first:], h.dParams, h.forward, h.backward})
}
