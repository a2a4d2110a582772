package main

import (
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/terminal"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/webui"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func init() { commands = append(commands, newPlayCommand) }

// gameFlags are those of the play command.
type gameFlags struct {
	pageFlags
	rules, seat, team, position string
	seed                        optionalSeed
	terminal                    bool
}

func newPlayCommand() *cobra.Command {
	var f gameFlags
	cmd := &cobra.Command{
		Use:   "play [BOT]",
		Short: "Coach a game against a bot, in the browser or the terminal",
		Long: "Coach a game against a bot. Without a BOT, the page offers easy, medium, hard and pro, and the terminal\n" +
			"plays easy, or pro under a ruleset other than standard and mini.",
		Example: "  halfcourt play\n  halfcourt play checkpoints/RUN --seat away\n  halfcourt play --position last-shot.yaml\n  halfcourt play hard,search=32 --terminal",
		Args:    argsBetween(0, 1),
		RunE:    f.run,
	}
	f.register(cmd)
	cmd.Flags().StringVar(&f.rules, "rules", "", "ruleset `NAME|FILE` (default: that of the checkpoint, else standard)")
	cmd.Flags().StringVar(&f.seat, "seat", "home", "your seat: `home|away`")
	cmd.Flags().StringVar(&f.team, "team", "", "the `NAME` of your team (default: your seat's, or one drawn for each game)")
	cmd.Flags().StringVar(&f.position, "position", "", "start a drill from the position written in this `FILE`")
	cmd.Flags().Var(&f.seed, "seed", "fixes the cards, the dice and the bot (default: a new deal each time)")
	cmd.Flags().BoolVar(&f.terminal, "terminal", false, "play as text, with no browser")
	return cmd
}

func (f *gameFlags) run(cmd *cobra.Command, args []string) error {
	seat, known := map[string]int{"home": 0, "away": 1}[strings.ToLower(strings.TrimSpace(f.seat))]
	if !known {
		return badinput.Errorf("--seat cannot be %.40q: use home or away", f.seat)
	}
	offer, err := firstOffer(cmd, f.rules, args)
	if err != nil {
		return err
	}
	r, opening := offer.Rules, webui.Opening{Seat: seat}
	if f.team != "" {
		team, err := r.Team(f.team)
		if err != nil {
			return badinput.Errorf("--team: %w", err)
		}
		opening.Team = team.Name
	}
	if opening.Position, err = readPosition(f.position, r); err != nil {
		return err
	}
	if !f.terminal {
		return f.serve(cmd, withPictures(cmd, offer), args, opening, f.seed.value)
	}
	warnOfIdleFlags(cmd, "with --terminal", "port", "saves")
	options := terminal.Options{Rules: r, Bot: offer.Rivals[0], Seat: seat, Team: f.team, Seed: rand.Uint64(), In: cmd.InOrStdin(), Out: cmd.OutOrStdout()}
	if opening.Position != "" {
		options.Position = []byte(opening.Position)
	}
	if f.seed.value != nil {
		options.Seed = *f.seed.value
	}
	if options.Adviser, err = f.coachFor(cmd, r); err != nil {
		return err
	}
	return terminal.Play(cmd.Context(), options)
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
