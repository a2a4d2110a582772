package spec_test

import (
	"os"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/checkpoints"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func TestProPlaysAnyRulesetWithoutAWarning(t *testing.T) {
	s, err := spec.Parse("Pro")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"standard", "mini", "league"} {
		r, _ := rules.Load(name)
		if bot, warning, err := s.Bot(r); err != nil || warning != "" || bot.Name != "pro" {
			t.Errorf("%s: bot %q, warning %q, %v", name, bot.Name, warning, err)
		}
	}
}

func TestOnlyProGivesWayToAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	steps := map[string]int64{}
	for _, name := range checkpoints.Names() {
		c, _ := checkpoints.Load(name)
		steps[name] = c.Origin.Steps
	}
	easy, _ := checkpoints.Load("easy")
	for _, path := range []string{"pro", "hard"} {
		if err := easy.Save(path); err != nil {
			t.Fatal(err)
		}
	}
	for text, want := range map[string]string{"pro": "easy", "pro,breaks=never": "easy", "builtin:pro": "pro", "hard": "hard"} {
		if s, err := spec.Parse(text); err != nil || s.Checkpoint.Origin.Steps != steps[want] {
			t.Errorf("%s is not %s: %v", text, want, err)
		}
	}
	t.Chdir(t.TempDir())
	if err := os.Mkdir("pro", 0o755); err != nil {
		t.Fatal(err)
	}
	if _, err := spec.Parse("pro"); err == nil || !strings.Contains(err.Error(), "builtin:pro") {
		t.Errorf("an empty folder named pro gives %v", err)
	}
}
