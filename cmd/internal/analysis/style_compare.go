package analysis

import (
	"context"

	"github.com/halfcourt-rl/halfcourt/agents"
)

// MaxCompared is the most bots that are shown side by side.
const MaxCompared = 10

// Comparison is how several bots coach against one opponent.
type Comparison struct {
	Played
	Opponent string     `json:"opponent"`
	Bots     []Compared `json:"bots"`
}

// Compared is one bot of a Comparison.
type Compared struct {
	Style
	Edge
	Watched   int        `json:"games_watched"`
	Distances []Distance `json:"shots_by_distance"`
}

// Compare watches each bot play the opponent, on the same deals.
func (l Lab) Compare(ctx context.Context, bots []agents.Bot, opponent agents.Bot) (*Comparison, error) {
	var matches []*match
	for _, bot := range bots {
		matches = append(matches, l.duel("comparison", bot, opponent))
	}
	played, err := l.play(ctx, matches...)
	if err != nil {
		return nil, err
	}
	c := &Comparison{Played: played, Opponent: opponent.Name}
	for _, m := range matches {
		c.Bots = append(c.Bots, Compared{m.style(l.Rules, 0), m.edge(), m.result.Games(), m.counts.distances()})
	}
	return c, nil
}
