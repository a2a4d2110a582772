package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/results"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/train"
)

func init() { commands = append(commands, newTrainCommand) }

// finalGamesFactor makes the closing matches larger than those along the way.
const finalGamesFactor = 10

type trainFlags struct{ resume, fit, json bool }

func newTrainCommand() *cobra.Command {
	var f trainFlags
	cmd := &cobra.Command{
		Use:   "train",
		Short: "Train a coach by self-play",
		Long: "Train a coach by self-play, then match it against random, scripted and the bot that it started from, if any.\n\n" +
			"Each setting comes from its flag, or else from HALFCOURT_<SETTING>, or else from --config, or else from the quick preset.\n" +
			"With a lookahead network as --init, such as pro, the gentle finetune-coach takes the place of quick.",
		Args: argsBetween(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			run, err := f.open(cmd)
			if err != nil {
				return blameConfig(cmd, err)
			}
			defer run.Close()
			summary, err := trainRun(cmd, run)
			if err != nil {
				return err
			}
			summary.Fitted = f.fit
			if err := summary.playClosingMatches(cmd, run); err != nil {
				return err
			}
			if f.json {
				return printJSON(cmd, summary)
			}
			return printPage(cmd, summary.page(cmd, run))
		},
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().BoolVar(&f.resume, "resume", false, "go on with the run in --out, or else the last one under checkpoints/")
	cmd.Flags().BoolVar(&f.fit, "fit", false, "choose the steps that fill --time, so that the run ends finished")
	jsonFlag(cmd, &f.json)
	settingFlags(cmd)
	return cmd
}

// open leaves f.fit set only if it has chosen the steps.
func (f *trainFlags) open(cmd *cobra.Command) (*train.Run, error) {
	settings, err := resolveSettings(cmd)
	switch {
	case err != nil:
		return nil, err
	case f.fit && settings.Time == 0:
		return nil, badinput.Errorf("--fit needs a time to fill; add one, such as --time 10m")
	case f.fit && given(cmd, "steps"):
		return nil, badinput.Errorf("--fit and --steps each say how many steps to train; give one")
	case !f.resume:
		// A fine-tune that is cut off keeps the noise of its opening step size.
		f.fit = f.fit || suggest.Fold(presetName(cmd)) == suggest.Fold(coachFineTunePreset) && timeIsBudget(cmd, settings)
		return f.start(cmd, settings)
	}
	saved, err := train.SavedSettings(settings.Out)
	if err != nil {
		// A trainer killed in its first instant leaves a folder with nothing to resume.
		if _, missing := os.Stat(settings.Out); missing == nil {
			if run, unusable := f.start(cmd, settings); unusable == nil {
				warn(cmd, run.Dir()+" held nothing to resume, so the run starts from the beginning")
				return run, nil
			}
		}
		return nil, cmp.Or(cmd.Context().Err(), err)
	}
	if settings.Out = saved.Out; configName(cmd) == "" {
		if settings, err = overrideSettings(cmd, saved); err != nil {
			return nil, err
		}
	}
	if f.fit {
		warn(cmd, fmt.Sprintf("--fit plans a new run; this one keeps its %d steps, and --time only pauses it", saved.Steps))
		f.fit, settings.Steps = false, saved.Steps
	}
	return await(cmd, "opening the run", func() (*train.Run, error) { return train.Resume(settings) })
}

func (f *trainFlags) start(cmd *cobra.Command, settings train.Settings) (_ *train.Run, err error) {
	if f.fit {
		if settings, err = fitToTime(cmd, settings, []agents.Bot{agents.Scripted()}, nil); err != nil {
			return nil, err
		}
	}
	run, err := await(cmd, dealing, func() (*train.Run, error) { return train.Start(settings) })
	if err == nil {
		remarkOnStart(cmd, run.Settings(), coachFineTunePreset)
	}
	return run, err
}

type trainSummary struct {
	Dir        string         `json:"dir"`
	Checkpoint string         `json:"checkpoint"`
	Curves     string         `json:"curves"`
	Ruleset    rulesetSummary `json:"ruleset"`
	// MoreRulesets and Generated are what else the coach was trained on. Its matches are under Ruleset.
	MoreRulesets []rulesetSummary `json:"more_rulesets,omitempty"`
	Generated    float64          `json:"generated,omitempty"`
	Seed         uint64           `json:"seed,string"`
	analysis.Training
	// Seconds and StepsPerSecond are for this command alone, checkpoints and their matches included.
	Seconds        float64    `json:"seconds"`
	StepsPerSecond float64    `json:"steps_per_s"`
	Baselines      []baseline `json:"baselines"`
	// Start is the match against the bot that the run began as, if it has an init.
	Start *baseline `json:"start,omitempty"`
}

type baseline struct {
	Bot     string     `json:"bot"`
	Games   int        `json:"games"`
	Score   float64    `json:"score"`
	ScoreCI [2]float64 `json:"score_ci95"`

	result eval.Result
}

func trainRun(cmd *cobra.Command, run *train.Run) (trainSummary, error) {
	settings, first, start := run.Settings(), run.Steps(), time.Now()
	warn(cmd, run.Warnings()...)
	fmt.Fprintf(cmd.ErrOrStderr(), "Training on %s in %s, from step %d to %d. Ctrl-C saves and stops.\n",
		trainedOn(run.Trainer), oneLine(run.Dir()), first, settings.Steps)
	bar := newProgress(cmd, "steps", first, settings.Steps)
	bar.limit = settings.Time
	err := run.Train(cmd.Context(), func(steps int64) {
		note := ""
		if score, measured := run.Strength(); measured {
			note = fmt.Sprintf("%.0f%% against scripted", 100*score.Value)
		}
		bar.update(steps, note)
	})
	bar.finish()
	seconds := time.Since(start).Seconds()
	var system syscall.Errno
	switch {
	case errors.As(err, &system):
		return trainSummary{}, fmt.Errorf("%w; the last save is whole, so mend that and go on with: %s", err, resumeCommand(run.Dir()))
	case err != nil && !errors.Is(err, context.Canceled):
		return trainSummary{}, err
	}
	curves, failure := writeCurves(cmd, run)
	tellHowToGoOn(cmd, run.Trainer, run.Dir(), err)
	var more []rulesetSummary
	for _, r := range run.MoreRules() {
		more = append(more, summarizeRuleset(r))
	}
	return trainSummary{
		MoreRulesets: more, Generated: settings.Generated,
		Dir: hintPath(run.Dir()), Checkpoint: hintPath(filepath.Join(run.Dir(), policy.LatestName)), Curves: curves,
		Ruleset: summarizeRuleset(run.Rules()), Seed: settings.Seed, Training: analysis.Training{Steps: run.Steps(), Finished: run.Done()},
		Seconds: seconds, StepsPerSecond: float64(run.Steps()-first) / seconds, Baselines: []baseline{},
	}, cmp.Or(failure, err)
}

// playClosingMatches plays deals that neither training nor its progress matches have seen.
func (s *trainSummary) playClosingMatches(cmd *cobra.Command, run *train.Run) error {
	settings := run.Settings()
	bot, err := run.Bot(s.Dir)
	if err != nil || settings.EvalGames == 0 {
		return err
	}
	rivals := []agents.Bot{agents.Random(), agents.Scripted()}
	baselines := len(rivals)
	if settings.Init != "" {
		if start, err := run.StartingBot(); err != nil {
			warn(cmd, fmt.Sprintf("%v, so there is no closing match against it", err))
		} else {
			rivals = append(rivals, start)
		}
	}
	games := finalGamesFactor * settings.EvalGames
	bar := newProgress(cmd, "games", 0, int64(len(rivals)*games))
	defer bar.finish()
	for i, rival := range rivals {
		note := "closing match against " + rival.Name
		result, err := eval.Match{
			Rules: run.Rules(), A: bot, B: rival, Games: games, Seed: rng.Derive(settings.Seed, "baselines"), Workers: settings.Workers,
			Progress: func(r *eval.Result) { bar.update(int64(i*games+r.Games()), note) },
		}.Play(cmd.Context())
		if err != nil {
			return err
		}
		score := result.Pairs.Score()
		if played := (baseline{rival.Name, result.Games(), score.Value, [2]float64{score.Low, score.High}, result}); i < baselines {
			s.Baselines = append(s.Baselines, played)
		} else {
			s.Start = &played
		}
	}
	return nil
}

func (b baseline) row(name string) []report.Cell {
	return []report.Cell{report.Text(name), report.Count(b.Games), results.Percent.Estimate(b.result.Pairs.Score()), results.Elo.Estimate(b.result.Pairs.Elo())}
}

func (s trainSummary) page(cmd *cobra.Command, run *train.Run) report.Page {
	blocks := []report.Block{report.Paragraph(fmt.Sprintf("%d steps; this took %.0f s, at %s steps/s. The coach is %s.",
		s.Steps, s.Seconds, abbreviate(s.StepsPerSecond), s.Checkpoint))}
	blocks = append(blocks, results.TrainingNotes("coach", s.Training)...)
	if len(s.MoreRulesets) > 0 || s.Generated > 0 {
		blocks = append(blocks, report.Paragraph(fmt.Sprintf("It was trained on %s. Its matches are under %s; for another ruleset, use eval --rules.", trainedOn(run.Trainer), s.Ruleset.Name)))
	}
	table := report.Table{Columns: []string{"against", "games", "score", "Elo"}}
	for _, b := range s.Baselines {
		table.Rows = append(table.Rows, b.row(b.Bot))
	}
	if s.Start != nil {
		table.Rows = append(table.Rows, s.Start.row(s.Start.Bot+" (its start)"))
	}
	if len(table.Rows) > 0 {
		blocks = append(blocks, table)
	}
	if s.Start != nil && s.Start.ScoreCI[1] < 0.5 {
		blocks = append(blocks, report.Warning("The coach is weaker than the bot that it started from."))
	}
	if !s.Finished {
		blocks = append(blocks, report.Paragraph("Resume it to finish it. A new run with --time and --fit ends finished."))
	}
	blocks = append(blocks, report.Paragraph("Learning curves: "+s.Curves), report.Paragraph("Next: "+commandLine("eval", s.Dir, "scripted")))
	return report.Page{Title: "Trained a coach", Provenance: provenance(cmd, run.Rules(), s.Seed), Sections: []report.Section{{Blocks: blocks}}}
}
