package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/results"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/suite"
)

func init() { commands = append(commands, newSuiteCommand) }

type suiteFlags struct {
	page          reportFlag
	tracks        string
	fraction      float64
	workers       int
	exploit, json bool
}

func newSuiteCommand() *cobra.Command {
	var f suiteFlags
	cmd := &cobra.Command{
		Use:   "suite BOT",
		Short: "Rate a bot on the fixed benchmark, for a result that others can repeat",
		Long: "Rate a bot on four tracks: strength, coaching (the break call and Timeout timing), transfer to unseen rulesets and,\n" +
			"on request, exploitability. The suite's version fixes its rulesets, opponents, positions and seeds.",
		Example: "  halfcourt suite hard --report hard.html\n  halfcourt suite mine.safetensors --exploit --json",
		Args:    argsBetween(1, 1),
		RunE:    func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.tracks, "tracks", "", "play only these `TRACKS`, with commas between them: "+strings.Join(suite.Tracks, ", "))
	flags.BoolVar(&f.exploit, "exploit", false, "add the exploitability track, which trains for some minutes")
	flags.Float64Var(&f.fraction, "fraction", 1, "play only this share of each match and of the exploiters' steps, for a slow bot or a first look")
	countFlag(cmd, &f.workers, "workers", 0, 0, parallel.MaxWorkers, "parallel workers (default: one a core)")
	jsonFlag(cmd, &f.json)
	f.page.register(cmd)
	return cmd
}

func (f *suiteFlags) run(cmd *cobra.Command, specifier string) error {
	plan, err := suite.NewPlan(f.tracks, f.exploit, f.fraction)
	if err := cmp.Or(err, f.page.check()); err != nil {
		return err
	}
	waiting := showWaiting(cmd, "preparing the bot")
	bots, result, warning, err := plan.Enter(cmd.Context(), specifier)
	if waiting.finish(); err != nil {
		return err
	}
	warn(cmd, warning)
	if err = f.play(cmd, plan, bots, result); err == nil && plan.Has(suite.Exploitability) {
		err = f.hunt(cmd, plan, specifier, result)
	}
	if err != nil {
		return err
	}
	from := report.Provenance{Command: result.Command, Seed: suite.Seed, Fingerprint: result.Suite.Fingerprint, Version: result.Version}
	page, err := printResult(cmd, results.Suite{Result: result}, from, f.json)
	return cmp.Or(f.page.write(cmd, page), err)
}

func (f *suiteFlags) play(cmd *cobra.Command, plan *suite.Plan, bots []agents.Bot, result *suite.Result) error {
	var total int64
	var done atomic.Int64
	for _, stage := range plan.Stages {
		total += int64(stage.Jobs())
	}
	bar := newProgress(cmd, "pairs", 0, total)
	defer bar.finish()
	for i, stage := range plan.Stages {
		part, err := stage.Play(cmd.Context(), suite.Entrant{Bot: bots[i], Workers: f.workers, Done: func() { bar.update(done.Add(1), stage.Track) }})
		if err != nil {
			return err
		}
		result.Add(stage.Track, part)
	}
	return nil
}

// hunt runs the exploit command from the frozen hard, and from the bot's own network if it has another.
func (f *suiteFlags) hunt(cmd *cobra.Command, plan *suite.Plan, specifier string, result *suite.Result) error {
	target, err := spec.Parse(specifier)
	if err != nil {
		return err
	}
	starts := [][2]string{{"from hard", "--init=hard"}, {"from a copy", "--copy"}}
	if target.Checkpoint == nil || strings.EqualFold(target.Source, "hard") {
		starts = starts[:1]
	}
	steps, games := plan.ExploitBudget()
	for _, start := range starts {
		// Run by itself, the command reads no variable for its own flags.
		exploit, printed := newExploitCommand(), new(bytes.Buffer)
		exploit.SilenceErrors, exploit.SilenceUsage = true, true
		exploit.SetOut(printed)
		exploit.SetErr(cmd.ErrOrStderr())
		exploit.SetArgs([]string{
			start[1], "--rules=standard", "--eval-games=0", "--json", fmt.Sprint("--seed=", suite.Seed), fmt.Sprint("--steps=", steps),
			fmt.Sprint("--games=", games), fmt.Sprint("--pair-games=", games/8), fmt.Sprint("--workers=", f.workers), "--", specifier,
		})
		if err := exploit.ExecuteContext(cmd.Context()); err != nil {
			return err
		}
		var found struct {
			suite.Score
			Ruleset suite.Ruleset
			Games   int
			Steps   int64
		}
		if err := json.Unmarshal(printed.Bytes(), &found); err != nil {
			return err
		}
		result.Add(suite.Exploitability, suite.Part{
			Name: start[0], Score: found.Score, Ruleset: found.Ruleset, Seed: suite.Seed, Games: found.Games, Steps: found.Steps,
		})
	}
	return nil
}
