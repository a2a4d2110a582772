package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/job"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/results"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func init() { commands = append(commands, newEvalCommand) }

const (
	defaultMatchGames      = 2000
	defaultTournamentGames = 1000
	defaultSPRTGames       = 20_000
	mostReplays            = 100_000
)

type evalFlags struct {
	playFlags
	report       reportFlag
	games        int
	csv, replays string
	maxReplays   int
	unpaired     bool

	sprt, luck bool
	test       stats.SPRT
	judge      string

	checkpoints, gauntlet bool
	anchor, results       string

	nats natsFlags
	// remote is nil without --nats.
	remote job.Runner
}

// The flags that only a match takes, and those that only a tournament takes.
var (
	sprtFlags       = []string{"elo0", "elo1", "alpha", "beta"}
	matchFlags      = append([]string{"sprt", "luck", "judge"}, sprtFlags...)
	tournamentFlags = []string{"anchor"}
)

// evalResult is a results.Match, a results.Tournament or a results.Sweep.
type evalResult interface {
	printable
	CSV() []byte
}

func newEvalCommand() *cobra.Command {
	var f evalFlags
	cmd := &cobra.Command{
		Use:   "eval BOT BOT... | RUN",
		Short: "Play a match between two bots, or a tournament among more",
		Long: "Play a match between two bots, or a tournament among three or more, or among all the checkpoints\n" +
			"in a run's folder. Every deal is played from both seats.",
		Example: "  halfcourt eval checkpoints/RUN scripted --luck\n  halfcourt eval NEW OLD --sprt\n" +
			"  halfcourt eval scripted,team=A scripted,team=B --rules mine.yaml\n" +
			"  halfcourt eval scripted checkpoints/RUN --all-checkpoints --gauntlet --report run.html",
		Args: argsBetween(1, math.MaxInt),
		RunE: f.run,
	}
	f.register(cmd)
	f.report.register(cmd)
	f.nats.register(cmd, "hand the games to the workers of")
	flags := cmd.Flags()
	countFlag(cmd, &f.games, "games", 0, 1, eval.MaxGames, fmt.Sprintf("games in each match (default %d; %d in a tournament; at most %d with --sprt)",
		defaultMatchGames, defaultTournamentGames, defaultSPRTGames))
	flags.BoolVar(&f.unpaired, "unpaired", false, "give each game a deal of its own, for an http:// bot that could remember one")
	flags.StringVar(&f.csv, "csv", "", "also write a row for each match to `FILE`")
	flags.StringVar(&f.replays, "replays", "", "save the first games in `DIR`, for halfcourt replay")
	countFlag(cmd, &f.maxReplays, "max-replays", 100, 0, mostReplays, "the most games that --replays saves, besides each match's first forfeits")

	flags.BoolVar(&f.sprt, "sprt", false, "stop a match as soon as a sequential test decides between --elo0 and --elo1")
	flags.Float64Var(&f.test.Elo0, "elo0", 0, "the first bot's edge under H0")
	flags.Float64Var(&f.test.Elo1, "elo1", 30, "the first bot's edge under H1")
	flags.Float64Var(&f.test.Alpha, "alpha", 0.05, "the chance of accepting H1 wrongly")
	flags.Float64Var(&f.test.Beta, "beta", 0.05, "the chance of accepting H0 wrongly")
	flags.BoolVar(&f.luck, "luck", false, "also give a match's score with the luck of dice and draws taken out")
	flags.StringVar(&f.judge, "judge", "", "the `BOT` whose value head --luck uses (default: the first in the match that has one)")

	flags.BoolVar(&f.checkpoints, "all-checkpoints", false, "enter all the checkpoints of each run folder in a tournament")
	flags.BoolVar(&f.gauntlet, "gauntlet", false, "play a tournament of only the first bot's matches")
	flags.StringVar(&f.anchor, "anchor", "", "the `BOT` that a tournament rates 0 (default: scripted if it plays, else the first)")
	flags.StringVar(&f.results, "results", "", "the `DIR` where tournaments keep their results, or off (default: in the user's cache folder)")
	return cmd
}

func (f *evalFlags) run(cmd *cobra.Command, args []string) error {
	play, misplaced, hint := f.playMatch, tournamentFlags, "a tournament; name three bots or more"
	if len(args) != 2 || f.checkpoints || f.gauntlet {
		play, misplaced, hint = f.playTournament, matchFlags, "a match; name exactly two bots, without --all-checkpoints or --gauntlet"
	}
	if err := cmp.Or(refuseFlags(cmd, misplaced, hint), f.report.check(), checkOutput("csv", f.csv, ".csv")); err != nil {
		return err
	}
	if f.nats.wanted(cmd) && f.replays != "" {
		return badinput.Errorf("--replays is for games on this machine; the same command without --nats plays the same games")
	}
	if f.replays == "" {
		warnOfIdleFlags(cmd, "without --replays DIR", "max-replays")
	}
	if f.nats.wanted(cmd) {
		warnOfIdleFlags(cmd, "with --nats; give it to each worker", "workers")
	}
	remote, disconnect, err := f.nats.connect(cmd)
	if err != nil {
		return err
	}
	defer disconnect()
	f.remote = remote
	result, from, err := play(cmd, args)
	if err != nil {
		return err
	}
	return showResult(cmd, result, from, f.json, f.csv, f.report)
}

