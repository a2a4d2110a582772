package game

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// play is one Action while its effects run.
type play struct {
	hindrance
	card *rules.Card
	// target is a direction, a defender or the teammate: after a pass, the player who threw it.
	target uint8
	passed bool
	// beaten has a bit for each defender who stays Beaten for the next Action, and helper is the one who has run.
	beaten, helper uint8
}

// effects plays each kind of effect as a part of g.play. All else about it is in env/rules/effects.go.
var effects = [...]func(g *Game, e *rules.Effect) outcome{
	rules.Shoot:   (*Game).shoot,
	rules.Pass:    (*Game).pass,
	rules.Dribble: (*Game).dribble,
	rules.Drive:   (*Game).drive,
	rules.Screen:  (*Game).screen,
	rules.Fake:    (*Game).fake,
	rules.Help:    (*Game).help,
	rules.Steal:   (*Game).steal,
	rules.Foul:    (*Game).foul,
	rules.Cut: func(g *Game, e *rules.Effect) outcome {
		g.runTeammate(g.play.target, hex.Basket, e.Hexes)
		return outcome{kind: goesOn}
	},
	rules.Clear: func(g *Game, e *rules.Effect) outcome {
		if !g.play.card.Defensive {
			g.holder().Status &^= e.Statuses
		}
		if target := g.play.card.Target; target == rules.TargetTeammate || target == rules.TargetDefender {
			g.Teams[g.Mover].Players[g.play.target].Status &^= e.Statuses
		}
		return outcome{kind: goesOn}
	},
	// A Read is played when it is turned up, as the start of the offense's Action.
	rules.Read: func(g *Game, e *rules.Effect) outcome {
		h := &g.play.hindrance
		h.strength[e.Guess] += e.Strength
		h.cancelsDribble = h.cancelsDribble || e.Guess == rules.GuessMove
		h.intercepts, h.charges, h.rebound = h.intercepts || e.Intercepts, h.charges || e.Charges, h.rebound+e.Rebound
		return outcome{kind: goesOn}
	},
}

// runEffects plays a card's effects until one ends the Action.
func (g *Game) runEffects(card *rules.Card) (end outcome) {
	for i := 0; i < len(card.Effects) && end.kind == goesOn; i++ {
		end = effects[card.Effects[i].Kind](g, &card.Effects[i])
	}
	return end
}
