package train

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func poolSettings(t *testing.T, more ...string) Settings {
	s := tinySettings(t)
	s.Network, s.EvalGames, s.MoreRules = "lookahead", 0, more
	return s
}

func TestAPoolResumesExactlyAfterItsFilesAreGone(t *testing.T) {
	dir := t.TempDir()
	const short = "periods: {count: 1, seconds: 8, max_overtimes: 0}\n" // So that rulesets are drawn after each stop.
	sheet := writeFile(t, filepath.Join(dir, "cards.csv"), "name,copies,effects\nHeave,2,shoot\n")
	a := writeFile(t, filepath.Join(dir, "a.yaml"), "extends: mini\ncards: cards.csv\n"+short)
	b := writeFile(t, filepath.Join(dir, "b.yaml"), "extends: league\n"+short)
	settings := func() Settings {
		s := poolSettings(t, a, b)
		s.Envs, s.Horizon, s.Minibatch, s.Steps = 64, 8, 512, 6*512
		s.Generated, s.Sparring = 0.1, 0.3
		return s
	}
	whole, broken := finish(t, must(Start(settings()))), settings()
	trainUntil(t, must(Start(broken)), 512)

	writeFile(t, sheet, "name,copies,effects\nHeave,5,shoot\n")
	broken.Workers = 2
	if run := trainUntil(t, must(Resume(broken)), 3*512); len(run.Warnings()) == 0 || !strings.Contains(strings.Join(run.Warnings(), "\n"), a+" has changed") {
		t.Errorf("warnings %q", run.Warnings())
	}
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	finish(t, reopen(broken.Out))
	wantSameCheckpoints(t, broken.Out, whole.Dir())
	if bytes.Contains(must(os.ReadFile(filepath.Join(whole.Dir(), policy.LatestName))), []byte(filepath.Base(filepath.Dir(dir)))) {
		t.Error("the checkpoint holds a path")
	}

	again := must(LoadSettings(filepath.Join(whole.Dir(), settingsName)))
	again.Out = filepath.Join(t.TempDir(), "again")
	wantSameCheckpoints(t, finish(t, must(Start(again))).Dir(), whole.Dir())

	broken.MoreRules = Bots{"mini", "league"}
	_, err := Resume(broken)
	wantBadInput(t, err, "more_rules")
}

func TestSelfPlayBesideAnOpponentResumesExactly(t *testing.T) {
	settings := func() Settings {
		s := poolSettings(t)
		// A flat opponent cannot play generated rulesets, and here it need not.
		s.Opponent, s.SelfPlay, s.Generated, s.Steps = Bots{"easy"}, 0.5, 0.3, 2*tinyBatch
		return s
	}
	whole, broken := finish(t, must(Start(settings()))), settings()
	trainUntil(t, must(Start(broken)), tinyBatch)
	finish(t, reopen(broken.Out))
	wantSameCheckpoints(t, broken.Out, whole.Dir())
}

