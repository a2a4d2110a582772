package sweep

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func TestAStoredSweepFileOpens(t *testing.T) {
	plan, err := Load(t.Context(), "testdata/sweep0.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, s := range plan.Settings {
		names = append(names, s.Name())
	}
	const rivals = " opponent=random,scripted,breaks=never"
	if want := []string{"rules=mini opponent=none", "rules=mini" + rivals, "rules=short.yaml opponent=none", "rules=short.yaml" + rivals}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
	last := plan.Settings[3]
	if training := last.jobs[1].Training; last.Rules.Periods.Count != 1 || len(training.Opponents) != 2 || training.Settings["seed"] != "18446744073709551615" {
		t.Errorf("the last run is %+v", training)
	}
}

func TestTheExampleLoads(t *testing.T) {
	if plan, err := Load(t.Context(), "../../../configs/sweeps/example.yaml"); err != nil || len(plan.Settings) != 4 {
		t.Errorf("got %+v, %v", plan, err)
	}
}

func TestMistakesInASweepFile(t *testing.T) {
	many := "[" + strings.Repeat("1, ", 99) + "1]"
	for text, want := range map[string]string{
		"":                                                 "nothing to sweep",
		"version: 1\nnew: 1":                               "upgrade",
		"gird: {}":                                         `:1: gird: unknown key; did you mean "grid"`,
		"grid:\n  learning_rat: [1]":                       `:2: grid.learning_rat.0: unknown setting "learning_rat"; did you mean "learning_rate"`,
		"grid: {clip: [0.1, many]}":                        "grid.clip.1",
		"grid: {clip: 0.1}":                                "a list",
		"grid: {clip: []}":                                 "empty",
		"grid: {clip: [[0.1]]}":                            "grid.clip.0",
		"grid: {clip: [0.1, 1e-1]}":                        "clip=0.1 and clip=1e-1 are the same run",
		"grid: {seed: [1, 2]}":                             "top-level key seeds",
		"grid: {envs: [32, 33]}":                           "envs=33 cannot be trained",
		"grid: {rules: [minni]}":                           "mini",
		"grid: {clip: [1]}\nsettings: {Clip: 1}":           "under settings too",
		"seeds: [1, 2]\nsettings: {time: 1m}":              "set steps",
		"grid: {steps: [1,024, 2,048]}":                    "ambiguous",
		"grid: {steps: [2.000]}":                           "ambiguous",
		"grid: {entropy: [0,5]}":                           "ambiguous",
		"grid: {hidden: [[1,024]]}":                        "ambiguous",
		"grid: {hidden: [[1.024]]}":                        "ambiguous",
		"seeds: [1]\ngames: 2.000":                         "ambiguous",
		"seeds: 3":                                         "a list",
		"seeds: []":                                        "list from 1",
		"seeds: [1, 1]":                                    "twice",
		"seeds: [1]\nagainst: scriptd":                     `did you mean "scripted"`,
		"seeds: [1]\nconfig: quik":                         "config",
		"seeds: [1]\ngames: 0":                             "games",
		"grid: {clip: " + many + ", epochs: " + many + "}": "more than 4096 runs",
	} {
		path := filepath.Join(t.TempDir(), "sweep.yaml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Load(t.Context(), path); !badinput.Is(err) || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

func TestTheIntervalIsAcrossSeedsAndLeavesOutFailures(t *testing.T) {
	run := func(wins int, curve ...Point) *Run {
		return &Run{Against: []stats.Pairs{{0: 1000 - wins, 4: wins}}, Curve: curve}
	}
	at := func(steps int64, score float64) Point { return Point{steps, stats.Estimate{Value: score}} }
	o := Outcome{Runs: []*Run{run(400, at(1, 0.1), at(2, 0.2)), run(500, at(2, 0.3)), {Err: os.ErrInvalid}, run(600, at(1, 0.1), at(2, 0.4))}}
	margin := 4.302653 * 0.1 / math.Sqrt(3) // Student's t with two degrees of freedom
	if got := o.Score(); math.Abs(got.Value-0.5) > 1e-9 || math.Abs(got.High-0.5-margin) > 1e-5 || math.Abs(got.Low-0.5+margin) > 1e-5 {
		t.Errorf("the score is %+v, want 0.5 ± %f", got, margin)
	}
	if curve := o.Curve(); len(curve) != 1 || curve[0].Steps != 2 || math.Abs(curve[0].Score.High-0.3-margin) > 1e-5 {
		t.Errorf("the curve is %+v", curve)
	}
	if o.Runs = o.Runs[:1]; o.Score().Low != o.Score().High {
		t.Errorf("one seed gives the interval %+v", o.Score())
	}
}
