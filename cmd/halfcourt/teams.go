package main

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// withTeams adds the teams that play when some bots meet, the bots' own first. A bot against itself is listed twice.
func withTeams(from report.Provenance, r *rules.Ruleset, bots ...agents.Bot) report.Provenance {
	add := func(name string) {
		if name == "" {
			from.TeamsDrawn = true
		} else if !slices.Contains(from.Teams, name) {
			from.Teams = append(from.Teams, name)
		}
	}
	teamless := 0
	for _, bot := range bots {
		if bot.Team == "" {
			teamless++
		} else {
			add(bot.Team)
		}
	}
	if teamless > 0 {
		for _, team := range slices.Clone(from.Teams) {
			if matchup, err := r.Bring(team, ""); err == nil {
				add(matchup.SeatedTeams()[1])
			}
		}
	}
	if teamless > 1 && r.NamesTeams() {
		for _, name := range r.SeatedTeams() {
			add(name)
		}
	}
	return from
}
