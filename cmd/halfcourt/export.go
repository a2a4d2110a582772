package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/export"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func init() { commands = append(commands, newExportCommand) }

const defaultGoldenCases = 50

type exportFlags struct {
	out   string
	cases int
	json  bool
}

type exported struct {
	Dir   string   `json:"dir"`
	Files []string `json:"files"`
}

func newExportCommand() *cobra.Command {
	var f exportFlags
	cmd := &cobra.Command{
		Use:   "export BOT --out DIR",
		Short: "Write a bot as a bundle with an ONNX model, or as a static site",
		Args:  argsBetween(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if f.out == "" {
				return badinput.Errorf("name the folder to write, as in: %s", commandLine("export", args[0], "--out", "bundle"))
			}
			files, err := f.bundle(cmd, args[0])
			if err != nil {
				return err
			}
			if f.json {
				return printJSON(cmd, exported{f.out, files})
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "wrote %s: %s\n", oneLine(f.out), strings.Join(files, ", "))
			return err
		},
	}
	cmd.Flags().StringVar(&f.out, "out", "", "the `DIR` to write: a new or empty folder, or an earlier export")
	countFlag(cmd, &f.cases, "cases", defaultGoldenCases, export.MinCases, export.MaxCases, "golden cases in a bundle")
	jsonFlag(cmd, &f.json)
	return cmd
}

func (f *exportFlags) bundle(cmd *cobra.Command, specifier string) ([]string, error) {
	s, err := spec.Parse(specifier)
	if err != nil {
		return nil, err
	}
	if s.Checkpoint == nil {
		return nil, badinput.Errorf("bot %s has no network to put in a bundle; name a trained bot, such as hard", s.Source)
	}
	if _, options := spec.Split(specifier); len(options) > 0 {
		return nil, badinput.Errorf("a bundle holds no options; export %s, and give them when it plays: %s,%s", s.Source, f.out, strings.Join(options, ","))
	}
	return export.Bundle(cmd.Context(), f.out, s.Checkpoint, f.cases)
}
