package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
	"github.com/halfcourt-rl/halfcourt/internal/version"
)

// argsKey finds the program's arguments in a command's context.
type argsKey struct{}

func printJSON(cmd *cobra.Command, value any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func printPage(cmd *cobra.Command, page report.Page) error {
	_, err := fmt.Fprint(cmd.OutOrStdout(), page.Text())
	return err
}

// printable is a result that has a page and a JSON object.
type printable interface {
	Page(report.Provenance) report.Page
	JSON(report.Provenance) any
}

// printResult returns the result's page too, for a report.
func printResult(cmd *cobra.Command, result printable, from report.Provenance, asJSON bool) (report.Page, error) {
	page := result.Page(from)
	if asJSON {
		return page, printJSON(cmd, result.JSON(from))
	}
	return page, printPage(cmd, page)
}

// warn prints each warning that is not empty.
func warn(cmd *cobra.Command, warnings ...string) {
	for _, warning := range warnings {
		if warning != "" {
			fmt.Fprintln(cmd.ErrOrStderr(), "warning:", oneLine(warning))
		}
	}
}

func provenance(cmd *cobra.Command, r *rules.Ruleset, seed uint64) report.Provenance {
	args, _ := cmd.Context().Value(argsKey{}).([]string)
	return report.Provenance{Command: commandLine(withoutSecrets(args)...), Seed: seed, Ruleset: r.Name, Fingerprint: r.Fingerprint(), Version: version.Number}
}

// commandLine writes a halfcourt command that a shell reads back as these arguments.
func commandLine(args ...string) string {
	words := []string{"halfcourt"}
	for _, arg := range args {
		words = append(words, userpath.ShellWord(arg))
	}
	return strings.Join(words, " ")
}
