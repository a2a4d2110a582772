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

// attack is one offensive Action while its effects run.
type attack struct {
	hindrance
	// target is a direction, or the teammate: after a pass, the player who threw it.
	target uint8
	passed bool
	// beaten has a bit for each defender who stays Beaten for the next Action.
	beaten uint8
}

func (g *Game) playOffense(action *rules.Action) {
	card := &g.Rules.Cards[action.Card]
	g.emit(Event{Kind: EventPlay, Seat: g.Mover, Card: action.Card, Player: g.holder().Place, Hex: g.holder().Hex})
	g.discard(g.Mover, action.Card)
	a := attack{hindrance: g.revealRead(), target: action.Target}
	g.spendSecond()

	end := outcome{kind: goesOn}
	for i := 0; i < len(card.Effects) && end.kind == goesOn; i++ {
		end = g.attackWith(card, &card.Effects[i], &a)
	}

	g.clearOneActionModifiers()
	g.Rhythm = a.passed
	for slot := range g.defenders().Players {
		g.defenders().Players[slot].Status |= rules.Status(a.beaten>>slot&1) * rules.Beaten
	}
	if g.settle(end) {
		g.await(PhaseDefense, g.defending())
	}
}

func (g *Game) revealRead() (h hindrance) {
	if g.Set {
		for guess := range h.strength {
			h.strength[guess] = g.Rules.Statuses.SetStrength
		}
	}
	if !g.ReadDown {
		return h
	}
	g.emit(Event{Kind: EventReveal, Seat: g.defending(), Card: g.Read})
	for i := range g.Rules.Cards[g.Read].Effects {
		read := &g.Rules.Cards[g.Read].Effects[i]
		h.strength[read.Guess] += read.Strength
		h.cancelsDribble = h.cancelsDribble || read.Guess == rules.GuessMove
		h.intercepts = h.intercepts || read.Intercepts
		h.charges = h.charges || read.Charges
		h.rebound += read.Rebound
	}
	g.discard(g.defending(), g.Read)
	g.takeBackRead()
	return h
}

func (g *Game) attackWith(card *rules.Card, effect *rules.Effect, a *attack) outcome {
	switch effect.Kind {
	case rules.Shoot:
		return g.shoot(effect.Bonus, &a.hindrance)
	case rules.Pass:
		return g.pass(effect.Bonus, a)
	case rules.Drive:
		return g.drive(effect, a)
	case rules.Screen:
		return g.screen(effect.Bonus, a)
	case rules.Fake:
		g.fake(effect.Bonus, a)
	case rules.Dribble:
		g.dribble(effect.Hexes, a)
	case rules.Cut:
		g.runTeammate(a.target, hex.Basket, effect.Hexes)
	case rules.Clear:
		g.holder().Status &^= effect.Statuses
		if card.Target == rules.TargetTeammate {
			g.attackers().Players[a.target].Status &^= effect.Statuses
		}
	}
	return outcome{kind: goesOn}
}

func (g *Game) pass(bonus int, a *attack) outcome {
	receiver := &g.attackers().Players[a.target]
	passer := g.passer(g.Rules, bonus-a.strength[rules.GuessPass])
	t := g.check(RollPass, g.Possession, passer.need(g.Rules, receiver.Hex, g.guardOf(g.Rules, receiver.Hex).present()))
	g.emitThrow(Event{Kind: EventPass, Seat: g.Possession, Player: g.holder().Place, Other: receiver.Place, Hex: receiver.Hex}, t)
	if t.succeeds() {
		g.Ball, a.target, a.passed = a.target, g.Ball, true
		return outcome{kind: goesOn}
	}
	numbers := &g.Rules.Rolls.Pass
	if thief, distance := g.nearestDefender(receiver.Hex); distance <= numbers.StealRange {
		if a.intercepts || !g.check(RollNoInterception, g.Possession, numbers.StealUpTo+1).succeeds() {
			return outcome{kind: stolen, defender: thief}
		}
	}
	return outcome{kind: deflected, at: receiver.Hex}
}

func (g *Game) dribble(hexes int, a *attack) {
	holder := g.holder()
	if a.cancelsDribble && g.guardOf(g.Rules, holder.Hex).present() {
		g.emit(Event{Kind: EventDribbleStopped, Seat: g.Possession, Player: holder.Place})
		return
	}
	g.move(g.Possession, holder, g.dribbleEnd(g.Rules, hex.Direction(a.target), hexes, g.taken()))
}

