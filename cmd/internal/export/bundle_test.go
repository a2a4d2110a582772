package export

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

const storedBundle = "testdata/bundle0"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readJSON[T any](dir, name string) (value T) {
	err := json.Unmarshal(must(os.ReadFile(filepath.Join(dir, name))), &value)
	return must(value, err)
}

func writeFile(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func contents(dir string) map[string]string {
	files := map[string]string{}
	for _, entry := range must(os.ReadDir(dir)) {
		files[entry.Name()] = string(must(os.ReadFile(filepath.Join(dir, entry.Name()))))
	}
	return files
}

func checkpointOf(dir string) *policy.Checkpoint { return must(spec.Parse(dir)).Checkpoint }

// checkBundle opens a bundle as a BOT, holds it to its own manifest and golden cases, and counts the cases of each phase.
func checkBundle(t *testing.T, dir string) (phases map[string]int) {
	t.Helper()
	c, m := checkpointOf(dir), readJSON[manifest](dir, "manifest.json")
	r, encoder := must(rules.Parse("manifest", []byte(m.Ruleset.YAML))), env.NewEncoder(c.Rules)
	if m.Format != "halfcourt bundle" || (m.Version == 0) != reflect.ValueOf(m.Options).IsZero() || r.Fingerprint() != c.Rules.Fingerprint() || m.Ruleset.Fingerprint != r.Fingerprint() ||
		len(m.Observation.Features) != encoder.Size() || len(m.Actions) != len(r.Actions) || m.Actions[3] != r.Actions[3].Name {
		t.Errorf("the manifest does not describe the checkpoint: %.500v", fmt.Sprint(m))
	}
	for _, name := range []string{"model.safetensors", "model.onnx", "golden.json"} {
		if sum := fmt.Sprintf("%x", sha256.Sum256(must(os.ReadFile(filepath.Join(dir, name))))); sum != m.SHA256[name] {
			t.Errorf("%s has hash %s, and the manifest says %s", name, sum, m.SHA256[name])
		}
	}
	phases = map[string]int{}
	evaluator, obs := policy.NewEvaluator(c.Network, 1), make([]float32, encoder.Size())
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) <= tolerance }
	for i, golden := range readJSON[struct{ Cases []goldenCase }](dir, "golden.json").Cases {
		view := must(game.DecodeView(r, golden.View))
		legal := view.Legal(nil)
		phases[view.Phase.String()]++
		encoder.Flat(view, obs)
		evaluator.Run(obs)
		mask, logits := make([]float32, len(r.Actions)), slices.Repeat([]float32{-1e9}, len(r.Actions))
		for j, logit := range evaluator.Logits(0, legal) {
			mask[legal[j]], logits[legal[j]] = 1, logit
		}
		if len(legal) == 0 || golden.Phase != view.Phase.String() || !slices.EqualFunc(obs, golden.Obs, near) || !slices.Equal(mask, golden.Mask) ||
			!slices.EqualFunc(logits, golden.Logits, near) || !near(evaluator.Values(0)[policy.OutcomeValue], golden.Value) {
			t.Errorf("case %d does not follow from its view", i+1)
		}
	}
	return phases
}

func everyPhase(cases int) map[string]int {
	return map[string]int{"offense": cases, "defense": cases, "break_call": cases, "dead_ball": cases, "timeout": cases}
}

func TestAVersion0BundleOpensAndItsModelIsStillWrittenAlike(t *testing.T) {
	if phases := checkBundle(t, storedBundle); !maps.Equal(phases, everyPhase(1)) {
		t.Errorf("cases by phase: %v", phases)
	}
	// ONNX Runtime checks the stored model in onnxtest. Its header names the release, so only the rest is compared.
	graphOf := func(model string) string { return model[strings.Index(model, "hidden.0.weight"):] }
	if graphOf(string(encodeONNX(checkpointOf(storedBundle).Network))) != graphOf(contents(storedBundle)["model.onnx"]) {
		t.Error("the ONNX graph differs from the stored one")
	}
}

func TestABundleCoversEveryPhaseAndComesOutTheSameTwice(t *testing.T) {
	dir, c := filepath.Join(t.TempDir(), "new", "bundle"), checkpointOf(storedBundle)
	must(Bundle(t.Context(), dir, c, 30))
	if phases := checkBundle(t, dir); !maps.Equal(phases, everyPhase(6)) {
		t.Errorf("cases by phase: %v", phases)
	}
	writeFile(t, dir, "notes.txt", "mine")
	first := contents(dir)
	writeFile(t, dir, "model.onnx", "cut short")
	must(Bundle(t.Context(), dir, c, 30))
	if !maps.Equal(first, contents(dir)) {
		t.Error("exporting again gave other files, or lost the user's own")
	}
}

func TestOtherPhasesFillInForOneThatARulesetLacks(t *testing.T) {
	c := checkpointOf(storedBundle)
	c.Rules = must(rules.Parse("no timeouts", []byte(strings.Replace(string(c.Rules.YAML()), "timeouts: 3", "timeouts: 0", 1))))
	views := must(samplePositions(t.Context(), c, 3000))
	if len(views) != 3000 || slices.ContainsFunc(views, func(v game.View) bool { return v.Phase == game.PhaseTimeout }) {
		t.Errorf("got %d views, or one in a Timeout", len(views))
	}
}

func TestOnlyABundleIsReplaced(t *testing.T) {
	c := checkpointOf(storedBundle)
	for _, test := range []struct{ name, text, want string }{
		{"model.onnx", "someone else's", "holds model.onnx and is not a Halfcourt bundle"},
		{"manifest.json", `{"name": "a web app"}`, "holds manifest.json"},
		{"manifest.json", `{"format": "halfcourt bundle", "version": 2}`, "bundle of version 2"},
		{"latest.safetensors", "a run", "name a new or empty folder"},
		{"site.json", `{"format": "halfcourt site", "version": 0}`, "holds site.json"},
	} {
		dir := t.TempDir()
		writeFile(t, dir, test.name, test.text)
		for out, want := range map[string]string{dir: test.want, filepath.Join(dir, test.name): "as a folder"} {
			if _, err := Bundle(t.Context(), out, c, MinCases); !badinput.Is(err) || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", out, err, want)
			}
		}
		if !maps.Equal(contents(dir), map[string]string{test.name: test.text}) {
			t.Errorf("the folder with %s was changed", test.name)
		}
	}
	dir := t.TempDir()
	writeFile(t, dir, ".DS_Store", "")
	if names := must(Bundle(t.Context(), dir, c, MinCases)); len(names) != 5 {
		t.Errorf("wrote %v beside a hidden file", names)
	}
}

func TestAnInterruptedExportWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	dir := t.TempDir()
	if _, err := Bundle(ctx, dir, checkpointOf(storedBundle), MinCases); !errors.Is(err, context.Canceled) || len(contents(dir)) > 0 {
		t.Errorf("got %v and %d files", err, len(contents(dir)))
	}
}
