package game

import (
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/explain"
)

// This file names the terms of the formulas in needs.go, for a game with a Ledger. A property test holds the two together.

// enter closes the Ledger's next roll. A second throw has the parts of the first.
func (g *Game) enter(roll Roll, t throw) {
	l := g.Ledger
	entry := l.Next
	if l.Next = (explain.Roll{}); roll.Reroll == Rerolled {
		entry = l.Rolls[len(l.Rolls)-1]
	}
	entry.Kind, entry.Seat, entry.Event, entry.Again = uint8(roll.Kind), roll.Seat, len(g.events), roll.Reroll == Rerolled
	entry.Need, entry.Face, entry.Points, entry.Chance = int(roll.Need), t.face, int(roll.Points), roll.Chance()
	l.Rolls = append(l.Rolls, entry)
}

// enterPlain is for a roll to which nothing is added.
func (g *Game) enterPlain(roll Roll, t throw) {
	g.startParts("base", t.need, 1, d20+1)
	g.enter(roll, t)
}

// startParts puts the roll's number first. The modifiers are in by then, and finishParts moves them to the end.
func (g *Game) startParts(name string, number, least, most int) (next *explain.Roll, modifiers []explain.Part) {
	next, modifiers = &g.Ledger.Next, g.Ledger.Next.Parts
	*next = explain.Roll{Least: least, Most: most}
	next.Add(explain.Base, name, number, "")
	return next, modifiers
}

// finishParts adds the bonus of the running card's effect, if there is one, and the modifiers.
func (g *Game) finishParts(e *rules.Effect, modifiers []explain.Part) {
	next := &g.Ledger.Next
	if e != nil {
		name := g.playedName()
		next.Add(explain.Card, name, -e.Bonus, name)
	}
	next.Parts = append(next.Parts, modifiers...)
}

// playedName returns the running card's name, which its modes do not have.
func (g *Game) playedName() string {
	for i := range g.Rules.Cards {
		card := &g.Rules.Cards[i]
		for mode := range card.Modes {
			if &card.Modes[mode] == g.play.card {
				return card.Name
			}
		}
	}
	return g.play.card.Name
}

var holderParts = [...]string{
	block.OfTeam: explain.Team, block.OfPlayer: explain.Star, block.OfOffense: explain.Scheme, block.OfDefense: explain.Scheme, block.OfStatus: explain.Status,
}

// noteModifier takes the sign of boost.add.
func (g *Game) noteModifier(x *active, sign int) {
	a, lineup := x.ability, g.lineup(g.Rules, x.seat)
	part := explain.Part{Kind: explain.Card, Name: a.Source, Value: -sign * a.Bonus, Term: a.Source}
	for _, standing := range slices.Concat(lineup.Modifiers, lineup.Triggers) {
		if standing.Ability == a || slices.Contains(standing.Ability.Starts, a) {
			part.Kind = holderParts[standing.Kind]
		}
	}
	if part.Kind == explain.Card && a.Source == g.Ledger.Read && x.seat != g.Possession {
		part.Kind, part.OfRead = explain.Read, true
	}
	next := &g.Ledger.Next
	if part.Value != 0 {
		next.Parts = append(next.Parts, part)
	}
	if a.Points != 0 {
		part.Name, part.Value = a.Source+": "+block.PointsText(a.Points), 0
		next.Parts = append(next.Parts, part)
	}
}

// noteReads keeps what tells the Reads apart, before they are summed.
func (g *Game) noteReads() {
	l := g.Ledger
	if l.Read, l.Open, l.OpenRebound = "", g.openRead.Strength, int(g.openRead.Rebound); g.ReadDown {
		l.Read = g.Rules.Cards[g.Read].Name
	}
}

const openReadName = "Read played face up"

// addReads enters what hinders a roll. If out says why that does not count, it is only told.
func (g *Game) addReads(guess rules.Guess, out string) {
	l := g.Ledger
	open, set := int(l.Open[guess]), g.Rules.Statuses.SetStrength*one(g.Set)
	for _, part := range []explain.Part{
		{Kind: explain.Status, Name: "Set defense", Value: set, Term: "Set"},
		{Kind: explain.Read, Name: openReadName, Value: open, Term: "Read"},
		{Kind: explain.Read, Name: l.Read, Value: g.play.on(guess) - open - set, Term: l.Read, OfRead: true},
	} {
		if part.Value == 0 {
			continue
		}
		if out != "" {
			part.Name, part.Value = part.Name+": "+out, 0
		}
		l.Next.Parts = append(l.Next.Parts, part)
	}
}

