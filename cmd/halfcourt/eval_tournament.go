package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/results"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

func (f *evalFlags) playTournament(cmd *cobra.Command, args []string) (_ evalResult, from report.Provenance, err error) {
	specifiers, entrants, err := results.Field(args, f.checkpoints || len(args) == 1)
	if err != nil {
		return nil, from, err
	}
	r, bots, err := loadBots(cmd, f.rules, specifiers)
	if err != nil {
		return nil, from, err
	}
	f.warnOfKnownDeals(cmd, bots)
	var names []string
	for i := range bots {
		names = append(names, unusedName(cmp.Or(entrants[i].Name, bots[i].Name), names...))
		bots[i].Name, entrants[i].Name = names[i], names[i]
	}
	anchor, err := findAnchor(cmd, f.anchor, r, bots, names)
	if err != nil {
		return nil, from, err
	}
	tournament := eval.Tournament{Rules: r, Bots: bots, Gauntlet: f.gauntlet, Games: cmp.Or(f.games, defaultTournamentGames), Seed: f.seed, Unpaired: f.unpaired, Workers: f.workers}
	if tournament.Farm, err = f.remote.Farm(r, bots, specifiers, -1); err != nil {
		return nil, from, err
	}
	if tournament.Results, err = f.openResults(cmd); err != nil {
		return nil, from, err
	}
	if tournament.Replays, err = f.openReplays(); err != nil {
		return nil, from, err
	}
	standings, err := watchTournament(cmd, tournament)
	if err != nil {
		return nil, from, err
	}
	shown, err := results.NewTournament(entrants, standings, f.gauntlet, anchor)
	if err != nil {
		return nil, from, err
	}
	shown.Unpaired = f.unpaired
	if tournament.Results != "" {
		fmt.Fprintf(cmd.ErrOrStderr(), "played %d games, and found %d saved in %s\n", standings.Played, shown.Games()-standings.Played, oneLine(tournament.Results))
	}
	return shown, withTeams(provenance(cmd, r, f.seed), r, bots...), nil
}

func watchTournament(cmd *cobra.Command, tournament eval.Tournament) (eval.Standings, error) {
	bar := newProgress(cmd, "games", 0, 0) // Only the tournament knows how many games are left to play.
	tournament.Progress = bar.updateOf
	tournament.Warn = func(err error) { warn(cmd, err.Error()) }
	standings, err := tournament.Play(cmd.Context())
	bar.finish()
	noteReplays(cmd, tournament.Replays)
	if errors.Is(err, context.Canceled) && tournament.Results != "" {
		fmt.Fprintf(cmd.ErrOrStderr(), "the same command goes on from the results in %s\n", oneLine(tournament.Results))
	}
	return standings, err
}

// findAnchor takes a bot's name in the tournament, or any specifier of the same bot.
func findAnchor(cmd *cobra.Command, text string, r *rules.Ruleset, bots []agents.Bot, names []string) (int, error) {
	if text == "" {
		return max(0, slices.Index(names, agents.Scripted().Name)), nil
	}
	anchor := slices.Index(names, text)
	if anchor < 0 {
		anchor = suggest.Index(text, names)
	}
	if anchor >= 0 {
		return anchor, nil
	}
	if wanted, err := loadBot(cmd, text, r); err == nil && wanted.ID != "" {
		anchor = slices.IndexFunc(bots, func(bot agents.Bot) bool { return bot.ID == wanted.ID })
	}
	if anchor < 0 {
		return 0, badinput.Errorf("--anchor %.200q is not in the tournament; %s", text, suggest.Fix(text, names))
	}
	return anchor, nil
}

func (f *evalFlags) resultsOff() bool { return strings.EqualFold(strings.TrimSpace(f.results), "off") }

// openResults returns the folder for results, if any. Only a folder that the user named has to work.
func (f *evalFlags) openResults(cmd *cobra.Command) (string, error) {
	switch {
	case f.resultsOff():
		return "", nil
	case f.results != "":
		return f.results, makeFolder("results", f.results)
	}
	cache, err := os.UserCacheDir()
	dir := filepath.Join(cache, "halfcourt", "results")
	if err == nil {
		err = makeFolder("results", dir)
	}
	if err != nil {
		warn(cmd, "results are not saved: "+err.Error())
		return "", nil
	}
	return dir, nil
}
