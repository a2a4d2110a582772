package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/export"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

func init() { commands = append(commands, newExportCommand) }

const defaultGoldenCases = 50

type exportFlags struct {
	out, rules, source string
	cases              int
	site, json         bool
}

type exported struct {
	Dir   string   `json:"dir"`
	Files []string `json:"files"`
}

func newExportCommand() *cobra.Command {
	var f exportFlags
	cmd := &cobra.Command{
		Use:     "export BOT --out DIR",
		Short:   "Write a bot as a bundle with an ONNX model, or as a static site",
		Example: "  halfcourt export hard --out bundle\n  halfcourt export hard,temperature=0.5 --site --out site",
		Args:    argsBetween(1, 1),
		RunE:    func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	cmd.Flags().StringVar(&f.out, "out", "", "the `DIR` to write: a new or empty folder, or an earlier export")
	countFlag(cmd, &f.cases, "cases", defaultGoldenCases, export.MinCases, export.MaxCases, "golden cases in a bundle")
	cmd.Flags().BoolVar(&f.site, "site", false, "write the play page as a static site, in place of a bundle; this needs Go")
	cmd.Flags().StringVar(&f.rules, "rules", "", "ruleset `NAME|FILE` of the site or the bundle (default: the checkpoint's, else standard)")
	cmd.Flags().StringVar(&f.source, "source", "", "the checkout `DIR` that a site is built from (default: the one that built this program)")
	jsonFlag(cmd, &f.json)
	return cmd
}

func (f *exportFlags) run(cmd *cobra.Command, specifier string) error {
	switch given := cmd.Flags().Changed; {
	case f.out == "":
		return badinput.Errorf("name the folder to write, as in: %s", commandLine("export", specifier, "--out", "my-bot"))
	case f.site && given("cases"):
		return badinput.Errorf("a site has no golden cases; leave out --cases or --site")
	case !f.site && given("source"):
		return badinput.Errorf("--source must go with --site; a bundle is not compiled")
	}
	bot, err := spec.Parse(specifier)
	if err != nil {
		return err
	}
	write := f.writeBundle
	if f.site {
		write = f.writeSite
	}
	files, err := write(cmd, bot, specifier)
	switch {
	case err != nil:
		return err
	case f.json:
		return printJSON(cmd, exported{f.out, files})
	case f.site:
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "wrote %s; put it on any static host, or run this in it: python3 -m http.server --bind 127.0.0.1\n", oneLine(f.out))
	default:
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "wrote %s: %s\n", oneLine(f.out), strings.Join(files, ", "))
	}
	return err
}

func (f *exportFlags) writeBundle(cmd *cobra.Command, bot *spec.Spec, specifier string) ([]string, error) {
	if bot.Checkpoint == nil {
		return nil, badinput.Errorf("bot %s has no network to put in a bundle; name a trained bot, such as hard", bot.Source)
	}
	_, options := spec.Split(specifier)
	options = slices.DeleteFunc(options, func(option string) bool {
		name, _, _ := strings.Cut(option, "=")
		return suggest.Fold(name) == "team"
	})
	if len(options) > 0 {
		return nil, badinput.Errorf("a bundle holds no options but a team; export %s, and give them when it plays: %s,%s", bot.Source, hintPath(f.out), strings.Join(options, ","))
	}
	c := bot.Checkpoint
	if cmd.Flags().Changed("rules") {
		r, _, err := loadBots(cmd, f.rules, []string{specifier})
		if err != nil {
			return nil, err
		}
		if c, err = export.Under(c, r); err != nil {
			return nil, err
		}
	}
	coach, err := loadBot(cmd, specifier, c.Rules)
	if err != nil {
		return nil, err
	}
	defer showWaiting(cmd, "playing the golden cases").finish()
	return export.Bundle(cmd.Context(), f.out, export.Coaching(c, coach.Team), f.cases)
}

func (f *exportFlags) writeSite(cmd *cobra.Command, bot *spec.Spec, specifier string) ([]string, error) {
	r, bots, err := loadBots(cmd, f.rules, []string{specifier})
	if err != nil {
		return nil, err
	}
	_, options := spec.Split(specifier)
	finish := func() {}
	defer func() { finish() }()
	return export.Site(cmd.Context(), f.out, export.SiteOptions{Bot: bot, BotOptions: options, Team: bots[0].Team, Rules: r, Source: f.source, Building: func() {
		fmt.Fprintln(cmd.ErrOrStderr(), "Building the engine as WebAssembly. The first time takes about a minute.")
		finish = showWaiting(cmd, "building").finish
	}})
}
