package table

import (
	"cmp"
	"context"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// A seat's decisions pass three measurements, each of fewer decisions, on more deals and further on.
// Together they ask the coach some 25,000 times, which a browser can afford.
const (
	firstDeals, firstDepth           = 8, 1
	suspects, roughDeals, roughDepth = 20, 20, 4
	finalists, finalDeals            = 7, 80
	mistakesPerSeat, mostAlike       = 5, 2
)

const (
	// leastPoints is the loss below which a decision is not worth a word, and leastChance the same in the closing seconds.
	leastPoints, leastChance = 0.15, 0.02
	// hopeless is the win chance, of either seat, below which the game is decided.
	hopeless = 0.02
)

// critic finds a seat's costliest decisions. All that it knows of one is the mover's View and what was played.
type critic struct {
	*trial
	// advance is told each further share of the work on one seat.
	advance func(share float64)
}

// mistakes measures all the decisions, and returns the few that are worth telling, the costliest first.
// The last measurement is on fresh deals, since picking the worst of many noisy figures would overstate them.
func (c *critic) mistakes(ctx context.Context, all []*decision) ([]*decision, error) {
	err := c.each(all, 0.3, func(d *decision) error {
		err := c.compare(ctx, d, &d.first, firstDeals, firstDepth, rng.Derive(0, "first", d.frame))
		d.rough = d.first
		return err
	})
	if err != nil {
		return nil, err
	}
	rough, final := func(d *decision) *comparison { return &d.rough }, func(d *decision) *comparison { return &d.final }
	open := slices.DeleteFunc(slices.Clone(all), func(d *decision) bool { return c.decided(d) || d.followsRoutine() })
	open = costliest(open, rough, 0.25, suspects, suspects/3)
	err = c.each(open, 0.2, func(d *decision) error {
		return c.compare(ctx, d, &d.rough, roughDeals, roughDepth, rng.Derive(0, "rough", d.frame))
	})
	if err != nil {
		return nil, err
	}
	open = costliest(open, rough, 0.6, finalists, mostAlike+1)
	err = c.each(open, 0.5, func(d *decision) error {
		return c.compare(ctx, d, &d.final, finalDeals, wholePossession, rng.Derive(0, "final", d.frame))
	})
	open = slices.DeleteFunc(open, func(d *decision) bool {
		cost, noise := d.cost(&d.final)
		return !(cost > noise)
	})
	return costliest(open, final, 1, mistakesPerSeat, mostAlike), err
}

func (c *critic) each(decisions []*decision, share float64, measure func(*decision) error) error {
	for _, d := range decisions {
		if err := measure(d); err != nil {
			return err
		}
		c.advance(share / float64(len(decisions)))
	}
	return nil
}

// decided needs both the score and the coach to say so, since either alone may misjudge a designer's game.
func (c *critic) decided(d *decision) bool {
	byScore, byCoach := policy.Scoreboard{}.WinChance(d.view), c.judge.WinChance(d.view)
	return min(byScore, 1-byScore) < hopeless && min(byCoach, 1-byCoach) < 3*hopeless
}

// costliest ranks the decisions that lose at least a share of what is worth a word, and keeps the first.
// Only a few may teach the same lesson, or be upkeeps.
func costliest(decisions []*decision, measured func(*decision) *comparison, share float64, most, alike int) (kept []*decision) {
	cost := func(d *decision) float64 {
		cost, _ := d.cost(measured(d))
		return cost
	}
	slices.SortStableFunc(decisions, func(a, b *decision) int { return cmp.Compare(cost(b), cost(a)) })
	taught := map[lesson]int{}
	for _, d := range decisions {
		large := measured(d).points.mean() >= share*leastPoints
		if d.closing() {
			large = cost(d) >= share*leastChance
		}
		var kind lesson
		if !isUpkeep(d.view.Phase) {
			kind = d.lesson()
		}
		if large && len(kept) < most && taught[kind] < alike {
			kept = append(kept, d)
			taught[kind]++
		}
	}
	return kept
}
