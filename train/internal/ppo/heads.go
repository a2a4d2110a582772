package ppo

import (
	"slices"

	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/halfcourt-rl/halfcourt/internal/net"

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

// heads is the network's head and the softmax over the legal actions. It gives, by sample, the log-probability
// of the chosen action, the entropy and the values. Gorgonia's own softmax goes wrong under masks.
type heads struct {
	head              net.Head
	network, gradient *net.Network
	dParams           []float32
	legal             []net.Legal
	choices           []uint16
	// logs and probabilities hold the samples' legal actions end to end, from the forward pass to the backward.
	logs, probabilities []float32
	d                   net.Gradient
}

func (h *heads) forward(y, features []float32) {
	rows, width := len(h.legal), len(features)/len(h.legal)
	h.logs, h.probabilities = h.logs[:0], h.probabilities[:0]
	for row, legal := range h.legal {
		first, count := len(h.logs), len(legal.Actions)
		h.logs, h.probabilities = slices.Grow(h.logs, count)[:first+count], slices.Grow(h.probabilities, count)[:first+count]
		x, logs, p := features[row*width:][:width], h.logs[first:], h.probabilities[first:]
		h.head.Logits(logs, h.network, x, legal)
		kernel.LogSoftmax(logs, p, logs)
		y[chosenRow*rows+row], y[entropyRow*rows+row] = logs[h.choices[row]], entropyOf(p, logs)
		for c, value := range h.head.Values(h.network, x) {
			y[(firstValueRow+c)*rows+row] = value
		}
	}
}

func (h *heads) backward(dx, features, y, dy []float32) {
	rows, width, first, d := len(h.legal), len(features)/len(h.legal), 0, &h.d
	clear(h.dParams)
	clear(dx)
	for row, legal := range h.legal {
		// The logits' gradient takes the place of the probabilities.
		logs := h.logs[first:][:len(legal.Actions)]
		d.Logits, d.Played, d.OfPlayed = h.probabilities[first:][:len(logs)], int(h.choices[row]), dy[chosenRow*rows+row]
		first += len(logs)
		ofChosen, ofEntropy, entropy := d.OfPlayed, dy[entropyRow*rows+row], y[entropyRow*rows+row]
		for i, p := range d.Logits {
			d.Logits[i] = -p * (ofChosen + ofEntropy*(logs[i]+entropy))
		}
		for c := range d.Values {
			d.Values[c] = dy[(firstValueRow+c)*rows+row]
		}
		h.head.Backward(dx[row*width:][:width], h.gradient, h.network, features[row*width:][:width], legal, d)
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
