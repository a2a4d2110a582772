package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/train"
)

// settingValue is the flag of one training setting. It keeps the text, once it is known to be good.
type settingValue struct{ key, text string }

func (v *settingValue) Type() string   { return "VALUE" }
func (v *settingValue) String() string { return v.text }

func (v *settingValue) Set(text string) error {
	if v.key == "opponent" && v.text != "" {
		text = v.text + "\n" + text // This flag may be repeated.
	}
	v.text = text
	return new(train.Settings).Set(v.key, text)
}

func flagName(key string) string { return strings.ReplaceAll(key, "_", "-") }

// settingFlags adds --config, and a flag for each of the keys; for every setting if none is named.
func settingFlags(cmd *cobra.Command, keys ...string) {
	cmd.Flags().String("config", "", "training settings: quick (the default), standard, finetune or a `FILE`")
	for _, setting := range new(train.Settings).List() {
		if len(keys) == 0 || slices.Contains(keys, setting.Key) {
			cmd.Flags().Var(&settingValue{key: setting.Key}, flagName(setting.Key), setting.Help)
		}
	}
}

// configName returns the value of --config, which is empty if none was given.
func configName(cmd *cobra.Command) string { return cmd.Flag("config").Value.String() }

// resolveSettings takes each setting from its flag, or else its variable, or else --config, or else the default preset.
func resolveSettings(cmd *cobra.Command) (train.Settings, error) {
	name := configName(cmd)
	if name == "" {
		name = "quick"
	}
	base, err := train.LoadSettings(name)
	if err != nil {
		return base, err
	}
	return overrideSettings(cmd, base)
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

// overrideSettings lays flags and variables over some settings. Only the flags of settingFlags count.
func overrideSettings(cmd *cobra.Command, settings train.Settings) (train.Settings, error) {
	v := newViper()
	for _, setting := range settings.List() {
		flag := cmd.Flag(flagName(setting.Key))
		if flag == nil {
			continue
		}
		if _, ours := flag.Value.(*settingValue); !ours {
			continue
		}
		if err := errors.Join(v.MergeConfigMap(map[string]any{flag.Name: setting.Value}), v.BindPFlag(flag.Name, flag)); err != nil {
			return settings, err
		}
		if err := settings.Set(setting.Key, v.GetString(flag.Name)); err != nil {
			return settings, badinput.Errorf("%s: %w", setting.Key, err)
		}
	}
	return settings, nil
}
