package encoder

import (
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Memo remembers the last court of one game. Much of upkeep, and many a Read, leaves it as it is.
type Memo struct {
	key   courtKey
	court courtFeatures
}

// courtKey is all that the courtFeatures depend on. No game has the zero value, where all stand on one hex.
type courtKey struct {
	players                                        [2][rules.OnCourt]game.Player
	possession, ball, breakClock, offense, defense uint8
	rhythm, set, onBreak, atCall                   bool
}

// Flat is Encoder.Flat for a series of Views.
func (m *Memo) Flat(e *Encoder, v *game.View, buffer []float32) {
	var key courtKey
	key.players[0], key.players[1] = v.Teams[0].Players, v.Teams[1].Players
	key.possession, key.ball, key.breakClock = v.Possession, v.Ball, v.BreakClock
	key.offense, key.defense = v.Teams[v.Possession&1].Offense, v.Teams[^v.Possession&1].Defense
	key.rhythm, key.set, key.onBreak, key.atCall = v.Rhythm, v.Set, v.OnBreak, v.Phase == game.PhaseBreakCall
	if key != m.key {
		m.key = key
		e.onCourt(v, &m.court)
	}
	board, rest := overlay[boardFeatures](buffer[:e.Size():len(buffer)])
	copy(values(&board.courtFeatures), values(&m.court))
	e.offCourt(v, &board.Clock, rest)
}
