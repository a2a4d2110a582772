package game

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func (g *Game) playDefense(action *rules.Action) {
	card := &g.Rules.Cards[action.Card]
	if card.FaceDown {
		g.Read, g.ReadDown = action.Card, true
		g.emit(Event{Kind: EventRead, Seat: g.Mover, Card: action.Card})
		g.finishSecond(nobody)
		return
	}
	g.emit(Event{Kind: EventDefend, Seat: g.Mover, Card: action.Card})
	g.discard(g.Mover, action.Card)

	if g.settle(g.defend(action)) {
		g.finishSecond(g.play.helper)
	}
}

// defend plays an open defensive Action up to its outcome.
func (g *Game) defend(action *rules.Action) outcome {
	g.play = play{card: &g.Rules.Cards[action.Card], target: action.Target, helper: nobody}
	return g.runEffects(g.play.card)
}

func (g *Game) help(e *rules.Effect) outcome {
	g.play.helper = g.play.target
	player, ratings := g.defender(g.Rules, g.play.helper)
	if player.has(rules.Beaten) {
		return outcome{kind: goesOn}
	}
	numbers := &g.Rules.Rolls.Run
	goal, length := g.holder().Hex, numbers.Help
	if g.OnBreak {
		length = runLength(g.Rules, player, ratings)
		if goal.ToBasket() > numbers.HelpBallWithin {
			goal = hex.Basket
		}
	}
	g.move(g.defending(), player, runToward(player.Hex, goal, length+e.Hexes, g.taken()))
	return outcome{kind: goesOn}
}

func (g *Game) steal(effect *rules.Effect) outcome {
	slot := g.play.target
	player := &g.defenders().Players[slot]
	if player.has(rules.Beaten) || player.Hex.Distance(g.holder().Hex) > 1 {
		return outcome{kind: goesOn}
	}
	_, holder := g.attacker(g.Rules, g.Ball)
	t := g.check(RollSteal, g.defending(), stealNeed(g.Rules, holder, g.defenseOf(g.Rules, slot)+effect.Bonus))
	g.emitThrow(Event{Kind: EventReach, Seat: g.defending(), Player: player.Place, Other: g.holder().Place}, t)
	g.rollStamina(g.defending(), player, g.Rules.Rolls.Stamina.Effort)
	switch {
	case t.succeeds():
		return outcome{kind: stolen, defender: slot}
	case t.face <= g.Rules.Rolls.Steal.FoulUpTo:
		return outcome{kind: commonFoul, defender: slot}
	case !effect.Safe:
		g.gain(g.defending(), player, rules.Beaten)
	}
	return outcome{kind: goesOn}
}

// foul is committed by the ball's defender, or else the nearest.
func (g *Game) foul(*rules.Effect) outcome {
	slot, _ := g.nearestDefender(g.holder().Hex)
	if by := g.guardOf(g.Rules, g.holder().Hex); by.present() {
		slot = by.slot()
	}
	return outcome{kind: commonFoul, defender: slot}
}
