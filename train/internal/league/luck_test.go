package league

import (
	"math"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/train/internal/ppo"
)

// randomRewards plays the same random games whether or not the dice are watched, and returns the points of each step.
func randomRewards(t *testing.T, watched bool) (points []float64) {
	r := rules.Standard()
	observer, _ := env.NewObserver(r, 0)
	g, stream := NewGame(poolOf(Table{Rules: r, Observer: observer}), Practice{}), rng.Stream(1)
	if watched {
		g.WatchAllDice()
	}
	for seed := range uint64(200) {
		err := g.Reset(seed)
		for payoff := (ppo.Payoff{}); err == nil && !payoff.Over; {
			turn := g.Turn(nil, nil, nil)
			payoff, err = g.Step(turn.Legal[stream.IntN(len(turn.Legal))])
			// Seen from the mover's side, a bias for or against the roller does not cancel between the seats.
			points = append(points, float64(payoff.Rewards[policy.ShapingValue])*float64(1-2*turn.Seat))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return points
}

func TestTheLuckOfTheDiceAveragesZero(t *testing.T) {
	plain, steadied := randomRewards(t, false), randomRewards(t, true)
	if len(plain) != len(steadied) {
		t.Fatalf("watching the dice changes the games: %d steps, and %d", len(steadied), len(plain))
	}
	var sum, squares float64
	for i := range plain {
		luck := plain[i] - steadied[i]
		sum, squares = sum+luck, squares+luck*luck
	}
	if squares < 100 || math.Abs(sum) > 3*math.Sqrt(squares) {
		t.Errorf("the luck sums to %.1f, with a standard error of %.1f", sum, math.Sqrt(squares))
	}
}
