//go:build cgo && unix

package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

func run(t *testing.T, stdin string, name string, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return out
}

// TestLibrary builds the shared library, and runs C programs that link it.
func TestLibrary(t *testing.T) {
	dir := t.TempDir()
	run(t, "", "go", "build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-o", filepath.Join(dir, "libhalfcourt.so"), ".")
	compiler := cmp.Or(os.Getenv("CC"), "cc")
	for source, test := range map[string]func(*testing.T, string){
		"example/play.c": testExample, "testdata/replay.c": testSameGameAsGo,
		"testdata/golden.c": testGoldenCases, "testdata/mistakes.c": testMistakes, "testdata/restore.c": testVersion0Vector,
		"testdata/search.c": testSearch,
	} {
		name := strings.TrimSuffix(filepath.Base(source), ".c")
		t.Run(name, func(t *testing.T) {
			program := filepath.Join(dir, name)
			run(t, "", compiler, "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-pthread", "-I.", source,
				"-o", program, "-L"+dir, "-lhalfcourt", "-Wl,-rpath,"+dir)
			test(t, program)
		})
	}
}

func testExample(t *testing.T, program string) {
	lines := strings.Split(strings.TrimSpace(string(run(t, "", program, "hard", "scripted", "7"))), "\n")
	g := game.New(rules.Standard(), 7)
	for _, line := range lines[:len(lines)-1] {
		_, name, _ := strings.Cut(line, ": ")
		action, err := g.Rules.ActionIndex(name)
		if err := cmp.Or(err, g.Step(action)); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	if want := fmt.Sprintf("final: %d-%d", g.Teams[0].Score, g.Teams[1].Score); !g.Over() || lines[len(lines)-1] != want {
		t.Errorf("the example ends with %q; Go has %q, over: %v", lines[len(lines)-1], want, g.Over())
	}
}

func testSameGameAsGo(t *testing.T, program string) {
	for _, seed := range []uint64{0, 7, math.MaxUint64} {
		e, _ := env.New(rules.Standard(), env.Options{})
		var actions strings.Builder
		stream := rng.Stream(seed)
		for step, _ := e.Reset(seed); !step.Terminated; {
			action := step.Legal[stream.IntN(len(step.Legal))]
			fmt.Fprintln(&actions, action)
			step, _ = e.Step(action)
		}
		if !bytes.Equal(run(t, actions.String(), program, strconv.FormatUint(seed, 10)), e.Save()) {
			t.Errorf("seed %d: C and Go end in different states", seed)
		}
	}
}

type goldenCase struct {
	View              json.RawMessage
	Obs, Mask, Logits []float64
	// Cells holds the Rows one after another, as C has them.
	Rows     [][]float64
	Cells    []float64
	Value    float64
	Decision protocol.Decision
}

func testGoldenCases(t *testing.T, program string) {
	command, lookahead := filepath.Join(t.TempDir(), "halfcourt"), t.TempDir()
	t.Setenv("CGO_ENABLED", "0")
	run(t, "", "go", "build", "-o", command, "../../cmd/halfcourt")
	run(t, "", command, append(strings.Fields("train --config coach --envs 32 --horizon 8 --minibatch 256 --steps 1024 --eval-games 0 --out"), lookahead)...)
	for _, bot := range []string{"hard", lookahead} {
		bundle := t.TempDir()
		run(t, "", command, "export", bot, "--out", bundle)
		checkGoldenCases(t, program, bundle)
	}
}

func checkGoldenCases(t *testing.T, program, bundle string) {
	var golden struct{ Cases []goldenCase }
	data, err := os.ReadFile(filepath.Join(bundle, "golden.json"))
	if err := cmp.Or(err, json.Unmarshal(data, &golden)); err != nil || len(golden.Cases) == 0 {
		t.Fatalf("read %d golden cases: %v", len(golden.Cases), err)
	}
	var views strings.Builder
	for _, c := range golden.Cases {
		fmt.Fprintf(&views, "%s\n", c.View)
	}
	answers := json.NewDecoder(bytes.NewReader(run(t, views.String(), program, filepath.Join(bundle, policy.BundledName))))
	near := func(a, b float64) bool { return math.Abs(a-b) <= 1e-4 }
	for i, want := range golden.Cases {
		var got goldenCase
		if err := answers.Decode(&got); err != nil {
			t.Fatalf("case %d: %v", i, err)
		}
		if !slices.EqualFunc(got.Obs, want.Obs, near) || !slices.Equal(got.Mask, want.Mask) || !slices.EqualFunc(got.Cells, slices.Concat(want.Rows...), near) ||
			!slices.EqualFunc(got.Logits, want.Logits, near) || !near(got.Value, want.Value) {
			t.Fatalf("case %d: got %+v, want %+v", i, got, want)
		}
		action, err := rules.Standard().ActionIndex(got.Decision.Action)
		if err != nil || !near(want.Logits[action], slices.Max(want.Logits)) || !near(*got.Decision.WinChance, (want.Value+1)/2) {
			t.Fatalf("case %d: at temperature 0 the decision is %+v (%v)", i, got.Decision, err)
		}
	}
}

func testMistakes(t *testing.T, program string) {
	if out := string(run(t, "", program)); out != "survived\n" {
		t.Errorf("the host printed %q", out)
	}
}

func testSearch(t *testing.T, program string) {
	if out := string(run(t, "", program)); out != "searched\n" {
		t.Errorf("the host printed %q", out)
	}
}

func testVersion0Vector(t *testing.T, program string) {
	if out := string(run(t, "", program, "testdata/vector0.json")); out != "4-9\n9-0\n" {
		t.Errorf("the saved games end %q", out)
	}
}
