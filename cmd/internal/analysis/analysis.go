// Package analysis measures bots and rulesets: how a bot coaches, how far it can be exploited, and how sound a game is.
package analysis

import (
	"context"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// MaxGames is the most that Lab.Games may be. It keeps sums of squares far from overflow.
const MaxGames = 1_000_000

// Lab is the setting of a study. One seed gives one result, at any number of workers.
type Lab struct {
	Rules *rules.Ruleset
	// Games is the size of an ordinary match.
	Games   int
	Seed    uint64
	Workers int
	// Progress, if set, is told how many of the study's games have been played.
	// The total is 0 for games that come before those, and only prepare a bot.
	Progress func(done, total int)
}

// Forfeit counts the games that one bot lost by an error or an illegal action.
type Forfeit struct {
	Bot   string `json:"bot"`
	Games int    `json:"games"`
	First string `json:"first"`
}

// Played is what every study says about its games.
type Played struct {
	Games    int       `json:"games"`
	Forfeits []Forfeit `json:"forfeits"`
}

func (p *Played) add(m *match) {
	p.Games += m.result.Games()
	for side, games := range m.result.Forfeits {
		if games == 0 {
			continue
		}
		name := m.bots[side].Name
		if i := slices.IndexFunc(p.Forfeits, func(f Forfeit) bool { return f.Bot == name }); i >= 0 {
			p.Forfeits[i].Games += games
		} else {
			p.Forfeits = append(p.Forfeits, Forfeit{name, games, m.result.Faults[side]})
		}
	}
}

// match is one match of a study, and once played its outcome.
type match struct {
	// purpose gives the match deals of its own.
	purpose string
	bots    [2]agents.Bot
	games   int
	// pooled counts both bots as side 0, for a bot against itself.
	pooled bool

	result eval.Result
	counts ledger
}

func selfPlay(purpose string, bot agents.Bot, games int) *match {
	return &match{purpose: purpose, bots: [2]agents.Bot{bot, bot}, games: games, pooled: true}
}

func (l Lab) duel(purpose string, a, b agents.Bot) *match {
	return &match{purpose: purpose, bots: [2]agents.Bot{a, b}, games: l.Games}
}

// Edge is how one bot fares against another.
type Edge struct {
	Score stats.Estimate `json:"score"`
	// Margin is the lead at the end of a game, in points, less the luck of the rolls.
	Margin stats.Estimate `json:"margin"`
}

func (m *match) edge() Edge {
	return Edge{m.result.Pairs.Score(), m.counts.mean(key{what: margin}).Estimate}
}

// play plays the matches in turn, except those without bots.
func (l Lab) play(ctx context.Context, matches ...*match) (Played, error) {
	played, total := Played{Forfeits: []Forfeit{}}, 0
	for _, m := range matches {
		total += m.games + m.games%2
	}
	if l.Progress != nil {
		l.Progress(0, total)
	}
	for _, m := range matches {
		if m.bots[0].New == nil {
			continue
		}
		var watchers []*watcher
		var err error
		m.result, err = eval.Match{
			Rules: l.Rules, A: m.bots[0], B: m.bots[1], Games: m.games, Seed: rng.Derive(l.Seed, "lab: "+m.purpose), Workers: l.Workers,
			NewWatcher: func() eval.Watcher {
				watchers = append(watchers, newWatcher(m.pooled))
				return watchers[len(watchers)-1]
			},
			Progress: func(r *eval.Result) {
				if l.Progress != nil {
					l.Progress(played.Games+r.Games(), total)
				}
			},
		}.Play(ctx)
		if err != nil {
			return played, err
		}
		m.counts = ledger{}
		for _, w := range watchers {
			m.counts.merge(w.counts)
		}
		played.add(m)
	}
	return played, nil
}
