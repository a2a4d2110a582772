package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/results"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/tweak"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/recipe"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

const expertName = "pro"

// chooseCoach makes pro the coach of a question, or the start of its training if a flag asks for any.
func (f *balanceFlags) chooseCoach(cmd *cobra.Command) error {
	trains := f.finetune || slices.ContainsFunc(f.training, func(key string) bool { return cmd.Flags().Changed(flagName(key)) })
	switch {
	case f.bot != "" && cmd.Flags().Changed("finetune") && f.finetune:
		return badinput.Errorf("--finetune is for training, and --bot trains nothing; drop it, or use --init in place of --bot")
	case f.bot != "" || !f.asked() && !f.finetune:
	case !trains:
		f.bot, f.rules = shipped.Source(expertName), cmp.Or(f.rules, "standard")
	case !given(cmd, "init"):
		return cmd.Flags().Set("init", shipped.Source(expertName))
	}
	return nil
}

// coachOf puts a bot under any ruleset. One that lacks the bot's team is made of that team's twins, so the bot needs none there.
func coachOf(cmd *cobra.Command, specifier string) (analysis.Coach, error) {
	s, err := spec.Parse(specifier)
	return func(r *rules.Ruleset) (agents.Bot, error) {
		own := *s
		if _, err := r.Team(own.Team); err != nil {
			own.Team = ""
		}
		bot, _, err := own.BotContext(cmd.Context(), r)
		return bot, err
	}, err
}

// inquiry trains the subject's coach if it has none.
func (f *balanceFlags) inquiry(cmd *cobra.Command, s *subject) (q analysis.Inquiry, training *analysis.Training, err error) {
	warn(cmd, s.rules.Warnings()...)
	q = analysis.Inquiry{Rules: s.rules, Within: f.within / 100, Seed: f.seed, Workers: f.workers}
	if given(cmd, "games") {
		q.Games = f.games
	}
	if s.learner == nil {
		q.Coach, err = coachOf(cmd, f.bot)
	} else if s.coach, err = trainCoach(cmd, s.learner); err == nil {
		training = &analysis.Training{Steps: s.learner.Steps(), Finished: s.learner.Done(), Fitted: f.fitted}
		trained := recipe.Recipe{Base: agents.Bot{Name: s.coach.Name}, Checkpoint: s.learner.Checkpoint()}
		if init := s.learner.Settings().Init; init != "" && f.asked() {
			trained.Base.Name = fmt.Sprintf("%s, fine-tuned for %s steps", init, abbreviate(float64(training.Steps)))
		}
		q.Coach = func(r *rules.Ruleset) (agents.Bot, error) {
			bot, _, err := trained.Bot(cmd.Context(), r)
			return bot, err
		}
	}
	if err == nil && s.coach.Name != shipped.Source(expertName) {
		q.Expert, err = coachOf(cmd, shipped.Source(expertName))
	}
	return q, training, err
}

// askWithProgress gives each measurement a bar of its own.
func askWithProgress(cmd *cobra.Command, q analysis.Inquiry, question analysis.Question) (*analysis.Reply, error) {
	var bar *progress
	var current string
	finish := func() {
		if bar != nil {
			bar.finish()
		}
	}
	defer finish()
	q.Progress = func(task string, done, total int) {
		if task != current {
			finish()
			if bar, current = newProgress(cmd, "games", int64(done), int64(total)), task; !bar.terminal {
				fmt.Fprintf(cmd.ErrOrStderr(), "Measuring %s.\n", oneLine(task))
			}
		}
		bar.setTotal(total)
		bar.update(int64(done), task)
	}
	return q.Ask(cmd.Context(), question)
}

func (f *balanceFlags) ask(cmd *cobra.Command, subjects []subject) error {
	questions, err := f.questions(subjects)
	if err != nil {
		return err
	}
	var answer results.Replies
	for i := range subjects {
		inquiry, training, err := f.inquiry(cmd, &subjects[i])
		if err != nil {
			return err
		}
		reply, err := askWithProgress(cmd, inquiry, questions[i])
		if err != nil {
			return err
		}
		reply.Training, answer.Replies = training, append(answer.Replies, reply)
	}
	answer.Suggested, err = f.writeSuggestions(cmd, answer.Replies[0])
	return cmp.Or(showResult(cmd, answer, provenance(cmd, subjects[0].rules, f.seed), f.json, f.csv, f.page), err)
}

// suggestionPath returns a file that does not exist, so that no ruleset of the designer's is ever replaced.
func (f *balanceFlags) suggestionPath() (string, error) {
	path := f.suggestion
	if _, err := os.Lstat(path); err == nil {
		return "", badinput.Errorf("--suggestion %s exists, and --suggest replaces no file; name a new one", path)
	}
	stem := strings.TrimSuffix(cmp.Or(f.rules, "rules"), filepath.Ext(f.rules)) + "-suggested"
	for number := 1; path == ""; number++ {
		name := fmt.Sprintf("%s-%d.yaml", stem, number)
		if number == 1 {
			name = stem + ".yaml"
		}
		if _, err := os.Lstat(name); err != nil {
			path = name
		}
	}
	if err := safefile.Check(path); err != nil {
		return "", badinput.Errorf("--suggest %w; name a file in a writable folder with --suggestion", err)
	}
	return path, nil
}

// writeSuggestions returns the file's path, or nothing if there is no change to write.
func (f *balanceFlags) writeSuggestions(cmd *cobra.Command, reply *analysis.Reply) (string, error) {
	var changes []tweak.Number
	var comments []string
	for _, s := range reply.Suggestions {
		for _, change := range s.Changes {
			changes = append(changes, change.Number)
		}
		comments = append(comments, oneLine(results.SuggestionSentence(s)))
	}
	if changes == nil {
		return "", nil
	}
	path, err := f.suggestionPath()
	if err == nil {
		err = writeOutput(cmd, path, tweak.Extension(reply.Rules, pathFrom(path, f.rules), strings.Join(comments, "\n"), changes...))
	}
	if err != nil {
		return "", err
	}
	return path, nil
}

// pathFrom returns what a file must write after "extends" to mean a ruleset. It is empty for one that is no regular file.
func pathFrom(file, ruleset string) string {
	info, err := os.Stat(ruleset)
	if err != nil || info.IsDir() || shipped.IsRuleset(ruleset) {
		return ruleset
	}
	if !info.Mode().IsRegular() {
		return ""
	}
	target := filepath.Join(userpath.Resolve(filepath.Dir(ruleset)), filepath.Base(ruleset))
	if relative, err := filepath.Rel(userpath.Resolve(filepath.Dir(file)), target); err == nil {
		target = relative
	}
	if filepath.Ext(target) == "" && filepath.Base(target) == target {
		return "./" + target // It could be a built-in name.
	}
	return filepath.ToSlash(target)
}
