package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// evalMini runs a short eval that must succeed.
func evalMini(t *testing.T, args ...string) (stdout, stderr string) {
	t.Helper()
	stdout, stderr, status := halfcourt(t, append([]string{"eval", "--rules", "mini", "--games", "10"}, args...)...)
	if status != 0 {
		t.Fatalf("%q: status %d: %s", args, status, stderr)
	}
	return stdout, stderr
}

func evalObject[T any](t *testing.T, args ...string) (object T) {
	t.Helper()
	stdout, _ := evalMini(t, append(args, "--json")...)
	if err := json.Unmarshal([]byte(stdout), &object); err != nil {
		t.Fatal(err)
	}
	return object
}

// inScratchFolder moves the test, and the user's cache folder on every system, to an empty folder.
func inScratchFolder(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, dir)
	}
}

// saveTinyBot writes a checkpoint whose weights depend on its steps.
func saveTinyBot(t *testing.T, path string, steps int64) {
	t.Helper()
	mini, _ := rules.Load("mini")
	network, err := policy.NewNetwork(policy.Shape{Inputs: env.NewEncoder(mini).Size(), Hidden: []int{16}, Actions: len(mini.Actions)})
	if err != nil {
		t.Fatal(err)
	}
	network.Params[0] = float32(steps)
	_ = os.MkdirAll(filepath.Dir(path), 0o755) // Save reports a failure.
	if err := (&policy.Checkpoint{Network: network, Rules: mini, Origin: policy.Origin{Steps: steps}}).Save(path); err != nil {
		t.Fatal(err)
	}
}

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%.3000s", part, text)
		}
	}
}

func TestEvalMatchJSON(t *testing.T) {
	got := evalObject[map[string]any](t, "scripted", "scripted", "--seed", "18446744073709551615")
	box := got["box"].([]any)[1].(map[string]any)
	if got["games"] != 10.0 || got["seed"] != "18446744073709551615" || box["bot"] != "scripted #2" || len(got["score_ci95"].([]any)) != 2 {
		t.Errorf("got %v", got)
	}
	for _, key := range strings.Fields("points_per_possession fg_pct three_share ft_pct turnover_rate offensive_rebound_rate fast_break_call_rate timeouts_per_game fouls_per_game") {
		if _, ok := box[key].(float64); !ok {
			t.Errorf("the box score lacks %s", key)
		}
	}
	lucky := evalObject[map[string]any](t, "scripted", "scripted", "--seed", "18446744073709551615", "--luck")
	if got["luck"] != nil || lucky["luck"] == nil || lucky["score"] != got["score"] || lucky["elo"] != got["elo"].(float64) {
		t.Errorf("--luck turns %v into %v", got, lucky)
	}
}

func TestEvalSPRTAndJudge(t *testing.T) {
	inScratchFolder(t)
	saveTinyBot(t, "coach.safetensors", 1)
	stdout, _ := evalMini(t, "random", "scripted", "--sprt", "--games", "2000", "--judge", "coach.safetensors")
	wantParts(t, stdout, "H0 accepted", "optimistic", "as coach.safetensors judges it")
	stdout, _ = evalMini(t, "random", "random", "--sprt")
	wantParts(t, stdout, "undecided", "in 10 games")
}

func TestEvalTournamentIsSavedByDefault(t *testing.T) {
	inScratchFolder(t)
	bots := []string{"random", "scripted", "random"}
	first, stderr := evalMini(t, bots...)
	wantParts(t, first+stderr, "anchor, scripted", "random #2", "Cross table", "played 30 games, and found 0 saved in ")
	second, stderr := evalMini(t, append(bots, "--workers", "3")...)
	wantParts(t, stderr, "played 0 games, and found 30 saved")
	unsaved, stderr := evalMini(t, append(bots, "--results", "off")...)
	if second != first || unsaved != first || stderr != "" {
		t.Errorf("played:\n%s\nsaved:\n%s\nnot saved:\n%s%s", first, second, unsaved, stderr)
	}
	saveTinyBot(t, "coach.safetensors", 1)
	evalMini(t, append(bots, "coach.safetensors")...)
	saveTinyBot(t, "coach.safetensors", 2)
	_, stderr = evalMini(t, append(bots, "coach.safetensors")...)
	wantParts(t, stderr, "played 30 games, and found 30 saved")
}

