package main

import (
	"cmp"
	"errors"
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
	questionFlags
	bot, against, csv string
	training          []string
	// fitted tells that the coaches' steps were chosen to fill a time.
	fitted bool
}

func newBalanceCommand() *cobra.Command {
	var f balanceFlags
	cmd := &cobra.Command{
		Use:   "balance",
		Short: "Ask what a card, a player or a team is worth, or check a whole ruleset",
		Long: "With --card, --player, --team, --cards, --teams, --try or --suggest, answer that question in points of win rate. The coach is pro,\n" +
			"which needs no training.\n\n" +
			"With none of them, train a quick coach on the ruleset, or take --bot, and measure it all: worths, teams, basketball figures,\n" +
			"seats, Scheme against Scheme, and one-trick strategies.",
		Example: "  halfcourt balance --rules mine.yaml --card Lob\n  halfcourt balance --rules mine.yaml --card Lob --try bonus=0,2,4 --report lob.html\n" +
			"  halfcourt balance --rules mine.yaml --cards --teams --suggest\n  halfcourt balance --rules mine.yaml --against standard --report balance.html",
		Args: argsBetween(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	f.questionFlags.register(cmd)
	f.studyFlags.register(cmd, 2000, "games for each card and each strategy; in a question, the most for one measurement, which otherwise plays until --within")
	cmd.Flags().StringVar(&f.csv, "csv", "", "also write a row for each worth, matchup or tried value to `FILE`")
	cmd.Flags().StringVar(&f.against, "against", "", "an earlier ruleset, `NAME|FILE`, to say what the change from it did")
	cmd.Flags().StringVar(&f.bot, "bot", "", "take this `BOT` as the coach, and train none (default in a question: pro)")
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
	if err := cmp.Or(f.page.check(), checkOutput("csv", f.csv, ".csv"), f.check(cmd), f.chooseCoach(cmd)); err != nil {
		return err
	}
	if f.suggest {
		if _, err := f.suggestionPath(); err != nil {
			return err
		}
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
	if f.asked() {
		return f.ask(cmd, subjects)
	}
	var studies results.Balance
	for i := range subjects {
		result, err := f.study(cmd, &subjects[i])
		if err != nil {
			return err
		}
		studies = append(studies, result)
	}
	first := subjects[0]
	return showResult(cmd, studies, withTeams(provenance(cmd, first.rules, f.seed), first.rules, first.coach, first.coach), f.json, f.csv, f.page)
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
	f.rules = settings.Rules
	names, out := f.rulesets(settings.Rules), settings.Out
	subjects, rulesets := make([]subject, len(names)), make([]*rules.Ruleset, len(names))
	for i, name := range names {
		if rulesets[i], err = rules.Load(name); err != nil {
			return nil, err
		}
		subjects[i].rules = rulesets[i]
	}
	if _, err := f.questions(subjects); err != nil {
		return nil, err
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

// study trains the subject's coach if it has none, and measures everything.
func (f *balanceFlags) study(cmd *cobra.Command, s *subject) (*analysis.Balance, error) {
	inquiry, training, err := f.inquiry(cmd, s)
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Measuring %s.\n", oneLine(s.rules.Name))
	reply, err := askWithProgress(cmd, inquiry, analysis.Question{Worths: true, Teams: s.coach.Team == ""})
	if errors.Is(err, analysis.ErrCoachFailed) && cmd.Context().Err() == nil {
		warn(cmd, "the worths in wins are left out, because "+err.Error())
	} else if err != nil {
		return nil, err
	}
	l, finish := f.open(cmd, s.rules)
	defer finish()
	result, err := l.Balance(cmd.Context(), s.coach, reply)
	if err == nil {
		result.Training = training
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
