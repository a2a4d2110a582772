package analysis

import "github.com/halfcourt-rl/halfcourt/env/rules"

// Style is how one bot played in a match.
type Style struct {
	Bot     string      `json:"bot"`
	Figures []Figure    `json:"figures"`
	Actions []ActionUse `json:"actions"`
	// Offenses and Defenses hold the share of possessions begun in each Scheme.
	Offenses []Row `json:"offensive_schemes"`
	Defenses []Row `json:"defensive_schemes"`
}

// ActionUse is how much a card or a Fundamental is played.
type ActionUse struct {
	Name        string `json:"name"`
	Fundamental bool   `json:"fundamental"`
	Defensive   bool   `json:"defensive"`
	Read        bool   `json:"read"`
	// Share is that of the bot's Actions at the same end of the court.
	Share   Rate `json:"share"`
	PerGame Rate `json:"plays_per_game"`
	// Use is a card's plays over its draws. A face-down card is played when it is revealed.
	Use Rate `json:"played_when_drawn,omitzero"`
}

func (m *match) style(r *rules.Ruleset, side int) Style {
	style := Style{Bot: m.bots[side].Name, Figures: m.counts.figures(side)}
	for i := range r.Cards {
		if r.Cards[i].Fundamental || teamsOf(r, m.bots[side]).copies(i) > 0 {
			style.Actions = append(style.Actions, m.counts.actionUse(r, side, i))
		}
	}
	for i, scheme := range r.Offenses {
		style.Offenses = append(style.Offenses, Row{scheme.Name, m.counts.share(key{offenseShare, side, i, 0})})
	}
	for i, scheme := range r.Defenses {
		style.Defenses = append(style.Defenses, Row{scheme.Name, m.counts.share(key{defenseShare, side, i, 0})})
	}
	return style
}

func (l ledger) actionUse(r *rules.Ruleset, side, index int) ActionUse {
	card := &r.Cards[index]
	use := ActionUse{Name: card.Name, Fundamental: card.Fundamental, Defensive: card.Defensive, Read: card.FaceDown,
		Share: l.share(key{actionShare, side, index, 0}), PerGame: l.mean(key{cardPlays, side, index, 0})}
	if !card.Fundamental {
		use.Use = l.share(key{cardUse, side, index, 0})
	}
	return use
}
