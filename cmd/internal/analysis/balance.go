package analysis

import (
	"context"
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// Balance is how sound a ruleset is, in the hands of one coach.
type Balance struct {
	Rules *rules.Ruleset `json:"-"`
	Coach string         `json:"coach"`
	// Training is nil for a coach that was given.
	*Training
	Played
	Findings
	Survey
	Figures []Figure `json:"figures"`
	// Home and FirstPossession are the scores of the coach who has them.
	Home            stats.Estimate `json:"home_score"`
	FirstPossession stats.Estimate `json:"first_possession_score"`
	Cards           []CardWorth    `json:"cards"`
	Fundamentals    []ActionUse    `json:"fundamentals"`
	// Schemes holds the points a possession of each Offensive Scheme (a row) against each Defensive one.
	Schemes Grid `json:"schemes"`
	// Offenses and Defenses hold the share of possessions for which the free coach picks each Scheme.
	Offenses []Row   `json:"offensive_schemes"`
	Defenses []Row   `json:"defensive_schemes"`
	Tricks   []Trick `json:"tricks"`
}

// CardWorth is a card's use in self-play, and the coach's Edge over a copy that may not play it.
type CardWorth struct {
	ActionUse
	Copies float64 `json:"copies"`
	// Gain is that of the Survey, if there is one.
	*Gain
	Edge
	// PerCopy and PerPlay are the Margin over the copies in a deck, and over the plays in that match.
	PerCopy stats.Estimate `json:"margin_per_copy"`
	PerPlay Rate           `json:"margin_per_play"`
}

// Trick is the Edge of a one-trick strategy over the free coach.
type Trick struct {
	Name string `json:"name"`
	Edge
}

// Self-play is one match that many figures rest on. A cell of the Scheme table counts every possession of both teams.
const selfPlayFactor, schemeDivisor = 4, 4

// Balance studies the ruleset with a coach, and adds that to the Reply that the same coach gave.
func (l Lab) Balance(ctx context.Context, coach agents.Bot, o *Reply) (*Balance, error) {
	free := selfPlay("self-play", coach, selfPlayFactor*l.Games)
	cards, bans := l.cardMatches(coach)
	schemes, err := l.schemeMatches(coach)
	if err != nil {
		return nil, err
	}
	tricks, tries := tricksOf(l.Rules, coach), []*match{}
	for _, trick := range tricks {
		bot, err := trick.teach(coach, l.Rules)
		if err != nil {
			return nil, err
		}
		tries = append(tries, l.duel(trick.name, bot, coach))
	}
	played, err := l.play(ctx, slices.Concat([]*match{free}, bans, schemes, tries)...)
	if err != nil {
		return nil, err
	}

	played.Games += o.GamesPlayed
	style := free.style(l.Rules, 0)
	b := &Balance{Rules: l.Rules, Coach: coach.Name, Played: played, Findings: o.Findings, Survey: o.Survey, Figures: style.Figures,
		Home: free.counts.share(key{what: homeScore}).Estimate, FirstPossession: free.counts.share(key{what: firstScore}).Estimate,
		Cards: []CardWorth{}, Fundamentals: slices.DeleteFunc(style.Actions, func(a ActionUse) bool { return !a.Fundamental }),
		Schemes: schemeGrid(l.Rules, schemes), Offenses: style.Offenses, Defenses: style.Defenses}
	for i, card := range cards {
		worth := CardWorth{ActionUse: free.counts.actionUse(l.Rules, 0, card), Copies: teamsOf(l.Rules, coach).copies(card), Edge: bans[i].edge(),
			PerPlay: bans[i].counts.mean(key{what: marginPerPlay, row: card})}
		worth.PerCopy = divide(worth.Margin, worth.Copies)
		b.Cards = append(b.Cards, worth)
	}
	b.sortCards()
	for i, trick := range tricks {
		b.Tricks = append(b.Tricks, Trick{trick.name, tries[i].edge()})
	}
	b.raiseFlags()
	return b, nil
}

// sortCards gives the cards their worth, and puts them in its order.
func (b *Balance) sortCards() {
	place := func(card CardWorth) int {
		return slices.IndexFunc(b.Worths, func(w *Worth) bool { return w.Subject == Subject{Card, card.Name} })
	}
	for i, card := range b.Cards {
		if at := place(card); at >= 0 {
			b.Cards[i].Gain = &b.Worths[at].Gain
		}
	}
	slices.SortStableFunc(b.Cards, func(x, y CardWorth) int { return place(x) - place(y) })
}

// cardMatches pits the coach against a copy without each card that is in a deck.
func (l Lab) cardMatches(coach agents.Bot) (cards []int, matches []*match) {
	for i, card := range l.Rules.Cards {
		if card.Fundamental || teamsOf(l.Rules, coach).copies(i) == 0 {
			continue
		}
		label := "without " + card.Name
		banned := agents.Narrow(coach, label, func(_ *agents.Turn, a *rules.Action) bool { return a.Kind != rules.Play || int(a.Card) != i })
		cards, matches = append(cards, i), append(matches, l.duel(label, coach, banned))
	}
	return cards, matches
}

// schemeMatches has a match for each cell of the table, row by row, in which both coaches keep to its two Schemes.
// A cell whose Schemes no team has gets no games.
func (l Lab) schemeMatches(coach agents.Bot) (matches []*match, err error) {
	teams := teamsOf(l.Rules, coach)
	for i, offense := range l.Rules.Offenses {
		for j, defense := range l.Rules.Defenses {
			if !teams.have(rules.SetOffense, i) || !teams.have(rules.SetDefense, j) {
				matches = append(matches, &match{})
				continue
			}
			bot, err := agents.Handicap(coach, l.Rules, "offense", offense.Name)
			if err == nil {
				bot, err = agents.Handicap(bot, l.Rules, "defense", defense.Name)
			}
			if err != nil {
				return nil, err
			}
			matches = append(matches, selfPlay(fmt.Sprint("Schemes ", i, j), bot, max(1, l.Games/schemeDivisor)))
		}
	}
	return matches, nil
}

func schemeGrid(r *rules.Ruleset, matches []*match) (grid Grid) {
	for _, defense := range r.Defenses {
		grid.Columns = append(grid.Columns, defense.Name)
	}
	for i, offense := range r.Offenses {
		row := make([]Rate, len(r.Defenses))
		for j := range row {
			row[j] = matches[i*len(row)+j].counts.mean(key{schemePoints, 0, i, j})
		}
		grid.Rows, grid.Cells = append(grid.Rows, offense.Name), append(grid.Cells, row)
	}
	return grid
}
