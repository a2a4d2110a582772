package policy

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

func house(lines string) *rules.Ruleset {
	return must(rules.Parse("house", []byte("extends: standard\n"+lines)))
}

// logitsByName gives each feature a value that depends on its name alone, once a replacer has been applied to all names.
func logitsByName(network *Network, r *rules.Ruleset, names *strings.Replacer) map[string]float32 {
	var obs []float32
	for _, feature := range must(NewModel(network, r)).Observer.Obs.Features {
		stream := rng.Stream(rng.Derive(0, names.Replace(feature.Name)))
		obs = append(obs, stream.Float32())
	}
	evaluator := NewEvaluator(network, 1)
	evaluator.Run(obs)
	logits := map[string]float32{}
	for i, action := range r.Actions {
		logits[names.Replace(action.Name)] = evaluator.Logits(0, []int{i})[0]
	}
	return logits
}

func carried(t *testing.T, c *Checkpoint, r *rules.Ruleset, wantInWarning ...string) *Network {
	t.Helper()
	network, warning, err := c.NetworkFor(r)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range wantInWarning {
		if !strings.Contains(warning, want) {
			t.Errorf("the warning lacks %q: %s", want, warning)
		}
	}
	return network
}

func TestANetworkThatFitsIsNotCopied(t *testing.T) {
	c := sampleCheckpoint()
	if carried(t, c, must(rules.Load("mini")), "numbers differ") != c.Network {
		t.Error("other numbers gave another network")
	}
}

func TestRenamingChangesNoWeight(t *testing.T) {
	c := sampleCheckpoint()
	renamer := strings.NewReplacer("Outlet:", "Long Ball:", "Block:", "Swat:", "Slash:", "SLASH:", "Pass:", "Dish:", "Elbow:", "Horns:", "Press:", "Trap:")
	r := must(rules.Parse("house", []byte(renamer.Replace(string(c.Rules.YAML())))))
	network := carried(t, c, r, "nothing is new", `"Dish" for "Pass"`, "and 3 more")
	if !slices.Equal(network.Params, c.Network.Params) {
		t.Error("the weights differ")
	}
}

func TestCarryingKeepsOldLogitsAndShunsWhatIsUnknown(t *testing.T) {
	c := sampleCheckpoint()
	r := house(`
cards:
  Block: null
  Swat: {copies: 3, effects: [{effect: read, guess: shot, strength: 8}]}
  Give and Go: {copies: 2, effects: [pass, cut, pass]}
defenses: {Soft: {style: man}}
players: {Ninth: {speed: 3, finishing: 2, shooting: 3, passing: 1, defense: 0, rebounding: 0, stamina: 2}}`)
	network := carried(t, c, r, `cannot see "Give and Go"`, `Scheme "Soft"`, "past place 8", `"Swat" for "Block"`)
	names := strings.NewReplacer("Swat", "Block")
	before, after := logitsByName(c.Network, c.Rules, names), logitsByName(network, r, names)
	before["Give and Go:3"] = before["Pass:3"]
	for name, want := range before {
		if got, found := after[name]; !found || want == 0 || math.Abs(float64(got-want)) > 1e-4 {
			t.Errorf("%s is %v, and was %v", name, got, want)
		}
	}
	for _, name := range []string{"defense:Soft", "substitute:2:9"} {
		if after[name] > -100 {
			t.Errorf("%s has a logit of %v", name, after[name])
		}
	}
}

func TestTheWarningNamesAFewCardsAndCountsTheRest(t *testing.T) {
	lines := "players: {Bench Big: null}\ncards:\n  Slash: null\n"
	for i := range 7 {
		lines += fmt.Sprintf("  New %d: {copies: 1, effects: [shoot]}\n", i)
	}
	carried(t, sampleCheckpoint(), house(lines), `"New 0", "New 1", "New 2" and 4 more`, `without "Slash"`, "past place 7")
}
