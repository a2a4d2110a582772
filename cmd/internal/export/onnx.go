package export

import (
	"github.com/halfcourt-rl/halfcourt/internal/net"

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

func encodeONNX(n *policy.Network) []byte {
	var g graph
	net.Export(&g, n)
	return g.model(ports(n.Shape))
}
