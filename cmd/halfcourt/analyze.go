package main

import (
	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/results"
)

func init() { commands = append(commands, newAnalyzeCommand) }

func newAnalyzeCommand() *cobra.Command {
	var f studyFlags
	var opponent string
	cmd := &cobra.Command{
		Use:   "analyze BOT",
		Short: "Show how a bot coaches",
		Long: "Watch a bot play: its shots, when it calls Timeouts and Fast Breaks, its cards and Schemes.\n" +
			"Then match it against handicapped copies of itself, to see what each skill is worth.",
		Example: "  halfcourt analyze scripted --report scripted.html",
		Args:    argsBetween(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.page.check(); err != nil {
				return err
			}
			if opponent != "" {
				args = append(args, opponent)
			}
			r, bots, err := loadBots(cmd, f.rules, args)
			if err != nil {
				return err
			}
			var rival *agents.Bot
			if opponent != "" {
				rival = &bots[1]
			}
			l, finish := f.open(cmd, r)
			result, err := l.Analyze(cmd.Context(), bots[0], rival)
			finish()
			if err != nil {
				return err
			}
			return f.show(cmd, r, results.Analysis{Analysis: result}, bots[0], bots[len(bots)-1])
		},
	}
	cmd.Flags().StringVar(&opponent, "opponent", "", "watch it against this `BOT` (default: itself)")
	f.register(cmd, 2000, "games against each handicapped copy; four times as many are watched")
	return cmd
}
