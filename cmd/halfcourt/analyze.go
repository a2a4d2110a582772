package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/results"
)

func init() { commands = append(commands, newAnalyzeCommand) }

func newAnalyzeCommand() *cobra.Command {
	var f studyFlags
	var opponent string
	cmd := &cobra.Command{
		Use:   "analyze BOT...",
		Short: "Show how a bot coaches, or several side by side",
		Long: "Watch a bot play: its shots, when it calls Timeouts and Fast Breaks, its cards and Schemes.\n" +
			"Then match it against handicapped copies of itself, to see what each skill is worth.\n" +
			"Given several bots, show their box scores, shots, Actions and Schemes side by side instead.",
		Example: "  halfcourt analyze scripted --report scripted.html\n  halfcourt analyze hard hard,style=inside hard,style=threes",
		Args:    argsBetween(1, analysis.MaxCompared),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.page.check(); err != nil {
				return err
			}
			watched := len(args)
			if opponent != "" {
				args = append(args, opponent)
			}
			r, bots, err := loadBots(cmd, f.rules, args)
			if err != nil {
				return err
			}
			var rival *agents.Bot
			if opponent != "" {
				rival = &bots[watched]
			}
			l, finish := f.open(cmd, r)
			if watched > 1 {
				result, err := l.Compare(cmd.Context(), bots[:watched], *cmp.Or(rival, &bots[0]))
				finish()
				if err != nil {
					return err
				}
				return f.show(cmd, r, results.Comparison{Comparison: result}, bots...)
			}
			result, err := l.Analyze(cmd.Context(), bots[0], rival)
			finish()
			if err != nil {
				return err
			}
			return f.show(cmd, r, results.Analysis{Analysis: result}, bots[0], bots[len(bots)-1])
		},
	}
	cmd.Flags().StringVar(&opponent, "opponent", "", "watch it against this `BOT` (default: itself, or the first of several)")
	f.register(cmd, 2000, "games against each handicapped copy; four times as many are watched, or of several bots this many each")
	return cmd
}
