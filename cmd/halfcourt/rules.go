package main

import (
	"fmt"
	"io/fs"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/configs"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

func init() { commands = append(commands, newRulesCommand) }

func newRulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules",
		Short: "Print, check, read back or generate a ruleset",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return badinput.Errorf("rules has no command %.40q; %s", args[0], suggest.Fix(args[0], []string{"show", "check", "cards", "generate"}))
			}
			return cmd.Help()
		},
	}
	show := rulesetCommand("show", "Print a ruleset as YAML to edit", func(cmd *cobra.Command, r *rules.Ruleset) error {
		_, err := cmd.OutOrStdout().Write(editableYAML(r))
		return err
	})
	var asJSON bool
	check := rulesetCommand("check", "Validate a ruleset", func(cmd *cobra.Command, r *rules.Ruleset) error {
		return printRulesCheck(cmd, r, asJSON)
	})
	jsonFlag(check, &asJSON)
	cmd.AddCommand(show, check, newRulesCardsCommand(), newRulesGenerateCommand())
	return cmd
}

var nameLine = regexp.MustCompile(`(?m)^name: .*\n`)

// editableYAML leaves a built-in's name out, so that a copy is named after its file.
func editableYAML(r *rules.Ruleset) []byte {
	if _, err := fs.Stat(configs.FS, "rules/"+r.Name+".yaml"); err != nil {
		return r.YAML()
	}
	return nameLine.ReplaceAll(r.YAML(), nil)
}

func newRulesGenerateCommand() *cobra.Command {
	seed := seedValue(1)
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Print a random ruleset as YAML",
		Args:  argsBetween(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := cmd.OutOrStdout().Write(rulegen.YAML(uint64(seed)))
			return err
		},
	}
	cmd.Flags().Var(&seed, "seed", "the same seed gives the same ruleset")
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

func teamsText(r *rules.Ruleset) string {
	const mostNamed = 6
	if !r.NamesTeams() {
		return fmt.Sprintf("decks of %d and %d cards", r.Teams[0].DeckSize, r.Teams[1].DeckSize)
	}
	names := r.TeamNames()
	if len(names) > mostNamed {
		names = append(names[:mostNamed-1], fmt.Sprintf("%d more", len(names)-mostNamed+1))
	}
	least, most := rules.MaxDeck, 0
	for i := range r.AllTeams {
		least, most = min(least, r.AllTeams[i].DeckSize), max(most, r.AllTeams[i].DeckSize)
	}
	sizes := fmt.Sprint(most)
	if least < most {
		sizes = fmt.Sprintf("%d to %d", least, most)
	}
	return fmt.Sprintf("%s (%s), decks of %s cards", block.Count(len(r.AllTeams), "team"), block.Join(names, "and"), sizes)
}

func printRulesCheck(cmd *cobra.Command, r *rules.Ruleset, asJSON bool) error {
	features := env.NewEncoder(r).Size()
	warn(cmd, r.Warnings()...)
	if asJSON {
		return printJSON(cmd, struct {
			rulesetSummary
			Actions  int      `json:"actions"`
			Features int      `json:"features"`
			Teams    []string `json:"teams"`
			Warnings []string `json:"warnings"`
		}{summarizeRuleset(r), len(r.Actions), features, r.TeamNames(), append([]string{}, r.Warnings()...)})
	}
	fit := "Bots trained on standard can play it."
	if difference := rules.Standard().InterfaceDiff(r); difference != "" {
		fit = "Flat bots trained on standard are carried over to it by name: " + difference + "."
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s is valid: %s, %d actions, %d features.\nFingerprint %s, interface %s. %s\n",
		r.Name, teamsText(r), len(r.Actions), features, r.Fingerprint(), r.InterfaceFingerprint(), fit)
	return err
}
