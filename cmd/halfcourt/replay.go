package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/pages"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
)

func init() { commands = append(commands, newReplayCommand) }

func newReplayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Check a saved game, and print its play-by-play and box score",
		Args:  argsBetween(1, 1),
		RunE:  func(cmd *cobra.Command, args []string) error { return printReplay(cmd, args[0]) },
	}
	cmd.Flags().Bool("text", false, "print the game as text")
	return cmd
}

func printReplay(cmd *cobra.Command, path string) error {
	data, err := safefile.Read(path, game.MaxReplaySize)
	if err != nil {
		return err
	}
	replay, err := game.DecodeReplay(data)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	g, err := replay.Play()
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(cmd.OutOrStdout(), game.PlayByPlay(g.Rules, g.Events())); err != nil {
		return err
	}
	return printPage(cmd, pages.ReplaySummary(replay, g))
}
