package net

import "github.com/halfcourt-rl/halfcourt/internal/kernel"

func init() { kinds[""] = kind{encoder: 0, design: flatDesign} }

// flatHead has weights of its own for each action of one ruleset, and computes only the legal logits.
type flatHead struct {
	width, actions int
}

func flatDesign(s Shape) Design {
	trunk, width := hiddenLayers(s)
	return Design{trunk, &flatHead{width: width, actions: s.Actions}}
}

// The gains are so small that the first policy is close to uniform.
func (h *flatHead) layers() []Dense {
	return []Dense{
		{Name: "policy", In: h.width, Out: h.actions, gain: 0.01, byOutput: true, perAction: true},
		{Name: "value", In: h.width, Out: Values, gain: 0.1, byOutput: true},
	}
}

var valueRows = []uint16{OutcomeValue, ShapingValue}

func pickOutputs(outputs []float32, l *Layer, features []float32, picks []uint16) {
	kernel.DotRows(outputs, features, l.Weight.Data, picks)
	for i, pick := range picks {
		outputs[i] += l.Bias.Data[pick]
	}
}

func (h *flatHead) Logits(logits []float32, n *Network, features []float32, legal Legal) {
	pickOutputs(logits, &n.Policy, features, legal.Actions)
}

func (h *flatHead) Values(n *Network, features []float32) (values [Values]float32) {
	pickOutputs(values[:], &n.Value, features, valueRows)
	return values
}

func (h *flatHead) Backward(dFeatures []float32, dNetwork, n *Network, features []float32, legal Legal, d *Gradient) {
	for i, action := range legal.Actions {
		dNetwork.Policy.Bias.Data[action] += d.Logits[i]
	}
	d.Logits[d.Played] += d.OfPlayed
	dNetwork.Policy.Bias.Data[legal.Actions[d.Played]] += d.OfPlayed
	kernel.DotRowsGrad(dFeatures, dNetwork.Policy.Weight.Data, features, n.Policy.Weight.Data, legal.Actions, d.Logits)
	for c, value := range d.Values {
		dNetwork.Value.Bias.Data[c] += value
	}
	kernel.DotRowsGrad(dFeatures, dNetwork.Value.Weight.Data, features, n.Value.Weight.Data, valueRows, d.Values[:])
}

func (h *flatHead) ExportLogits(g Graph, n *Network, features string) string {
	turned := make([]float32, h.width*h.actions)
	kernel.Transpose(turned, n.Policy.Weight.Data, h.actions, h.width)
	return gemm(g, "policy", features, turned, n.Policy.Bias.Data)
}

func (h *flatHead) ExportOutcome(g Graph, n *Network, features string) string {
	return gemm(g, "outcome", features, n.Value.Weight.Data[OutcomeValue*h.width:][:h.width], n.Value.Bias.Data[OutcomeValue:][:1])
}
