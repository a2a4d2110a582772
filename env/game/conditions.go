package game

import (
	"math"
	"math/bits"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// people has a bit for each player on the court: the home slots, and then the away ones.
type people uint16

const (
	wholeTeam people = 1<<rules.OnCourt - 1
	everyone         = wholeTeam | wholeTeam<<rules.OnCourt
)

// person is empty for the slot nobody.
func person(seat, slot uint8) people {
	return people(1) << (slot & 7) & wholeTeam << (seat & 1 * rules.OnCourt)
}

func teamOf(seat uint8) people { return wholeTeam << (seat & 1 * rules.OnCourt) }

func (p people) first() uint8 { return uint8(bits.TrailingZeros16(uint16(p))) }

// who returns the first of the people.
func (p people) who() (seat, slot uint8) {
	first := p.first()
	seat = uint8(one(first >= rules.OnCourt))
	return seat, first - seat*rules.OnCourt
}

// parties are the players of a roll or an event: who does it, the rival who faces that player, and the two ends of a pass.
type parties struct{ actor, facing, thrower, receiver people }

// aims holds an Action's choice for each rules.Target.
type aims [rules.TargetRival + 1]uint8

// moment is what a condition is judged against: the board, and what is happening on it.
type moment struct {
	*Board
	rules *rules.Ruleset
	// owner is the coach whose card or ability asks, and self its "this player".
	owner uint8
	self  people
	parties
	// ball is the Ball Handler, who stands on at. The Scout also asks about players and hexes that the ball has yet to reach.
	ball uint8
	at   hex.Hex
	// guard is the Ball Handler's, once guardKnown.
	guard      guard
	guardKnown bool
	// spent is 1 while an Action whose second is off the clocks still runs. To a condition they show what the coach saw.
	spent uint8
	// leaving is 1 for a card that is still in the hand.
	leaving uint8
	aims    aims
	last    throw
}

func (m *moment) set(b *Board, r *rules.Ruleset) {
	m.Board, m.rules, m.ball, m.at = b, r, b.Ball, b.holder().Hex
}

// moment returns the present one.
func (g *Game) moment(owner uint8, self people, of parties) moment {
	return moment{
		Board: &g.Board, rules: g.Rules, owner: owner, self: self, parties: of, ball: g.Ball, at: g.holder().Hex,
		spent: g.play.spent, aims: g.play.aims, last: g.play.last,
	}
}

func (m *moment) ballGuard() guard {
	if !m.guardKnown {
		m.guard, m.guardKnown = m.guardOf(m.rules, m.at), true
	}
	return m.guard
}

func (m *moment) people(who block.Who) people {
	switch who {
	case block.ThisPlayer:
		return m.self
	case block.Team:
		return teamOf(m.owner)
	case block.Rivals:
		return teamOf(m.owner ^ 1)
	case block.BallHandler:
		return person(m.Possession, m.ball)
	case block.BallDefender:
		slot, _ := m.nearestDefender(m.at)
		if by := m.ballGuard(); by.present() {
			slot = by.slot()
		}
		return person(m.defending(), slot)
	case block.Teammate:
		return person(m.owner, m.aims[rules.TargetTeammate])
	case block.Defender:
		return person(m.owner, m.aims[rules.TargetDefender])
	case block.Second:
		return person(m.owner, m.aims[rules.TargetOther])
	case block.ChosenRival:
		return person(m.owner^1, m.aims[rules.TargetRival])
	case block.Actor:
		return m.actor
	case block.Opponent:
		return (m.actor | m.facing) & teamOf(m.owner^1)
	case block.Receiver:
		return m.receiver
	case block.Teammates:
		return teamOf(m.owner) &^ m.self
	}
	return everyone
}

func (m *moment) concerns(a *block.Ability) bool { return m.involves(a) && m.holds(a.If) }

// involves reports whether the actor is one whom an ability is about.
func (m *moment) involves(a *block.Ability) bool {
	by := a.By
	if by.Chosen() {
		by = block.ThisPlayer // The choice was kept when the ability started.
	}
	return m.people(by)&m.actor != 0 && (by != block.Opponent || m.facing&m.self != 0)
}

// holds judges a condition. A nil one holds.
func (m *moment) holds(c *block.Condition) bool {
	if c == nil {
		return true
	}
	candidates := everyone // Where several players are meant, those who have passed the tests so far.
	for i := range c.Tests {
		t := &c.Tests[i]
		if !t.Measure.OfPlayer() {
			if value := m.measure(t); value < t.Min || value > t.Max {
				return false
			}
			continue
		}
		if c.Who == block.Unsaid {
			candidates = everyone
		}
		candidates &= m.people(t.Who)
		for rest := candidates; rest != 0; rest &= rest - 1 {
			if !m.passes(t, rest&-rest) {
				candidates &^= rest & -rest
			}
		}
		if candidates == 0 {
			return false
		}
	}
	for i := range c.All {
		if !m.holds(&c.All[i]) {
			return false
		}
	}
	some := len(c.Any) == 0
	for i := 0; i < len(c.Any) && !some; i++ {
		some = m.holds(&c.Any[i])
	}
	return some && (c.Not == nil || !m.holds(c.Not))
}

// unmeasured fails every test: there is no such roll or pass to ask about.
const unmeasured = math.MinInt32

func (m *moment) measure(t *block.Test) int {
	own, rival, spent := &m.Teams[m.owner&1], &m.Teams[^m.owner&1], int(m.spent)
	switch t.Measure {
	case block.OnBreak:
		return one(m.OnBreak)
	case block.Attacking:
		return one(m.owner == m.Possession)
	case block.Zone:
		return one(m.rules.Defenses[m.defenders().Defense].Zone)
	case block.Rhythm:
		return one(m.Rhythm)
	case block.Set:
		return one(m.Set)
	case block.Succeeded, block.Natural:
		if m.last.face == 0 {
			return unmeasured
		} else if t.Measure == block.Natural {
			return m.last.face
		}
		return one(m.last.succeeds())
	case block.PassLength:
		if m.receiver == 0 {
			return unmeasured
		}
		return m.hexOf(m.thrower).Distance(m.hexOf(m.receiver))
	case block.ShotClock:
		return min(m.rules.Core.ShotClock, int(m.ShotClock)+spent*one(!m.OnBreak))
	case block.BreakClock:
		if !m.OnBreak {
			return unmeasured
		}
		return int(m.BreakClock) + spent
	case block.GameClock:
		return int(m.GameClock) + spent
	case block.SecondsLeft:
		return m.SecondsLeft(m.rules) + spent
	case block.Period:
		return int(m.Period)
	case block.Lead:
		return m.Lead(int(m.owner))
	case block.Hand:
		return int(own.HandSize) - int(m.leaving)
	case block.RivalHand:
		return int(rival.HandSize)
	case block.Discards:
		return m.discardSize(m.rules, m.owner)
	case block.Fouls:
		return int(own.Fouls)
	case block.RivalFouls:
		return int(rival.Fouls)
	case block.Timeouts:
		return int(own.Timeouts)
	case block.RivalScheme:
		own = rival
	}
	if t.Set&(1<<own.Offense|1<<(rules.MaxSchemes+own.Defense)) == 0 {
		return unmeasured
	}
	return t.Min
}

func (m *moment) hexOf(p people) hex.Hex {
	seat, slot := p.who()
	if seat == m.Possession && slot == m.ball {
		return m.at
	}
	return m.Teams[seat].Players[slot].Hex
}

// passes takes one player.
func (m *moment) passes(t *block.Test, p people) bool {
	seat, slot := p.who()
	at, value := m.hexOf(p), 0
	switch t.Measure {
	case block.Guarded:
		if seat == m.Possession && slot == m.ball {
			value = one(m.ballGuard().present())
		} else {
			value = one(seat == m.Possession && m.guardOf(m.rules, at).present())
		}
	case block.AtRim:
		value = one(at.ToBasket() <= rimDistance)
	case block.Three:
		value = one(m.rules.Shots.Points[shotBand(at)] >= longShot)
	case block.Distance:
		value = at.ToBasket()
	case block.ToBall:
		value = at.Distance(m.at)
	case block.Slot:
		value = int(slot) + 1
	case block.HasStatus:
		return m.Statuses(int(seat), int(slot))&t.Set != 0
	case block.Named:
		return slices.Contains(t.Places, m.lineup(m.rules, seat).Players[m.Teams[seat].Players[slot].Place])
	case block.Is:
		return m.people(block.Who(t.Min))&p != 0
	default:
		r := &m.rules.Teams[seat].Roster[m.Teams[seat].Players[slot].Place]
		value = [...]int{r.Speed, r.Finishing, r.Shooting, r.Passing, r.Defense, r.Rebounding, r.Stamina}[t.Measure-block.Speed]
	}
	return value >= t.Min && value <= t.Max
}
