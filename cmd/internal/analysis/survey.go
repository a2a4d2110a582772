package analysis

import (
	"context"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Survey is the worth of every card and star, the best first, and how the teams fare against each other.
type Survey struct {
	Worths []*Worth `json:"worths,omitempty"`
	// Teams is nil where all teams are alike.
	Teams *TeamTable `json:"team_table,omitempty"`
}

const (
	// In the shared trial a side lacks each card once in this many pairs.
	lackOneIn = 4
	// Its intervals may be sharedSlack times as wide as a Subject's own, and it may have sharedGames times the games.
	sharedSlack, sharedGames = 1.75, 4
)

// surveyWorths plays one trial that all Subjects share. Each that is then still in doubt gets games of its own.
func (q Inquiry) surveyWorths(ctx context.Context, o *Reply) error {
	worths, shared, err := q.shareTrial()
	if err != nil || len(worths) == 0 {
		return err
	}
	// It goes on while one of its games tells more about those in doubt than a game for one of them would.
	shared.wantsMore = func(effects []stats.Estimate, sums *fit) bool {
		yield := 0.0
		for i, w := range worths {
			yield += sums.presence(i) * float64(one(q.isInDoubt(w, effects[i])))
		}
		return yield > 1.25
	}
	result, err := q.run(ctx, shared)
	if err != nil {
		return err
	}
	for i, w := range worths {
		w.Gain, w.Games = gainOf(result.effects[i]), result.games
		if card, _ := q.Rules.CardIndex(w.Name); w.Kind == Card {
			w.CardRecord = result.counts.cardRecord(card)
		}
		if q.isInDoubt(w, w.Estimate()) {
			own, _, err := q.measure(ctx, w.Subject, func(t *trial) {
				t.known, t.settled = new(w.Estimate()), func(e stats.Estimate) bool { return !q.isInDoubt(w, e) }
			})
			if err != nil {
				return err
			}
			w.Gain, w.Games = own.Gain, w.Games+own.Games
		}
		w.judge(q.Rules, len(worths))
		if err := q.explainDisuse(ctx, w, len(worths)); err != nil {
			return err
		}
	}
	slices.SortStableFunc(worths, byWorth)
	o.Worths = worths
	o.report(worths...)
	return nil
}

// entrant is a team in the shared trial. Its arena holds the team, and then a twin for each of stars, which are factors.
type entrant struct {
	*arena
	team  rules.Team
	stars []int
}

// shareTrial has each team meet itself. Each side lacks some of its cards at random, and perhaps a star.
func (q Inquiry) shareTrial() (worths []*Worth, t trial, err error) {
	home, err := q.arena(q.Rules)
	if err != nil {
		return nil, t, err
	}
	field, factors := teamsOf(q.Rules, home.bots[0]), map[Subject]int{}
	enter := func(s Subject) int {
		if _, known := factors[s]; !known {
			factors[s], worths = len(worths), append(worths, subjectOf(q.Rules, field.holders(q.Rules, s), s))
		}
		return factors[s]
	}
	var cards []int // They are the first factors.
	for i, card := range q.Rules.Cards {
		if field.copies(i) > 0 {
			cards = append(cards, i)
			enter(Subject{Card, card.Name})
		}
	}
	var entrants []entrant
	for _, team := range field {
		e := entrant{arena: home, team: team}
		if own := stars(q.Rules, &team); len(own) > 0 && len(worths) < mostSubjects {
			if e.arena, err = q.twins(&team, own...); err != nil {
				return nil, t, err
			}
			e.team = e.rules.AllTeams[0]
			for _, s := range own {
				e.stars = append(e.stars, enter(s))
			}
		}
		entrants = append(entrants, e)
	}
	t = trial{task: "all cards and stars", factors: len(worths), within: sharedSlack * q.within(), games: sharedGames * q.mostGames()}
	t.pair = func(number int, stream *rng.Stream) pairing {
		return entrants[number%len(entrants)].pair(cards, len(worths), stream)
	}
	t.after = func(s *sitting) { s.countDraws(0); s.countDraws(1) }
	return worths, t, nil
}

// mostSubjects keeps the regression quick. The stars of further teams are left out.
const mostSubjects = 160

// pair never lets both sides lack the same thing, which would tell nothing.
func (e *entrant) pair(cards []int, factors int, stream *rng.Stream) pairing {
	p := pairing{e.arena, [2]rules.Team{e.team, e.team}, make([]float64, factors)}
	twins := [2]int{stream.IntN(len(e.stars) + 1)}
	twins[1] = (twins[0] + 1 + stream.IntN(max(1, len(e.stars)))) % (len(e.stars) + 1)
	for side, twin := range twins {
		if twin > 0 {
			p.teams[side], p.factors[e.stars[twin-1]] = e.rules.AllTeams[twin], float64(2*side-1)
		}
	}
	for factor, card := range cards {
		if side := stream.IntN(lackOneIn); side < 2 && e.team.Deck[card] > 0 {
			replaceCard(&p.teams[side], &e.team, card, stream)
			p.factors[factor] = float64(2*side - 1)
		}
	}
	return p
}
