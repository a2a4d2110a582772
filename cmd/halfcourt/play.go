package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/checkpoints"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/terminal"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"
)

func init() { commands = append(commands, newPlayCommand) }

// gameFlags are those of the play command.
type gameFlags struct {
	pageFlags
	rules, seat, team string
	seed              optionalSeed
	terminal          bool
}

func newPlayCommand() *cobra.Command {
	var f gameFlags
	cmd := &cobra.Command{
		Use:   "play [BOT]",
		Short: "Coach a game against a bot, in the browser or the terminal",
		Long: "Coach a game against a bot. Without a BOT, the page offers easy, medium, hard and pro, and the terminal\n" +
			"plays easy, or pro under a ruleset other than standard and mini.",
		Example: "  halfcourt play\n  halfcourt play checkpoints/RUN --seat away\n  halfcourt play hard,search=32 --terminal",
		Args:    argsBetween(0, 1),
		RunE:    f.run,
	}
	f.register(cmd)
	cmd.Flags().StringVar(&f.rules, "rules", "", "ruleset `NAME|FILE` (default: that of the checkpoint, else standard)")
	cmd.Flags().StringVar(&f.seat, "seat", "home", "your seat: `home|away`")
	cmd.Flags().StringVar(&f.team, "team", "", "the `NAME` of your team (default: your seat's, or one drawn for each game)")
	cmd.Flags().Var(&f.seed, "seed", "fixes the cards, the dice and the bot (default: a new deal each time)")
	cmd.Flags().BoolVar(&f.terminal, "terminal", false, "play as text, with no browser")
	return cmd
}

func (f *gameFlags) run(cmd *cobra.Command, args []string) error {
	seat, known := map[string]int{"home": 0, "away": 1}[strings.ToLower(strings.TrimSpace(f.seat))]
	if !known {
		return badinput.Errorf("--seat cannot be %.40q: use home or away", f.seat)
	}
	r, rivals, err := loadBots(cmd, f.rules, args)
	if err != nil {
		return err
	}
	if _, err := r.Matchup(f.team, ""); err != nil {
		return badinput.Errorf("--team: %w", err)
	}
	if len(args) == 0 {
		if rivals, err = shippedRivals(r); err != nil {
			return err
		}
	} else {
		rivals[0].Name, _ = servedName(args[0])
	}
	if !f.terminal {
		return f.serve(cmd, sitting{rules: r, rivals: rivals, seat: seat, team: f.team, seed: f.seed.value})
	}
	warnOfIdleFlags(cmd, "with --terminal", "port")
	options := terminal.Options{Rules: r, Bot: rivals[0], Seat: seat, Team: f.team, Seed: rand.Uint64(), In: cmd.InOrStdin(), Out: cmd.OutOrStdout()}
	if f.seed.value != nil {
		options.Seed = *f.seed.value
	}
	if options.Adviser, err = f.coachFor(cmd, r); err != nil {
		return err
	}
	return terminal.Play(cmd.Context(), options)
}

// generalist is the shipped bot that plays any ruleset.
const generalist = "pro"

// shippedRivals returns the shipped bots that fit a ruleset, the default first. That is the weakest under the
// rulesets that the flat bots know, and the generalist under any other.
func shippedRivals(r *rules.Ruleset) (rivals []agents.Bot, err error) {
	mini, err := rules.Load("mini")
	if err != nil {
		return nil, err
	}
	familiar := r.SameGame(rules.Standard()) || r.SameGame(mini)
	for _, name := range checkpoints.Names() {
		bot, err := spec.Load(shipped.Source(name), r)
		switch bot.Name = name; {
		case name == generalist && err != nil:
			return nil, err
		case name == generalist && !familiar:
			rivals = slices.Insert(rivals, 0, bot)
		case err == nil:
			rivals = append(rivals, bot)
		}
	}
	return rivals, nil
}

// optionalSeed is a seed flag without a default.
type optionalSeed struct{ value *uint64 }

func (s *optionalSeed) Type() string { return "N" }

func (s *optionalSeed) String() string {
	if s.value == nil {
		return ""
	}
	return (*seedValue)(s.value).String()
}

func (s *optionalSeed) Set(text string) error {
	s.value = new(uint64)
	return (*seedValue)(s.value).Set(text)
}
