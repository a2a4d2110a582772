package policy

import (
	"math"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
)

// A stored bot must keep playing as it did. The sums cover a whole game, so a feature that changes its meaning shows here.
func TestAVersion0CheckpointOpensAndPlaysAsItDid(t *testing.T) {
	c := must(Load("testdata/checkpoint0.safetensors"))
	if c.Rules.Name != "mini" || c.Origin.Steps != 2560 || c.Origin.Seed != 1 || c.Origin.Settings["hidden"] != "4" {
		t.Errorf("ruleset %s, origin %+v", c.Rules.Name, c.Origin)
	}
	encoder, evaluator, g := env.NewEncoder(c.Rules), NewEvaluator(c.Network, 1), game.New(c.Rules, 1)
	obs := make([]float32, encoder.Size())
	var logits, values float64
	for step := 0; !g.Over(); step++ {
		view, legal := g.View(int(g.Mover)), g.Legal(nil)
		encoder.Flat(&view, obs)
		evaluator.Run(obs)
		for _, logit := range evaluator.Logits(0, legal) {
			logits += math.Abs(float64(logit))
		}
		values += math.Abs(float64(evaluator.Values(0)[OutcomeValue]))
		if err := g.Step(legal[step*7%len(legal)]); err != nil {
			t.Fatal(err)
		}
	}
	if math.Abs(logits/64.11318-1) > 1e-5 || math.Abs(values/1.271767-1) > 1e-5 {
		t.Errorf("logits sum to %.7g and values to %.7g", logits, values)
	}
}

func TestACheckpointOfEncoder1OpensAndPlaysAsItDid(t *testing.T) {
	c := must(Load("testdata/lookahead0.safetensors"))
	scorer := must(NewModel(c.Network, c.Rules)).NewScorer()
	var logits, values float64
	for g, step := game.New(c.Rules, 1), 0; !g.Over(); step++ {
		view, legal := g.View(int(g.Mover)), g.Legal(nil)
		for _, logit := range scorer.Logits(&view, legal) {
			logits += math.Abs(float64(logit))
		}
		values += math.Abs(float64(scorer.Values(&view)[OutcomeValue]))
		if err := g.Step(legal[step*7%len(legal)]); err != nil {
			t.Fatal(err)
		}
	}
	if math.Abs(logits/606.5409-1) > 1e-5 || math.Abs(values/0.07734417-1) > 1e-5 {
		t.Errorf("logits sum to %.7g and values to %.7g", logits, values)
	}
}
