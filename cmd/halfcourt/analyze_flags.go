package main

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/train"
)

// studyFlags are the flags that analyze, balance and exploit share.
type studyFlags struct {
	playFlags
	page  reportFlag
	games int
}

func (f *studyFlags) register(cmd *cobra.Command, games int, usage string) {
	cmd.Flags().SortFlags = false
	f.playFlags.register(cmd)
	f.page.register(cmd)
	countFlag(cmd, &f.games, "games", games, 1, analysis.MaxGames, usage)
}

// trainingFlags adds --config and a flag for each training setting that the command has none for, but --opponent.
func trainingFlags(cmd *cobra.Command) (keys []string) {
	for _, setting := range new(train.Settings).List() {
		if setting.Key != "opponent" && cmd.Flag(flagName(setting.Key)) == nil {
			keys = append(keys, setting.Key)
		}
	}
	settingFlags(cmd, keys...)
	cmd.Flag("time").Usage = "train for about this long, such as 90s, with the schedules fitted to it; with --steps, stop after this long"
	return append(keys, "config")
}

// given reports whether one of the flags, or its variable, was set.
func given(cmd *cobra.Command, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return cmd.Flags().Changed(name) || newViper().IsSet(name) })
}

// settings resolves the training settings. Training and the games after it share one seed and the workers.
func (f *studyFlags) settings(cmd *cobra.Command) (train.Settings, error) {
	settings, err := resolveSettings(cmd)
	if !given(cmd, "seed") {
		f.seed = settings.Seed
	}
	if !given(cmd, "workers") {
		f.workers = settings.Workers
	}
	settings.Seed, settings.Workers = f.seed, f.workers
	if f.rules != "" {
		settings.Rules = f.rules
	}
	return settings, err
}

// open returns a lab that shows its progress until finish is called.
func (f *studyFlags) open(cmd *cobra.Command, r *rules.Ruleset) (l analysis.Lab, finish func()) {
	var bar *progress
	finish = func() {
		if bar != nil {
			bar.finish()
		}
	}
	return analysis.Lab{Rules: r, Games: f.games, Seed: f.seed, Workers: f.workers, Progress: func(done, total int) {
		if done == 0 {
			finish()
			bar = newProgress(cmd, "games", 0, int64(total))
		}
		note := ""
		if total == 0 {
			note = "measuring how often the bot calls a break"
		}
		bar.update(int64(done), note)
	}}, finish
}

// show prints the result before it writes the report, so that a full disk loses no work. Nor does a closed pipe.
func (f *studyFlags) show(cmd *cobra.Command, r *rules.Ruleset, result printable, bots ...agents.Bot) error {
	page, err := printResult(cmd, result, withTeams(provenance(cmd, r, f.seed), r, bots...), f.json)
	return cmp.Or(f.page.write(cmd, page), err)
}
