// Package luck weighs a throw against its odds. That averages zero whatever the stakes are, so taking it out of a
// result changes only the result's noise.
package luck

import "github.com/halfcourt-rl/halfcourt/env/game"

// stakes holds roughly what a roll's success is worth to the roller, in points.
// A miss that goes out stays with the offense, and a foul helps it, so those two successes cost.
var stakes = [game.RollScramble + 1]float32{
	game.RollPass: 0.8, game.RollDrive: 0.35, game.RollScreen: 0.15, game.RollFake: 0.25, game.RollSteal: 1.1,
	game.RollNoFoul: -0.3, game.RollNoInterception: 0.6, game.RollInBounds: -0.8, game.RollScramble: 1.1,
}

// reboundWorth is what is left to the offense after a miss.
const reboundWorth = 0.3

// Of returns the points that a face gives the home seat beyond the odds.
func Of(roll game.Roll, face int) float32 {
	switch roll.Kind {
	case game.RollShot:
		return weigh(roll, face, float32(roll.Points)-reboundWorth)
	case game.RollFreeThrow:
		return weigh(roll, face, float32(roll.Points))
	}
	return BesidesShots(roll, face)
}

// BesidesShots is Of with 0 for a shot or a Free Throw.
func BesidesShots(roll game.Roll, face int) float32 { return weigh(roll, face, stakes[roll.Kind]) }

func weigh(roll game.Roll, face int, stake float32) float32 {
	roll.Reroll = game.NoReroll // Each throw is weighed by itself.
	surprise := -float32(roll.Chance())
	switch {
	case roll.Need == 0: // The first roll of a scramble: each face moves the odds by one in twenty, while they are open.
		surprise = 0.7 * (float32(face) - 10.5) / 20
	case face >= int(roll.Need):
		surprise++
	}
	return surprise * stake * float32(1-2*int(roll.Seat))
}
