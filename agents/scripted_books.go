package agents

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// This file rates what a designer's cards do besides their rolls and runs. Under a plain ruleset all of it is 0.

// rateBooks is the worth of an Action's bookkeeping, and of what it starts or lays. The chance is that of its rolls.
func (s *scripted) rateBooks(v *game.View, action *rules.Action, chance float32) float32 {
	card := v.Rules.Played(action)
	if !v.Rules.Book.Used || card.Script == nil {
		return 0
	}
	if card.FaceDown {
		return card.Script.Worth
	}
	s.forecast.Play(v, action)
	gains := s.forecast.Gains(v, action)
	worth := block.CardWorth*float32(gains.Cards[0]-gains.Cards[1]) + gains.Form + gains.Running
	if left := actionsToShoot(v); card.Defensive {
		worth += possessionWorth(left) - possessionWorth(left+gains.Seconds)
	}
	if slices.ContainsFunc(card.Effects, func(e rules.Effect) bool { return e.Step != nil && e.Step.AsksAboutRoll }) {
		worth = chance*worth + (1-chance)*card.Script.Risk
	}
	return worth + s.forecast.Odds.Awarded
}

// freeRating puts a free Action that only does good before any other, since the turn is still to come.
func freeRating(gain float32) float32 {
	if gain > 0 {
		return -never/2 + gain
	}
	return never
}

// chanceOf returns the chance that all the rolls of the last preview succeed.
func (s *scripted) chanceOf() float32 {
	chance := 1.0
	for _, roll := range s.preview.Rolls {
		if roll.Kind >= game.RollShot && roll.Kind <= game.RollSteal && roll.Kind != game.RollFreeThrow {
			chance *= roll.Chance()
		}
	}
	return float32(chance)
}

// starAppeal is what a player's abilities and a designer's Statuses count for in a Substitution, in rating points.
func starAppeal(v *game.View, action *rules.Action) float32 {
	const perPoint = 30
	book := &v.Rules.Book
	worth, leaving := book.Teams[v.Rules.Teams[v.Seat].Index].PlayerWorth, v.Teams[v.Seat].Players[action.Target].Place
	own := v.Statuses(v.Seat, int(action.Target)) &^ uint32(rules.AllStatuses())
	return perPoint * (worth[action.Choice] - worth[leaving] - book.WorthOf(own))
}

// schemeAppeal is what the abilities of a change of Scheme count for.
func schemeAppeal(schemes []block.Holder, to, from uint8) float32 {
	const perPoint = 10
	return perPoint * (schemes[to].Worth - schemes[from].Worth)
}
