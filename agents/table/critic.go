package table

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const (
	// rivalsTried is how many of the coach's likeliest actions are set against the one played.
	rivalsTried = 2
	// suspectsPerSeat decisions are measured again, and at most mistakesPerSeat of them are reported.
	suspectsPerSeat, mistakesPerSeat = 10, 5
	// rounds is the size of that second measurement, and studentT its factor for a 95% interval.
	rounds, studentT = 8, 2.365
	// leastCost is the win chance below which a loss is not worth a word.
	leastCost = 0.002
)

// critic finds the costliest decisions. All that it knows of one is the mover's View and the action played.
type critic struct {
	bot agents.Bot
	*trial
}

func newCritic(coach agents.Bot) *critic { return &critic{coach, newTrial(coach)} }

// suspect is a decision, with the best other action found for it.
type suspect struct {
	frame, better int
	cost          float64
}

// mistakes screens every decision with one round of deals. The worst are then measured on fresh
// rounds, since picking the worst of many noisy figures would overstate them. progress is told each rise of the percentage done, up to 99.
func (c *critic) mistakes(ctx context.Context, frames []Frame, played []int, progress func(percent int)) ([]Mistake, error) {
	done, total := 0, len(played)+2*suspectsPerSeat*rounds
	count := func(roundsPlayed int) {
		before := 99 * done / total
		if done += roundsPlayed; 99*done/total > before {
			progress(99 * done / total)
		}
	}
	var suspects []suspect
	for i, action := range played {
		found, err := c.screen(&frames[i].View, action, i)
		count(1)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return nil, err
		}
		if found.cost > 0 {
			suspects = append(suspects, found)
		}
	}
	slices.SortStableFunc(suspects, func(a, b suspect) int { return cmp.Compare(b.cost, a.cost) })
	mistakes := []Mistake{}
	for _, s := range firstOfEachSeat(suspects, suspectsPerSeat, func(s suspect) int { return frames[s.frame].View.Seat }) {
		view := &frames[s.frame].View
		cost, margin, err := c.measure(view, played[s.frame], s)
		count(rounds)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return nil, err
		}
		if cost > max(margin, leastCost) {
			mistakes = append(mistakes, Mistake{s.frame, view.Seat, option(view, s.better), rounded(cost), rounded(margin)})
		}
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(b.Cost, a.Cost) })
	return firstOfEachSeat(mistakes, mistakesPerSeat, func(m Mistake) int { return m.Seat }), nil
}

func (c *critic) screen(view *game.View, played, frame int) (worst suspect, err error) {
	rivals, err := c.rivals(view, played, rng.Derive(0, "advice", frame))
	if err != nil || len(rivals) == 0 {
		return worst, err
	}
	chances, err := c.round(view, append(rivals, played), rng.Derive(0, "screen", frame))
	if err != nil {
		return worst, err
	}
	for i, rival := range rivals {
		if cost := chances[i] - chances[len(rivals)]; cost > worst.cost {
			worst = suspect{frame, rival, cost}
		}
	}
	return worst, nil
}

// rivals returns the coach's likeliest actions, of those that it prefers to the one played.
func (c *critic) rivals(view *game.View, played int, seed uint64) ([]int, error) {
	legal := view.Legal(nil)
	advice, err := c.bot.Advise(&agents.Turn{View: *view, Legal: legal, Seed: seed})
	if err != nil {
		return nil, err
	}
	liking := func(action int) float32 {
		if advice.Probabilities != nil {
			return advice.Probabilities[slices.Index(legal, action)]
		}
		if action == advice.Action {
			return 1
		}
		return 0
	}
	rivals := slices.DeleteFunc(slices.Clone(legal), func(action int) bool { return liking(action) <= liking(played) })
	slices.SortStableFunc(rivals, func(a, b int) int { return cmp.Compare(liking(b), liking(a)) })
	return rivals[:min(len(rivals), rivalsTried)], nil
}

func (c *critic) measure(view *game.View, played int, s suspect) (cost, margin float64, err error) {
	var squares float64
	for round := range rounds {
		chances, err := c.round(view, []int{s.better, played}, rng.Derive(0, "measure", s.frame, round))
		if err != nil {
			return 0, 0, err
		}
		gap := chances[0] - chances[1]
		cost, squares = cost+gap/rounds, squares+gap*gap/rounds
	}
	return cost, studentT * math.Sqrt(max(0, squares-cost*cost)/(rounds-1)), nil
}

func firstOfEachSeat[T any](items []T, most int, seatOf func(T) int) []T {
	var counts [2]int
	kept := []T{}
	for _, item := range items {
		if counts[seatOf(item)]++; counts[seatOf(item)] <= most {
			kept = append(kept, item)
		}
	}
	return kept
}
