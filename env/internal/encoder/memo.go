package encoder

import (
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Memo remembers the last court of one game. Much of upkeep, and many a Read, leaves it as it is.
type Memo struct {
	players [2][rules.OnCourt]game.Player
	rules   *rules.Ruleset
	key     courtKey
	court   courtFeatures
	// board is kept only under a ruleset with abilities.
	board game.Board
}

// courtKey is all that the courtFeatures depend on, besides the players. Those are never all zero in a game.
type courtKey uint64

func keyOf(b *game.Board) courtKey {
	flags := index(b.Rhythm) | index(b.Set)<<1 | index(b.OnBreak)<<2 | index(b.Phase == game.PhaseBreakCall)<<3
	return courtKey(flags) | courtKey(b.Possession)<<8 | courtKey(b.Ball)<<16 | courtKey(b.BreakClock)<<24 |
		courtKey(b.Teams[b.Possession&1].Offense)<<32 | courtKey(b.Teams[^b.Possession&1].Defense)<<40
}

// Flat is Encoder.Flat for a series of Views.
func (m *Memo) Flat(e *Encoder, v *game.View, buffer []float32) {
	changed := e.rules.Book.Used && !v.SameOdds(&m.board, e.rules)
	if changed {
		m.board = v.Board
	}
	if key := keyOf(&v.Board); changed || key != m.key || v.Rules != m.rules || v.Teams[0].Players != m.players[0] || v.Teams[1].Players != m.players[1] {
		m.key, m.rules = key, v.Rules
		m.players[0] = v.Teams[0].Players
		m.players[1] = v.Teams[1].Players
		e.onCourt(v, &m.court)
	}
	board, rest := overlay[boardFeatures](buffer[:e.Size():len(buffer)])
	copy(values(&board.courtFeatures), values(&m.court))
	e.offCourt(v, &board.Clock, rest)
}
