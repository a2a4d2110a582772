package table

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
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
		return &trial{agent: coach.New(), judge: scoreboard{}, depth: blindDepth}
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
		dealt, samples := view.Deal(stream.Uint64()), stream.Uint64()
		if err := t.guessRead(dealt, view, stream.Uint64()); err != nil {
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

// guessRead replaces a dealt Read, which is an even pick, by the one that the coach would lay from that hand.
func (t *trial) guessRead(g *game.Game, view *game.View, seed uint64) error {
	if !view.ReadDown || view.Read != game.NoCard {
		return nil
	}
	r, rival := g.Rules, 1-view.Seat
	turn := agents.Turn{View: g.View(rival), Seed: seed}
	turn.View.Phase, turn.View.Mover, turn.View.ReadDown, turn.View.Read = game.PhaseDefense, uint8(rival), false, game.NoCard
	turn.Legal = slices.DeleteFunc(turn.View.Legal(nil), func(action int) bool { return !r.Cards[r.Actions[action].Card].FaceDown })
	if len(turn.Legal) == 0 {
		return nil
	}
	action, err := t.agent.Act(&turn)
	if err == nil && slices.Contains(turn.Legal, action) {
		g.Read = r.Actions[action].Card
	}
	return err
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

// scoreboard judges by the score and the clock, taking the final margin as normally distributed.
type scoreboard struct{}

func (scoreboard) WinChance(view *game.View) float64 {
	const ballWorth, variancePerSecond, leastVariance = 0.5, 0.35, 3
	if view.Over() {
		return float64(view.Result(view.Seat)+1) / 2
	}
	lead := float64(view.Lead(view.Seat)) - ballWorth
	if int(view.Possession) == view.Seat {
		lead += 2 * ballWorth
	}
	return (1 + math.Erf(lead/math.Sqrt(2*(variancePerSecond*float64(view.SecondsLeft(view.Rules))+leastVariance)))) / 2
}
