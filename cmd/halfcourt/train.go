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
	"github.com/halfcourt-rl/halfcourt/cmd/internal/pages"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/train"
)

func init() { commands = append(commands, newTrainCommand) }

// finalGamesFactor makes the closing matches larger than those along the way.
const finalGamesFactor = 10

const curvesName = "curves.html"

func newTrainCommand() *cobra.Command {
	var resume, asJSON bool
	cmd := &cobra.Command{
		Use:   "train",
		Short: "Train a coach by self-play",
		Long: "Train a coach by self-play, then match it against random and scripted.\n\n" +
			"Each setting comes from its flag, or else from HALFCOURT_<SETTING>, or else from --config, or else from the quick preset.",
		Args: argsBetween(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			run, err := openRun(cmd, resume)
			if err != nil {
				return blameConfig(cmd, err)
			}
			defer run.Close()
			summary, err := trainRun(cmd, run)
			if err != nil {
				return err
			}
			if summary.Baselines, err = playBaselines(cmd.Context(), run); err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd, summary)
			}
			return printPage(cmd, summary.page(cmd, run))
		},
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().BoolVar(&resume, "resume", false, "go on with the run in --out, or else the last one under checkpoints/")
	jsonFlag(cmd, &asJSON)
	settingFlags(cmd)
	return cmd
}

func openRun(cmd *cobra.Command, resume bool) (*train.Run, error) {
	settings, err := resolveSettings(cmd)
	if err != nil {
		return nil, err
	}
	if !resume {
		return train.Start(settings)
	}
	saved, err := train.SavedSettings(settings.Out)
	if err != nil {
		// A trainer killed in its first instant leaves a folder with nothing to resume.
		if _, missing := os.Stat(settings.Out); missing == nil {
			if run, unusable := train.Start(settings); unusable == nil {
				warn(cmd, run.Dir()+" held nothing to resume, so the run starts from the beginning")
				return run, nil
			}
		}
		return nil, err
	}
	if settings.Out = saved.Out; configName(cmd) == "" {
		if settings, err = overrideSettings(cmd, saved); err != nil {
			return nil, err
		}
	}
	return train.Resume(settings)
}

type trainSummary struct {
	Dir        string         `json:"dir"`
	Checkpoint string         `json:"checkpoint"`
	Curves     string         `json:"curves"`
	Ruleset    rulesetSummary `json:"ruleset"`
	Seed       uint64         `json:"seed,string"`
	Steps      int64          `json:"steps"`
	Finished   bool           `json:"finished"`
	// Seconds and StepsPerSecond are for this command alone, checkpoints and their matches included.
	Seconds        float64    `json:"seconds"`
	StepsPerSecond float64    `json:"steps_per_s"`
	Baselines      []baseline `json:"baselines"`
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
	for _, warning := range run.Warnings() {
		warn(cmd, warning)
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Training on %s in %s, from step %d to %d. Ctrl-C saves and stops.\n",
		run.Rules().Name, oneLine(run.Dir()), first, settings.Steps)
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
	seconds, resume := time.Since(start).Seconds(), commandLine("train", "--resume", "--out", run.Dir())
	var system syscall.Errno
	switch {
	case errors.As(err, &system):
		return trainSummary{}, fmt.Errorf("%w; the last save is whole, so mend that and go on with: %s", err, resume)
	case err != nil && !errors.Is(err, context.Canceled):
		return trainSummary{}, err
	case !run.Done():
		fmt.Fprintf(cmd.ErrOrStderr(), "Saved at step %d. To go on: %s\n", run.Steps(), oneLine(resume))
	}
	curves := filepath.Join(run.Dir(), curvesName)
	err = cmp.Or(writeCurves(cmd, run, curves), err)
	return trainSummary{
		Dir: run.Dir(), Checkpoint: filepath.Join(run.Dir(), policy.LatestName), Curves: curves, Ruleset: summarizeRuleset(run.Rules()),
		Seed: settings.Seed, Steps: run.Steps(), Finished: run.Done(), Seconds: seconds, StepsPerSecond: float64(run.Steps()-first) / seconds,
	}, err
}

func writeCurves(cmd *cobra.Command, run *train.Run, path string) error {
	html, err := pages.Curves(run.Dir(), run.Metrics(), provenance(cmd, run.Rules(), run.Settings().Seed)).HTML()
	if err != nil {
		return err
	}
	return safefile.Write(path, html)
}

// playBaselines plays deals that neither training nor its progress matches have seen.
func playBaselines(ctx context.Context, run *train.Run) ([]baseline, error) {
	settings, list := run.Settings(), []baseline{}
	bot, err := run.Bot(run.Dir())
	if err != nil || settings.EvalGames == 0 {
		return list, err
	}
	for _, rival := range []agents.Bot{agents.Random(), agents.Scripted()} {
		result, err := eval.Match{Rules: run.Rules(), A: bot, B: rival, Games: finalGamesFactor * settings.EvalGames,
			Seed: rng.Derive(settings.Seed, "baselines"), Workers: settings.Workers}.Play(ctx)
		if err != nil {
			return nil, err
		}
		score := result.Pairs.Score()
		list = append(list, baseline{rival.Name, result.Games(), score.Value, [2]float64{score.Low, score.High}, result})
	}
	return list, nil
}

func (s trainSummary) page(cmd *cobra.Command, run *train.Run) report.Page {
	blocks := []report.Block{report.Paragraph(fmt.Sprintf("%d steps; this took %.0f s, at %s steps/s. The coach is %s.",
		s.Steps, s.Seconds, abbreviate(s.StepsPerSecond), s.Checkpoint))}
	table := report.Table{Columns: []string{"against", "games", "score", "Elo"}}
	for _, b := range s.Baselines {
		table.Rows = append(table.Rows, []report.Cell{report.Text(b.Bot), report.Count(b.Games),
			pages.Percent.Estimate(b.result.Pairs.Score()), pages.Elo.Estimate(b.result.Pairs.Elo())})
	}
	if len(table.Rows) > 0 {
		blocks = append(blocks, table)
	}
	blocks = append(blocks, report.Paragraph("Learning curves: "+s.Curves), report.Paragraph("Next: "+commandLine("eval", s.Dir, "scripted")))
	return report.Page{Title: "Trained a coach", Provenance: provenance(cmd, run.Rules(), s.Seed), Sections: []report.Section{{Blocks: blocks}}}
}
