package game

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// hindrance is what a revealed Read, and a Set defense, do to one offensive Action.
type hindrance struct {
	strength       [rules.GuessMove + 1]int
	cancelsDribble bool
	intercepts     bool
	charges        bool
	rebound        int
}

func (g *Game) playOffense(action *rules.Action) {
	g.emit(Event{Kind: EventPlay, Seat: g.Mover, Card: action.Card, Player: g.holder().Place, Hex: g.holder().Hex})
	g.discard(g.Mover, action.Card)
	if g.settle(g.attack(action)) {
		g.await(PhaseDefense, g.defending())
	}
}

// attack plays an offensive Action up to its outcome.
func (g *Game) attack(action *rules.Action) outcome {
	card := &g.Rules.Cards[action.Card]
	g.play = play{card: card, target: action.Target, helper: nobody}
	g.revealRead()
	g.spendSecond()
	end := g.runEffects(card)
	g.clearOneActionModifiers()
	g.Rhythm = g.play.passed
	for slot := range g.defenders().Players {
		g.defenders().Players[slot].Status |= rules.Status(g.play.beaten>>slot&1) * rules.Beaten
	}
	return end
}

func (g *Game) revealRead() {
	if g.Set {
		for guess := range g.play.strength {
			g.play.strength[guess] = g.Rules.Statuses.SetStrength
		}
	}
	if !g.ReadDown {
		return
	}
	g.emit(Event{Kind: EventReveal, Seat: g.defending(), Card: g.Read})
	g.runEffects(&g.Rules.Cards[g.Read])
	g.discard(g.defending(), g.Read)
	g.takeBackRead()
}

func (g *Game) pass(e *rules.Effect) outcome {
	receiver := &g.attackers().Players[g.play.target]
	passer := g.passer(g.Rules, e.Bonus-g.play.strength[rules.GuessPass])
	atRim, guarded := one(receiver.Hex.ToBasket() <= rimDistance), one(g.guardOf(g.Rules, receiver.Hex).present())
	t := g.check(RollPass, g.Possession, passer.need(passer.from.Distance(receiver.Hex), atRim, guarded))
	g.emitThrow(Event{Kind: EventPass, Seat: g.Possession, Player: g.holder().Place, Other: receiver.Place, Hex: receiver.Hex}, t)
	if t.succeeds() {
		g.Ball, g.play.target, g.play.passed = g.play.target, g.Ball, true
		return outcome{kind: goesOn}
	}
	numbers := &g.Rules.Rolls.Pass
	if thief, distance := g.nearestDefender(receiver.Hex); distance <= numbers.StealRange {
		if g.play.intercepts || !g.check(RollNoInterception, g.Possession, numbers.StealUpTo+1).succeeds() {
			return outcome{kind: stolen, defender: thief}
		}
	}
	return outcome{kind: deflected, at: receiver.Hex}
}

func (g *Game) dribble(e *rules.Effect) outcome {
	holder := g.holder()
	if g.play.cancelsDribble && g.guardOf(g.Rules, holder.Hex).present() {
		g.emit(Event{Kind: EventDribbleStopped, Seat: g.Possession, Player: holder.Place})
	} else {
		g.move(g.Possession, holder, g.dribbleEnd(g.Rules, hex.Direction(g.play.target), e.Hexes, g.taken()))
	}
	return outcome{kind: goesOn}
}

func (g *Game) runTeammate(slot uint8, goal hex.Hex, extra int) {
	player := &g.attackers().Players[slot]
	g.move(g.Possession, player, runToward(player.Hex, goal, g.attackerRun(g.Rules, slot)+extra, g.taken()))
}

func (g *Game) drive(e *rules.Effect) outcome {
	driver := g.holder()
	contested := false
	taken := g.taken() // As in runToward, the hexes left behind stay taken.
	for run := g.attackerRun(g.Rules, g.Ball) + e.Hexes; run > 0 && driver.Hex.ToBasket() > rimDistance; run-- {
		by := g.inTheWay(g.Rules, driver.Hex)
		switch {
		case !by.present():
			g.move(g.Possession, driver, driver.Hex.Step(hex.Basket, taken))
			taken = taken.With(driver.Hex)
		case contested:
			return outcome{kind: goesOn}
		default:
			contested = true
			if end := g.driveAt(by, e); end.kind != goesOn {
				return end
			}
		}
	}
	return outcome{kind: goesOn}
}

func (g *Game) driveAt(by guard, e *rules.Effect) outcome {
	numbers := &g.Rules.Rolls.Drive
	if !g.check(RollNoFoul, g.Possession, numbers.FoulUpTo+1).succeeds() {
		return outcome{kind: commonFoul, defender: by.slot()}
	}
	driver, defender := g.holder(), &g.defenders().Players[by.slot()]
	t := g.check(RollDrive, g.Possession, g.driveNeed(g.Rules, by, e.Bonus-g.play.strength[rules.GuessMove]))
	g.emitThrow(Event{Kind: EventDrive, Seat: g.Possession, Player: driver.Place, Other: defender.Place}, t)
	g.rollStamina(g.Possession, driver, g.Rules.Rolls.Stamina.Effort)
	switch {
	case t.succeeds():
		g.beat(by.slot())
		from := driver.Hex
		g.move(g.Possession, driver, defender.Hex)
		g.move(g.defending(), defender, from)
		return outcome{kind: goesOn}
	case g.play.charges:
		return outcome{kind: offensiveFoul, attacker: g.Ball}
	case t.need-t.face >= numbers.StealMargin:
		return outcome{kind: stolen, defender: by.slot()}
	}
	return outcome{kind: stopped}
}

func (g *Game) screen(e *rules.Effect) outcome {
	by := g.guardOf(g.Rules, g.holder().Hex)
	if !by.present() {
		return outcome{kind: goesOn} // An earlier effect of the card has already freed the holder.
	}
	screener, ratings := g.attacker(g.Rules, g.play.target)
	defender := &g.defenders().Players[by.slot()]
	g.runTeammate(g.play.target, defender.Hex, 0)
	event := Event{Kind: EventScreen, Seat: g.Possession, Player: screener.Place, Other: defender.Place}
	if screener.Hex.Distance(defender.Hex) > 1 {
		g.emit(event)
		return outcome{kind: stopped}
	}
	t := g.check(RollScreen, g.Possession, screenNeed(g.Rules, screener, ratings, by.defense(), e.Bonus-g.play.strength[rules.GuessMove]))
	g.emitThrow(event, t)
	switch {
	case t.succeeds():
		g.beat(by.slot())
		return outcome{kind: goesOn}
	case g.play.charges:
		return outcome{kind: offensiveFoul, attacker: g.play.target}
	}
	return outcome{kind: stopped}
}

func (g *Game) fake(e *rules.Effect) outcome {
	by := g.guardOf(g.Rules, g.holder().Hex)
	if !by.present() {
		return outcome{kind: goesOn}
	}
	t := g.check(RollFake, g.Possession, g.fakeNeed(g.Rules, by, e.Bonus-g.play.strength[rules.GuessMove]))
	g.emitThrow(Event{Kind: EventFake, Seat: g.Possession, Player: g.holder().Place, Other: g.defenders().Players[by.slot()].Place}, t)
	if t.succeeds() {
		g.beat(by.slot())
	}
	return outcome{kind: goesOn}
}

func (g *Game) beat(slot uint8) {
	g.play.beaten |= 1 << slot
	g.gain(g.defending(), &g.defenders().Players[slot], rules.Beaten)
}
