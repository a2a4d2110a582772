package game

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

func (g *Game) playDefense(action *rules.Action) {
	card := g.Rules.Played(action)
	if card.FaceDown {
		g.Read, g.ReadMode, g.ReadDown = action.Card, action.Mode(), true
		g.emit(Event{Kind: EventRead, Seat: g.Mover, Card: action.Card, Mode: action.Mode()})
		g.finishSecond(0)
		return
	}
	if !card.IsReaction() {
		g.emit(Event{Kind: EventDefend, Seat: g.Mover, Card: action.Card, Mode: action.Mode()})
		g.discard(g.Mover, action.Card)
	}
	if g.settle(g.defend(card, action)) {
		g.proceed()
	}
}

// defend plays an open defensive Action up to its outcome.
func (g *Game) defend(card *rules.Card, action *rules.Action) outcome {
	g.begin(g.defending(), card, action)
	if g.play.then = secondEnds; card.IsFree() {
		g.play.then = defenseActsAgain
		g.ongoing[g.defending()].Free++
	}
	return g.perform()
}

func (g *Game) help(e *rules.Effect) outcome {
	slot := *g.play.chosen(e, rules.TargetDefender)
	g.play.helpers |= 1 << slot
	player, ratings := g.defender(g.Rules, slot)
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
	if to := goalOf(e); to == block.ToBasket {
		goal = hex.Basket
	} else if to == block.ToTheBall {
		goal = g.holder().Hex
	}
	g.move(g.defending(), player, runToward(player.Hex, goal, length+e.Hexes, g.taken()))
	return outcome{kind: goesOn}
}

func (g *Game) steal(effect *rules.Effect) outcome {
	slot := *g.play.chosen(effect, rules.TargetDefender)
	player := &g.defenders().Players[slot]
	if player.has(rules.Beaten) || player.Hex.Distance(g.holder().Hex) > 1 {
		return outcome{kind: goesOn}
	}
	_, holder := g.attacker(g.Rules, g.Ball)
	c := contest{roll: block.Steal, parties: g.challenging(slot)}
	g.open(&c, effect)
	if g.Ledger != nil {
		g.explainSteal(effect, slot)
	}
	t := g.try(&c, Roll{Kind: RollSteal, Seat: g.defending()}, stealNeed(g.Rules, holder, g.defenseOf(g.Rules, slot)+effect.Bonus+c.bonus))
	g.report(&c, Event{Kind: EventReach, Seat: g.defending(), Player: player.Place, Other: g.holder().Place}, t)
	g.play.closing = t.succeeds()
	g.close(&c, t)
	g.rollStamina(g.defending(), slot, g.Rules.Rolls.Stamina.Effort)
	switch {
	case t.succeeds():
		return outcome{kind: stolen, defender: slot}
	case t.face <= g.Rules.Rolls.Steal.FoulUpTo:
		return outcome{kind: commonFoul, defender: slot}
	case !effect.Safe:
		g.gain(g.defending(), slot, rules.Beaten)
	}
	return outcome{kind: goesOn}
}

// challenging returns the parties of what a defender does to the Ball Handler.
func (b *Board) challenging(defender uint8) parties {
	return parties{actor: person(b.defending(), defender), facing: person(b.Possession, b.Ball)}
}

// foul is committed by the ball's defender, or else the nearest.
func (g *Game) foul(*rules.Effect) outcome {
	slot, _ := g.nearestDefender(g.holder().Hex)
	if by := g.guardOf(g.Rules, g.holder().Hex); by.present() {
		slot = by.slot()
	}
	return outcome{kind: commonFoul, defender: slot}
}
