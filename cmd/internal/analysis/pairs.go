package analysis

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// SchemePair names a Scheme for each end of the court. An empty name leaves that end to the coach.
type SchemePair struct {
	Offense string `json:"offense"`
	Defense string `json:"defense"`
}

func (p SchemePair) String() string {
	if p == (SchemePair{}) {
		return "its own choice"
	}
	return cmp.Or(p.Offense, "any offense") + " and " + cmp.Or(p.Defense, "any defense")
}

// PairTrial is how a bot fares against a target while it is held to a pair.
type PairTrial struct {
	SchemePair
	// Habit marks the pair that the bot mostly picks when it is free.
	Habit bool `json:"habit"`
	Games int  `json:"games"`
	Edge

	bot agents.Bot
	// sum holds the games of all its rounds.
	sum match
}

// fewestPairGames is what a pair gets in a round however many there are, unless the whole round is smaller.
const fewestPairGames = 32

// TryPairs finds a bot's best fixed pair of Schemes against a target, by successive halving. In each round the pairs
// that are left share about Games games, all on the same deals, and the half with the larger lead goes on. The lead
// less the luck of the rolls tells them apart in far fewer games than the score does. The bot's free choice plays
// every round, for comparison, and the pair that is its habit plays only the first. The best comes first.
func (l Lab) TryPairs(ctx context.Context, bot, target agents.Bot) ([]PairTrial, error) {
	trials, err := l.pairsOf(bot, target)
	if err != nil || len(trials) < 2 {
		return nil, err
	}
	free := PairTrial{bot: bot}
	gamesEach := func(left int) int { return (max(l.Games/left, min(l.Games, fewestPairGames)) + 1) / 2 * 2 }
	done, total, progress := 0, 0, l.Progress
	for left := len(trials); left > 1; left = (left + 1) / 2 {
		total += (left + 1) * gamesEach(left)
	}
	if progress != nil {
		progress(0, total)
		l.Progress = func(played, _ int) {
			if played > 0 {
				progress(done+played, total)
			}
		}
	}
	for left := len(trials); left > 1; left = (left + 1) / 2 {
		for i := range left + 1 {
			trial := &free
			if i < left {
				trial = &trials[i]
			}
			m := &match{purpose: fmt.Sprint("pairs, with ", left, " left"), bots: [2]agents.Bot{trial.bot, target}, games: gamesEach(left)}
			if _, err := l.play(ctx, m); err != nil {
				return nil, err
			}
			trial.add(m)
			done += m.games
			if trial == &free && left == len(trials) {
				markHabit(trials, m.style(l.Rules, 0))
			}
		}
		slices.SortStableFunc(trials[:left], func(a, b PairTrial) int { return cmp.Compare(b.promise(), a.promise()) })
	}
	place := slices.IndexFunc(trials, func(t PairTrial) bool { return t.Games < free.Games || t.Margin.Value < free.Margin.Value })
	if place < 0 {
		place = len(trials)
	}
	return slices.Insert(trials, place, free), nil
}

// promise puts the habit last. It leads only by practice: training adds little to it, and a bot that learned by
// self-play knows best how to meet it.
func (t *PairTrial) promise() float64 {
	if t.Habit {
		return math.Inf(-1)
	}
	return t.Margin.Value
}

func markHabit(trials []PairTrial, free Style) {
	usual := func(shares []Row) string {
		const habitShare = 0.75
		if i := slices.IndexFunc(shares, func(share Row) bool { return share.Value > habitShare }); i >= 0 {
			return shares[i].Label
		}
		return ""
	}
	for i := range trials {
		trials[i].Habit = trials[i].SchemePair == SchemePair{usual(free.Offenses), usual(free.Defenses)}
	}
}

func (t *PairTrial) add(m *match) {
	if t.sum.counts == nil {
		t.sum.counts = ledger{}
	}
	t.sum.counts.add(key{what: margin}, m.counts[key{what: margin}])
	for quarters, count := range m.result.Pairs {
		t.sum.result.Pairs[quarters] += count
	}
	t.Games, t.Edge = t.sum.result.Games(), t.sum.edge()
}

// pairsOf lists the pairs that one of the teams which the bot may coach has both of.
func (l Lab) pairsOf(bot, target agents.Bot) (trials []PairTrial, err error) {
	coached := teamsOf(l.Rules, bot)
	if target.Team != "" {
		seated, err := l.Rules.Bring(target.Team, "")
		if err != nil {
			return nil, err
		}
		if !seated.DrawsTeams() {
			coached = seated.Teams[1:]
		}
	}
	for i, offense := range l.Rules.Offenses {
		for j, defense := range l.Rules.Defenses {
			if !slices.ContainsFunc(coached, func(t rules.Team) bool { return t.HasScheme(rules.SetOffense, i) && t.HasScheme(rules.SetDefense, j) }) {
				continue
			}
			held, err := agents.Handicap(bot, l.Rules, "offense", offense.Name)
			if err == nil {
				held, err = agents.Handicap(held, l.Rules, "defense", defense.Name)
			}
			if err != nil {
				return nil, err
			}
			trials = append(trials, PairTrial{SchemePair: SchemePair{offense.Name, defense.Name}, bot: held})
		}
	}
	return trials, nil
}

// MostPromising returns the best pair of TryPairs, or no pair if the free choice is clearly better than that.
// A bot with a habit is out of practice on the other pairs, so they are allowed what training can make up.
func MostPromising(trials []PairTrial) SchemePair {
	const rust = 0.1 // Of the score.
	if len(trials) == 0 {
		return SchemePair{}
	}
	first, second := trials[0], trials[1]
	near := second.Margin.High >= first.Margin.Low
	if slices.ContainsFunc(trials, func(t PairTrial) bool { return t.Habit }) {
		near = near || second.Score.High+rust >= first.Score.Value
	}
	if first.SchemePair == (SchemePair{}) && near {
		return second.SchemePair
	}
	return first.SchemePair
}
