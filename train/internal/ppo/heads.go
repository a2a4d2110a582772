package ppo

import (
	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/kernel"
)

// The rows of the heads' result. Each has an entry for each sample.
const (
	chosenRow = iota
	entropyRow
	firstValueRow
	headRows = firstValueRow + policy.Values
)

// The inputs of the heads' op.
const (
	featuresInput = iota
	policyWeightInput
	policyBiasInput
	valueWeightInput
	valueBiasInput
)

var valuePicks = []uint16{policy.OutcomeValue, policy.ShapingValue}

// heads is the network's last layer and the softmax in one op, which computes only the legal logits.
// Gorgonia's own softmax goes wrong under masks.
type heads struct {
	rows, width int
	legal       [][]uint16
	choices     []uint16
	// logs and probabilities hold the samples' legal actions end to end, from the forward pass to the backward.
	logs, probabilities []float32
	// gradients holds those of the weights and biases, by input.
	gradients [valueBiasInput + 1][]float32
}

// applyHeads returns, by sample, the log-probability of the chosen action, the entropy and the values.
func applyHeads(inputs gorgonia.Nodes, legal [][]uint16, choices []uint16) (chosen, entropy *gorgonia.Node, values gorgonia.Nodes) {
	rows, actions := len(legal), inputs[policyBiasInput].Shape()[0]
	h := &heads{
		rows: rows, width: inputs[featuresInput].Shape()[1], legal: legal, choices: choices,
		logs: make([]float32, rows*actions), probabilities: make([]float32, rows*actions),
	}
	op := &fusedOp{name: "heads", inputs: inputs, shape: tensor.Shape{headRows, rows}, compute: h.forward}
	op.gradients = func(y, dy *gorgonia.Node) gorgonia.Nodes {
		// One pass gives every gradient. The others take dx as an input only to run after it.
		dx := gradientOp("heads dx", inputs[featuresInput], h.backward, append(append(gorgonia.Nodes{}, inputs...), y, dy)...)
		nodes := gorgonia.Nodes{dx}
		for i := policyWeightInput; i < len(inputs); i++ {
			h.gradients[i] = make([]float32, inputs[i].Shape().TotalSize())
			nodes = append(nodes, gradientOp("gradient of "+inputs[i].Name(), inputs[i], func(out []float32, _ [][]float32) { copy(out, h.gradients[i]) }, dx))
		}
		return nodes
	}
	all := op.apply()
	return matrixRow("chosen", all, chosenRow), matrixRow("entropy", all, entropyRow),
		gorgonia.Nodes{matrixRow("outcome", all, firstValueRow+policy.OutcomeValue), matrixRow("shaping", all, firstValueRow+policy.ShapingValue)}
}

func (h *heads) forward(y []float32, in [][]float32) {
	first, bias := 0, in[policyBiasInput]
	for row, legal := range h.legal {
		x, logs, p := in[featuresInput][row*h.width:][:h.width], h.logs[first:][:len(legal)], h.probabilities[first:][:len(legal)]
		first += len(legal)
		kernel.DotRows(logs, x, in[policyWeightInput], legal)
		for i, action := range legal {
			logs[i] += bias[action]
		}
		kernel.LogSoftmax(logs, p, logs)
		y[chosenRow*h.rows+row], y[entropyRow*h.rows+row] = logs[h.choices[row]], entropyOf(p, logs)

		var values channels
		kernel.DotRows(values[:], x, in[valueWeightInput], valuePicks)
		for c, value := range values {
			y[(firstValueRow+c)*h.rows+row] = value + in[valueBiasInput][c]
		}
	}
}

// backward takes the forward pass's inputs, then its result and that result's gradient.
func (h *heads) backward(dx []float32, in [][]float32) {
	y, dy := in[valueBiasInput+1], in[valueBiasInput+2]
	for _, gradient := range h.gradients {
		clear(gradient)
	}
	first, dBias := 0, h.gradients[policyBiasInput]
	for row, legal := range h.legal {
		x, dxRow := in[featuresInput][row*h.width:][:h.width], dx[row*h.width:][:h.width]
		clear(dxRow)
		// The logits' gradient takes the place of the probabilities.
		logs, dLogits := h.logs[first:][:len(legal)], h.probabilities[first:][:len(legal)]
		first += len(legal)
		ofChosen, ofEntropy, entropy := dy[chosenRow*h.rows+row], dy[entropyRow*h.rows+row], y[entropyRow*h.rows+row]
		for i, p := range dLogits {
			dLogits[i] = -p * (ofChosen + ofEntropy*(logs[i]+entropy))
			dBias[legal[i]] += dLogits[i]
		}
		dLogits[h.choices[row]] += ofChosen
		dBias[legal[h.choices[row]]] += ofChosen
		kernel.DotRowsGrad(dxRow, h.gradients[policyWeightInput], x, in[policyWeightInput], legal, dLogits)

		var dValues channels
		for c := range dValues {
			dValues[c] = dy[(firstValueRow+c)*h.rows+row]
			h.gradients[valueBiasInput][c] += dValues[c]
		}
		kernel.DotRowsGrad(dxRow, h.gradients[valueWeightInput], x, in[valueWeightInput], valuePicks, dValues[:])
	}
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
