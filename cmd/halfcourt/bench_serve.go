package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/bench"
)

// loadFlags are those of bench --serve.
type loadFlags struct {
	serve         bool
	bot           string
	games, rounds int
}

var (
	loadFlagNames     = []string{"bot", "games", "rounds"}
	trainingFlagNames = []string{"config", "workers", "time", "network", "hidden", "row-hidden", "envs", "horizon", "minibatch", "epochs"}
)

func (f *loadFlags) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.serve, "serve", false, "measure the HTTP API instead, by whole games on loopback")
	cmd.Flags().StringVar(&f.bot, "bot", "hard", "the `BOT` that --serve serves")
	countFlag(cmd, &f.games, "games", 200, 1, 2000, "the games that --serve plays at once")
	countFlag(cmd, &f.rounds, "rounds", 3, 1, 1000, "how many times over --serve plays them")
}

func (f *loadFlags) run(cmd *cobra.Command, seed uint64, asJSON bool) error {
	if err := refuseFlags(cmd, trainingFlagNames, "the other measurements; leave it out, or --serve"); err != nil {
		return err
	}
	r, bots, err := loadBots(cmd, cmd.Flag("rules").Value.String(), []string{f.bot})
	if err != nil {
		return err
	}
	bar := newProgress(cmd, "games", 0, int64(f.games*f.rounds))
	load := bench.Load{Rules: r, Bot: bots[0], Games: f.games, Rounds: f.rounds, Seed: seed}
	load.Progress = func(rounds int) { bar.update(int64(rounds*f.games), "") }
	result, err := load.Run(cmd.Context())
	bar.finish()
	if err != nil {
		return err
	}
	if asJSON {
		err = printJSON(cmd, result)
	} else {
		err = printLoad(cmd, result)
	}
	if result.Errors > 0 {
		return cmp.Or(err, fmt.Errorf("%d games ended in an error; the first: %s", result.Errors, result.FirstError))
	}
	return err
}

func printLoad(cmd *cobra.Command, r bench.LoadResult) error {
	const mib = 1 << 20
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "games      %d finished against %s, %d at once; %d errors\n"+
		"requests   %d, %.0f/s; the clients share the server's cores and never pause\n"+
		"heap       %.1f MiB after the first round, %.1f MiB after the last\n"+
		"bot's move median %.2f ms, 99th percentile %.2f ms under that load\n"+
		"           median %.2f ms, 99th percentile %.2f ms in a lone game\n",
		r.Finished, oneLine(r.Bot), r.GamesAtOnce, r.Errors, r.Requests, r.RequestsPerSecond,
		float64(r.Heaps[0])/mib, float64(r.Heaps[len(r.Heaps)-1])/mib, r.Move.Median, r.Move.P99, r.LoneMove.Median, r.LoneMove.P99)
	return err
}
