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

// pickedOutputs computes, for each row of x, only the outputs that picks names: x·w[pick] + bias[pick].
// They stand at the start of the result's row, in the order of picks; the rest of the row means nothing.
func pickedOutputs(name string, x, w, bias *gorgonia.Node, picks [][]uint16) *gorgonia.Node {
	rows, in, outputs := x.Shape()[0], x.Shape()[1], w.Shape()[0]
	op := &fusedOp{name: name, inputs: gorgonia.Nodes{x, w, bias}, shape: tensor.Shape{rows, outputs}}
	op.compute = func(y []float32, a [][]float32) {
		for row, picked := range picks {
			out := y[row*outputs:][:len(picked)]
			kernel.DotRows(out, a[0][row*in:][:in], a[1], picked)
			for i, pick := range picked {
				out[i] += a[2][pick]
			}
		}
	}
	op.gradients = func(_, dy *gorgonia.Node) gorgonia.Nodes {
		// One pass gives both gradients; dw takes dx as an input only to run after it.
		weightGradient := make([]float32, outputs*in)
		dx := gradientOp(name+" dx", x, func(dx []float32, a [][]float32) {
			clear(dx)
			clear(weightGradient)
			for row, picked := range picks {
				kernel.DotRowsGrad(dx[row*in:][:in], weightGradient, a[1][row*in:][:in], a[2], picked, a[0][row*outputs:])
			}
		}, dy, x, w)
		dw := gradientOp(name+" dw", w, func(dw []float32, _ [][]float32) { copy(dw, weightGradient) }, dx)
		db := gradientOp(name+" db", bias, func(db []float32, a [][]float32) {
			clear(db)
			for row, picked := range picks {
				for i, pick := range picked {
					db[pick] += a[0][row*outputs+i]
				}
			}
		}, dy)
		return gorgonia.Nodes{dx, dw, db}
	}
	return op.apply()
}

// distribution is the softmax of each row's legal logits, as two vectors that the loss can use:
// the log-probability of the chosen action, and the entropy.
//
// It stands in for gorgonia's own softmax, which goes wrong under masks.
func distribution(logits *gorgonia.Node, legal [][]uint16, choices []uint16) (chosen, entropy *gorgonia.Node) {
	rows, width := logits.Shape()[0], logits.Shape()[1]
	logs, probabilities := make([]float32, rows*width), make([]float32, rows*width)
	rowOf := func(matrix []float32, row int) []float32 { return matrix[row*width:][:len(legal[row])] }

	// Both vectors come from one op, end to end, so that the logits get one gradient and not a sum of two.
	op := &fusedOp{name: "distribution", inputs: gorgonia.Nodes{logits}, shape: tensor.Shape{2, rows}}
	op.compute = func(y []float32, a [][]float32) {
		for row := range rows {
			logp, p := rowOf(logs, row), rowOf(probabilities, row)
			kernel.LogSoftmax(logp, p, rowOf(a[0], row))
			y[row], y[rows+row] = logp[choices[row]], entropyOf(p, logp)
		}
	}
	op.gradients = func(y, dy *gorgonia.Node) gorgonia.Nodes {
		return gorgonia.Nodes{gradientOp("distribution dx", logits, func(dx []float32, a [][]float32) {
			for row := range rows {
				ofChosen, ofEntropy, entropy := a[0][row], a[0][rows+row], a[1][rows+row]
				out, logp := rowOf(dx, row), rowOf(logs, row)
				for i, p := range rowOf(probabilities, row) {
					out[i] = -p * (ofChosen + ofEntropy*(logp[i]+entropy))
				}
				out[choices[row]] += ofChosen
			}
		}, dy, y)}
	}
	both := op.apply()
	return matrixRow("chosen", both, 0), matrixRow("entropy", both, 1)
}

// matrixRow is a copy of one row, which later ops may overwrite.
func matrixRow(name string, matrix *gorgonia.Node, row int) *gorgonia.Node {
	width := matrix.Shape()[1]
	op := &fusedOp{name: name, inputs: gorgonia.Nodes{matrix}, shape: tensor.Shape{width}}
	op.compute = func(y []float32, a [][]float32) { copy(y, a[0][row*width:]) }
	op.gradients = func(_, dy *gorgonia.Node) gorgonia.Nodes {
		return gorgonia.Nodes{gradientOp(name+" dx", matrix, func(dx []float32, a [][]float32) {
			clear(dx)
			copy(dx[row*width:], a[0])
		}, dy)}
	}
	return op.apply()
}
