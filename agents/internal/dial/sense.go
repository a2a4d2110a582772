package dial

import "github.com/halfcourt-rl/halfcourt/env/rules"

// This file holds what no person would play, however weak or set in their ways.

// The limits lie between the chances that a d20 gives, so that rounding decides nothing.
const (
	// farthest is the last band of shots, which is far beyond the standard arc.
	farthest = rules.ShotDistances - 1
	// A shot must fall at least this often, and one from farthest more often still.
	leastShotChance, leastFarShotChance = 0.14, 0.34
	// mostBadPass is the highest chance of failing at which a pass is thrown.
	mostBadPass = 0.36
	// foulingClocks is the number of Shot Clocks before the end from which a trailing coach may foul.
	foulingClocks = 2
	// easyBasket is the worth of a shot that a foul may prevent.
	easyBasket = 1.49
)

func (o *option) isSenseless() bool {
	switch {
	case !o.open:
		return false
	case o.card.Defensive:
		return o.profile.Fouls > 0 && !o.foulHasAPoint()
	case o.forecast.Odds.BadPass > mostBadPass:
		return true
	case o.shoots():
		return secondsToShoot(o.view) > 1 && o.isHeave()
	}
	return o.retreats()
}

func (o *option) isHeave() bool {
	odds := &o.forecast.Odds
	chance := odds.Shot / float32(odds.Points)
	return chance < leastShotChance || o.to() >= farthest && chance < leastFarShotChance
}

// retreats reports whether the ball goes away from the basket for no better shot. A pass may, as far as the arc.
func (o *option) retreats() bool {
	if !o.forecast.GoesOn || o.to() <= o.from() {
		return false
	}
	if o.profile.Rolls[rules.GuessPass] > 0 {
		return o.to() > farthest
	}
	return o.to() >= farthest || o.forecast.Facts.Attackers[o.forecast.Board().Ball].Shot <= o.now.Attackers[o.view.Ball].Shot
}

// foulHasAPoint allows a foul that stops the clock for a trailing team, or an easy basket without giving Free Throws.
func (o *option) foulHasAPoint() bool {
	v, r := o.view, o.view.Rules
	if v.Lead(v.Seat) < 0 && v.SecondsLeft(r) <= foulingClocks*r.Core.ShotClock {
		return true
	}
	return int(v.Teams[v.Seat].Fouls) < r.Core.BonusFouls && secondsToShoot(v) > 0 && o.now.Attackers[v.Ball].Shot >= easyBasket
}
