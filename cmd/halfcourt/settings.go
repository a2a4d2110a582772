package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/train"
)

// settingValue is the flag of one training setting. It keeps the text, once it is known to be good.
type settingValue struct {
	key, text string
	given     bool
}

func (v *settingValue) Type() string   { return "VALUE" }
func (v *settingValue) String() string { return v.text }

func (v *settingValue) Set(text string) error {
	if (v.key == "opponent" || v.key == "more_rules") && v.text != "" {
		text = v.text + "\n" + text // These flags may be repeated.
	}
	v.text, v.given = text, true
	return new(train.Settings).Set(v.key, text)
}

func flagName(key string) string { return strings.ReplaceAll(key, "_", "-") }

// settingFlags adds --config, and a flag for each of the keys; for every setting if none is named.
func settingFlags(cmd *cobra.Command, keys ...string) {
	cmd.Flags().String("config", "", "training settings: quick (the default), coach, coach-long, standard, finetune, finetune-coach (the default with a lookahead --init) or a `FILE`")
	for _, setting := range new(train.Settings).List() {
		if len(keys) == 0 || slices.Contains(keys, setting.Key) {
			cmd.Flags().Var(&settingValue{key: setting.Key}, flagName(setting.Key), setting.Help)
		}
	}
}

// configName returns the value of --config, which is empty if none was given.
func configName(cmd *cobra.Command) string { return cmd.Flag("config").Value.String() }

// presetName returns --config, or else the default, which is gentle with a lookahead network to start from.
func presetName(cmd *cobra.Command) string {
	if init := cmd.Flag("init"); init != nil && configName(cmd) == "" && isLookahead(init.Value.String()) {
		return coachFineTunePreset
	}
	return cmp.Or(configName(cmd), "quick")
}

// resolveSettings takes each setting from its flag, or else its variable, or else --config, or else the default preset.
func resolveSettings(cmd *cobra.Command) (train.Settings, error) {
	base, err := train.LoadSettings(presetName(cmd))
	if err != nil {
		return base, err
	}
	settings, err := overrideSettings(cmd, base)
	if err != nil || configName(cmd) == "" {
		return settings, err
	}
	return settings, checkConfigPaths(cmd, settings)
}

// checkConfigPaths does for the paths that --config gave what preparePaths does for those of the flags.
func checkConfigPaths(cmd *cobra.Command, settings train.Settings) error {
	paths := []namedPath{{outputFolder, "out", settings.Out}, {rulesetPath, "rules", settings.Rules}, {botPath, "init", settings.Init}}
	for _, bot := range settings.Opponent {
		paths = append(paths, namedPath{botPath, "opponent", bot})
	}
	for _, name := range settings.MoreRules {
		paths = append(paths, namedPath{rulesetPath, "more-rules", name})
	}
	paths = slices.DeleteFunc(paths, func(p namedPath) bool { return p.path == "" || given(cmd, p.flag) })
	for i, p := range paths {
		if p.kind == botPath {
			paths[i].path, _ = spec.Split(p.path)
		}
		if !presetPath.builtIn(configName(cmd)) {
			warn(cmd, p.kind.hidden(paths[i].path))
		}
	}
	return refuseCollisions(cmd, paths...)
}

// blameConfig adds the name of --config to a message about a setting that no flag or variable gave.
func blameConfig(cmd *cobra.Command, err error) error {
	for _, setting := range new(train.Settings).List() {
		if err != nil && configName(cmd) != "" && strings.HasPrefix(err.Error(), setting.Key+": ") && !given(cmd, flagName(setting.Key)) {
			return fmt.Errorf("%s: %w", configName(cmd), err)
		}
	}
	return err
}

// overrideSettings lays the flags of settingFlags over some settings. applyEnvironment has put the variables in them.
func overrideSettings(cmd *cobra.Command, settings train.Settings) (_ train.Settings, err error) {
	var listed train.Settings
	for _, setting := range new(train.Settings).List() {
		flag := cmd.Flag(flagName(setting.Key))
		if flag == nil {
			continue
		}
		if value, ours := flag.Value.(*settingValue); ours && value.given {
			err = cmp.Or(err, settings.Set(value.key, value.text))
			switch value.key {
			case "rules":
				err = cmp.Or(err, listed.Set(value.key, value.text))
			case "more_rules": // It adds to a list that --rules gave.
				settings.MoreRules = append(listed.MoreRules, settings.MoreRules...)
			}
		}
	}
	return settings, err
}
