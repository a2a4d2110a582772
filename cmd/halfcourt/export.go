package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/export"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/webui"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"
)

func init() { commands = append(commands, newExportCommand) }

const (
	defaultGoldenCases = 50
	maxSiteBots        = 32
)

type exportFlags struct {
	out, rules, source, coach, position string
	cases                               int
	site, json                          bool
}

type exported struct {
	Dir   string   `json:"dir"`
	Files []string `json:"files"`
}

func newExportCommand() *cobra.Command {
	var f exportFlags
	cmd := &cobra.Command{
		Use:     "export [BOT...] --out DIR",
		Short:   "Write a bot as a bundle with an ONNX model, or several as a static site",
		Example: "  halfcourt export pro,level=4 --out bundle\n  halfcourt export hard,temperature=0.5 --site --out site\n  halfcourt export --site --rules league --out site",
		Args: func(cmd *cobra.Command, args []string) error {
			if f.site {
				return argsBetween(0, maxSiteBots)(cmd, args)
			}
			if len(args) != 1 {
				return badinput.Errorf("a bundle holds one bot, and %d are named; use: halfcourt export BOT --out DIR, or add --site for several", len(args))
			}
			return nil
		},
		RunE: f.run,
	}
	cmd.Flags().StringVar(&f.out, "out", "", "the `DIR` to write: a new or empty folder, or an earlier export")
	countFlag(cmd, &f.cases, "cases", defaultGoldenCases, export.MinCases, export.MaxCases, "golden cases in a bundle")
	cmd.Flags().BoolVar(&f.site, "site", false, "write the play page as a static site, in place of a bundle")
	cmd.Flags().StringVar(&f.rules, "rules", "", "ruleset `NAME|FILE` of the site or the bundle (default: the checkpoint's, else standard)")
	cmd.Flags().StringVar(&f.source, "source", "", "the checkout `DIR` that a site is built from (default: the one that built this program)")
	cmd.Flags().StringVar(&f.coach, "coach", "", "the `BOT` that gives a site's hints and reviews (default: pro)")
	cmd.Flags().StringVar(&f.position, "position", "", "a site opens with a drill from the position written in this `FILE`")
	jsonFlag(cmd, &f.json)
	return cmd
}

func (f *exportFlags) run(cmd *cobra.Command, specifiers []string) error {
	switch given := cmd.Flags().Changed; {
	case f.out == "":
		return badinput.Errorf("name the folder to write, as in: %s", commandLine(slices.Concat([]string{"export"}, specifiers, f.exampleFlags())...))
	case f.site && given("cases"):
		return badinput.Errorf("a site has no golden cases; leave out --cases or --site")
	case !f.site && given("source"):
		return badinput.Errorf("--source must go with --site; a bundle is not compiled")
	case !f.site && (given("coach") || given("position")):
		return badinput.Errorf("--coach and --position must go with --site; a bundle holds one network")
	}
	write := f.writeBundle
	if f.site {
		write = f.writeSite
	}
	files, err := write(cmd, specifiers)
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

func (f *exportFlags) exampleFlags() []string {
	if f.site {
		return []string{"--site", "--out", "site"}
	}
	return []string{"--out", "my-bot"}
}

func (f *exportFlags) writeBundle(cmd *cobra.Command, specifiers []string) ([]string, error) {
	specifier := specifiers[0]
	bot, err := spec.Parse(specifier)
	if err != nil {
		return nil, err
	}
	if bot.Checkpoint == nil {
		return nil, badinput.Errorf("bot %s has no network to put in a bundle; name a trained bot, such as hard", bot.Source)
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
	_, options := spec.Split(specifier)
	if c, err = export.Playing(c, coach.Team, options); err != nil {
		return nil, err
	}
	waiting := showWaiting(cmd, "playing the golden cases")
	files, err := export.Bundle(cmd.Context(), f.out, c, f.cases)
	if waiting.finish(); err == nil && !slices.Contains(files, export.ReadmeName) {
		warn(cmd, fmt.Sprintf("the %s in %s holds your own text, so it stays as it is; remove it to get this bot's", export.ReadmeName, oneLine(f.out)))
	}
	return files, err
}

func (f *exportFlags) writeSite(cmd *cobra.Command, specifiers []string) ([]string, error) {
	first, err := firstOffer(cmd, f.rules, specifiers)
	if err != nil {
		return nil, err
	}
	site := export.SiteOptions{Offers: []webui.Offer{withPictures(cmd, first)}, Specifiers: map[string]string{}, Coach: cmp.Or(f.coach, shipped.Source(generalist)), Source: f.source}
	for i, bot := range first.Rivals {
		if _, twice := site.Specifiers[bot.Name]; twice {
			return nil, badinput.Errorf("two bots are named %.100q; rename the file or the folder of one", bot.Name)
		}
		if site.Specifiers[bot.Name] = shipped.Source(bot.Name); len(specifiers) > 0 {
			site.Specifiers[bot.Name] = specifiers[i]
		}
	}
	if _, err := loadBot(cmd, site.Coach, first.Rules); err != nil {
		return nil, err
	}
	if site.Position, err = readPosition(f.position, first.Rules); err != nil {
		return nil, err
	}
	if f.rules == "" && first.Rules.SameGame(rules.Standard()) { // A designer's site offers the designer's game alone.
		if site.Offers, err = withBuiltinRules(cmd, site.Offers[0], specifiers); err != nil {
			return nil, err
		}
	}
	finish := func() {}
	defer func() { finish() }()
	site.Building = func() {
		fmt.Fprintln(cmd.ErrOrStderr(), "Building the engine as WebAssembly. The first time takes about a minute.")
		finish = showWaiting(cmd, "building").finish
	}
	return export.Site(cmd.Context(), f.out, site)
}