func (g *Game) runTeammate(slot uint8, goal hex.Hex, extra int) {
	player := &g.attackers().Players[slot]
	g.move(g.Possession, player, runToward(player.Hex, goal, g.attackerRun(g.Rules, slot)+extra, g.taken()))
}

func (g *Game) drive(effect *rules.Effect, a *attack) outcome {
	driver := g.holder()
	contested := false
	taken := g.taken() // As in runToward, the hexes left behind stay taken.
	for run := g.attackerRun(g.Rules, g.Ball) + effect.Hexes; run > 0 && driver.Hex.ToBasket() > rimDistance; run-- {
		by := g.inTheWay(g.Rules, driver.Hex)
		switch {
		case !by.present():
			g.move(g.Possession, driver, driver.Hex.Step(hex.Basket, taken))
			taken = taken.With(driver.Hex)
		case contested:
			return outcome{kind: goesOn}
		default:
			contested = true
			if end := g.driveAt(by, effect.Bonus, a); end.kind != goesOn {
				return end
			}
		}
	}
	return outcome{kind: goesOn}
}

func (g *Game) driveAt(by guard, bonus int, a *attack) outcome {
	numbers := &g.Rules.Rolls.Drive
	if !g.check(RollNoFoul, g.Possession, numbers.FoulUpTo+1).succeeds() {
		return outcome{kind: commonFoul, defender: by.slot()}
	}
	driver, defender := g.holder(), &g.defenders().Players[by.slot()]
	t := g.check(RollDrive, g.Possession, g.driveNeed(g.Rules, by, bonus-a.strength[rules.GuessMove]))
	g.emitThrow(Event{Kind: EventDrive, Seat: g.Possession, Player: driver.Place, Other: defender.Place}, t)
	g.rollStamina(g.Possession, driver, g.Rules.Rolls.Stamina.Effort)
	switch {
	case t.succeeds():
		g.beat(by.slot(), a)
		from := driver.Hex
		g.move(g.Possession, driver, defender.Hex)
		g.move(g.defending(), defender, from)
		return outcome{kind: goesOn}
	case a.charges:
		return outcome{kind: offensiveFoul, attacker: g.Ball}
	case t.need-t.face >= numbers.StealMargin:
		return outcome{kind: stolen, defender: by.slot()}
	}
	return outcome{kind: stopped}
}

func (g *Game) screen(bonus int, a *attack) outcome {
	by := g.guardOf(g.Rules, g.holder().Hex)
	if !by.present() {
		return outcome{kind: goesOn} // An earlier effect of the card has already freed the holder.
	}
	screener, ratings := g.attacker(g.Rules, a.target)
	defender := &g.defenders().Players[by.slot()]
	g.runTeammate(a.target, defender.Hex, 0)
	event := Event{Kind: EventScreen, Seat: g.Possession, Player: screener.Place, Other: defender.Place}
	if screener.Hex.Distance(defender.Hex) > 1 {
		g.emit(event)
		return outcome{kind: stopped}
	}
	t := g.check(RollScreen, g.Possession, screenNeed(g.Rules, screener, ratings, by.defense(), bonus-a.strength[rules.GuessMove]))
	g.emitThrow(event, t)
	switch {
	case t.succeeds():
		g.beat(by.slot(), a)
		return outcome{kind: goesOn}
	case a.charges:
		return outcome{kind: offensiveFoul, attacker: a.target}
	}
	return outcome{kind: stopped}
}

func (g *Game) fake(bonus int, a *attack) {
	by := g.guardOf(g.Rules, g.holder().Hex)
	if !by.present() {
		return
	}
	t := g.check(RollFake, g.Possession, g.fakeNeed(g.Rules, by, bonus-a.strength[rules.GuessMove]))
	g.emitThrow(Event{Kind: EventFake, Seat: g.Possession, Player: g.holder().Place, Other: g.defenders().Players[by.slot()].Place}, t)
	if t.succeeds() {
		g.beat(by.slot(), a)
	}
}

func (g *Game) beat(slot uint8, a *attack) {
	a.beaten |= 1 << slot
	g.gain(g.defending(), &g.defenders().Players[slot], rules.Beaten)
}
