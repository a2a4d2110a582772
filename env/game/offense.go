package game

import (
	"cmp"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// hindrance is what a revealed Read, and a Set defense, do to one offensive Action.
type hindrance struct {
	Strength                            [rules.GuessMove + 1]uint8
	CancelsDribble, Intercepts, Charges bool
	Rebound                             int8
}

func (h *hindrance) add(e *rules.Effect) {
	h.Strength[e.Guess] += uint8(e.Strength)
	h.CancelsDribble = h.CancelsDribble || e.Guess == rules.GuessMove
	h.Intercepts, h.Charges, h.Rebound = h.Intercepts || e.Intercepts, h.Charges || e.Charges, h.Rebound+int8(e.Rebound)
}

func (h *hindrance) on(guess rules.Guess) int { return int(h.Strength[guess]) }

func (g *Game) playOffense(action *rules.Action) {
	card := g.Rules.Played(action)
	if !card.IsReaction() {
		g.emit(Event{Kind: EventPlay, Seat: g.Mover, Card: action.Card, Mode: action.Mode(), Player: g.holder().Place, Hex: g.holder().Hex})
		g.discard(g.Mover, action.Card)
	}
	live := g.settle(g.attack(card, action))
	if g.endAction(); live {
		g.proceed()
	}
}

// attack plays an offensive Action up to its outcome. A free one of only bookkeeping leaves Reads and all else for the next.
func (g *Game) attack(card *rules.Card, action *rules.Action) outcome {
	g.begin(g.Possession, card, action)
	if card.IsFree() {
		g.play.then = offenseActs
		if g.ongoing[g.Possession].Free++; !card.Script.OnCourt {
			return g.perform()
		}
	}
	if g.play.attacking = true; g.Rules.Book.Used {
		g.countAction()
	}
	if g.ReadDown {
		g.emit(Event{Kind: EventReveal, Seat: g.defending(), Card: g.Read, Mode: g.ReadMode})
	}
	if !card.IsFree() {
		g.spendSecond()
	}
	g.revealRead()
	end := g.perform()
	g.clearOneActionModifiers()
	g.Rhythm = g.play.passed
	for slot := range g.defenders().Players {
		g.defenders().Players[slot].Status |= rules.Status(g.play.beaten>>slot&1) * rules.Beaten
	}
	return end
}

// begin lays a reaction at once, before a Read that is turned up can have it discarded from the hand.
func (g *Game) begin(seat uint8, card *rules.Card, action *rules.Action) {
	if g.play.begin(seat, card, action); card.IsReaction() {
		g.lay(seat, action)
	}
}

// perform plays the running card. A reaction has nothing to do yet.
func (g *Game) perform() outcome {
	if g.play.card.IsReaction() {
		return outcome{kind: goesOn}
	}
	if !g.play.card.Fundamental {
		g.announce(block.PlaysCard, teamOf(g.play.seat), 0)
	}
	return g.runEffects()
}

func (g *Game) revealRead() {
	if g.Ledger != nil {
		g.noteReads()
	}
	g.play.hindrance, g.openRead = g.openRead, hindrance{}
	if g.Set {
		for guess := range g.play.Strength {
			g.play.Strength[guess] += uint8(g.Rules.Statuses.SetStrength)
		}
	}
	if !g.ReadDown {
		return
	}
	read, card, aims := g.Rules.Cards[g.Read].Mode(g.ReadMode), g.play.card, g.play.aims
	g.discard(g.defending(), g.Read)
	g.takeBackRead()
	g.play.card, g.play.seat, g.play.aims = read, g.defending(), noAims
	g.runEffects()
	g.play.card, g.play.seat, g.play.aims = card, g.Possession, aims
}

func (g *Game) pass(e *rules.Effect) outcome {
	slot := g.play.chosen(e, rules.TargetTeammate)
	receiver := &g.attackers().Players[*slot]
	by := g.guardOf(g.Rules, receiver.Hex)
	c := contest{roll: block.Pass}
	if g.Rules.Book.Used {
		c.parties = g.passing(*slot, by)
		g.open(&c, e)
	}
	if g.Ledger != nil {
		g.explainPass(e, receiver.Hex, by)
	}
	passer := g.passer(g.Rules, e.Bonus+c.bonus-g.play.on(rules.GuessPass))
	t := g.try(&c, Roll{Kind: RollPass, Seat: g.Possession}, passer.need(passer.from.Distance(receiver.Hex), one(receiver.Hex.ToBasket() <= rimDistance), one(by.present())))
	g.report(&c, Event{Kind: EventPass, Seat: g.Possession, Player: g.holder().Place, Other: receiver.Place, Hex: receiver.Hex}, t)
	if t.succeeds() {
		g.Ball, *slot, g.play.passed = *slot, g.Ball, true
	}
	if g.close(&c, t); t.succeeds() {
		if c.actor = c.receiver; g.Rules.Book.Events>>block.Catches&1 != 0 {
			g.fire(block.Catches, c.parties, 0)
		}
		return outcome{kind: goesOn}
	}
	numbers := &g.Rules.Rolls.Pass
	if thief, distance := g.nearestDefender(receiver.Hex); distance <= numbers.StealRange {
		if g.play.Intercepts || !g.check(RollNoInterception, g.Possession, numbers.StealUpTo+1).succeeds() {
			return outcome{kind: stolen, defender: thief}
		}
	}
	return outcome{kind: deflected, at: receiver.Hex}
}

// passing returns the parties of a pass, which the receiver's guard faces.
func (b *Board) passing(receiver uint8, by guard) parties {
	of := b.against(b.Ball, by)
	of.thrower, of.receiver = of.actor, person(b.Possession, receiver)
	return of
}

func (g *Game) dribble(e *rules.Effect) outcome {
	holder := g.holder()
	switch goal := goalOf(e); {
	case g.play.CancelsDribble && g.guardOf(g.Rules, holder.Hex).present():
		g.emit(Event{Kind: EventDribbleStopped, Seat: g.Possession, Player: holder.Place})
	case goal == block.UsualGoal:
		g.move(g.Possession, holder, g.dribbleEnd(g.Rules, hex.Direction(g.play.aims[rules.TargetDirection]), e.Hexes, g.taken()))
	default:
		g.move(g.Possession, holder, g.runOut(g.Rules, holder.Hex, goal, cmp.Or(e.Hexes, g.attackerRun(g.Rules, g.Ball))))
	}
	return outcome{kind: goesOn}
}

func (g *Game) cut(e *rules.Effect) outcome {
	slot := *g.play.chosen(e, rules.TargetTeammate)
	switch goal, player := goalOf(e), &g.attackers().Players[slot]; goal {
	case block.UsualGoal, block.ToBasket:
		g.runTeammate(slot, hex.Basket, e.Hexes)
	case block.ToTheBall:
		g.runTeammate(slot, g.holder().Hex, e.Hexes)
	default:
		g.move(g.Possession, player, g.runOut(g.Rules, player.Hex, goal, g.attackerRun(g.Rules, slot)+e.Hexes))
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
		g.play.last = throw{}
		return outcome{kind: commonFoul, defender: by.slot()}
	}
	driver, defender := g.holder(), &g.defenders().Players[by.slot()]
	c := contest{roll: block.Drive, parties: g.against(g.Ball, by)}
	g.open(&c, e)
	if g.Ledger != nil {
		g.explainMove(e, g.Ball, by)
	}
	t := g.try(&c, Roll{Kind: RollDrive, Seat: g.Possession}, g.driveNeed(g.Rules, by, e.Bonus+c.bonus-g.play.on(rules.GuessMove)))
	g.report(&c, Event{Kind: EventDrive, Seat: g.Possession, Player: driver.Place, Other: defender.Place}, t)
	g.close(&c, t)
	g.rollStamina(g.Possession, g.Ball, g.Rules.Rolls.Stamina.Effort)
	switch {
	case t.succeeds():
		g.beat(by.slot())
		from := driver.Hex
		g.move(g.Possession, driver, defender.Hex)
		g.move(g.defending(), defender, from)
		return outcome{kind: goesOn}
	case g.play.Charges:
		return outcome{kind: offensiveFoul, attacker: g.Ball}
	case t.need-t.face >= numbers.StealMargin:
		return outcome{kind: stolen, defender: by.slot()}
	}
	return outcome{kind: stopped}
}

// screenRoles returns the slots of a screen's setter, and of the player whom it frees.
func screenRoles(e *rules.Effect, chosen *aims, ball uint8) (screener, freed uint8) {
	step := cmp.Or(e.Step, &plainStep)
	slots := [...]uint8{block.Unsaid: ball, block.BallHandler: ball, block.Teammate: chosen[rules.TargetTeammate], block.Second: chosen[rules.TargetOther]}
	return slots[step.Who.Or(block.Teammate)], slots[step.For]
}

func (g *Game) screen(e *rules.Effect) outcome {
	slot, freed := screenRoles(e, &g.play.aims, g.Ball)
	by := g.guardOf(g.Rules, g.attackers().Players[freed].Hex)
	if !by.present() {
		return outcome{kind: goesOn} // An earlier effect of the card has already freed the player.
	}
	screener, ratings := g.attacker(g.Rules, slot)
	defender := &g.defenders().Players[by.slot()]
	g.runTeammate(slot, defender.Hex, 0)
	event := Event{Kind: EventScreen, Seat: g.Possession, Player: screener.Place, Other: defender.Place}
	if screener.Hex.Distance(defender.Hex) > 1 {
		g.emit(event)
		g.play.last = throw{}
		return outcome{kind: stopped}
	}
	c := contest{roll: block.Screen, parties: g.against(slot, by)}
	g.open(&c, e)
	if g.Ledger != nil {
		g.explainMove(e, slot, by)
	}
	t := g.try(&c, Roll{Kind: RollScreen, Seat: g.Possession}, screenNeed(g.Rules, screener, ratings, by.defense(), e.Bonus+c.bonus-g.play.on(rules.GuessMove)))
	g.report(&c, event, t)
	switch g.close(&c, t); {
	case t.succeeds():
		g.beat(by.slot())
		return outcome{kind: goesOn}
	case g.play.Charges:
		return outcome{kind: offensiveFoul, attacker: slot}
	}
	return outcome{kind: stopped}
}

func (g *Game) fake(e *rules.Effect) outcome {
	by := g.guardOf(g.Rules, g.holder().Hex)
	if !by.present() {
		return outcome{kind: goesOn}
	}
	c := contest{roll: block.Fake, parties: g.against(g.Ball, by)}
	g.open(&c, e)
	if g.Ledger != nil {
		g.explainMove(e, g.Ball, by)
	}
	t := g.try(&c, Roll{Kind: RollFake, Seat: g.Possession}, g.fakeNeed(g.Rules, by, e.Bonus+c.bonus-g.play.on(rules.GuessMove)))
	g.report(&c, Event{Kind: EventFake, Seat: g.Possession, Player: g.holder().Place, Other: g.defenders().Players[by.slot()].Place}, t)
	if g.close(&c, t); t.succeeds() {
		g.beat(by.slot())
	}
	return outcome{kind: goesOn}
}

func (g *Game) beat(slot uint8) {
	g.play.beaten |= 1 << slot
	g.gain(g.defending(), slot, rules.Beaten)
}
