package league

import (
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env/game"
	dice "github.com/halfcourt-rl/halfcourt/internal/luck"
)

// luck watches the dice of a step, and adds up what the home seat gains from them beyond their odds.
type luck struct {
	// game is nil if the dice are not watched.
	game          *game.Game
	points        float32
	lead, seconds int
}

// WatchAllDice takes the luck of every roll out of the rewards, not only that of the shots.
func (b *Game) WatchAllDice() { b.luck.game, b.game.Dice = b.game, &b.luck }

func (l *luck) start() {
	if l.game != nil {
		l.points, l.lead, l.seconds = 0, l.game.Lead(0), l.game.SecondsLeft(l.game.Rules)
	}
}

// Roll leaves every roll to the game's own dice.
func (l *luck) Roll(roll game.Roll) int {
	l.points += dice.BesidesShots(roll, l.game.Face(0, roll)) // policy.Mark sees to the shots.
	return 0
}

func (l *luck) takeFrom(rewards [policy.Values]float32) [policy.Values]float32 {
	if l.points != 0 {
		rewards[policy.ShapingValue] -= l.points
		rewards[policy.OutcomeValue] -= l.points * policy.Scoreboard{}.PointWorth(l.lead, l.seconds)
	}
	return rewards
}
