// Package belief deals games that a seat cannot tell from the real one.
package belief

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
)

// Deal is View.Deal with a likelier face-down Read: the one that a coach would lay from the dealt hand.
// The coach is asked with turn, of which Deal fills the View and the legal Reads.
func Deal(v *game.View, seed uint64, turn *env.Turn, coach func(*env.Turn) (int, error)) (*game.Game, error) {
	g, r, rival := v.Deal(seed), v.Rules, 1-v.Seat
	if !g.ReadDown || v.Read != game.NoCard {
		return g, nil
	}
	g.ViewInto(rival, &turn.View)
	turn.View.Phase, turn.View.Mover, turn.View.ReadDown, turn.View.Read = game.PhaseDefense, uint8(rival), false, game.NoCard
	turn.View.ReadMode = 0
	turn.Legal = slices.DeleteFunc(turn.View.Legal(turn.Legal[:0]), func(action int) bool { return !r.Played(&r.Actions[action]).FaceDown })
	if len(turn.Legal) == 0 {
		return g, nil
	}
	action, err := coach(turn)
	if err == nil && slices.Contains(turn.Legal, action) {
		g.Read, g.ReadMode = r.Actions[action].Card, r.Actions[action].Mode()
	}
	return g, err
}
