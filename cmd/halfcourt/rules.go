package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

func init() { commands = append(commands, newRulesCommand) }

func newRulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules",
		Short: "Print or check a ruleset",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return badinput.Errorf("rules has no command %.40q; %s", args[0], suggest.Fix(args[0], []string{"show", "check"}))
			}
			return cmd.Help()
		},
	}
	show := rulesetCommand("show", "Print a ruleset as YAML to edit", func(cmd *cobra.Command, r *rules.Ruleset) error {
		_, err := cmd.OutOrStdout().Write(r.YAML())
		return err
	})
	var asJSON bool
	check := rulesetCommand("check", "Validate a ruleset", func(cmd *cobra.Command, r *rules.Ruleset) error {
		return printRulesCheck(cmd, r, asJSON)
	})
	jsonFlag(check, &asJSON)
	cmd.AddCommand(show, check)
	return cmd
}

func rulesetCommand(name, short string, use func(*cobra.Command, *rules.Ruleset) error) *cobra.Command {
	var source string
	cmd := &cobra.Command{
		Use:   name + " [NAME|FILE]",
		Short: short,
		Args:  argsBetween(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 && args[0] != source {
				warnOfIdleFlags(cmd, "beside an argument that names a ruleset", "rules")
				source = args[0]
			}
			r, err := rules.Load(source)
			if err != nil {
				return err
			}
			return use(cmd, r)
		},
	}
	cmd.Flags().StringVar(&source, "rules", "standard", "ruleset `NAME|FILE`, if no argument names one")
	return cmd
}

// rulesetSummary names a ruleset in JSON output.
type rulesetSummary struct {
	Name        string `json:"name"`
	Fingerprint string `json:"fingerprint"`
	Interface   string `json:"interface"`
}

func summarizeRuleset(r *rules.Ruleset) rulesetSummary {
	return rulesetSummary{r.Name, r.Fingerprint(), r.InterfaceFingerprint()}
}

func printRulesCheck(cmd *cobra.Command, r *rules.Ruleset, asJSON bool) error {
	features := env.NewEncoder(r).Size()
	warn(cmd, r.Warnings()...)
	if asJSON {
		return printJSON(cmd, struct {
			rulesetSummary
			Actions  int      `json:"actions"`
			Features int      `json:"features"`
			Warnings []string `json:"warnings"`
		}{summarizeRuleset(r), len(r.Actions), features, append([]string{}, r.Warnings()...)})
	}
	fit := "Bots trained on standard can play it."
	if difference := rules.Standard().InterfaceDiff(r); difference != "" {
		fit = "Flat bots trained on standard are carried over to it by name: " + difference + "."
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s is valid: decks of %d and %d cards, %d actions, %d features.\nFingerprint %s, interface %s. %s\n",
		r.Name, r.Teams[0].DeckSize, r.Teams[1].DeckSize, len(r.Actions), features, r.Fingerprint(), r.InterfaceFingerprint(), fit)
	return err
}
