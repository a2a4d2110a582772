package table

import "github.com/halfcourt-rl/halfcourt/env/rules"

// Team is what a team brings to a game.
type Team struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Ability says what the team's own modifiers and triggers do.
	Ability string `json:"ability,omitempty"`
	// Roster lists the starters first.
	Roster []Player `json:"roster"`
	// Deck holds the copies of each of the Description's Cards.
	Deck []int `json:"deck"`
	// Offenses and Defenses name the Schemes that it may use.
	Offenses []string `json:"offenses"`
	Defenses []string `json:"defenses"`
}

func describeTeam(r *rules.Ruleset, team *rules.Team) Team {
	described := Team{Name: team.Name, Text: r.Book.Teams[team.Index].Note, Ability: r.Book.Teams[team.Index].Text()}
	for _, player := range team.Roster {
		described.Roster = append(described.Roster, Player(player))
	}
	for _, copies := range team.Deck[:len(r.Cards)] {
		described.Deck = append(described.Deck, int(copies))
	}
	for i, scheme := range r.Offenses {
		if team.HasScheme(rules.SetOffense, i) {
			described.Offenses = append(described.Offenses, scheme.Name)
		}
	}
	for i, scheme := range r.Defenses {
		if team.HasScheme(rules.SetDefense, i) {
			described.Defenses = append(described.Defenses, scheme.Name)
		}
	}
	return described
}
