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

	helper := uint8(nobody)
	end := outcome{kind: goesOn}
	for i := 0; i < len(card.Effects) && end.kind == goesOn; i++ {
		switch effect := &card.Effects[i]; effect.Kind {
		case rules.Clear:
			g.defenders().Players[action.Target].Status &^= effect.Statuses
		case rules.Help:
			g.help(action.Target, effect.Hexes)
			helper = action.Target
		case rules.Steal:
			end = g.steal(action.Target, effect)
		case rules.Foul:
			end = outcome{kind: commonFoul, defender: g.fouler()}
		}
	}
	if g.settle(end) {
		g.finishSecond(helper)
	}
}

func (g *Game) help(slot uint8, extra int) {
	player, ratings := g.defender(g.Rules, slot)
	if player.has(rules.Beaten) {
		return
	}
	numbers := &g.Rules.Rolls.Run
	goal, length := g.holder().Hex, numbers.Help
	if g.OnBreak {
		length = runLength(g.Rules, player, ratings)
		if goal.ToBasket() > numbers.HelpBallWithin {
			goal = hex.Basket
		}
	}
	g.move(g.defending(), player, runToward(player.Hex, goal, length+extra, g.taken()))
}

func (g *Game) steal(slot uint8, effect *rules.Effect) outcome {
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

// fouler returns the defender who commits a deliberate foul.
func (g *Game) fouler() uint8 {
	if by := g.guardOf(g.Rules, g.holder().Hex); by.present() {
		return by.slot()
	}
	slot, _ := g.nearestDefender(g.holder().Hex)
	return slot
}
