package game

import (
	"cmp"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// play is one Step while it runs, which is most often an Action.
type play struct {
	hindrance
	card *rules.Card
	// seat is the coach whose card it is.
	seat uint8
	// aims holds the targets. After a pass, the one that was the receiver is the player who threw it.
	aims   aims
	passed bool
	// beaten has a bit for each defender who stays Beaten for the next Action, and helpers for each who has run.
	beaten, helpers uint8
	then            sequel

	// attacking is set during an offensive Action, and spent is 1 if that has taken a second.
	attacking bool
	spent     uint8
	// closing is set while a Possession is about to end.
	closing bool
	// chain counts the triggers under way, and firings all that have fired.
	chain, firings uint8
	// statusChanged and secondsGained tell a Forecast what bookkeeping has done.
	statusChanged bool
	secondsGained int16
	// last and parties are those of the last roll.
	last    throw
	parties parties
}

var noAims = aims{nobody, nobody, nobody, nobody, nobody, nobody}

func (p *play) begin(seat uint8, card *rules.Card, action *rules.Action) {
	*p = play{}
	p.card, p.seat, p.aims = card, seat, noAims
	p.aims[card.Target], p.aims[card.Second] = action.Target, action.Second()
}

// chosen returns the slot of the coach's own player who acts in an effect.
func (p *play) chosen(e *rules.Effect, usual rules.Target) *uint8 {
	if e.Step != nil && e.Step.Who == block.Second {
		usual = rules.TargetOther
	}
	return &p.aims[usual]
}

func goalOf(e *rules.Effect) block.Goal {
	if e.Step == nil {
		return block.UsualGoal
	}
	return e.Step.To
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
	rules.Cut:     (*Game).cut,
	rules.Clear: func(g *Game, e *rules.Effect) outcome {
		if e.Step != nil {
			return g.keepBooks(e)
		}
		if !g.play.card.Defensive {
			g.holder().Status &^= e.Statuses
		}
		if slot := min(g.play.aims[rules.TargetTeammate], g.play.aims[rules.TargetDefender]); slot != nobody {
			g.Teams[g.play.seat].Players[slot].Status &^= e.Statuses
		}
		return outcome{kind: goesOn}
	},
	// A face-down Read is played when it is turned up, as the start of the offense's Action.
	rules.Read: func(g *Game, e *rules.Effect) outcome {
		if g.play.attacking {
			g.play.add(e)
		} else {
			g.openRead.add(e)
		}
		return outcome{kind: goesOn}
	},
	rules.Give: (*Game).keepBooks, rules.DrawCards: (*Game).keepBooks, rules.DiscardCards: (*Game).keepBooks,
	rules.MoveCards: (*Game).keepBooks, rules.ChangeClock: (*Game).keepBooks, rules.AwardFreeThrows: (*Game).keepBooks,
}

// cardMoment returns the present moment as the running card sees it.
func (g *Game) cardMoment() moment {
	m := g.moment(g.play.seat, 0, parties{})
	m.self, m.parties = m.performer(), g.play.parties
	return m
}

func (g *Game) keepBooks(e *rules.Effect) outcome {
	m, last, of := g.cardMoment(), g.play.last, g.play.parties
	g.do(e.Step, &m)
	g.play.last, g.play.parties = last, of // A Free Throw that it awards is not the Action's roll.
	return outcome{kind: goesOn}
}

// runEffects plays the running card's effects until one ends the Action.
func (g *Game) runEffects() (end outcome) {
	card := g.play.card
	if card.Script != nil {
		return g.runScript(card)
	}
	for i := 0; i < len(card.Effects) && end.kind == goesOn; i++ {
		end = effects[card.Effects[i].Kind](g, &card.Effects[i])
	}
	return end
}

// runScript also plays the bookkeeping that directly follows the effect that ended the Action: all of it
// after a shot, a steal or a foul, and else what asks about the roll.
func (g *Game) runScript(card *rules.Card) (end outcome) {
	for _, a := range card.Script.Abilities {
		m := g.cardMoment()
		if a.By.Chosen() {
			m.self = m.people(a.By)
		}
		if entry := g.start(a, g.play.seat, m.self); card.FaceDown && a.Lasts.Unit == block.Actions && entry.Left > 0 {
			entry.Left-- // The Action that turns a Read up is the first of its span.
		}
	}
	finished := false
	for i := range card.Effects {
		e := &card.Effects[i]
		step := cmp.Or(e.Step, &plainStep)
		if end.kind != goesOn && !e.Kind.IsBookkeeping() {
			break
		}
		if end.kind != goesOn && !finished && !step.AsksAboutRoll {
			continue
		}
		if step.If != nil {
			if m := g.cardMoment(); !m.holds(step.If) {
				continue
			}
		}
		if result := effects[e.Kind](g, e); result.kind != goesOn {
			end, finished = result, e.Kind == rules.Shoot || e.Kind == rules.Steal || e.Kind == rules.Foul
		}
	}
	return end
}

var plainStep block.Step
