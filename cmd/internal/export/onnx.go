package export

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
)

// port is a float32 input or output of the model, of shape [batch, Size].
type port struct {
	Name    string `json:"name"`
	Size    int    `json:"size"`
	Meaning string `json:"meaning"`
}

func ports(shape policy.Shape) (inputs, outputs []port) {
	inputs = []port{
		{"obs", shape.Inputs, "the flat observation of the seat to move"},
		{"mask", shape.Actions, "1 for a legal action, 0 for any other"},
	}
	outputs = []port{
		{"logits", shape.Actions, "softmax gives the policy; an illegal action has masked_logit"},
		{"value", 1, "the expected result, from -1 to 1; the win chance is (value + 1) / 2"},
	}
	return inputs, outputs
}

// encodeONNX writes the network with five operators and no attribute, which asks the least of a runtime.
func encodeONNX(n *policy.Network) []byte {
	var g graph
	dense := func(name, input string, weight, bias []float32) string {
		return g.node("Gemm", name, input,
			g.constant(name+".weight", weight, len(weight)/len(bias), len(bias)), g.constant(name+".bias", bias, len(bias)))
	}
	scalar := func(name string, value float32) string { return g.constant(name, []float32{value}) }

	features := "obs"
	for i, layer := range n.Hidden {
		name := fmt.Sprintf("hidden.%d", i)
		features = g.node("Relu", name+".relu", dense(name, features, layer.Weight.Data, layer.Bias.Data))
	}
	unmasked := dense("policy", features, transpose(n.Policy.Weight), n.Policy.Bias.Data)
	g.node("Where", "logits", g.node("Greater", "legal", "mask", scalar("half", 0.5)), unmasked, scalar("masked_logit", policy.MaskedLogit))

	width := n.Value.Weight.Shape[1]
	outcome := dense("outcome", features, n.Value.Weight.Data[policy.OutcomeValue*width:][:width], n.Value.Bias.Data[policy.OutcomeValue:][:1])
	g.node("Clip", "value", outcome, scalar("loss", -1), scalar("win", 1))
	return g.model(ports(n.Shape))
}

func transpose(matrix policy.Tensor) []float32 {
	rows, columns := matrix.Shape[0], matrix.Shape[1]
	turned := make([]float32, len(matrix.Data))
	for i, value := range matrix.Data {
		turned[i%columns*rows+i/columns] = value
	}
	return turned
}
