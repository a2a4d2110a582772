package game

import "github.com/halfcourt-rl/halfcourt/env/rules"

func (g *Game) gain(seat uint8, player *Player, status rules.Status) {
	if !player.has(status) {
		player.Status |= status
		g.emit(Event{Kind: EventStatus, Seat: seat, Player: player.Place, Value: uint8(status)})
	}
}

func (g *Game) rollStamina(seat uint8, player *Player, number int) {
	if !g.check(RollStamina, seat, number-g.Rules.Teams[seat].Roster[player.Place].Stamina).succeeds() {
		g.gain(seat, player, rules.Tired)
	}
}

// updateTouch gives and ends Hot and Cold after a shot from the field.
func (g *Game) updateTouch(shooter *Player, t throw) {
	if t.succeeds() {
		shooter.Status &^= rules.Cold
		if t.face >= g.Rules.Statuses.HotFrom {
			g.gain(g.Possession, shooter, rules.Hot)
		}
		return
	}
	shooter.Status &^= rules.Hot
	if t.face <= g.Rules.Statuses.ColdUpTo {
		g.gain(g.Possession, shooter, rules.Cold)
	}
}

func (b *Board) clearOneActionModifiers() {
	b.Rhythm, b.Set = false, false
	for slot := range b.defenders().Players {
		b.defenders().Players[slot].Status &^= rules.Beaten
	}
}
