package league

import (
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env/game"
)

// stakes holds roughly what a roll's success is worth to the roller, in points. policy.Mark sees to the shots.
// A miss that goes out stays with the offense, and a foul helps it, so those two successes cost.
var stakes = [game.RollScramble + 1]float32{
	game.RollPass: 0.8, game.RollDrive: 0.35, game.RollScreen: 0.15, game.RollFake: 0.25, game.RollSteal: 1.1,
	game.RollNoFoul: -0.3, game.RollNoInterception: 0.6, game.RollInBounds: -0.8, game.RollScramble: 1.1,
}

// luck watches the dice of a step, and adds up what the home seat gains from them beyond their odds.
// That averages zero whatever the stakes are, so taking it out of the rewards changes only their noise.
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
	roll.Reroll = game.NoReroll // Each throw is weighed by itself.
	face, surprise := l.game.Face(0, roll), -float32(roll.Chance())
	switch {
	case roll.Need == 0: // The first roll of a scramble: each face moves the odds by one in twenty, while they are open.
		surprise = 0.7 * (float32(face) - 10.5) / 20
	case face >= int(roll.Need):
		surprise++
	}
	l.points += surprise * stakes[roll.Kind] * float32(1-2*int(roll.Seat))
	return 0
}

func (l *luck) takeFrom(rewards [policy.Values]float32) [policy.Values]float32 {
	if l.points != 0 {
		rewards[policy.ShapingValue] -= l.points
		rewards[policy.OutcomeValue] -= l.points * policy.Scoreboard{}.PointWorth(l.lead, l.seconds)
	}
	return rewards
}
