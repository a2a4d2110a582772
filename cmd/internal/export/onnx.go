package export

import (
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/net"
)

// The axes whose length the caller chooses.
const (
	batchAxis  = "batch"
	actionAxis = "actions"
)

// port is a float32 input or output of the model.
type port struct {
	Name string `json:"name"`
	// Size is the length of the last axis, under the bundle's ruleset.
	Size int `json:"size"`
	// Shape holds each axis's length or name. Without it, the shape is [batch, Size].
	Shape   []any  `json:"shape,omitempty"`
	Meaning string `json:"meaning"`
}

func ports(shape policy.Shape, actions int) (inputs, outputs []port) {
	obs := port{Name: "obs", Size: shape.Inputs, Meaning: "the flat observation of the seat to move"}
	mask := port{Name: "mask", Size: actions, Meaning: "1 for a legal action, 0 for any other"}
	logits := port{Name: "logits", Size: actions, Meaning: "softmax gives the policy; an illegal action has masked_logit"}
	value := port{Name: "value", Size: 1, Meaning: "the expected result, from -1 to 1; the win chance is (value + 1) / 2"}
	if shape.RowInputs == 0 {
		return []port{obs, mask}, []port{logits, value}
	}
	rows := port{"rows", shape.RowInputs, []any{batchAxis, actionAxis, shape.RowInputs}, "a row for each action, in any order; illegal ones may be left out"}
	obs.Meaning = "the lookahead observation of the seat to move"
	obs.Shape, value.Shape = []any{batchAxis, obs.Size}, []any{batchAxis, value.Size}
	mask.Shape, logits.Shape = []any{batchAxis, actionAxis}, []any{batchAxis, actionAxis}
	return []port{obs, rows, mask}, []port{logits, value}
}

func encodeONNX(n *policy.Network) []byte {
	var g graph
	net.Export(&g, n)
	return g.model(ports(n.Shape, n.Shape.Actions))
}
