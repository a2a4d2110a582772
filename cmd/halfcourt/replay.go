package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/results"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/webui"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
)

func init() { commands = append(commands, newReplayCommand) }

type replayFlags struct {
	pageFlags
	text bool
}

func newReplayCommand() *cobra.Command {
	var f replayFlags
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Step through a saved game in the browser, with a coach's review",
		Args:  argsBetween(1, 1),
		RunE:  f.run,
	}
	f.register(cmd)
	cmd.Flags().BoolVar(&f.text, "text", false, "print the play-by-play and the box score instead")
	return cmd
}

func (f *replayFlags) run(cmd *cobra.Command, args []string) error {
	data, err := safefile.Read(args[0], game.MaxReplaySize)
	if err != nil {
		return err
	}
	replay, err := game.DecodeReplay(data)
	if err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	if f.text {
		warnOfIdleFlags(cmd, "with --text", "coach", "port", "saves")
		return printReplay(cmd, replay)
	}
	if data, err = replay.Encode(); err != nil { // The file may be in UTF-16, and the page needs UTF-8.
		return err
	}
	rivals, err := shippedRivals(replay.Rules)
	if err != nil {
		return err
	}
	return f.serve(cmd, webui.Offer{Rules: replay.Rules, Rivals: rivals}, nil, webui.Opening{Replay: string(data)}, nil)
}

func printReplay(cmd *cobra.Command, replay *game.Replay) error {
	g, err := replay.Play()
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(cmd.OutOrStdout(), game.PlayByPlay(g.Rules, g.Events())); err != nil {
		return err
	}
	return printPage(cmd, results.ReplaySummary(replay, g))
}
