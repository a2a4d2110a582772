package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
)

func init() { commands = append(commands, newInspectCommand) }

type inspection struct {
	Bot  string `json:"bot"`
	Kind string `json:"kind"`
	*CheckpointFacts
}

// CheckpointFacts is exported only so that JSON can embed a pointer to it.
type CheckpointFacts struct {
	FormatVersion  int            `json:"format_version"`
	EncoderVersion int            `json:"encoder_version"`
	Ruleset        rulesetSummary `json:"ruleset"`
	Network        policy.Shape   `json:"network"`
	// AnyRuleset is false for a network that is tied to its ruleset's cards, Schemes and roster sizes.
	AnyRuleset bool `json:"any_ruleset"`
	Parameters int  `json:"parameters"`
	policy.Origin
}

func newInspectCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "inspect BOT",
		Short: "Tell what a checkpoint is and how it was made",
		Args:  argsBetween(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := spec.Parse(args[0])
			if err != nil {
				return err
			}
			found := inspection{Bot: s.Source, Kind: "built-in"}
			if strings.Contains(s.Source, "://") {
				found.Kind = "remote"
			}
			if c := s.Checkpoint; c != nil {
				found.Kind = "checkpoint"
				shape := c.Network.Shape
				shape.Kind = cmp.Or(shape.Kind, "flat")
				found.CheckpointFacts = &CheckpointFacts{c.Version(), shape.Encoder, summarizeRuleset(c.Rules),
					shape, shape.Actions == 0, c.Network.Shape.Parameters(), c.Origin}
			}
			if asJSON {
				return printJSON(cmd, found)
			}
			return printInspection(cmd, found)
		},
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func printInspection(cmd *cobra.Command, found inspection) error {
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	row := func(label, format string, args ...any) {
		fmt.Fprintf(table, "%s\t%s\n", label, oneLine(fmt.Sprintf(format, args...)))
	}
	row("bot", "%s", found.Bot)
	if found.CheckpointFacts == nil {
		row("kind", "%s", map[string]string{
			"built-in": "built in; it has no network and plays any ruleset", "remote": "remote; it is asked over HTTP for each decision",
		}[found.Kind])
		return table.Flush()
	}
	row("kind", "checkpoint, format version %d, encoder version %d", found.FormatVersion, found.EncoderVersion)
	row("ruleset", "%s (fingerprint %s, interface %s)", found.Ruleset.Name, found.Ruleset.Fingerprint, found.Ruleset.Interface)
	hidden := strings.ReplaceAll(strings.Trim(fmt.Sprint(found.Network.Hidden), "[]"), " ", "-")
	if shape := found.Network; found.AnyRuleset {
		row("network", "%s, %d-%s over the board and %d-%d over each legal action, %d parameters; it plays any ruleset",
			shape.Kind, shape.Inputs, hidden, shape.RowInputs, shape.RowHidden, found.Parameters)
	} else {
		row("network", "%s, %d-%s-%d, %d parameters", shape.Kind, shape.Inputs, hidden, shape.Actions, found.Parameters)
	}
	if found.Network.Activation != "" {
		row("activation", "%s", found.Network.Activation)
	}
	if found.Kernel == "" {
		row("trained", "elsewhere, and saved by Halfcourt %s", found.Version)
	} else {
		row("trained", "%d steps from seed %d, by Halfcourt %s on the %s kernel", found.Steps, found.Seed, found.Version, found.Kernel)
	}
	label := "settings"
	for _, key := range slices.Sorted(maps.Keys(found.Settings)) {
		row(label, "%s: %s", key, found.Settings[key])
		label = ""
	}
	return table.Flush()
}
