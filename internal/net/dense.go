package net

import (
	"fmt"
	"math"

	"github.com/halfcourt-rl/halfcourt/internal/kernel"
)

// Dense describes a layer x·weight + bias.
type Dense struct {
	Name    string
	In, Out int
	// At most one of relu and tanh is set.
	relu, tanh bool
	// gain is the spread of its first outputs, for inputs of spread 1.
	gain float64
	// byOutput stores the weights as [Out, In]. With perAction, each output belongs to one action.
	byOutput, perAction bool
}

// hiddenLayers returns the He-scaled layers of a shape, and the width of the last.
func hiddenLayers(s Shape) (trunk []Dense, width int) {
	width, tanh := s.Inputs, s.Activation == Tanh
	for i, out := range s.Hidden {
		trunk, width = append(trunk, Dense{Name: fmt.Sprint("hidden.", i), In: width, Out: out, relu: !tanh, tanh: tanh, gain: math.Sqrt2}), out
	}
	return trunk, width
}

// Forward runs a layer of the trunk on a batch.
func (d Dense) Forward(y, x []float32, l *Layer) {
	kernel.Dense(y, x, l.Weight.Data, l.Bias.Data, len(x)/d.In, d.In, d.Out, d.relu)
	if d.tanh {
		for i, sum := range y[:len(x)/d.In*d.Out] {
			y[i] = float32(math.Tanh(float64(sum)))
		}
	}
}

// Backward sets the gradients of the layer and, unless dx is nil, of its input. It overwrites dy, and scratch of the weights' size.
func (d Dense) Backward(dx []float32, dLayer, l *Layer, x, y, dy, scratch []float32) {
	rows := len(x) / d.In
	if d.relu {
		kernel.ReLUGrad(dy, dy, y)
	}
	if d.tanh {
		for i := range dy {
			dy[i] *= 1 - float32(y[i]*y[i])
		}
	}
	kernel.DenseWeightGrad(dLayer.Weight.Data, x, dy, rows, d.In, d.Out)
	kernel.ColumnSums(dLayer.Bias.Data, dy, rows, d.Out)
	if dx != nil {
		kernel.Transpose(scratch, l.Weight.Data, d.In, d.Out)
		kernel.Dense(dx, dy, scratch, nil, rows, d.Out, d.In, false)
	}
}
