package table

import (
	"cmp"
	"context"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// A seat's decisions pass three measurements, each of fewer decisions, on more deals and further on.
// The sizes are what a browser can afford. A last measurement that leaves doubt is doubled.
const (
	firstDeals, firstDepth           = 8, 1
	suspects, roughDeals, roughDepth = 20, 20, 4
	finalists, finalDeals            = 7, 40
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

// mistakes measures all the decisions, and returns the few that are worth telling.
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
	open := slices.DeleteFunc(slices.Clone(all), func(d *decision) bool { return c.decided(d) || d.followsRoutine() })
	open = costliest(open, 0.25, suspects, suspects/3)
	err = c.each(open, 0.2, func(d *decision) error {
		return c.compare(ctx, d, &d.rough, roughDeals, roughDepth, rng.Derive(0, "rough", d.frame))
	})
	if err != nil {
		return nil, err
	}
	var listed []*decision
	err = c.each(costliest(open, 0.6, finalists, mostAlike+1), 0.5, func(d *decision) error {
		if len(listed) == mistakesPerSeat || d.alikeIn(listed) >= mostAlike {
			return nil
		}
		sure, err := c.confirm(ctx, d)
		if sure {
			listed = append(listed, d)
		}
		return err
	})
	return listed, err
}

// confirm reports whether a decision's cost is worth a word, and larger than its own noise.
func (c *critic) confirm(ctx context.Context, d *decision) (bool, error) {
	var cost, noise float64
	for round := 0; round == 0 || round == 1 && cost > 0 && cost < 2*noise; round++ {
		if err := c.compare(ctx, d, &d.final, finalDeals, wholePossession, rng.Derive(0, "final", d.frame, round)); err != nil {
			return false, err
		}
		cost, noise = d.cost(&d.final)
	}
	return cost > noise && d.loses(&d.final, 1), nil
}

func (c *critic) each(decisions []*decision, share float64, measure func(*decision) error) error {
	for _, d := range decisions {
		c.forget()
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

// costliest ranks the decisions by their rough cost, and keeps the first of those that lose a share of what is worth a word.
func costliest(decisions []*decision, share float64, most, alike int) (kept []*decision) {
	cost := func(d *decision) float64 {
		cost, _ := d.cost(&d.rough)
		return cost
	}
	slices.SortStableFunc(decisions, func(a, b *decision) int { return cmp.Compare(cost(b), cost(a)) })
	for _, d := range decisions {
		if len(kept) < most && d.loses(&d.rough, share) && d.alikeIn(kept) < alike {
			kept = append(kept, d)
		}
	}
	return kept
}

func (d *decision) loses(c *comparison, share float64) bool {
	if d.closing() {
		return c.winChance.mean() >= share*leastChance
	}
	return c.points.mean() >= share*leastPoints
}

// alikeIn counts the decisions that teach the same lesson. All upkeeps are alike.
func (d *decision) alikeIn(others []*decision) (count int) {
	for _, other := range others {
		count += oneIf(isUpkeep(d.view.Phase) && isUpkeep(other.view.Phase) || d.lesson() == other.lesson())
	}
	return count
}