func TestRulesMayBeAList(t *testing.T) {
	dir := t.TempDir()
	a, b := writeFile(t, filepath.Join(dir, "a.yaml"), ""), writeFile(t, filepath.Join(dir, "b,c.yaml"), "")
	if err := os.Mkdir(filepath.Join(dir, "league"), 0o755); err != nil {
		t.Fatal(err)
	}
	describe := func(s Settings) string { return fmt.Sprint(s.Rules, s.MoreRules, s.Generated) }
	for content, want := range map[string]Settings{
		"rules: [a.yaml, 'b,c.yaml', league]":       {Rules: a, MoreRules: Bots{b, "league"}},
		"rules: mini, a.yaml":                       {Rules: "mini", MoreRules: Bots{a}},
		"rules: b,c.yaml":                           {Rules: b},
		"rules: [mini, league]\nmore_rules: a.yaml": {Rules: "mini", MoreRules: Bots{"league", a}},
		"extends: pro\nrules: generated":            {Rules: "standard", Generated: 1},
		"rules: [generated, mini]":                  {Rules: "mini", Generated: 0.5},
		"rules: [generated, mini]\ngenerated: 0.9":  {Rules: "mini", Generated: 0.9},
	} {
		if got, err := LoadSettings(writeFile(t, filepath.Join(dir, "mine.yaml"), content)); err != nil || describe(got) != describe(want) {
			t.Errorf("%q: got %s, %v", content, describe(got), err)
		}
	}
	t.Chdir(dir)
	writeFile(t, "generated", "")
	for text, want := range map[string]Settings{
		"a.yaml, league": {Rules: "a.yaml", MoreRules: Bots{"league"}}, "b,c.yaml": {Rules: "b,c.yaml"}, "generated": {Rules: "generated"},
	} {
		var got Settings
		if err := got.Set("rules", text); err != nil || describe(got) != describe(want) {
			t.Errorf("%q: got %s, %v", text, describe(got), err)
		}
	}
}

func TestWhatAPoolCannotPlayIsRefusedAtOnce(t *testing.T) {
	team := must(rules.Load("league")).TeamNames()[0]
	for want, change := range map[string]func(*Settings){
		"a flat network is tied": func(s *Settings) { s.Network = "" },
		"list at most 256":       func(s *Settings) { s.MoreRules = slices.Repeat(Bots{"mini"}, 256) },
		`did you mean "league"`:  func(s *Settings) { s.MoreRules = Bots{"leaguee"} },
		"--generated 0.5":        func(s *Settings) { s.MoreRules = Bots{"generated"} },
		`under ruleset "mini"`: func(s *Settings) {
			s.Rules, s.MoreRules, s.Opponent = "league", Bots{"mini"}, Bots{"scripted,team=" + team}
		},
		"it is a flat network": func(s *Settings) { s.Generated, s.Opponent = 0.01, Bots{"easy"} },
		"its offense=Spread":   func(s *Settings) { s.Generated, s.Opponent = 0.01, Bots{"scripted,offense=Spread"} },
		"held_defense: ":       func(s *Settings) { s.HeldDefense = "Mann" },
	} {
		s := poolSettings(t, "league")
		change(&s)
		_, err := Start(s)
		wantBadInput(t, err, want)
	}
}

func TestAFlatOpponentPlaysEveryListedRulesetAndWarnsOnce(t *testing.T) {
	s := poolSettings(t, "league", "league")
	s.Rules, s.Opponent, s.Steps = "standard", Bots{"easy", "easy"}, tinyBatch
	warnings := finish(t, must(Start(s))).Warnings()
	if warnings = slices.DeleteFunc(warnings, func(w string) bool { return !strings.Contains(w, "bot easy") }); len(warnings) != 1 {
		t.Errorf("warnings %q", warnings)
	}
}

func TestARunKeepsTheProThatItBeganWith(t *testing.T) {
	home := t.TempDir()
	t.Chdir(home)
	s := tinySettings(t)
	s.Init, s.Opponent, s.Out, s.EvalGames = "pro", Bots{"pro"}, "pro", 0
	run := must(Start(s))
	must(run.StartingBot())
	trainUntil(t, run, tinyBatch)
	run = reopen("pro")
	if must(run.StartingBot()).ID != must(spec.Load("builtin:pro", run.Rules())).ID {
		t.Error("the run's own folder took the place of the shipped bot")
	}
	run.Close()

	s = tinySettings(t)
	s.Opponent = Bots{"pro"}
	want := trainUntil(t, must(Start(s)), tinyBatch).opponentIDs()
	t.Chdir(t.TempDir())
	run = reopen(s.Out)
	defer run.Close()
	if run.opponentIDs() != want || want == must(spec.Load("pro", run.Rules())).ID {
		t.Error("the shipped bot took the place of the folder")
	}
}
