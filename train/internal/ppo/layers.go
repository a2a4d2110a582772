package ppo

import (
	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/halfcourt-rl/halfcourt/internal/kernel"
)

// denseReLU is max(0, x·w + bias). The observation, at the first layer, takes no gradient.
func denseReLU(name string, x, w, bias *gorgonia.Node, first bool) *gorgonia.Node {
	rows, in, out := x.Shape()[0], w.Shape()[0], w.Shape()[1]
	op := &fusedOp{name: name, inputs: gorgonia.Nodes{x, w, bias}, shape: tensor.Shape{rows, out}}
	op.compute = func(y []float32, a [][]float32) { kernel.Dense(y, a[0], a[1], a[2], rows, in, out, true) }
	op.gradients = func(y, dy *gorgonia.Node) gorgonia.Nodes {
		dz := gradientOp(name+" dz", y, func(dz []float32, a [][]float32) { kernel.ReLUGrad(dz, a[0], a[1]) }, dy, y)
		dw := gradientOp(name+" dw", w, func(dw []float32, a [][]float32) { kernel.DenseWeightGrad(dw, a[0], a[1], rows, in, out) }, x, dz)
		db := gradientOp(name+" db", bias, func(db []float32, a [][]float32) { kernel.ColumnSums(db, a[0], rows, out) }, dz)
		if first {
			return gorgonia.Nodes{nil, dw, db}
		}
		transposed := make([]float32, in*out)
		dx := gradientOp(name+" dx", x, func(dx []float32, a [][]float32) {
			kernel.Transpose(transposed, a[1], in, out)
			kernel.Dense(dx, a[0], transposed, nil, rows, out, in, false)
		}, dz, w)
		return gorgonia.Nodes{dx, dw, db}
	}
	if first {
		op.constant = 1
	}
	return op.apply()
}