// showResult prints a result and writes its files. An output that fails does not cost the others.
func showResult(cmd *cobra.Command, result evalResult, from report.Provenance, asJSON bool, csv string, html reportFlag) error {
	page, err := printResult(cmd, result, from, asJSON)
	if csv != "" {
		err = cmp.Or(writeOutput(cmd, csv, result.CSV()), err)
	}
	return cmp.Or(html.write(cmd, page), err)
}

// refuseFlags refuses flags on the command line that would have no effect. Their variables are just ignored.
func refuseFlags(cmd *cobra.Command, names []string, hint string) error {
	for _, name := range names {
		if cmd.Flags().Changed(name) {
			return badinput.Errorf("--%s is for %s", name, hint)
		}
	}
	return nil
}

func (f *evalFlags) playMatch(cmd *cobra.Command, args []string) (_ evalResult, from report.Provenance, err error) {
	match := eval.Match{Games: cmp.Or(f.games, defaultMatchGames), Seed: f.seed, Unpaired: f.unpaired, Workers: f.workers}
	if f.sprt {
		match.SPRT, match.Games, err = &f.test, cmp.Or(f.games, defaultSPRTGames), f.test.Validate()
	} else {
		err = refuseFlags(cmd, sprtFlags, "a sequential test; add --sprt")
	}
	if err != nil {
		return nil, from, err
	}
	if f.judge != "" {
		args = append(args[:2:2], f.judge)
	}
	r, bots, err := loadBots(cmd, f.rules, args)
	if err != nil {
		return nil, from, err
	}
	f.warnOfKnownDeals(cmd, bots[:2])
	bots[1].Name = unusedName(bots[1].Name, bots[0].Name)
	match.Rules, match.A, match.B = r, bots[0], bots[1]
	shown := &results.Match{Names: [2]string{match.A.Name, match.B.Name}, SPRT: match.SPRT, Unpaired: f.unpaired}
	judging := -1
	if match.Luck = f.luck || f.judge != ""; match.Luck {
		judge, err := chooseJudge(bots)
		if err != nil {
			return nil, from, err
		}
		shown.Judge, match.NewJudge = judge.Name, judge.NewJudge
		judging = slices.IndexFunc(bots, func(bot agents.Bot) bool { return bot.NewJudge != nil && bot.ID == judge.ID })
	}
	if match.Farm, err = f.remote.Farm(r, bots, args, judging); err != nil {
		return nil, from, err
	}
	if match.Replays, err = f.openReplays(); err != nil {
		return nil, from, err
	}
	if cmd.Flags().Changed("results") && !f.resultsOff() {
		warn(cmd, "only a tournament saves its results; add --gauntlet to play these two bots as one")
	}
	bar := newProgress(cmd, "games", 0, int64(match.Games))
	match.Progress = func(r *eval.Result) { bar.update(int64(r.Games()), forfeitNote(r)) }
	shown.Result, err = match.Play(cmd.Context())
	bar.finish()
	noteReplays(cmd, match.Replays)
	return shown, withTeams(provenance(cmd, r, f.seed), r, match.A, match.B), err
}

// warnOfKnownDeals tells how to keep the deals from a bot that runs elsewhere, which is one without an ID.
func (f *evalFlags) warnOfKnownDeals(cmd *cobra.Command, bots []agents.Bot) {
	const guessableSeeds = 1 << 48
	remote := slices.IndexFunc(bots, func(bot agents.Bot) bool { return bot.ID == "" })
	if remote >= 0 && (!f.unpaired || f.seed < guessableSeeds) {
		warn(cmd, bots[remote].Name+" could remember a deal or guess the seed; unless you trust it, use --unpaired and a new --seed of 19 random digits")
	}
}

// forfeitNote shows a bot that hangs while there is still time to stop the match.
func forfeitNote(r *eval.Result) string {
	if forfeits := r.Forfeits[0] + r.Forfeits[1]; forfeits > 0 {
		return fmt.Sprintf("%d forfeited", forfeits)
	}
	return ""
}

// chooseJudge takes the bot after a match's two, or else the first of them with a value head, if any has one.
func chooseJudge(bots []agents.Bot) (judge agents.Bot, err error) {
	if len(bots) > 2 {
		if judge = bots[2]; judge.NewJudge == nil {
			err = badinput.Errorf("--judge %s has no value head; name a trained bot, or use --luck alone", judge.Name)
		}
		return judge, err
	}
	if first := slices.IndexFunc(bots, func(bot agents.Bot) bool { return bot.NewJudge != nil }); first >= 0 {
		judge = bots[first]
	}
	return judge, nil
}

// unusedName numbers a name that is taken.
func unusedName(name string, taken ...string) string {
	unused := name
	for n := 2; slices.Contains(taken, unused); n++ {
		unused = fmt.Sprintf("%s #%d", name, n)
	}
	return unused
}

func (f *evalFlags) openReplays() (*eval.Replays, error) {
	if f.replays == "" {
		return nil, nil
	}
	return &eval.Replays{Dir: f.replays, Limit: f.maxReplays}, makeFolder("replays", f.replays)
}

func makeFolder(flag, dir string) error {
	if err := cmp.Or(os.MkdirAll(dir, 0o777), probeFolder(dir)); err != nil {
		return badinput.Errorf("--%s cannot write in %s: %w; name a writable folder", flag, dir, errors.Unwrap(err))
	}
	return nil
}

func noteReplays(cmd *cobra.Command, replays *eval.Replays) {
	if replays != nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "saved %d replays in %s (--max-replays is %d)\n", replays.Saved, oneLine(replays.Dir), replays.Limit)
	}
}
