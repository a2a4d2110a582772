package main

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/halfcourt-rl/halfcourt/train"
)

// resolvedValue returns the setting at an index of Settings.List, as train would take it.
func resolvedValue(t *testing.T, index int, args ...string) string {
	t.Helper()
	cmd := newTrainCommand()
	cmd.SetContext(context.WithValue(t.Context(), warnedKey{}, new(sync.Map)))
	err := cmd.ParseFlags(args)
	if err == nil {
		err = applyEnvironment(cmd)
	}
	if err != nil {
		t.Fatal(err)
	}
	settings, err := resolveSettings(cmd)
	if err != nil {
		t.Fatal(err)
	}
	return settings.List()[index].Value
}

func TestEverySettingObeysFlagThenVariableThenFileThenDefault(t *testing.T) {
	defaults, err := train.LoadSettings("quick")
	if err != nil {
		t.Fatal(err)
	}
	for i, setting := range defaults.List() {
		t.Run(setting.Key, func(t *testing.T) {
			values := slices.DeleteFunc([]string{"33", "34", "35", "0.125", "0.375", "0.625", "5s", "6s", "7s", "3", "4", "5", "true", "false", "lookahead", "flat", "dice", "shots", "tanh", "relu"}, func(value string) bool {
				return new(train.Settings).Set(setting.Key, value) != nil || value == setting.Value
			})
			switch len(values) {
			case 1:
				values = []string{values[0], setting.Value, values[0]}
			case 2:
				values = append(values, values[0])
			}
			if len(values) < 3 {
				t.Fatal("add values that this setting takes to the list above")
			}
			inFile := values[0]
			if setting.Key == "hidden" {
				inFile = "[" + inFile + "]"
			}
			config := "--config=" + tempYAML(t, fmt.Sprintf("%s: %s", setting.Key, inFile))
			got := []string{resolvedValue(t, i), resolvedValue(t, i, config)}
			t.Setenv(variableName(setting.Key), values[1])
			got = append(got, resolvedValue(t, i, config), resolvedValue(t, i, config, "--"+flagName(setting.Key), values[2]))
			want := append([]string{setting.Value}, values[:3]...)
			if slices.Contains([]string{"network", "steady", "activation"}, setting.Key) {
				want[2] = setting.Value // Naming the default leaves it unset.
			}
			if !slices.Equal(got, want) {
				t.Errorf("default, file, variable and flag give %q, want %q", got, want)
			}
		})
	}
}

func TestTheConfigFileMayComeFromAVariable(t *testing.T) {
	seed := slices.IndexFunc(new(train.Settings).List(), func(s train.Setting) bool { return s.Key == "seed" })
	t.Setenv("HALFCOURT_CONFIG", tempYAML(t, `{"seed": 9007199254740993}`))
	if got := resolvedValue(t, seed); got != "9007199254740993" {
		t.Errorf("seed %s", got)
	}
}

func TestMistakenSettings(t *testing.T) {
	t.Chdir(t.TempDir())
	wantRefusal(t, []string{"train", "--steps", "lots"}, "--steps", "whole number")
	wantRefusal(t, []string{"train", "--seed", "-1"}, "--seed")
	wantRefusal(t, []string{"train", "--time", "90"}, "--time", "90s")
	wantRefusal(t, []string{"train", "--hidden", "4096,4096,4096"}, "hidden", "narrower")
	wantRefusal(t, []string{"train", "--config", "standart"}, `"standard"`)
	wantRefusal(t, []string{"train", "--config", tempYAML(t, "seed: 2\nepocs: 2")}, "mine.yaml:2", "epocs", `"epochs"`)
	wantRefusal(t, []string{"train", "--config", tempYAML(t, "extends: mine.yaml")}, "mine.yaml", "loop")
	wantRefusal(t, []string{"train", "--config", tempYAML(t, "envs: 100")}, "mine.yaml: envs", "try 96")
	wantRefusal(t, []string{"train", "--resume"}, "no run under checkpoints/")
	t.Setenv("HALFCOURT_LEARNING_RATE", "fast")
	wantRefusal(t, []string{"train"}, "HALFCOURT_LEARNING_RATE", "number")
}
