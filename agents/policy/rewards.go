package policy

import (
	"github.com/halfcourt-rl/halfcourt/env/game"
)

// Mark is a moment in a game, from which Rewards counts.
type Mark struct{ lead, seconds int }

// MarkOf marks the present moment of a game from game.NewRecorded, and clears its events.
func MarkOf(g *game.Game) Mark {
	g.ClearEvents()
	return Mark{g.Lead(0), g.SecondsLeft(g.Rules)}
}

// Rewards returns what the home seat has earned since the mark, for each of the network's value outputs.
//
// The luck of the shots is taken out. That luck averages zero whatever is played, so the best
// policy and the values stay the same, and whatever is estimated from the rewards is far less noisy.
func (m Mark) Rewards(g *game.Game) (rewards [Values]float32) {
	luck := shotLuck(g.Events())
	rewards[ShapingValue] = float32(g.Lead(0)-m.lead) - luck
	rewards[OutcomeValue] = float32(g.Result(0))
	if luck != 0 {
		rewards[OutcomeValue] -= luck * Scoreboard{}.PointWorth(m.lead, m.seconds)
	}
	return rewards
}

// shotLuck is what the home seat gained from shots and Free Throws beyond their odds, in points.
func shotLuck(events []game.Event) (luck float32) {
	const reboundWorth = 0.3 // A miss is not a total loss.
	for i := range events {
		e := &events[i]
		if e.Kind != game.EventShot && e.Kind != game.EventFreeThrow {
			continue
		}
		surprise := -float32(game.Roll{Sides: 20, Need: e.Need, Reroll: e.Reroll}.Chance())
		if e.Succeeded() {
			surprise++
		}
		stake := float32(e.Value)
		if e.Kind == game.EventShot {
			stake -= reboundWorth
		}
		luck += surprise * stake * float32(1-2*int(e.Seat))
	}
	return luck
}
