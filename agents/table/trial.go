package table

import (
	"math/rand/v2"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/internal/belief"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const (
	// faces is the number of deals in a round: one for each face of the d20.
	faces = 20
	// judgedDepth is the number of decisions that the coach plays after the tried action. A coach
	// without a Judge cannot rate a position, so it plays out the Possession, up to blindDepth.
	judgedDepth, blindDepth = 3, 24
)

// trial plays actions a short way on games that are dealt from a View.
type trial struct {
	agent agents.Agent
	judge agents.Judge
	depth int
	turn  agents.Turn
}

func newTrial(coach agents.Bot) *trial {
	if coach.NewJudge == nil {
		return &trial{agent: coach.New(), judge: policy.Scoreboard{}, depth: blindDepth}
	}
	return &trial{agent: coach.New(), judge: coach.NewJudge(), depth: judgedDepth}
}

func (t *trial) chanceOf(seat int, view *game.View) float64 {
	if seat == view.Seat {
		return t.judge.WinChance(view)
	}
	return 1 - t.judge.WinChance(view)
}

// round returns the viewer's mean win chance after each action. All meet the same cards, dice and samples.
func (t *trial) round(view *game.View, actions []int, seed uint64) ([]float64, error) {
	stream := rng.Stream(seed)
	dice := &evenDice{random: rand.New(&stream)}
	chances := make([]float64, len(actions))
	for deal := range faces {
		cards, samples := stream.Uint64(), stream.Uint64()
		dealt, err := belief.Deal(view, cards, &agents.Turn{Seed: stream.Uint64()}, t.agent.Act)
		if err != nil {
			return nil, err
		}
		for i, action := range actions {
			dice.start(deal)
			chance, err := t.playOut(&game.Game{State: dealt.State, Rules: dealt.Rules, Dice: dice}, action, samples)
			if err != nil {
				return nil, err
			}
			chances[i] += chance / faces
		}
	}
	return chances, nil
}

func (t *trial) playOut(g *game.Game, action int, seed uint64) (chance float64, err error) {
	seat, possession := int(g.Mover), g.Possession
	for depth := 0; ; depth++ {
		if err := g.Step(action); err != nil {
			return 0, err
		}
		t.turn.Prepare(g, seed, depth)
		if g.Over() || depth == t.depth || t.depth == blindDepth && g.Possession != possession {
			return t.chanceOf(seat, &t.turn.View), nil
		}
		if action, err = t.agent.Act(&t.turn); err != nil {
			return 0, err
		}
	}
}

// evenDice shows each face of a d20 once in a round, for the first roll of each kind, the second,
// and so on. A round thus meets the odds of any one roll exactly.
type evenDice struct {
	random *rand.Rand
	orders [game.RollScramble + 1][][]int
	rolled [game.RollScramble + 1]int
	deal   int
}

func (d *evenDice) start(deal int) { d.deal, d.rolled = deal, [len(d.rolled)]int{} }

func (d *evenDice) Roll(roll game.Roll) int {
	if roll.Sides != faces {
		return 0
	}
	orders, nth := &d.orders[roll.Kind], d.rolled[roll.Kind]
	if d.rolled[roll.Kind]++; nth == len(*orders) {
		*orders = append(*orders, d.random.Perm(faces))
	}
	return 1 + (*orders)[nth][d.deal]
}
