package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/configs"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/net"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
	"github.com/halfcourt-rl/halfcourt/train"
)

// The presets for training that starts from trained weights: flat ones, lookahead ones, and those against one rival.
const (
	fineTunePreset      = "finetune"
	coachFineTunePreset = "finetune-coach"
	exploiterPreset     = "finetune-exploiter"
)

// await runs work that takes no context and may be slow, such as dealing a huge batch of games. On a signal it
// returns at once and leaves the work to end with the process, so the work must be safe to kill.
func await[T any](cmd *cobra.Command, note string, work func() (T, error)) (none T, _ error) {
	if err := cmd.Context().Err(); err != nil {
		return none, err
	}
	defer showWaiting(cmd, note).finish()
	return parallel.Await(cmd.Context(), 0, work)
}

const dealing = "dealing the first games"

func newLearner(cmd *cobra.Command, settings train.Settings, r *rules.Ruleset) (*analysis.Learner, error) {
	learner, err := await(cmd, dealing, func() (*analysis.Learner, error) { return analysis.NewLearner(settings, r) })
	return learner, blameConfig(cmd, err)
}

// isLookahead reports whether a specifier names a lookahead network. Whoever uses the bot reports a mistake in it.
func isLookahead(specifier string) bool {
	if specifier == "" {
		return false
	}
	s, err := spec.Parse(specifier)
	return err == nil && s.Checkpoint != nil && net.ReadsRows(s.Checkpoint.Network.Shape)
}

// remarkOnStart says when the gentle settings were picked unasked, and warns of schedules that would undo what the init knows.
// s is as the trainer has it. lookaheadPreset is what suits a lookahead network in this command.
func remarkOnStart(cmd *cobra.Command, s train.Settings, lookaheadPreset string) {
	preset := fineTunePreset
	if s.Network != "" && s.Network != net.FlatName {
		preset = lookaheadPreset
	}
	if s.Init != "" && preset != fineTunePreset && configName(cmd) == "" {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s is a lookahead network, so the settings that you did not give are the gentle ones of --config %s.\n", oneLine(s.Init), preset)
	}
	if gentle, err := train.LoadSettings(preset); err == nil && s.Init != "" && (s.LearningRate > gentle.LearningRate || s.Entropy > gentle.Entropy) {
		warn(cmd, fmt.Sprintf("learning_rate %v and entropy %v undo much of what %s knows, and a short run ends weaker than it began; to build on that bot, use --config %s",
			s.LearningRate, s.Entropy, s.Init, preset))
	}
}

// trainedOn names the rulesets that a trainer draws its games from.
func trainedOn(t *train.Trainer) string {
	const mostNamed = 5
	names, generated := []string{t.Rules().Name}, t.Settings().Generated
	for _, r := range t.MoreRules() {
		names = append(names, r.Name)
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed-1], fmt.Sprintf("%d more", len(names)-mostNamed+1))
	}
	text := names[len(names)-1]
	if len(names) > 1 {
		text = strings.Join(names[:len(names)-1], ", ") + " and " + text
	}
	switch generated {
	case 0:
	case 1:
		text = "generated rulesets"
	default:
		text = fmt.Sprintf("%s, with %.3g%% of the games under generated rulesets", text, 100*generated)
	}
	return oneLine(text)
}

// timeIsBudget reports whether there is a time and no steps, by flag or variable, or beside the time in --config.
func timeIsBudget(cmd *cobra.Command, settings train.Settings) bool {
	if settings.Time == 0 || given(cmd, "steps") || given(cmd, "time") {
		return settings.Time > 0 && !given(cmd, "steps")
	}
	presets, _ := fs.Sub(configs.FS, "train") // Only a malformed name fails.
	file, err := yamlfile.Load(configName(cmd), presets)
	return err == nil && !file.Owns("steps")
}

// fitToTime turns settings.Time into steps, which are the same for all rulesets. On a machine that turns out
// slower the steps stay, so that the schedules end and the bot can be made again, but only for twice the time.
func fitToTime(cmd *cobra.Command, settings train.Settings, rivals []agents.Bot, rulesets ...*rules.Ruleset) (train.Settings, error) {
	fitted := settings
	for i, r := range rulesets {
		steps, err := await(cmd, "measuring the speed", func() (int64, error) { return analysis.FitSteps(cmd.Context(), settings, r, rivals...) })
		if err != nil {
			return settings, err
		}
		if i == 0 || steps < fitted.Steps {
			fitted.Steps = steps
		}
	}
	fitted.Time = max(settings.Time, 2*settings.Time) // The product may overflow.
	fmt.Fprintf(cmd.ErrOrStderr(), "About %d steps fit in %s here. If the machine slows down they may take up to %s.\n", fitted.Steps, settings.Time, fitted.Time)
	return fitted, nil
}

// checkpointRivals lists whom a learner with these settings plays at each checkpoint, besides some others.
func checkpointRivals(settings train.Settings, others ...agents.Bot) []agents.Bot {
	if settings.Out == "" {
		return others
	}
	return append(others, agents.Scripted())
}

func resumeCommand(dir string) string {
	return commandLine("train", "--resume", "--out", hintPath(dir))
}

// tellHowToGoOn follows training that has stopped by a signal or on time, and so has saved if it has a folder.
func tellHowToGoOn(cmd *cobra.Command, t *train.Trainer, dir string, err error) {
	if dir != "" && !t.Done() && (err == nil || errors.Is(err, context.Canceled)) {
		fmt.Fprintf(cmd.ErrOrStderr(), "Saved at step %d of %d, unfinished. To go on: %s\n", t.Steps(), t.Settings().Steps, oneLine(resumeCommand(dir)))
	}
}
