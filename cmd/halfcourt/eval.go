package main

import (
	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/pages"
	"github.com/halfcourt-rl/halfcourt/eval"
)

func init() { commands = append(commands, newEvalCommand) }

func newEvalCommand() *cobra.Command {
	var play playFlags
	var page reportFlag
	var games int
	cmd := &cobra.Command{
		Use:   "eval BOT BOT",
		Short: "Play a match between two bots",
		Args:  argsBetween(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := page.check(); err != nil {
				return err
			}
			r, bots, err := loadBots(cmd, play.rules, args)
			if err != nil {
				return err
			}
			bar := newProgress(cmd, "games", 0, int64(games))
			result, err := eval.Match{Rules: r, A: bots[0], B: bots[1], Games: games, Seed: play.seed, Workers: play.workers,
				Progress: func(r *eval.Result) { bar.update(int64(r.Games()), "") }}.Play(cmd.Context())
			bar.finish()
			if err != nil {
				return err
			}
			match, from := pages.Match{Names: [2]string{bots[0].Name, bots[1].Name}, Result: result}, provenance(cmd, r, play.seed)
			if err := page.write(cmd, match.Page(from)); err != nil {
				return err
			}
			if play.json {
				return printJSON(cmd, match.JSON(from))
			}
			return printPage(cmd, match.Page(from))
		},
	}
	play.register(cmd)
	page.register(cmd)
	countFlag(cmd, &games, "games", 2000, 1, eval.MaxGames, "games to play, rounded up to whole pairs")
	return cmd
}
