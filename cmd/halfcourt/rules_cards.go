package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cardsheet"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func newRulesCardsCommand() *cobra.Command {
	var asJSON bool
	var report reportFlag
	cmd := rulesetCommand("cards", "Read a ruleset's cards, stars, Statuses, Schemes and teams back in English", func(cmd *cobra.Command, r *rules.Ruleset) (err error) {
		if err := report.check(); err != nil {
			return err
		}
		warn(cmd, r.Warnings()...)
		sheet := cardsheet.New(r)
		if report.path != "" { // It comes first, so that a reader such as head does not cost the file.
			if err := writeCardSheet(cmd, sheet, report.path); err != nil {
				return err
			}
		}
		if asJSON {
			return printJSON(cmd, sheet)
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), sheet.Text())
		return err
	})
	jsonFlag(cmd, &asJSON)
	cmd.Flags().StringVar(&report.path, "report", "", "also write a sheet of cards to print and cut, as one `F.html` page")
	return cmd
}

func writeCardSheet(cmd *cobra.Command, sheet *cardsheet.Sheet, path string) error {
	page, warning, err := sheet.HTML()
	if err != nil {
		return err
	}
	warn(cmd, warning)
	return writeOutput(cmd, path, page)
}
