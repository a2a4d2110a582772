package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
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

// warnedKey finds in a command's context a *sync.Map of the warnings given so far.
type warnedKey struct{}

// warn prints each warning that is not empty, and was not given before.
func warn(cmd *cobra.Command, warnings ...string) {
	warned := cmd.Context().Value(warnedKey{}).(*sync.Map)
	for _, warning := range joinBots(warnings) {
		if _, before := warned.LoadOrStore(warning, true); warning != "" && !before {
			fmt.Fprintln(cmd.ErrOrStderr(), "warning:", oneLine(warning))
		}
	}
}

// joinBots makes one warning of those that say the same about several bots.
func joinBots(warnings []string) (joined []string) {
	const mostNamed = 5
	var order []string
	bots := map[string][]string{}
	for _, warning := range warnings {
		subject, said, found := strings.Cut(warning, ": it ")
		bot, isBot := strings.CutPrefix(subject, "bot ")
		if !found || !isBot {
			joined = append(joined, warning)
			continue
		}
		if bots[said] == nil {
			order = append(order, said)
		}
		if !slices.Contains(bots[said], bot) {
			bots[said] = append(bots[said], bot)
		}
	}
	for _, said := range order {
		subject, names := "bot ", bots[said]
		if len(names) > 1 {
			subject = "each of the bots "
		}
		if len(names) > mostNamed {
			names = append(names[:mostNamed-1], fmt.Sprintf("%d more", len(names)-mostNamed+1))
		}
		joined = append(joined, subject+block.Join(names, "and")+": it "+said)
	}
	return joined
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
