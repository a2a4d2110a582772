package game

import (
	"math/bits"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// Triggers may set off others. These two bounds end any loop of them.
const (
	maxChain   = 3
	maxFirings = 32
)

// active is an ability that is in force, with its coach and its "this player".
type active struct {
	ability *block.Ability
	seat    uint8
	self    people
	// counter is its place in ongoing.Spent, or if it was started, in ongoing.Running.
	counter uint8
}

// fewActive is room for the abilities that are usually in force at once.
const fewActive = 16

// appendActive lists the modifiers, or else the triggers, that are on any of some rolls or events and have a use left.
// The offense's come first.
func (b *Board) appendActive(list []active, r *rules.Ruleset, triggers bool, on uint64) []active {
	for _, seat := range [2]uint8{b.Possession & 1, b.defending() & 1} {
		lineup, team, state := b.lineup(r, seat), &b.Teams[seat], &b.ongoing[seat]
		standing := lineup.Modifiers
		if triggers {
			standing = lineup.Triggers
		}
		for i := range standing {
			s := &standing[i]
			if s.On&on == 0 {
				continue
			}
			var bearers people
			switch p, attacking := &team.Players, seat == b.Possession; s.Kind {
			case block.OfPlayer:
				bearers = people(one(p[0].Place == s.Which) | one(p[1].Place == s.Which)<<1 | one(p[2].Place == s.Which)<<2 | one(p[3].Place == s.Which)<<3 | one(p[4].Place == s.Which)<<4)
			case block.OfStatus:
				for slot, set := range &state.Statuses {
					bearers |= people(set>>s.Which&1) << slot
				}
			default: // Nobody bears these, so any slot will do.
				bearers = people(one(s.Kind == block.OfTeam || s.Kind == block.OfOffense && attacking && s.Which == team.Offense ||
					s.Kind == block.OfDefense && !attacking && s.Which == team.Defense))
			}
			for ; bearers != 0 && (s.Ability.Uses == 0 || int(state.Spent[s.Counter%block.MaxCounters]) < s.Ability.Uses); bearers &= bearers - 1 {
				list = append(list, active{s.Ability, seat, bearers & -bearers << (seat * rules.OnCourt), s.Counter})
			}
		}
		for i, entry := range state.started() {
			if a := r.Book.Abilities[entry.Ability]; a != nil && a.On&on != 0 && a.IsTrigger() == triggers {
				list = append(list, active{a, seat, 1 << entry.Player, uint8(i)})
			}
		}
	}
	return list
}

// use counts a use of an ability, and reports whether it had one left.
func (g *Game) use(x *active) bool {
	a, state := x.ability, &g.ongoing[x.seat]
	switch {
	case a.Uses == 0:
		return true
	case a.Lasts.Unit == block.NoUnit:
		left := int(state.Spent[x.counter]) < a.Uses
		state.Spent[x.counter] += uint8(one(left))
		return left
	case state.Running[x.counter].Ability != a.Index:
		return false
	}
	entry := &state.Running[x.counter]
	if entry.Spent++; int(entry.Spent) == a.Uses {
		*entry = running{}
	}
	return true
}

// announce fires the triggers of an event.
func (g *Game) announce(event block.Event, actor, facing people) {
	if g.Rules.Book.Events>>event&1 != 0 {
		g.fire(event, parties{actor: actor, facing: facing}, 0)
	}
}

// fire takes, for the event Gains, the Statuses gained.
func (g *Game) fire(event block.Event, of parties, gained uint32) {
	if g.play.chain == maxChain {
		return
	}
	g.play.chain++
	last := g.play.last
	var room [fewActive]active
	list := g.appendActive(room[:0], g.Rules, true, 1<<event)
	waits := func(a *block.Ability) bool {
		return g.play.firings < maxFirings && (event != block.Gains || a.Gained&gained != 0)
	}
	for i := range list {
		x := &list[i]
		if m := g.moment(x.seat, x.self, of); waits(x.ability) && m.concerns(x.ability) && g.use(x) {
			g.emitAbility(EventTrigger, x)
			g.respond(x.ability, x.seat, x.self, of, last)
		}
	}
	for _, seat := range [2]uint8{g.Possession, g.defending()} {
		laid := g.Reactions[seat]
		if laid.Card == 0 {
			continue
		}
		a, m := g.Rules.Cards[laid.Card].Mode(laid.Mode).Script.Reaction, g.moment(seat, 0, of)
		if m.self = m.performer(); a.On>>event&1 != 0 && waits(a) && m.concerns(a) {
			g.Reactions[seat], g.Teams[seat].Reacting = Laid{}, false
			g.Teams[seat].Discard[laid.Card]++
			g.emit(Event{Kind: EventReact, Seat: seat, Card: laid.Card, Mode: laid.Mode})
			g.respond(a, seat, m.self, of, last)
		}
	}
	g.play.chain--
}

// performer returns a card's "this player": the owner's player in the event, the chosen defender, or else the one at the ball.
func (m *moment) performer() people {
	own := (m.actor | m.facing) & teamOf(m.owner)
	switch {
	case bits.OnesCount16(uint16(own)) == 1:
		return own
	case m.owner == m.Possession:
		return m.people(block.BallHandler)
	case m.actor == 0 && m.aims[rules.TargetDefender] != nobody:
		return m.people(block.Defender)
	}
	return m.people(block.BallDefender)
}

// respond does what a trigger says. Rolls that it causes leave the last roll as it was.
func (g *Game) respond(a *block.Ability, seat uint8, self people, of parties, last throw) {
	g.play.firings++
	for _, step := range a.Steps {
		if m := g.moment(seat, self, of); m.holds(step.If) {
			g.do(step, &m)
		}
		g.play.last = last
	}
	for _, started := range a.Starts {
		g.start(started, seat, self)
	}
}

func (g *Game) emitAbility(kind EventKind, x *active) {
	if seat, slot := x.self.who(); g.recording {
		g.emit(Event{Kind: kind, Seat: x.seat, Player: g.Teams[seat].Players[slot].Place, Ability: x.ability.Index})
	}
}
