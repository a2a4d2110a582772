package game

import (
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

const (
	// maxRunning is the most modifiers and triggers that one coach's cards and triggers can have running.
	maxRunning = 12
	// maxFree is the most free Actions of one coach between two seconds.
	maxFree = 3
)

// ongoing is one coach's public part of the designer's abilities. It stays zero under a plain ruleset.
type ongoing struct {
	// Statuses has a bit for each of the designer's own, by slot.
	Statuses [rules.OnCourt]uint16
	// Running has Count entries, with gaps until tidy closes them.
	Running [maxRunning]running
	Count   uint8
	// Spent counts the uses of each limited block.Standing ability.
	Spent [block.MaxCounters]uint8
	Free  uint8
}

func (o *ongoing) started() []running { return o.Running[:o.Count] }

// running is an ability that has been started. Left counts down its span, and Spent its uses.
type running struct {
	Ability     uint16
	Left, Spent uint8
	// Player is its "this player", as a place in a people.
	Player uint8
}

// Statuses returns all of a player's: the bits of a rules.Status, and above them the designer's own.
// Ruleset.StatusNames has the name of each bit.
func (b *Board) Statuses(seat, slot int) uint32 {
	return uint32(b.Teams[seat].Players[slot].Status) | uint32(b.ongoing[seat].Statuses[slot])<<block.BuiltInStatuses
}

func (b *Board) setStatuses(seat, slot int, set uint32) {
	b.Teams[seat].Players[slot].Status, b.ongoing[seat].Statuses[slot] = rules.Status(set)%statusSets, uint16(set>>block.BuiltInStatuses)
}

// StatusNames lists the Statuses of a player.
func (b *Board) StatusNames(r *rules.Ruleset, seat, slot int) (names []string) {
	for bit, name := range r.StatusNames() {
		if b.Statuses(seat, slot)>>bit&1 != 0 {
			names = append(names, name)
		}
	}
	return names
}

// start sets an ability running. If there is no room, it takes the place of the last one.
func (g *Game) start(a *block.Ability, seat uint8, player people) *running {
	left := a.Lasts.Count
	if a.Lasts == block.ThisAction && !g.play.attacking || a.Lasts.Unit == block.Possessions && g.play.closing {
		left++ // The span starts with what comes next.
	}
	list, place := &g.ongoing[seat].Running, 0
	for place < maxRunning-1 && list[place].Ability != 0 {
		place++
	}
	g.ongoing[seat].Count = max(g.ongoing[seat].Count, uint8(place+1))
	list[place] = running{Ability: a.Index, Left: uint8(left), Player: player.first()}
	return &list[place]
}

// eachRunning visits both coaches' running abilities, and ends those for which it returns true.
func (g *Game) eachRunning(ends func(entry *running, a *block.Ability) bool) {
	for seat := range g.ongoing {
		list := g.ongoing[seat].started()
		for i := range list {
			if entry := &list[i]; entry.Ability != 0 && ends(entry, g.Rules.Book.Abilities[entry.Ability]) {
				*entry = running{}
			}
		}
	}
}

// countAction and endAction frame an offensive Action. What has nothing Left runs to its end, Free Throws and rebound included.
func (g *Game) countAction() {
	g.eachRunning(func(entry *running, a *block.Ability) bool {
		entry.Left -= uint8(one(a.Lasts.Unit == block.Actions && entry.Left > 0))
		return false
	})
}

func (g *Game) endAction() {
	if g.play.attacking = false; g.Rules.Book.Used && g.FreeThrows == 0 {
		g.eachRunning(func(entry *running, _ *block.Ability) bool { return entry.Left == 0 })
	}
}

// endSpan counts off a Possession or a period.
func (g *Game) endSpan(unit block.Unit, event block.Event) {
	g.play.closing = true
	g.announce(event, everyone, 0)
	g.play.closing = false
	g.eachRunning(func(entry *running, a *block.Ability) bool {
		entry.Left -= uint8(one(a.Lasts.Unit == unit))
		return entry.Left == 0 || a.Lasts == block.ThisAction
	})
	for seat := range g.ongoing {
		for counter, standing := range g.lineup(g.Rules, uint8(seat)).Counted {
			if standing.Ability.Per == unit {
				g.ongoing[seat].Spent[counter] = 0
			}
		}
	}
}

func (b *Board) lineup(r *rules.Ruleset, seat uint8) *block.Lineup {
	return &r.Book.Teams[r.Teams[seat&1].Index]
}

// tidy ends a Step. Only the defense may be left to act on an empty clock, whatever effects have taken off it.
func (g *Game) tidy() {
	for seat := range g.ongoing {
		list, kept := g.ongoing[seat].started(), 0
		for i, entry := range list {
			if entry.Ability != 0 {
				list[i], list[kept] = running{}, entry
				kept++
			}
		}
		g.ongoing[seat].Count = uint8(kept)
	}
	if g.Phase != PhaseDefense && !g.Over() && g.FreeThrows == 0 {
		g.GameClock, g.ShotClock, g.BreakClock = max(1, g.GameClock), max(1, g.ShotClock), max(uint8(one(g.OnBreak)), g.BreakClock)
	}
}
