package world

import (
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/sealed"
)

var saveFormat = sealed.Format{Kind: "world", Version: 0}

// saved is followed by what has fallen, and by the game.
type saved struct {
	Recall [2]uint64
	Seed   uint64
	Begun  bool
	Action int32
	Fallen uint32
}

// Save returns all of the world but its events.
func (w *World) Save() []byte {
	record, g := saved{Recall: w.recall}, w.game
	if w.outcomes != nil {
		record.Begun, record.Action, record.Fallen = true, int32(w.action), uint32(len(w.fallen))
	}
	if record.Action == tipOff {
		record.Seed, g = w.seed, game.New(g.Rules, 0) // The game only names the ruleset.
	}
	return saveFormat.Seal(&record, append(append([]byte{}, w.fallen...), g.Save()...))
}

// Open reads a Save that was made under the same ruleset.
func Open(r *rules.Ruleset, data []byte) (*World, error) {
	var record saved
	tail, err := saveFormat.Open(data, &record)
	if err != nil {
		return nil, err
	}
	if int64(record.Fallen) > int64(len(tail)) {
		return nil, badinput.Errorf("the saved world is cut off or altered")
	}
	w := &World{game: game.NewRecorded(r, 0), recall: record.Recall}
	if err := w.game.Restore(tail[record.Fallen:]); err != nil || !record.Begun {
		return w, err
	}
	if record.Action == tipOff {
		w, err = New(w.game.Rules, record.Seed)
	} else {
		err = w.Begin(int(record.Action))
	}
	for i := 0; i < int(record.Fallen) && err == nil; i++ {
		err = w.Resolve(int(tail[i]))
	}
	if err != nil {
		return nil, badinput.Errorf("the saved world is impossible: %v", err)
	}
	return w, nil
}
