package net

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/internal/kernel"
)

func init() { kinds["lookahead"] = kind{encoder: 1, rowHidden: 32, design: lookaheadDesign} }

// lookaheadHead scores each legal action from its row, with weights that all actions share:
//
//	logit = query · [row, relu(row·weight + bias + context)]
//
// The trunk's last layer is linear, and gives the context, the query and the values side by side.
type lookaheadHead struct {
	inputs, width int
	// The rest is scratch space for one decision. counting holds 0, 1, 2 and so on.
	context, hidden, dHidden, dWeight, partial []float32
	counting                                   []uint16
}

// valueRoom is the room for the values in the trunk's last layer, whose width is best a multiple of 16.
const valueRoom = 16

func lookaheadDesign(s Shape) Design {
	trunk, width := hiddenLayers(s)
	h := &lookaheadHead{inputs: s.RowInputs, width: s.RowHidden}
	return Design{append(trunk, Dense{Name: "query", In: width, Out: 2*h.width + h.inputs + valueRoom, gain: 0.03}), h}
}

func (h *lookaheadHead) layers() []Dense {
	return []Dense{{Name: "row", In: h.inputs, Out: h.width, relu: true, gain: 2 * math.Sqrt2}}
}

// split cuts features, or their gradient, into their parts.
func (h *lookaheadHead) split(features []float32) (context, ofHidden, ofRow, values []float32) {
	return features[:h.width], features[h.width:][:h.width], features[2*h.width:][:h.inputs], features[2*h.width+h.inputs:][:Values]
}

// run fills hidden for a decision's rows.
func (h *lookaheadHead) run(n *Network, context []float32, legal Legal) {
	count := len(legal.Actions)
	if len(h.counting) < count {
		h.context, h.dWeight, h.partial = make([]float32, h.width), make([]float32, h.inputs*h.width), make([]float32, 2*count)
		h.hidden, h.dHidden, h.counting = make([]float32, 2*count*h.width), make([]float32, 2*count*h.width), make([]uint16, 2*count)
		for i := range h.counting {
			h.counting[i] = uint16(i)
		}
	}
	copy(h.context, context)
	kernel.Axpy(h.context, n.Policy.Bias.Data, 1)
	kernel.Dense(h.hidden, legal.Rows, n.Policy.Weight.Data, h.context, count, h.inputs, h.width, true)
}

func (h *lookaheadHead) Logits(logits []float32, n *Network, features []float32, legal Legal) {
	if len(logits) == 0 {
		return
	}
	context, ofHidden, ofRow, _ := h.split(features)
	h.run(n, context, legal)
	kernel.DotRows(logits, ofHidden, h.hidden, h.counting[:len(logits)])
	kernel.DotRows(h.partial, ofRow, legal.Rows, h.counting[:len(logits)])
	for i := range logits {
		logits[i] += h.partial[i]
	}
}

func (h *lookaheadHead) Values(_ *Network, features []float32) [Values]float32 {
	_, _, _, values := h.split(features)
	return [Values]float32(values)
}

func (h *lookaheadHead) Backward(dFeatures []float32, dNetwork, n *Network, features []float32, legal Legal, d *Gradient) {
	context, ofHidden, _, _ := h.split(features)
	dContext, dOfHidden, dOfRow, dValues := h.split(dFeatures)
	count := len(d.Logits)
	d.Logits[d.Played] += d.OfPlayed
	copy(dValues, d.Values[:])
	h.run(n, context, legal)
	kernel.DenseWeightGrad(dOfHidden, d.Logits, h.hidden, count, 1, h.width)
	kernel.DenseWeightGrad(dOfRow, d.Logits, legal.Rows, count, 1, h.inputs)
	dHidden := h.dHidden[:count*h.width]
	kernel.Dense(dHidden, d.Logits, ofHidden, nil, count, 1, h.width, false)
	kernel.ReLUGrad(dHidden, dHidden, h.hidden)
	kernel.ColumnSums(dContext, dHidden, count, h.width)
	kernel.Axpy(dNetwork.Policy.Bias.Data, dContext, 1)
	kernel.DenseWeightGrad(h.dWeight, legal.Rows, dHidden, count, h.inputs, h.width)
	kernel.Axpy(dNetwork.Policy.Weight.Data, h.dWeight, 1)
}

// part adds some columns of the features to a graph.
func part(g Graph, name, features string, first, count int) string {
	return g.Node("Slice", name, features, g.Integers(name+".start", first), g.Integers(name+".end", first+count), g.Integers(name+".axis", 1))
}

func (h *lookaheadHead) ExportLogits(g Graph, n *Network, features string) string {
	middle, last := g.Integers("middle", 1), g.Integers("last", 2)
	context := g.Node("Add", "row.context", part(g, "context", features, 0, h.width), g.Constant("row.bias", n.Policy.Bias.Data, h.width))
	product := g.Node("MatMul", "row.product", "rows", g.Constant("row.weight", n.Policy.Weight.Data, h.inputs, h.width))
	hidden := g.Node("Relu", "row.relu", g.Node("Add", "row", product, g.Node("Unsqueeze", "row.contexts", context, middle)))
	dot := func(name, rows string, first, count int) string {
		return g.Node("MatMul", name+".dot", rows, g.Node("Unsqueeze", name+".column", part(g, name, features, first, count), last))
	}
	sum := g.Node("Add", "policy.column", dot("of_hidden", hidden, h.width, h.width), dot("of_row", "rows", 2*h.width, h.inputs))
	return g.Node("Squeeze", "policy", sum, last)
}

func (h *lookaheadHead) ExportOutcome(g Graph, _ *Network, features string) string {
	return part(g, "outcome", features, 2*h.width+h.inputs+OutcomeValue, 1)
}
