package main

import (
	"fmt"
	"log"
	"math"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/belief"
	"github.com/halfcourt-rl/halfcourt/internal/luck"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// checkAdvice plays out every decision that the review flags, in whole games, until it has enough.
func checkAdvice() {
	var favoured shares
	var clearlyFor, clearlyAgainst share
	var claimed, found, inPoints float64
	games := 0
	for ; favoured.all < *flagged; games++ {
		if games > 20+*flagged {
			log.Fatalf("the review flagged only %d decisions in %d games", favoured.all, games)
		}
		f := newFixture("advice", games)
		replay, report := f.play(students[games%len(students)]), f.review()
		for _, m := range report.Mistakes {
			view := &report.Frames[m.Frame].View
			gain, margin := playOut(f, view, &m, replay.Actions[m.Frame:][:m.Steps])
			kind := view.Phase.String()
			if m.Points == 0 {
				kind = "closing seconds"
			} else {
				claimed, found, inPoints = claimed+m.Points, found+gain, inPoints+1
			}
			favoured.add(kind, gain > 0)
			clearlyFor.add(gain > margin)
			if clearlyAgainst.add(gain < -margin); *verbose {
				fmt.Printf("%s | %s > %s | said %.2f ± %.2f (%.3f), found %.2f ± %.2f | %s\n", kind, m.BetterText, m.PlayedText, m.Points, m.PointsMargin, m.Cost, gain, margin, m.Reason)
			}
		}
		if *verbose {
			fmt.Printf("%s: %+v\n", students[games%len(students)], *report.Seats[f.seat])
		}
	}
	favoured.print(fmt.Sprintf("Rollouts favour the advice, in %d games", games))
	fmt.Printf("Beyond the rollouts' own noise, for it: %v; against it: %v\n", clearlyFor, clearlyAgainst)
	fmt.Printf("Mean gain in points: %.2f by the review, %.2f by the rollouts\n", claimed/inPoints, found/inPoints)
}

// playOut returns what the advice gains, with its 95% margin: in points, or in wins where the review speaks only of those.
// No estimate of the coach's goes into it.
func playOut(f fixture, view *game.View, m *table.Mistake, played []int) (gain, margin float64) {
	var advised []int
	for _, step := range m.Plan {
		advised = append(advised, must(view.Rules.ActionIndex(step.Name)))
	}
	agent, stream := f.coach.New(), rng.Stream(rng.Derive(f.seed, "rollouts", m.Frame))
	n, squares := float64(*rollouts), 0.0
	for range *rollouts {
		dealt, samples := must(belief.Deal(view, stream.Uint64(), &agents.Turn{Seed: stream.Uint64()}, agent.Act)), stream.Uint64()
		gap := rollOut(dealt.Clone(), agent, advised, samples, m.Points == 0) - rollOut(dealt.Clone(), agent, played, samples, m.Points == 0)
		gain, squares = gain+gap/n, squares+gap*gap/n
	}
	return gain, 1.96 * math.Sqrt(max(0, squares-gain*gain)/(n-1))
}

func rollOut(g *game.Game, agent agents.Agent, plan []int, seed uint64, toTheEnd bool) float64 {
	seat, dice, turn := int(g.Mover), &watcher{game: g}, new(agents.Turn)
	g.Dice = dice
	for _, action := range plan {
		_ = g.Step(action) // With other cards drawn, a step of an upkeep may have become illegal.
	}
	for step := 0; !g.Over() && (toTheEnd || step < *length); step++ {
		turn.Prepare(g, seed, step)
		check(g.Step(must(agent.Act(turn))))
	}
	if toTheEnd {
		return float64(g.Result(seat)) / 2
	}
	return float64(g.Lead(seat)) - dice.luck*float64(1-2*seat)
}

// watcher adds up the home seat's luck, and leaves each roll to the game's own dice.
type watcher struct {
	game *game.Game
	luck float64
}

func (w *watcher) Roll(roll game.Roll) int {
	w.luck += float64(luck.Of(roll, w.game.Face(0, roll)))
	return 0
}
