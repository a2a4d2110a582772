package game

import "github.com/halfcourt-rl/halfcourt/env/rules"

// Forecast is a Preview for bots that look at every legal action: the odds in sum, and the board on which the
// offense will next act. It reads only the View. Reuse one to avoid allocation.
type Forecast struct {
	Odds Odds
	// GoesOn tells whether the offense will have a live ball. Only then do Board and Facts count.
	GoesOn bool
	Facts  Facts

	scout *Scout
	game  Game
	// reached is the chance of getting to the next roll, and fouled that of a foul just before it.
	reached, fouled float32
}

// Odds are those of one Action, without any face-down Read.
type Odds struct {
	// BadPass and BadMove are the chances that it fails at a pass, and at a drive, screen or fake.
	BadPass, BadMove float32
	// Foul is the chance of a foul by the defense, and Steal that of a steal that the defense tries for.
	Foul, Steal float32
	// Shot is the expected points, Free Throws included, and Points what the shot is for.
	Shot   float32
	Points uint8
	// Awarded is the expected points of the Free Throws that effects award, less the rival's.
	Awarded float32
	// Covered tells whether a defender is near enough to the shot for a Read to count.
	Covered bool
}

// NewForecast returns a Forecast for the Scout's ruleset. It is not safe for concurrent use.
func (s *Scout) NewForecast() *Forecast {
	f := &Forecast{scout: s}
	f.game = Game{Rules: s.rules, Dice: (*forecastDice)(f)}
	return f
}

// Board returns the board that was last forecast.
func (f *Forecast) Board() *Board { return &f.game.Board }

func (f *Forecast) start(v *View) *Game {
	f.Odds, f.reached, f.fouled = Odds{}, 1, 0
	*f.game.plain() = *v.plain()
	f.game.Rules = f.scout.Rules(v)
	if f.game.Rules.Book.Used {
		f.game.ongoing = v.ongoing
		v.layCards(&f.game)
		v.imagine(&f.game)
		f.game.Rules, f.game.play = f.scout.Rules(v), play{aims: noAims}
	}
	f.game.takeBackRead()
	return &f.game
}

// Play forecasts a legal card or Fundamental. The offense's rolls succeed and a steal fails, and then
// the defenders take their Scheme's step, unless the offense acts again.
func (f *Forecast) Play(v *View, action *rules.Action) {
	g := f.start(v)
	var end outcome
	card := g.Rules.Played(action)
	if g.Rules.Book.Used && !card.IsReaction() {
		g.discard(g.Mover, action.Card)
	}
	if card.Defensive {
		end = g.defend(card, action)
	} else {
		end = g.attack(card, action)
		g.endAction()
	}
	if f.GoesOn = end.kind <= stopped; f.GoesOn && card.IsFree() && !card.Defensive {
		f.read()
	} else if f.GoesOn {
		f.step(g.play.helpers)
	} else if end.kind == commonFoul {
		f.Odds.Foul = 1 - f.Odds.Steal
	}
}

// Wait forecasts a second in which the defense does nothing in the open.
func (f *Forecast) Wait(v *View) {
	f.start(v)
	f.step(0)
}

func (f *Forecast) step(helpers uint8) {
	if g := &f.game; !g.OnBreak {
		g.schemeStep(helpers)
	} else if g.BreakClock == 0 {
		g.restartShotClock()
	}
	f.read()
}

// SetUp forecasts a seat's next Half-Court Offense, in an Offensive Scheme and against a Defensive one.
func (f *Forecast) SetUp(v *View, seat, offense, defense uint8) {
	g := f.start(v)
	g.stopPlay(seat)
	g.attackers().Offense, g.defenders().Defense = offense, defense
	g.enterHalfCourt()
	f.read()
}

func (f *Forecast) read() {
	f.GoesOn = true
	f.scout.facts(f.game.Rules, &f.game.Board, &f.Facts)
}

// forecastDice sums up the odds of each roll.
type forecastDice Forecast

func (d *forecastDice) Roll(roll Roll) int {
	if roll.Reroll == Rerolled { // The first throw has the odds of both.
		return forecastFace(roll)
	}
	g, chance, fouled := &d.game, rerolled(roll.Reroll, d.scout.chance(int(roll.Need))), d.fouled
	d.fouled = 0
	switch roll.Kind {
	case RollFreeThrow: // Only an effect awards one here.
		d.Odds.Awarded, d.fouled = d.Odds.Awarded+d.reached*chance*float32(1-2*int(roll.Seat^g.Mover)), fouled
	case RollPass:
		d.Odds.BadPass, d.reached = d.Odds.BadPass+d.reached*(1-chance), d.reached*chance
	case RollDrive, RollScreen, RollFake:
		d.reached *= 1 - fouled
		d.Odds.BadMove, d.reached = d.Odds.BadMove+d.reached*(1-chance), d.reached*chance
	case RollNoFoul:
		d.fouled = 1 - chance
		d.Odds.Foul += d.reached * d.fouled
	case RollShot:
		shooter, freeThrow := g.holder(), d.scout.freeThrow(g.Rules, &g.Board, g.Ball)
		_, distance := g.nearestDefender(shooter.Hex)
		d.Odds.Shot = d.reached * float32(roll.Points) * (chance + fouled*(freeThrow-chance))
		if points := g.Rules.Shots.Points[shotBand(shooter.Hex)]; points != int(roll.Points) { // Extra points bring no Free Throws.
			d.Odds.Shot += d.reached * float32(points-int(roll.Points)) * fouled * freeThrow
		}
		d.reached *= chance
		d.Odds.Points, d.Odds.Covered = roll.Points, distance <= g.Rules.Shots.ReadRange
	case RollSteal:
		foul := float32(g.Rules.Rolls.Steal.FoulUpTo) / d20
		d.Odds.Steal, d.Odds.Foul = d.Odds.Steal+d.reached*chance, d.Odds.Foul+d.reached*foul
		d.reached *= max(0, 1-chance-foul)
	}
	return forecastFace(roll)
}

func forecastFace(roll Roll) int {
	if roll.Kind == RollSteal {
		return max(1, int(roll.Need)-1)
	}
	return int(roll.Sides)
}
