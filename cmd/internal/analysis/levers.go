package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/tweak"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// lever is one way to change a Subject's worth, in steps of growing effect.
type lever struct {
	// size weighs a step against those of other levers: 1 is a point on a d20.
	size, steps int
	changes     func(step int) []Change
}

// knobs holds, by a number's key, its size and its most steps.
var knobs = map[string][2]int{
	"bonus": {1, 20}, "strength": {1, 20}, "rebound": {1, 20}, "hexes": {2, 3}, "seconds": {2, 8}, "count": {2, 4}, "uses": {2, 8}, "points": {6, 3},
}

// A change of copies comes last: it dilutes a card, and does not mend it.
const copySize, otherSize, otherSteps = 8, 3, 6

// levers lists the ways to move a Subject's worth toward a sign, the likeliest first.
func (q Inquiry) levers(ctx context.Context, s Subject, sign float64) (list []lever, err error) {
	var unsure []lever
	for _, n := range tweak.Numbers(q.Rules) {
		inDeck := s.Kind == Card && len(n.Path) == 4 && n.Path[0] == "teams" && n.Path[2] == "deck" && n.Leaf() == s.Name
		isRating := len(n.Path) == 3 && n.Path[0] == "players"
		if !inDeck && !n.Under(s.Path()...) || isRating {
			continue
		}
		switch knob, known := knobs[n.Leaf()]; {
		case inDeck || n.Leaf() == "copies":
			list = append(list, numberLever(n, -1, copySize, n.Value-1))
		case slices.Contains(n.Path, "deck"):
		case known && (n.Written || n.Leaf() == "bonus" || sign > 0):
			toward := int(sign)
			if n.Value < 0 && (slices.Contains(n.Path, "modifiers") || n.Leaf() == "seconds") {
				toward = -toward // It is mostly the rival's that are cut.
			}
			list = append(list, numberLever(n, toward, knob[0], knob[1]))
			if n.Written && (n.Leaf() == "count" || toward != int(sign)) {
				unsure = append(unsure, numberLever(n, -toward, knob[0], knob[1]))
			}
		case n.Written:
			unsure = append(unsure, numberLever(n, 1, otherSize, otherSteps), numberLever(n, -1, otherSize, otherSteps))
		}
	}
	// What the designer wrote is changed before anything is added.
	slices.SortStableFunc(list, func(a, b lever) int { return cmp.Or(a.size-b.size, a.rank()-b.rank()) })
	if s.Kind == Team || s.Kind == Player {
		ratings, err := q.ratingsLever(ctx, s, int(sign))
		if err != nil {
			return nil, err
		}
		list = append(list, ratings)
	}
	return append(list, unsure...), nil
}

func (l lever) rank() int { return one(!l.changes(1)[0].Number.Written) }

func numberLever(n tweak.Number, toward, size, steps int) lever {
	return lever{size, steps, func(step int) []Change {
		to := n.Value + toward*step
		return []Change{{n.ShortKey(), n.Value, to, n.Set(to)}}
	}}
}

// rating is one of a player's, by the place in a roster and in ratingKeys.
type rating struct{ place, key int }

const mostRating = 10

// ratingsLever moves a player's ratings, or those of the starters whom only one team starts, by a point a step. Those that matter most go first.
func (q Inquiry) ratingsLever(ctx context.Context, s Subject, toward int) (lever, error) {
	team := teams(q.Rules.AllTeams).holders(q.Rules, s)[0]
	var ratings []rating
	for place, player := range team.Roster {
		startsElsewhere := slices.ContainsFunc(q.Rules.AllTeams, func(other rules.Team) bool {
			return other.Index != team.Index && uint(placeOf(&other, player.Name)) < rules.OnCourt
		})
		if s.Kind == Player && player.Name == s.Name || s.Kind == Team && place < rules.OnCourt && !startsElsewhere {
			for key := range ratingKeys {
				ratings = append(ratings, rating{place, key})
			}
		}
	}
	if err := q.sortRatings(ctx, team, ratings); err != nil {
		return lever{}, err
	}
	// The strongest few take turns, so that no rating is moved far.
	const turns, mostSteps = 5, 20
	var path []Change
	for len(ratings) > 0 && len(path) < mostSteps {
		r := ratings[0]
		player := &team.Roster[r.place]
		n := tweak.Number{Path: []string{"players", player.Name, ratingKeys[r.key]}, Value: *ratingsOf(player)[r.key], Written: true}
		to := n.Value + toward
		for _, before := range path {
			to += toward * one(before.Key == n.ShortKey())
		}
		if ratings = ratings[1:]; to >= one(r.key == 0) && to <= mostRating { // A speed is at least 1.
			path, ratings = append(path, Change{n.ShortKey(), n.Value, to, n.Set(to)}), slices.Insert(ratings, min(turns-1, len(ratings)), r)
		}
	}
	return lever{2, len(path), func(step int) (changes []Change) {
		for _, change := range path[:step] {
			changes = append(slices.DeleteFunc(changes, func(c Change) bool { return c.Key == change.Key }), change)
		}
		return changes
	}}, nil
}

// sortRatings has a team meet itself, with each rating a point higher on one side or the other, and puts those first that win most.
func (q Inquiry) sortRatings(ctx context.Context, team rules.Team, ratings []rating) error {
	home, err := q.arena(q.Rules)
	if err != nil || len(ratings) == 0 {
		return err
	}
	result, err := q.run(ctx, trial{task: "the ratings of " + team.Name, factors: len(ratings), within: 1.25 * q.within(),
		pair: func(_ int, stream *rng.Stream) pairing {
			p := pairing{home, [2]rules.Team{team, team}, make([]float64, len(ratings))}
			p.teams[0].Roster, p.teams[1].Roster = slices.Clone(team.Roster), slices.Clone(team.Roster)
			for i, r := range ratings {
				side := stream.IntN(2)
				value := ratingsOf(&p.teams[side].Roster[r.place])[r.key]
				by := 1 - 2*one(*value == mostRating)
				*value, p.factors[i] = *value+by, float64(by*(1-2*side))
			}
			return p
		}})
	if err != nil {
		return err
	}
	effects := map[rating]float64{}
	for i, r := range ratings {
		effects[r] = result.effects[i].Value
	}
	slices.SortStableFunc(ratings, func(a, b rating) int { return cmp.Compare(effects[b], effects[a]) })
	return nil
}
