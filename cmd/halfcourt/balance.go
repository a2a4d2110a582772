package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/results"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func init() { commands = append(commands, newBalanceCommand) }

type balanceFlags struct {
	studyFlags
	bot, against string
	training     []string
	// fitted tells that the coaches' steps were chosen to fill a time.
	fitted bool
}

func newBalanceCommand() *cobra.Command {
	var f balanceFlags
	cmd := &cobra.Command{
		Use:   "balance",
		Short: "Check how sound a ruleset is",
		Long: "Train a quick coach on a ruleset, or take --bot, and measure the game: basketball figures, seats, each card's use\n" +
			"and worth, Scheme against Scheme, and one-trick strategies. Dead cards, overpowered cards and dominant choices are flagged.",
		Example: "  halfcourt balance --rules mine.yaml --against standard --report balance.html\n  halfcourt balance --rules mine.yaml --bot scripted --games 500",
		Args:    argsBetween(0, 0),
		RunE:    func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	f.register(cmd, 2000, "games for each card and each strategy")
	cmd.Flags().StringVar(&f.against, "against", "", "a second ruleset, `NAME|FILE`, to show beside the first")
	cmd.Flags().StringVar(&f.bot, "bot", "", "take this `BOT` as the coach, and train none")
	f.training = trainingFlags(cmd)
	cmd.Flag("rules").Usage = "ruleset `NAME|FILE` (default: that of --bot, else standard)"
	cmd.Flag("out").Usage = "keep the coach in this run folder; with --against, in its subfolders rules and against"
	return cmd
}

// subject is a ruleset to study, with its coach or the learner that will become it.
type subject struct {
	rules   *rules.Ruleset
	coach   agents.Bot
	learner *analysis.Learner
}

func (f *balanceFlags) run(cmd *cobra.Command) error {
	if err := f.page.check(); err != nil {
		return err
	}
	prepare := f.prepareLearners
	if f.bot != "" {
		prepare = f.prepareBots
	}
	subjects, err := prepare(cmd)
	for _, s := range subjects {
		if s.learner != nil {
			defer s.learner.Close()
		}
	}
	if err != nil {
		return err
	}
	var studies results.Balance
	for _, s := range subjects {
		result, err := f.study(cmd, s)
		if err != nil {
			return err
		}
		studies = append(studies, result)
	}
	return f.show(cmd, subjects[0].rules, studies, subjects[0].coach, subjects[0].coach)
}

func (f *balanceFlags) rulesets(first string) []string {
	if f.against == "" {
		return []string{first}
	}
	return []string{first, f.against}
}

func (f *balanceFlags) prepareBots(cmd *cobra.Command) (subjects []subject, err error) {
	for _, key := range f.training {
		if cmd.Flags().Changed(flagName(key)) {
			return nil, badinput.Errorf("--%s is for training, and --bot trains nothing; drop it, or use --init in place of --bot", flagName(key))
		}
	}
	for _, name := range f.rulesets(f.rules) {
		r, bots, err := loadBots(cmd, name, []string{f.bot})
		if err != nil {
			return nil, err
		}
		subjects = append(subjects, subject{rules: r, coach: bots[0]})
	}
	return subjects, nil
}

// prepareLearners finds every mistake before the first minute of training is spent.
func (f *balanceFlags) prepareLearners(cmd *cobra.Command) (subjects []subject, err error) {
	settings, err := f.settings(cmd)
	if err != nil {
		return nil, err
	}
	names, out := f.rulesets(settings.Rules), settings.Out
	subjects, rulesets := make([]subject, len(names)), make([]*rules.Ruleset, len(names))
	for i, name := range names {
		if rulesets[i], err = rules.Load(name); err != nil {
			return nil, err
		}
		subjects[i].rules = rulesets[i]
	}
	if f.fitted = timeIsBudget(cmd, settings); f.fitted {
		if settings, err = fitToTime(cmd, settings, checkpointRivals(settings), rulesets...); err != nil {
			return nil, blameConfig(cmd, err)
		}
	}
	for i, name := range names {
		if settings.Rules = name; out != "" && len(names) > 1 {
			settings.Out = filepath.Join(out, []string{"rules", "against"}[i])
		}
		learner, err := newLearner(cmd, settings, subjects[i].rules)
		if err != nil {
			return subjects, err
		}
		subjects[i].learner = learner
	}
	remarkOnStart(cmd, subjects[0].learner.Settings(), coachFineTunePreset)
	return subjects, nil
}

func (f *balanceFlags) study(cmd *cobra.Command, s subject) (result *analysis.Balance, err error) {
	warn(cmd, s.rules.Warnings()...)
	if s.learner != nil {
		if s.coach, err = trainCoach(cmd, s.learner); err != nil {
			return nil, err
		}
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Measuring %s.\n", oneLine(s.rules.Name))
	l, finish := f.open(cmd, s.rules)
	defer finish()
	if result, err = l.Balance(cmd.Context(), s.coach); err == nil && s.learner != nil {
		result.Training = &analysis.Training{Steps: s.learner.Steps(), Finished: s.learner.Done(), Fitted: f.fitted}
	}
	return result, err
}

func trainCoach(cmd *cobra.Command, learner *analysis.Learner) (agents.Bot, error) {
	settings := learner.Settings()
	fmt.Fprintf(cmd.ErrOrStderr(), "Training a coach on %s for %d steps.\n", trainedOn(learner.Trainer), settings.Steps)
	bar := newProgress(cmd, "steps", 0, settings.Steps)
	bar.limit = settings.Time
	err := learner.Train(cmd.Context(), func(steps int64) { bar.update(min(steps, settings.Steps), "") })
	bar.finish()
	if tellHowToGoOn(cmd, learner.Trainer, settings.Out, err); err != nil {
		return agents.Bot{}, err
	}
	if settings.Out != "" {
		return learner.Bot(hintPath(settings.Out))
	}
	return learner.Bot(fmt.Sprintf("a coach of %s steps", abbreviate(float64(learner.Steps()))))
}
