package sweep

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/checkpoints"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestASweepFindsItsFilesFromAnyFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	easy, err := checkpoints.Load("easy")
	if err != nil {
		t.Fatal(err)
	}
	bot, err := easy.Encode()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"own/rival/latest.safetensors", "own/hard/latest.safetensors", "bot.safetensors"} {
		write(t, filepath.Join(home, name), string(bot))
	}
	write(t, filepath.Join(home, "base/house"), "extends: standard\nperiods: {count: 3}")
	write(t, filepath.Join(home, "base/preset"), "epochs: 7")
	write(t, filepath.Join(home, "base/base.yaml"), "config: preset\nsettings: {rules: house}")
	write(t, filepath.Join(home, "own/s.yaml"), "extends: ~/base/base.yaml\nseeds: [1]\nsettings: {init: ~/bot.safetensors, opponent: [./hard, 'rival,temperature=0.5']}\nagainst: [rival, hard]")
	first := ""
	for from, path := range map[string]string{filepath.Join(home, "own"): "s.yaml", home: "own/s.yaml", t.TempDir(): "~/own/s.yaml"} {
		t.Chdir(from)
		plan, err := Load(t.Context(), path)
		if err != nil {
			t.Fatal(err)
		}
		s := plan.Settings[0]
		training := s.jobs[0].Training
		if s.Rules.Periods.Count != 3 || s.training.Epochs != 7 || training.Opponents[0].Checkpoint.Digest != training.Init.Checkpoint.Digest ||
			!filepath.IsAbs(plan.rivals[0]) || plan.rivals[1] != "hard" || !strings.Contains(strings.Join(plan.Warnings, ""), "write ./hard") {
			t.Errorf("%s gives %+v with %+v", path, plan, s)
		}
		if encoded := string(s.jobs[0].Encode()); first == "" {
			first = encoded
		} else if encoded != first {
			t.Errorf("%s gives the job %s, and another path %s", path, encoded, first)
		}
	}
}

func TestTheLargestPlanIsSmall(t *testing.T) {
	var values []string
	for i := range 64 {
		values = append(values, fmt.Sprint(i+1))
	}
	path := write(t, filepath.Join(t.TempDir(), "s.yaml"),
		fmt.Sprintf("settings: {init: easy, opponent: easy}\nseeds: [1]\ngrid: {epochs: [%s], value_weight: [%[1]s]}", strings.Join(values, ", ")))
	plan, err := Load(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	if len(plan.Settings) != maxRuns || memory.HeapAlloc > 64<<20 {
		t.Errorf("%d settings hold %d MiB", len(plan.Settings), memory.HeapAlloc>>20)
	}
}

func TestWatchingARivalsBreaksEndsWithTheContext(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	doc, err := yamlfile.Parse("s.yaml", []byte("against: [scripted]"))
	if err != nil {
		t.Fatal(err)
	}
	l, plan := loader{doc: doc}, &Plan{rivals: []string{"scripted,breaks=random"}}
	if err := l.checkRivals(stopped, plan, rules.Standard()); err == nil || !strings.Contains(err.Error(), context.Canceled.Error()) {
		t.Errorf("got %v", err)
	}
}

func TestATimeInTheConfigDrawsAWarning(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "timed.yaml"), "time: 90s")
	plan, err := Load(t.Context(), write(t, filepath.Join(dir, "s.yaml"), "config: timed.yaml\nseeds: [1]"))
	if err != nil {
		t.Fatal(err)
	}
	if plan.Settings[0].training.Time != 0 || !strings.Contains(strings.Join(plan.Warnings, ""), "1m30s in config timed.yaml has no effect") {
		t.Errorf("the time is %s, with the warnings %q", plan.Settings[0].training.Time, plan.Warnings)
	}
}

func TestASweepTakesListsOfRulesetsAndItsOwnPro(t *testing.T) {
	dir := t.TempDir()
	house := write(t, filepath.Join(dir, "house.yaml"), "extends: mini\ncore: {timeouts: 1}")
	easy, _ := checkpoints.Load("easy")
	if err := easy.Save(filepath.Join(dir, "pro")); err != nil {
		t.Fatal(err)
	}
	plan, err := Load(t.Context(), write(t, filepath.Join(dir, "sweep.yaml"), "config: coach\nagainst: pro\ngrid: {rules: [[mini, house.yaml], generated]}"))
	if err != nil {
		t.Fatal(err)
	}
	listed, generated := plan.Settings[0], plan.Settings[1]
	if fmt.Sprint(listed.training.MoreRules) != "["+house+"]" || len(listed.jobs[0].Inputs()) != 2 || generated.training.Generated != 1 {
		t.Errorf("the settings are %+v and %+v", listed.training, generated.training)
	}
	if plan.rivals[0] != filepath.Join(dir, "pro") {
		t.Errorf("the rival is %s", plan.rivals[0])
	}
}
