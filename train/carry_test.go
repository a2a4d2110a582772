package train

import (
	"math"
	"path/filepath"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const largerRuleset = `
extends: mini
fundamentals:
  Jab: {effects: [fake]}
cards:
  Give and Go: {copies: 2, effects: [pass, cut, pass]}
offenses:
  Horns: {pace: 3, ball_handler: 1, hexes: [[9, 7], [14, 0], [14, 16], [12, 6], [12, 10]]}
players:
  Sixth Man: {speed: 3, finishing: 2, shooting: 3, passing: 1, defense: 0, rebounding: 0, stamina: 2}
`

// outputsByName gives each feature a value that depends on its name alone.
func outputsByName(c *policy.Checkpoint) map[string]float32 {
	var obs []float32
	for _, feature := range must(policy.NewModel(c.Network, c.Rules)).Observer.Obs.Features {
		stream := rng.Stream(rng.Derive(0, feature.Name))
		obs = append(obs, stream.Float32())
	}
	evaluator := policy.NewEvaluator(c.Network, 1)
	evaluator.Run(obs)
	outputs := map[string]float32{"the value": evaluator.Values(0)[policy.OutcomeValue]}
	for i, action := range c.Rules.Actions {
		outputs[action.Name] = evaluator.Logits(0, []int{i})[0]
	}
	return outputs
}

func TestInitKeepsTheOldLogitsOnALargerRuleset(t *testing.T) {
	s := tinySettings(t)
	s.Hidden, s.LearningRate = []int{16, 24}, 0.01
	old := finish(t, must(Start(s)))

	s = tinySettings(t)
	s.Init, s.Rules = old.Dir(), writeFile(t, filepath.Join(t.TempDir(), "larger.yaml"), largerRuleset)
	run := must(Start(s))
	before, after := outputsByName(old.Checkpoint()), outputsByName(run.Checkpoint())
	if len(after) <= len(before) || !slices.Equal(run.Settings().Hidden, []int{16, 24}) {
		t.Errorf("%d outputs from %d, with hidden layers %v", len(after), len(before), run.Settings().Hidden)
	}
	for name, want := range before {
		if got, found := after[name]; !found || math.Abs(float64(got-want)) > 1e-5 {
			t.Errorf("%s is %v, and was %v", name, got, want)
		}
	}
	if got, want := after["Give and Go:3"], before["Pass:3"]; want == 0 || math.Abs(float64(got-want)) > 1e-5 {
		t.Errorf("the new card starts at %v, and the pass that it opens with at %v", got, want)
	}
	finish(t, run)

	s = tinySettings(t)
	s.Init = run.Dir()
	if back := finish(t, must(Start(s))); len(outputsByName(back.Checkpoint())) != len(before) {
		t.Error("the bot does not carry back to the smaller ruleset")
	}
}
