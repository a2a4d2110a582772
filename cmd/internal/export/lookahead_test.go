package export

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/net"
)

func lookaheadCheckpoint() *policy.Checkpoint {
	r, encoder := must(rules.Load("mini")), 1
	observer := must(env.NewObserver(r, encoder))
	network := must(policy.NewNetwork(policy.Shape{
		Kind: "lookahead", Encoder: encoder, Inputs: observer.Obs.Size(), Hidden: []int{8}, RowInputs: observer.Row.Size(), RowHidden: 8,
	}))
	net.Randomize(network, 1)
	return &policy.Checkpoint{Network: network, Rules: r}
}

func TestALookaheadBundleIsWhollyOfItsRulesetButForTheModel(t *testing.T) {
	c, own, dir := lookaheadCheckpoint(), t.TempDir(), t.TempDir()
	other := must(rules.Parse("other", []byte("extends: mini\ncards: {Heave: {copies: 2, effects: [shoot]}}")))
	must(Bundle(t.Context(), own, c, MinCases))
	must(Bundle(t.Context(), dir, must(Under(c, other)), 20))
	if contents(own)[onnxName] != contents(dir)[onnxName] {
		t.Error("the ONNX model depends on the ruleset")
	}
	bundled, m := checkpointOf(dir), readJSON[manifest](dir, "manifest.json")
	shape, model := bundled.Network.Shape, must(policy.NewModel(bundled.Network, bundled.Rules))
	if m.Network != "lookahead" || m.Ruleset.Fingerprint != other.Fingerprint() || len(m.Actions) != len(other.Actions) ||
		m.Observation.EncoderVersion != shape.Encoder || len(m.Observation.Features) != shape.Inputs || len(m.Row.Features) != shape.RowInputs {
		t.Errorf("the manifest does not describe the checkpoint: %.500v", fmt.Sprint(m))
	}
	for i, golden := range readJSON[struct{ Cases []goldenCase }](dir, goldenName).Cases {
		if len(golden.Rows) != len(other.Actions) || !reflect.DeepEqual(golden.Evaluation, model.Evaluate(must(game.DecodeView(other, golden.View)))) {
			t.Errorf("case %d does not follow from its view", i+1)
		}
	}
	if size := len(contents(dir)[goldenName]); size > 20*caseSize(model) {
		t.Errorf("20 cases take %d bytes, and the estimate is %d", size, 20*caseSize(model))
	}
	if _, err := Bundle(t.Context(), dir, c, 10*MaxCases); !badinput.Is(err) || !strings.Contains(err.Error(), "ask for at most") {
		t.Errorf("too large a golden.json: %v", err)
	}
}
