package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/results"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/sweep"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

func init() { commands = append(commands, newSweepCommand) }

type sweepFlags struct {
	sweep.Options
	nats   natsFlags
	report reportFlag
	csv    string
	json   bool
}

func newSweepCommand() *cobra.Command {
	var f sweepFlags
	cmd := &cobra.Command{
		Use:   "sweep FILE",
		Short: "Train a grid of settings, rulesets and seeds, and compare them",
		Long: "Train every combination in a file's grid under each of its seeds, rate the bots, and report each\n" +
			"combination with an interval across its seeds. The same command goes on after an interruption.\n\n" +
			"  settings: {steps: 5_000_000}\n  grid:\n    learning_rate: [0.0005, 0.002]\n    hidden: [[64], [128, 128]]\n" +
			"  seeds: [1, 2, 3]\n  against: [scripted]",
		Example: "  halfcourt sweep grid.yaml\n  halfcourt sweep grid.yaml --nats nats://HOST:4222",
		Args:    argsBetween(1, 1),
		RunE:    f.run,
	}
	f.Seed = 1
	cmd.Flags().StringVar(&f.Dir, "out", "", "the sweep's `DIR` (default: checkpoints/ and the file's name)")
	cmd.Flags().Var((*seedValue)(&f.Seed), "seed", "root seed of the rating games")
	countFlag(cmd, &f.Workers, "workers", 0, 0, parallel.MaxWorkers, "parallel workers (default: one a core)")
	cmd.Flags().StringVar(&f.csv, "csv", "", "also write a row for each setting to `FILE`")
	jsonFlag(cmd, &f.json)
	f.report.register(cmd)
	f.nats.register(cmd, "hand the jobs to the workers of")
	return cmd
}

func (f *sweepFlags) run(cmd *cobra.Command, args []string) error {
	plan, err := await(cmd, "checking the sweep", func() (*sweep.Plan, error) { return sweep.Load(cmd.Context(), args[0]) })
	if err != nil {
		return err
	}
	f.Dir, f.Warn = cmp.Or(f.Dir, filepath.Join("checkpoints", plan.Name)), func(err error) { warn(cmd, err.Error()) }
	if err := f.checkOutputs(cmd); err != nil {
		return err
	}
	var disconnect func()
	if f.Remote, disconnect, err = f.nats.connect(cmd); err != nil {
		return err
	}
	defer disconnect()
	if err := makeFolder("out", f.Dir); err != nil {
		return err
	}
	s, err := sweep.Open(plan, f.Options)
	if err != nil {
		return err
	}
	defer s.Close()
	warn(cmd, plan.Warnings...)
	if err := watchSweep(cmd, s); err != nil {
		if errors.Is(err, context.Canceled) {
			fmt.Fprintln(cmd.ErrOrStderr(), "the same command goes on from here")
		}
		return err
	}
	return f.show(cmd, s)
}

func (f *sweepFlags) checkOutputs(cmd *cobra.Command) error {
	for _, output := range []namedPath{{outputFile, "report", f.report.path}, {outputFile, "csv", f.csv}} {
		if output.path != "" && sweep.Owns(f.Dir, output.path) {
			return badinput.Errorf("%s would be written among the sweep's own files in %s; name another file", output, f.Dir)
		}
	}
	return cmp.Or(refuseCollisions(cmd, namedPath{outputFolder, "out", f.Dir}), f.report.check(), checkOutput("csv", f.csv, ".csv"))
}

func watchSweep(cmd *cobra.Command, s *sweep.Sweep) error {
	_, all := s.Counts()
	bar := newProgress(cmd, "runs", 0, int64(all))
	err := s.Survey(cmd.Context(), func(runs int) { bar.update(int64(runs), "reading what is saved") })
	if bar.finish(); err != nil {
		return err
	}
	finished, _ := s.Counts()
	fmt.Fprintf(cmd.ErrOrStderr(), "Sweeping in %s, with %d of %d runs finished. Ctrl-C saves and stops.\n", oneLine(userpath.ShellWord(hintPath(s.Dir))), finished, all)
	steps, total := s.Steps()
	bar = newProgress(cmd, "steps", steps, total)
	err = s.Train(cmd.Context(), func() {
		steps, _ := s.Steps()
		finished, _ := s.Counts()
		bar.update(steps, fmt.Sprintf("%d of %d runs", finished, all))
	})
	bar.finish()
	if err != nil {
		return err
	}
	bar = newProgress(cmd, "games", 0, int64(s.GamesToRate()))
	defer bar.finish()
	return s.Rate(cmd.Context(), func(games int) { bar.update(int64(games), "") })
}

func (f *sweepFlags) show(cmd *cobra.Command, s *sweep.Sweep) error {
	from := provenance(cmd, s.Settings[0].Rules, f.Seed)
	for _, setting := range s.Settings {
		if setting.Rules.Fingerprint() != from.Fingerprint {
			from = report.Provenance{Command: from.Command, Seed: from.Seed, Version: from.Version}
		}
	}
	result := results.Sweep{Sweep: s}
	err := cmp.Or(showResult(cmd, result, from, f.json, f.csv, f.report), writeSweepPage(cmd, s, result.Page(from)))
	if finished, all := s.Counts(); finished < all {
		err = cmp.Or(err, fmt.Errorf("%d of %d runs failed; the same command tries them again", all-finished, all))
	}
	return err
}

func writeSweepPage(cmd *cobra.Command, s *sweep.Sweep, page report.Page) error {
	html, err := page.HTML()
	if err != nil {
		return err
	}
	path, err := s.WritePage(html)
	if err == nil {
		fmt.Fprintln(cmd.ErrOrStderr(), "wrote", oneLine(path))
	}
	return err
}