func TestEvalRatesARunsCheckpoints(t *testing.T) {
	inScratchFolder(t)
	for name, steps := range map[string]int64{"step-000000000100": 100, "step-000000000200": 200, "latest": 200, "resume": 7} {
		saveTinyBot(t, "run/"+name+".safetensors", steps)
	}
	field := func(args ...string) string {
		got := evalObject[struct {
			Anchor  string
			Ratings []struct{ Bot string }
			Matches []any
		}](t, args...)
		var names []string
		for _, rating := range got.Ratings {
			names = append(names, rating.Bot)
		}
		slices.Sort(names)
		return fmt.Sprint(names, len(got.Matches), " ", got.Anchor)
	}
	wantParts(t, field("run"), "[run@100 run@200] 1 run@100")
	saveTinyBot(t, "run/latest.safetensors", 250)
	wantParts(t, field("run/", "--anchor", "run"), "[run@100 run@200 run@250] 3 run@250")
	wantParts(t, field("random", "run,cards=never", "--all-checkpoints", "--gauntlet", "--report", "run.html"),
		"[random run@100,cards=never run@200,cards=never run@250,cards=never] 3 random")
	page, _ := os.ReadFile("run.html")
	wantParts(t, string(page), "Strength over training", "halfcourt eval", "<svg")
}

func TestEvalKeepsNamesAsText(t *testing.T) {
	inScratchFolder(t)
	saveTinyBot(t, "=1+1&amp;.safetensors", 1)
	evalMini(t, "=1+1&amp;.safetensors", "random", "scripted", "--csv", "t.csv", "--report", "t.html")
	page, _ := os.ReadFile("t.html")
	wantParts(t, string(page), "&amp;amp;.safetensors")
	table, _ := os.ReadFile("t.csv")
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(table), "\ufeff"))).ReadAll()
	if err != nil || len(rows) != 4 || rows[1][0] != "'=1+1&amp;.safetensors" {
		t.Errorf("got %q, %v", rows, err)
	}
}

func TestEvalRefusesMistakesBeforeItPlays(t *testing.T) {
	inScratchFolder(t)
	saveTinyBot(t, "one/latest.safetensors", 1)
	for args, part := range map[string]string{
		"random":                               "only one bot",
		"one":                                  "only one bot",
		"scripetd":                             `did you mean "scripted"`,
		".":                                    "no checkpoints",
		"random random --games 0":              "from 1 to",
		"random random random --sprt":          "--sprt is for a match",
		"random random --anchor random":        "--anchor is for a tournament",
		"random random random --anchor randon": `did you mean "random"`,
		"random random --elo1 5":               "add --sprt",
		"random random --sprt --alpha 2":       "alpha",
		"random random --judge scripted":       "no value head",
		"random random --report no/r.html":     "cannot write no/r.html",
		"random random --csv one":              "not a regular file",
		"--report one/latest.safetensors random random":         "would replace",
		"random random --replays one/latest.safetensors":        "--replays cannot write",
		"random random random --results one/latest.safetensors": "--results cannot write",
		strings.Repeat("random ", 257):                          "at most 256 bots",
	} {
		wantRefusal(t, strings.Fields("eval --games 1000000000 "+args), part)
	}
}

func TestEvalUnpaired(t *testing.T) {
	inScratchFolder(t)
	for _, bots := range [][]string{{"random", "scripted"}, {"random", "scripted", "random"}} {
		args := append(bots, "--unpaired")
		stdout, _ := evalMini(t, args...)
		wantParts(t, stdout, "its own")
		if !evalObject[struct{ Unpaired bool }](t, args...).Unpaired {
			t.Errorf("%q: the JSON does not say so", args)
		}
	}
}