// addStatuses enters a roller's own. Only a shot or a Free Throw feels Hot and Cold.
func (g *Game) addStatuses(player *Player, shoots bool) {
	for status := rules.Tired; status <= rules.AllStatuses(); status <<= 1 {
		if m := g.Rules.Modifiers(status); player.has(status) {
			name := status.Names()[0]
			g.Ledger.Next.Add(explain.Status, name, int(m.Penalty)-int(m.Shot)*one(shoots), name)
		}
	}
}

func (g *Game) addDefense(by guard) {
	_, ratings := g.defender(g.Rules, by.slot())
	g.Ledger.Next.Add(explain.Guard, "defense of "+ratings.Name, ratings.Defense, "Guarded")
	g.Ledger.Next.Add(explain.Status, "Tired defender", by.defense()-ratings.Defense, "Tired") // As before the roll's triggers.
}

func (g *Game) addPressure() {
	scheme := &g.Rules.Defenses[g.defenders().Defense]
	g.Ledger.Next.Add(explain.Scheme, "pressure of "+scheme.Name, scheme.Pressure, scheme.Name)
}

func (g *Game) addRhythm() {
	g.Ledger.Next.Add(explain.Status, "Rhythm", -g.rhythmBonus(g.Rules), "Rhythm")
}

func (g *Game) addShooter(player *Player, ratings *rules.Player, band int) {
	if band <= g.Rules.Shots.FinishingUpTo {
		g.Ledger.Next.Add(explain.Rating, "finishing", -ratings.Finishing, "")
	} else {
		g.Ledger.Next.Add(explain.Rating, "shooting", -ratings.Shooting, "")
	}
	g.addStatuses(player, true)
}

func (g *Game) explainShot(e *rules.Effect, by guard) {
	shooter, ratings := g.attacker(g.Rules, g.Ball)
	shots, band := &g.Rules.Shots, shotBand(shooter.Hex)
	cover, number := "Open", shots.Open[band]
	if by.present() {
		cover, number = "Contested", shots.Contested[band]
	}
	_, modifiers := g.startParts(cover+" from "+block.Amount(shooter.Hex.ToBasket(), "hex"), number, 2, d20)
	if g.addShooter(shooter, ratings, band); by.present() {
		g.addDefense(by)
	}
	g.addRhythm()
	g.finishParts(e, modifiers)
	out := ""
	if _, distance := g.nearestDefender(shooter.Hex); distance > shots.ReadRange {
		out = "no defender within " + block.Amount(shots.ReadRange, "hex")
	}
	g.addReads(rules.GuessShot, out)
}

func (g *Game) explainFreeThrow(seat uint8, shooter *Player) {
	band := shotBand(g.Rules.FreeThrow.Shooter)
	_, modifiers := g.startParts("base", g.Rules.Shots.Open[band], 2, d20)
	g.addShooter(shooter, &g.Rules.Teams[seat].Roster[shooter.Place], band)
	g.finishParts(nil, modifiers)
}

func (g *Game) explainPass(e *rules.Effect, to hex.Hex, by guard) {
	passer, ratings := g.attacker(g.Rules, g.Ball)
	numbers, length := &g.Rules.Rolls.Pass, passer.Hex.Distance(to)
	next, modifiers := g.startParts("base", numbers.Number, 1, d20)
	next.Add(explain.Rating, "passing", -ratings.Passing, "")
	g.addStatuses(passer, false)
	next.Add(explain.Distance, fmt.Sprint("length of ", length), max(0, length-numbers.FreeDistance), "")
	if by.present() {
		next.Add(explain.Guard, "Guarded receiver", numbers.Guarded, "Guarded")
		next.Add(explain.Guard, "Guarded at the rim", numbers.GuardedAtRim*one(to.ToBasket() <= rimDistance), "Guarded")
		g.addPressure()
	}
	g.finishParts(e, modifiers)
	g.addReads(rules.GuessPass, "")
}

