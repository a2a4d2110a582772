package spec_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func ExampleLoad() {
	bot, err := spec.Load("Scripted, breaks=never", rules.Standard())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(bot.Name)
	// Output: scripted,breaks=never
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// inFolderOfRuns moves to a folder that holds an empty folder and some runs on the standard ruleset.
func inFolderOfRuns(t *testing.T) {
	t.Chdir(t.TempDir())
	r := rules.Standard()
	network := must(policy.NewNetwork(policy.Shape{Inputs: env.NewEncoder(r).Size(), Hidden: []int{1}, Actions: len(r.Actions)}))
	for _, dir := range []string{"run", "lr=1,seed=2", "random"} {
		must(0, os.Mkdir(dir, 0o755))
		must(0, (&policy.Checkpoint{Network: network, Rules: r}).Save(filepath.Join(dir, policy.LatestName)))
	}
	must(0, os.Mkdir("empty", 0o755))
}

func TestSpecifiers(t *testing.T) {
	inFolderOfRuns(t)
	for text, want := range map[string]struct {
		name   string
		neural bool
	}{
		"random":                            {"random", false},
		"./random":                          {"./random", true},
		" SCRIPTED , Cards = Never ,":       {"scripted,cards=never", false},
		"random,breaks=always,subs=never":   {"random,breaks=always,subs=never", false},
		"run":                               {"run", true},
		"run/latest.safetensors":            {"run/latest.safetensors", true},
		"run,timeouts=never,temperature=.5": {"run,temperature=.5,timeouts=never", true},
		"lr=1,seed=2,temperature=0":         {"lr=1,seed=2,temperature=0", true},
		"run,subs=never,Style=Run and_GUN,level=03,search=2": {"run,search=2,level=3,style=run-and-gun,subs=never", true},
		"run, Search = 8": {"run,search=8", true},
	} {
		if bot, err := spec.Load(text, rules.Standard()); err != nil || bot.Name != want.name || (bot.NewJudge != nil) != want.neural {
			t.Errorf("%q: got %q, %v; want %+v", text, bot.Name, err, want)
		}
	}
}

func TestASchemesNameMayHoldAComma(t *testing.T) {
	r := must(rules.Parse("comma", []byte("extends: standard\ndefenses: {'Man, Loose': {style: man}}")))
	if bot, err := spec.Load("random,defense=man, loose,subs=never", r); err != nil || bot.Name != "random,defense=Man, Loose,subs=never" {
		t.Errorf("got %q, %v", bot.Name, err)
	}
}

func TestOtherNumbersGiveAWarningThatNamesTheBot(t *testing.T) {
	inFolderOfRuns(t)
	if _, warning, err := must(spec.Parse("run")).Bot(must(rules.Load("mini"))); err != nil || !strings.HasPrefix(warning, "bot run: ") {
		t.Errorf("got %q, %v", warning, err)
	}
}

func TestMistakenSpecifiers(t *testing.T) {
	inFolderOfRuns(t)
	for text, want := range map[string]string{
		"":                                  "scripted",
		"scriptd":                           `did you mean "scripted"`,
		"missing.safetensors":               "cannot read missing.safetensors",
		"empty":                             "has no latest.safetensors",
		"run,temprature=1":                  `did you mean "temperature"`,
		"run,temperature":                   "write temperature=VALUE",
		"run,temperature=warm":              "not a number",
		"run,temperature=0,5":               "such as 0.5",
		"run,temperature=-1":                "out of range",
		"run,temperature=nan":               "out of range",
		"random,temperature=1":              "only a neural bot",
		"run,level=0":                       "use 1 to 10",
		"run,level=11":                      "use 1 to 10",
		"run,level=2.5":                     "not a whole number",
		"run,style=trees":                   `did you mean "threes"`,
		"scripted,level=10":                 "only a neural bot",
		"random,style=inside":               "only a neural bot",
		"run,search=lots":                   "not a whole number",
		"scripted,search=8":                 "only a neural bot",
		"random,breaks=never,Breaks=always": "given twice",
		"random,breaks=sometimes":           "always",
		strings.Repeat(",", 1<<20):          "at most",
	} {
		if _, err := spec.Load(text, rules.Standard()); !badinput.Is(err) || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}
