package game

import (
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

func (g *Game) gain(seat, slot uint8, status rules.Status) {
	if player := &g.Teams[seat].Players[slot]; !player.has(status) {
		player.Status |= status
		g.emit(Event{Kind: EventStatus, Seat: seat, Player: player.Place, Value: uint8(status)})
		if g.Rules.Book.Events>>block.Gains&1 != 0 {
			g.fire(block.Gains, parties{actor: person(seat, slot)}, uint32(status))
		}
	}
}

func (g *Game) rollStamina(seat, slot uint8, number int) {
	c := contest{roll: block.StaminaRoll, parties: parties{actor: person(seat, slot)}}
	g.open(&c, nil)
	if g.Ledger != nil {
		g.explainStamina(seat, slot, number)
	}
	if !g.try(&c, Roll{Kind: RollStamina, Seat: seat}, number-c.bonus-g.Rules.Teams[seat].Roster[g.Teams[seat].Players[slot].Place].Stamina).succeeds() {
		g.gain(seat, slot, rules.Tired)
	}
}

// updateTouch gives and ends Hot and Cold after a shot from the field.
func (g *Game) updateTouch(shooter *Player, t throw) {
	if t.succeeds() {
		shooter.Status &^= rules.Cold
		if t.face >= g.Rules.Statuses.HotFrom {
			g.gain(g.Possession, g.Ball, rules.Hot)
		}
		return
	}
	shooter.Status &^= rules.Hot
	if t.face <= g.Rules.Statuses.ColdUpTo {
		g.gain(g.Possession, g.Ball, rules.Cold)
	}
}

func (b *Board) clearOneActionModifiers() {
	b.Rhythm, b.Set = false, false
	for slot := range b.defenders().Players {
		b.defenders().Players[slot].Status &^= rules.Beaten
	}
}
