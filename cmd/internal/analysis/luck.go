package analysis

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// The terms of a game's luck. Those below otherTerms follow game.RollKind, and shotTerms has one for each of shotViews.
const (
	otherTerms = int(game.RollScramble) + 1 + iota
	rimFoulTerm
	missTerm
	shotTerms
	luckTerms = shotTerms + len(shotViews)
)

// outlook turns a lead into a win chance, taking the final margin as normally distributed.
type outlook struct{ perSecond, atEnd, tilt float64 }

var (
	usualOutlook = outlook{0.33, 1, 0}
	// Shots are most of the luck. A mix of these fits rulesets that score more or less, and sides that are not even.
	shotViews = [...]outlook{{0.33, 4, 0}, {0.15, 1, 0}, {0.33, 1, -0.03}, {0.33, 1, 0.03}}
)

// usualStakes is what each term takes off a score under the standard rules. A trial starts from these, and fits its own.
var usualStakes = [luckTerms]float64{
	game.RollShot: 1.15, game.RollFreeThrow: 1, game.RollPass: 1, game.RollDrive: 0.45, game.RollScreen: 0.15, game.RollFake: 0.2,
	game.RollSteal: 1.4, game.RollStamina: 0.2, game.RollNoFoul: -0.5, game.RollNoInterception: 0.65, game.RollInBounds: -0.65,
	game.RollScramble: 0.95, otherTerms: 0.75, rimFoulTerm: -0.8, missTerm: -0.3,
}

// luckDice rolls a game's dice, and adds up one seat's luck: how far each roll beat its odds, times the win chance
// that hung on it. Each term has mean zero whatever is taken to hang on a roll, so taking it off a score adds no bias.
// Unlike eval's meter it asks no network, and so costs next to nothing.
type luckDice struct {
	game   *game.Game
	seat   uint8
	stream rng.Stream
	terms  [luckTerms]float64
}

// Roll implements game.Dice.
func (d *luckDice) Roll(roll game.Roll) int {
	face, sides := 1+d.stream.IntN(int(roll.Sides)), float64(roll.Sides)
	if roll.Need == 0 {
		if roll.Kind == game.RollScramble {
			d.add(otherTerms, usualOutlook, roll.Seat, (float64(face)-(sides+1)/2)/sides, -0.5, 0.5)
		}
		return face
	}
	surprise := float64(one(face >= int(roll.Need))) - (sides+1-float64(roll.Need))/sides
	if roll.Reroll == game.RerollFailure { // The next throw may undo it.
		surprise *= (float64(roll.Need) - 1) / sides
	}
	term := int(roll.Kind)
	switch {
	case roll.Kind == game.RollShot:
		const afterMiss, afterMake = -0.25, -0.55 // What the ball is then worth, in points.
		for i, view := range shotViews {
			d.add(shotTerms+i, view, roll.Seat, surprise, afterMiss, float64(roll.Points)+afterMake)
		}
		d.add(term, usualOutlook, roll.Seat, surprise, afterMiss, float64(roll.Points)+afterMake)
		term = missTerm
	case roll.Kind == game.RollNoFoul && d.game.Teams[roll.Seat].Players[d.game.Ball].Hex.ToBasket() <= 1:
		term = rimFoulTerm
	}
	d.add(term, usualOutlook, roll.Seat, surprise, -0.5, 0.5)
	return face
}

// add takes the points that the roller has in hand after a failure and after a success.
func (d *luckDice) add(term int, view outlook, roller uint8, surprise, failure, success float64) {
	seconds, sign := float64(d.game.SecondsLeft(d.game.Rules)), float64(2*one(roller == d.seat)-1)
	lead := float64(d.game.Lead(int(roller))) + sign*view.tilt*seconds
	spread := math.Sqrt(2 * (view.perSecond*seconds + view.atEnd))
	d.terms[term] += sign * surprise * (math.Erf((lead+success)/spread) - math.Erf((lead+failure)/spread)) / 2
}