// explainMove is for a drive, a screen or a fake by the player of a slot.
func (g *Game) explainMove(e *rules.Effect, slot uint8, by guard) {
	player, ratings := g.attacker(g.Rules, slot)
	number, skill, rating := g.Rules.Rolls.Drive.Number, "speed", ratings.Speed
	switch e.Kind {
	case rules.Screen:
		number, skill, rating = g.Rules.Rolls.Screen.Number, "rebounding", ratings.Rebounding
	case rules.Fake:
		number, skill, rating = g.Rules.Rolls.Fake.Number, "shooting", ratings.Shooting
	}
	next, modifiers := g.startParts("base", number, 1, d20+1)
	next.Add(explain.Rating, skill, -rating, "")
	g.addStatuses(player, false)
	if g.addDefense(by); e.Kind == rules.Drive {
		g.addPressure()
		g.addRhythm()
	}
	g.finishParts(e, modifiers)
	g.addReads(rules.GuessMove, "")
}

func (g *Game) explainSteal(e *rules.Effect, slot uint8) {
	player, ratings := g.defender(g.Rules, slot)
	_, holder := g.attacker(g.Rules, g.Ball)
	next, modifiers := g.startParts("base", g.Rules.Rolls.Steal.Number, g.Rules.Rolls.Steal.FoulUpTo+1, d20+1)
	next.Add(explain.Rating, "defense", -ratings.Defense, "")
	g.addStatuses(player, false)
	next.Add(explain.Rating, "passing of "+holder.Name, holder.Passing, "")
	g.finishParts(e, modifiers)
}

func (g *Game) explainStamina(seat, slot uint8, number int) {
	next, modifiers := g.startParts("base", number, 1, d20+1)
	next.Add(explain.Rating, "stamina", -g.Rules.Teams[seat].Roster[g.Teams[seat].Players[slot].Place].Stamina, "")
	g.finishParts(nil, modifiers)
}

// noteReboundEdge names the edge that a missed shot gives its rebound. It is entered as modifiers are.
func (g *Game) noteReboundEdge(boxOut int) {
	l := g.Ledger
	offense, defense := &g.Rules.Offenses[g.attackers().Offense], &g.Rules.Defenses[g.defenders().Defense]
	l.Next.Add(explain.Scheme, offense.Name, -offense.Rebounds, offense.Name)
	l.Next.Add(explain.Scheme, defense.Name, defense.Rebounds, defense.Name)
	if boxOut == 0 {
		return
	}
	if l.Next.Add(explain.Read, openReadName, l.OpenRebound, "Read"); boxOut != l.OpenRebound {
		l.Next.Parts = append(l.Next.Parts, explain.Part{Kind: explain.Read, Name: l.Read, Value: boxOut - l.OpenRebound, Term: l.Read, OfRead: true})
	}
}

// explainScramble is for the offense's roll, which must beat the face that the defense has thrown.
func (g *Game) explainScramble(c *contest, ball hex.Hex, face int) {
	next, modifiers := g.startParts(fmt.Sprint("to beat the defense's ", face), face+1, 1, d20+1)
	numbers := &g.Rules.Rolls.Rebound
	for side, who := range [2]people{c.actor, c.facing} {
		seat, slot := who.who()
		player, sign := &g.Teams[seat].Players[slot], 1-2*side
		ratings, role := &g.Rules.Teams[seat].Roster[player.Place], [2]string{"attacker ", "defender "}[side]
		next.Add(explain.Rating, "rebounding of "+role+ratings.Name, -sign*ratings.Rebounding*one(c.roll == block.Rebound), "")
		next.Add(explain.Distance, role+block.Amount(ball.Distance(player.Hex), "hex")+" away", sign*numbers.PerHex*ball.Distance(player.Hex), "")
		next.Add(explain.Status, "Tired "+role+ratings.Name, sign*fatigue(g.Rules, player), "Tired")
	}
	next.Add(explain.Rule, "the defense's edge", numbers.DefenseBonus*one(c.roll == block.Rebound), "Rebound")
	g.finishParts(nil, modifiers)
}
