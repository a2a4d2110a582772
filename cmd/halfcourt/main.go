// Command halfcourt trains, rates and inspects coaches for the Halfcourt board game.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"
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
	exitBrokenPipe  = 141
)

func main() {
	os.Exit(run(untilSignal(), os.Args[1:], os.Stdout, os.Stderr))
}

// commands holds a constructor for each command. Each command's file adds its own.
var commands []func() *cobra.Command

// run is the whole program. It returns the exit status.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	stdout, stderr = &stream{ctx: ctx, out: stdout}, &stream{ctx: ctx, out: stderr}
	started := false // Whatever fails before a command starts is a mistake on the command line.
	root := &cobra.Command{
		Use:           "halfcourt",
		Short:         "Train and rate coaches for a two-coach basketball board game",
		Version:       version.Number,
		SilenceUsage:  true,
		SilenceErrors: true,
		PersistentPreRunE: func(cmd *cobra.Command, args []string) error {
			started = true
			warnOfUnknownVariables(cmd)
			if err := cmp.Or(applyEnvironment(cmd), checkPathValues(cmd)); err != nil {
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

	err := root.ExecuteContext(context.WithValue(context.WithValue(ctx, argsKey{}, args), warnedKey{}, new(sync.Map)))
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled), ctx.Err() != nil && badinput.Is(err): // An interrupted read counts as bad input.
		fmt.Fprintln(stderr, "halfcourt: interrupted")
		return exitInterrupted
	case errors.Is(err, syscall.EPIPE) && errors.As(err, new(*fs.PathError)): // The reader, such as head, has all that it wants.
		return exitBrokenPipe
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
