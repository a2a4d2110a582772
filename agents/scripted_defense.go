package agents

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func (s *scripted) defend(turn *Turn) int {
	v := &turn.View
	// Every Read leaves the same board, so one preview serves them all.
	board := threatsOf(v, &s.now, true)
	for _, action := range turn.Legal {
		if v.Rules.Played(&v.Rules.Actions[action]).FaceDown {
			board = s.threatsAfter(v, action)
			break
		}
	}
	left := actionsToShoot(v)
	odds, guess := s.guess(board, left)
	onCourt := func(action int, card *rules.Card) float32 {
		switch {
		case card.FaceDown:
			return rateRead(card, guess, odds)
		case hasEffect(card, rules.Foul):
			return rateFoul(v)
		case card.Script != nil && !card.Script.OnCourt:
			return 0
		}
		after := s.threatsAfter(v, action)
		for _, roll := range s.preview.Rolls {
			if roll.Kind == game.RollSteal {
				return rateSteal(v, card, float32(roll.Chance()), danger(board, left)+stealBonus)
			}
		}
		return helpWeight * (danger(board, left) - danger(after, left))
	}
	return best(turn, func(action int) float32 {
		a := &v.Rules.Actions[action]
		card := v.Rules.Played(a)
		rating := onCourt(action, card) - cardCost(v, card, defenseCardCost)
		if card.Script != nil {
			rating += s.rateBooks(v, a, 1)
		}
		if card.IsFree() {
			return freeRating(rating)
		}
		return rating
	})
}

// threatsAfter returns none if the action ends the possession.
func (s *scripted) threatsAfter(v *game.View, action int) threats {
	s.tryOut(v, action)
	s.lookAfter(v.Seat)
	if s.after.Phase > game.PhaseDefense || s.after.Possession != v.Possession {
		return threats{}
	}
	return threatsOf(&s.after, &s.next, false)
}

// danger is what the offense can expect from its best threat, or from playing on.
func danger(t threats, left int) float32 {
	if left <= 1 {
		return t[rules.GuessShot] * float32(left)
	}
	return max(t[rules.GuessShot], t[rules.GuessPass]-passDiscount, t[rules.GuessMove]-driveDiscount, possessionWorth(left-1))
}

// guess draws the kind of roll to expect, and returns its odds. Drawing keeps the Reads mixed.
func (s *scripted) guess(t threats, left int) (float32, rules.Guess) {
	if left <= 1 {
		return 0.9, rules.GuessShot
	}
	t[rules.GuessPass] += passLean
	t[rules.GuessMove] += moveLean
	var total float32
	for kind, threat := range t {
		t[kind] = float32(math.Exp(float64(guessSharpness * threat)))
		total += t[kind]
	}
	draw, kind := total*s.stream.Float32(), rules.GuessShot
	for ; kind < rules.GuessMove && draw >= t[kind]; kind++ {
		draw -= t[kind]
	}
	return t[kind] / total, kind
}

func rateRead(card *rules.Card, guess rules.Guess, odds float32) (worth float32) {
	for i := range card.Effects {
		if read := &card.Effects[i]; read.Kind == rules.Read && read.Guess == guess {
			strength := float32(read.Strength) + float32(read.Rebound)/5
			if read.Intercepts || read.Charges {
				strength += 3
			}
			worth += odds * strength * threats{perShotStrength, perPassStrength, perMoveStrength}[guess]
		}
	}
	return worth
}

func inBonus(v *game.View) bool { return int(v.Teams[v.Seat].Fouls) >= v.Rules.Core.BonusFouls }

// rateFoul fouls only to stop a leading rival from running out the game.
func rateFoul(v *game.View) float32 {
	lead, seconds := v.Lead(v.Seat), v.SecondsLeft(v.Rules)
	if lead < 0 && lead >= -catchUpLead && seconds > 1 && seconds <= int(v.ShotClock) {
		return -never
	}
	return never
}

func rateSteal(v *game.View, card *rules.Card, chance, danger float32) float32 {
	fouls := float32(v.Rules.Rolls.Steal.FoulUpTo) / 20
	worth := chance*danger - fouls*foulCost
	if inBonus(v) {
		worth = chance*danger - fouls*bonusFoulCost
	}
	for i := range card.Effects {
		if effect := &card.Effects[i]; effect.Kind == rules.Steal && !effect.Safe {
			worth -= (1 - chance - fouls) * beatenCost
		}
	}
	return worth
}
