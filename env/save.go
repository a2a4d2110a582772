package env

import (
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/sealed"
)

var saveFormat = sealed.Format{Kind: "environment", Version: 0}

// Save returns the running game as bytes, with both hands, the dice and the opponent's seed.
// The Options and recorded events are not part of it.
func (e *Env) Save() []byte { return saveFormat.Seal(&e.episode, e.game.Save()) }

// Restore goes on from a Save made under the same ruleset. Bad data is an error that changes nothing.
func (e *Env) Restore(data []byte) (*Step, error) {
	var saved episode
	state, err := saveFormat.Open(data, &saved)
	if err != nil {
		return nil, err
	}
	if saved.Seat > 1 {
		return nil, badinput.Errorf("the saved environment names seat %d, which does not exist", saved.Seat)
	}
	if err := e.game.Restore(state); err != nil {
		return nil, err
	}
	e.episode, e.started = saved, true
	return e.advance(e.game.Lead(0))
}
