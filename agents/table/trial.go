package table

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/belief"
	"github.com/halfcourt-rl/halfcourt/internal/luck"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const (
	// faces is the number of deals in a round: one for each face of the d20.
	faces = 20
	// wholePossession is the most decisions that the coach plays to see a Possession out.
	wholePossession = 24
	// ballWorth is what having the ball is worth in points, to a coach that cannot rate a position.
	ballWorth = 0.5
)

// trial sets two plays against each other, on games that are dealt from the mover's View.
type trial struct {
	*memory
	turn agents.Turn
}

func (t *trial) chanceOf(seat int, view *game.View) float64 {
	if seat == view.Seat {
		return t.judge.WinChance(view)
	}
	return 1 - t.judge.WinChance(view)
}

// sample gathers measurements of one thing.
type sample struct{ count, sum, squares float64 }

func (s *sample) add(x float64) { s.count, s.sum, s.squares = s.count+1, s.sum+x, s.squares+x*x }
func (s *sample) mean() float64 { return s.sum / s.count }

// variance is that of the mean.
func (s *sample) variance() float64 {
	return max(0, s.squares-s.sum*s.mean()) / (s.count - 1) / s.count
}

// margin is half the width of a 95% interval, for 40 measurements or more.
func margin(variance float64) float64 { return 2 * math.Sqrt(variance) }

// course is how the game went on after a play.
type course struct {
	// shots holds what each seat's shots and Free Throws were worth by their odds.
	shots [2]sample
	// noShot counts the Possessions that ended without one, and guessed the times that the play's Read, or the one that it met, was right.
	noShot, guessed sample
	// next counts, by card, the offense's first Action after the play.
	next [rules.MaxCards]int
}

// comparison holds what the better play gains on the played one, and the course of each.
type comparison struct {
	points, winChance sample
	played, better    course
}

// compare adds deals to a comparison. Both plays meet the same cards, dice and samples, and the coach then plays up to depth decisions.
func (t *trial) compare(ctx context.Context, d *decision, c *comparison, deals, depth int, seed uint64) error {
	if t.forecaster == nil {
		depth = wholePossession
	}
	stream := rng.Stream(seed)
	dice := &evenDice{random: rand.New(&stream)}
	for deal := range deals {
		if err := ctx.Err(); err != nil {
			return err
		}
		if deal%faces == 0 {
			clear(dice.orders[:])
		}
		cards, samples := stream.Uint64(), stream.Uint64()
		t.turn = agents.Turn{Seed: stream.Uint64(), Legal: t.turn.Legal}
		dealt, err := belief.Deal(d.view, cards, &t.turn, t.act)
		if err != nil {
			return err
		}
		var points, chances [2]float64
		for i, plan := range [2][]int{d.played, d.better} {
			dice.start(deal % faces)
			g := &game.Game{State: dealt.State, Rules: dealt.Rules, Dice: dice}
			if err := t.playOut(g, dice, plan, depth, samples, [2]*course{&c.played, &c.better}[i]); err != nil {
				return err
			}
			points[i], chances[i] = t.rate(d.view, g, dice)
		}
		c.points.add(points[1] - points[0])
		c.winChance.add(chances[1] - chances[0])
	}
	return nil
}

// playOut stops when the ball changes hands. After an upkeep, which serves both ends of the court, it may do so once.
func (t *trial) playOut(g *game.Game, dice *evenDice, plan []int, depth int, seed uint64, into *course) error {
	r, offense, changes := g.Rules, g.Possession, 1+oneIf(isUpkeep(g.Phase))
	first, ball := &r.Actions[plan[0]], offense
	if first.Kind == rules.Play && g.Phase == game.PhaseOffense && g.ReadDown {
		into.guessed.add(float64(oneIf(guesses(r.Cards[g.Read].Mode(g.ReadMode), r.Played(first)))))
	}
	for _, action := range plan {
		_ = g.Step(action) // With other cards drawn, a step of an upkeep may have become illegal, and is left out.
	}
	awaited, laid := true, first.Kind == rules.Play && r.Played(first).FaceDown && g.ReadDown
	for step, most := 0, depth*changes; step < most && !g.Over(); step++ {
		if g.Possession != ball {
			if ball, changes = g.Possession, changes-1; changes == 0 {
				break
			}
		}
		t.turn.Prepare(g, seed, step)
		action, err := t.act(&t.turn)
		if err == nil {
			err = g.Step(action)
		}
		if err != nil {
			return err
		}
		if next := &r.Actions[action]; awaited && next.Kind == rules.Play && t.turn.View.Phase == game.PhaseOffense {
			if awaited = false; laid {
				into.guessed.add(float64(oneIf(guesses(r.Played(first), r.Played(next)))))
			}
			into.next[next.Card]++
		}
	}
	for seat, worth := range dice.shots {
		into.shots[seat].add(worth)
	}
	into.noShot.add(float64(oneIf(dice.shots[offense] == 0 && g.Possession != offense)))
	return nil
}

// rate returns the final lead and the win chance that the viewer may expect, less the luck of the dice on the way.
func (t *trial) rate(from *game.View, g *game.Game, dice *evenDice) (lead, winChance float64) {
	view, ahead := &t.turn.View, 0.0
	g.ViewInto(int(g.Mover), view)
	if winChance = float64(g.Result(view.Seat)+1) / 2; !g.Over() {
		winChance, ahead = t.expect(view)
	}
	own, lucky := signOf(view.Seat == from.Seat), dice.luck*signOf(from.Seat == 0)
	return float64(g.Lead(from.Seat)) + own*ahead - lucky, 0.5 + own*(winChance-0.5) - lucky*pointWorth(from)
}

func signOf(positive bool) float64 { return float64(2*oneIf(positive) - 1) }

// pointWorth is roughly the win chance that one point brings.
func pointWorth(v *game.View) float64 {
	return float64(policy.Scoreboard{}.PointWorth(v.Lead(v.Seat), v.SecondsLeft(v.Rules))) / 2
}

// evenDice shows each face of a d20 once in a round, for the first roll of each kind, the second,
// and so on. A round thus meets the odds of any one roll exactly.
type evenDice struct {
	random *rand.Rand
	orders [game.RollScramble + 1][][]int
	rolled [game.RollScramble + 1]int
	deal   int
	// luck is the home seat's in this deal, and shots is as in a course.
	luck  float64
	shots [2]float64
}

func (d *evenDice) start(deal int) { *d = evenDice{random: d.random, orders: d.orders, deal: deal} }

func (d *evenDice) Roll(roll game.Roll) int {
	if roll.Sides != faces {
		return 0
	}
	orders, nth := &d.orders[roll.Kind], d.rolled[roll.Kind]
	if d.rolled[roll.Kind]++; nth == len(*orders) {
		*orders = append(*orders, d.random.Perm(faces))
	}
	face := 1 + (*orders)[nth][d.deal]
	if d.luck += float64(luck.Of(roll, face)); roll.Reroll != game.Rerolled {
		d.shots[roll.Seat] += roll.Chance() * float64(roll.Points)
	}
	return face
}
