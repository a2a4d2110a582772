package game

import (
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// mostPoints bounds what extra points can make of a shot.
const mostPoints = 8

// boost is what modifiers make of one roll.
type boost struct {
	bonus, points int
	// again holds the modifier that would re-roll a failure, and the one that would re-roll a success.
	again [2]active
}

// reroll lets two re-rolls that work against each other cancel.
func (b *boost) reroll() Reroll {
	return [...]Reroll{NoReroll, RerollFailure, RerollSuccess, NoReroll}[one(b.again[0].ability != nil)+2*one(b.again[1].ability != nil)]
}

// add counts a modifier in. The sign is -1 for one on the roll that the thrower must beat.
func (b *boost) add(x *active, thrower uint8, sign int) {
	a := x.ability
	b.bonus, b.points = b.bonus+sign*a.Bonus, b.points+a.Points
	if kept := &b.again[(x.seat^thrower)&1]; a.Reroll && (kept.ability == nil || a.Uses == 0) {
		*kept = *x
	}
}

// contest is one roll under a ruleset with abilities.
type contest struct {
	roll block.Roll
	parties
	bonus, points int
	reroll        Reroll
	rerollBy      active
}

// ownReroll stands for the re-roll that an effect itself gives.
var ownReroll = block.Ability{Reroll: true}

// open fires the triggers that wait for a roll of the actor's, and adds up its modifiers. The effect may be nil.
func (g *Game) open(c *contest, e *rules.Effect) {
	if g.Rules.Book.Used {
		g.modify(c, e)
	}
}

func (g *Game) modify(c *contest, e *rules.Effect) {
	if c.roll < block.Rebound && g.Rules.Book.Events>>c.roll.Before()&1 != 0 {
		g.fire(c.roll.Before(), c.parties, 0)
	}
	var total boost
	var room [fewActive]active
	list := room[:0]
	if g.Rules.Book.Rolls>>c.roll&1 != 0 {
		list = g.appendActive(list, g.Rules, false, 1<<c.roll)
	}
	thrower, _ := c.actor.who()
	for of, sign := c.parties, 1; ; of.actor, of.facing, sign = of.facing, of.actor, -1 {
		for i := range list {
			x := &list[i]
			onlyRerolls := x.ability.Bonus == 0 && x.ability.Points == 0 // Then a use is spent only if the die is thrown again.
			if m := g.moment(x.seat, x.self, of); m.concerns(x.ability) && (onlyRerolls || g.use(x)) {
				if total.add(x, thrower, sign); !onlyRerolls {
					g.emitAbility(EventModifier, x)
					if g.Ledger != nil {
						g.noteModifier(x, sign)
					}
				}
			}
		}
		if sign < 0 || c.roll != block.Rebound && c.roll != block.LooseBall { // In a scramble both players roll.
			break
		}
	}
	if e != nil && e.Step != nil {
		if total.points += e.Step.Points; e.Step.Reroll {
			total.again[0] = active{ability: &ownReroll}
		}
	}
	if c.bonus, c.points, c.reroll = total.bonus, total.points, total.reroll(); c.reroll != NoReroll {
		c.rerollBy = total.again[one(c.reroll == RerollSuccess)]
	}
}

// try rolls a contest's d20, and again if a re-roll applies.
func (g *Game) try(c *contest, roll Roll, need int) throw {
	roll.Sides, roll.Need, roll.Reroll = d20, uint8(onDie(need)), c.reroll
	t := throw{g.roll(roll), need}
	if g.Ledger != nil {
		g.enter(roll, t)
	}
	if c.reroll == NoReroll || t.succeeds() != (c.reroll == RerollSuccess) || need <= 1 || need > d20 {
		return t
	}
	event := Event{Kind: EventReroll, Seat: roll.Seat}
	if a := c.rerollBy.ability; a != &ownReroll {
		if event.Seat, event.Ability = c.rerollBy.seat, a.Index; a.Bonus == 0 && a.Points == 0 {
			g.use(&c.rerollBy)
		}
	}
	g.emitThrow(event, t)
	roll.Reroll = Rerolled
	if t = (throw{g.roll(roll), need}); g.Ledger != nil {
		g.enter(roll, t)
	}
	return t
}

// report tells of a contest's roll.
func (g *Game) report(c *contest, e Event, t throw) {
	e.Reroll = c.reroll
	g.emitThrow(e, t)
}

// close fires the triggers that wait for the result of a roll.
func (g *Game) close(c *contest, t throw) {
	g.play.last, g.play.parties = t, c.parties
	if event := c.roll.After(t.succeeds()); g.Rules.Book.Events>>event&1 != 0 {
		g.fire(event, c.parties, 0)
	}
}

// against returns the parties of an attacker's roll.
func (b *Board) against(attacker uint8, by guard) parties {
	return parties{actor: person(b.Possession, attacker), facing: person(b.defending(), by.slot())}
}
