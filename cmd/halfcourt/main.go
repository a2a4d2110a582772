// Command halfcourt trains, rates and inspects coaches for the Halfcourt board game.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/version"
)

const (
	exitFailure     = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second Ctrl-C ends the process at once.
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// commands holds a constructor for each command. Each command's file adds its own.
var commands []func() *cobra.Command

// run is the whole program. It returns the exit status.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	started := false // Whatever fails before a command starts is a mistake on the command line.
	root := &cobra.Command{
		Use:           "halfcourt",
		Short:         "Train and rate coaches for a two-coach basketball board game",
		Version:       version.Number,
		SilenceUsage:  true,
		SilenceErrors: true,
		PersistentPreRunE: func(cmd *cobra.Command, args []string) error {
			started = true
			if err := applyEnvironment(cmd); err != nil {
				return err
			}
			return preparePaths(cmd, args)
		},
	}
	for _, newCommand := range commands {
		root.AddCommand(newCommand())
	}
	root.SetFlagErrorFunc(explainFlagError)
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)

	err := root.ExecuteContext(context.WithValue(ctx, argsKey{}, args))
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "halfcourt: interrupted")
		return exitInterrupted
	}
	fmt.Fprintln(stderr, "halfcourt:", oneLine(err.Error()))
	if !started || badinput.Is(err) {
		return exitBadInput
	}
	return exitFailure
}

// oneLine keeps a message, which may quote a user's text, from breaking lines or steering the terminal.
func oneLine(message string) string {
	return strings.Join(strings.FieldsFunc(message, unicode.IsControl), " ")
}
