package world

import (
	"hash/fnv"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Key is a hash of a seat's information set: its View, and all that it has done and seen since the deal.
func (w *World) Key(seat int) uint64 {
	hash := fnv.New64a()
	view, _ := w.View(seat).MarshalJSON() // Strings and numbers always marshal.
	hash.Write(view)
	key := mix(w.recall[seat], hash.Sum64())
	if w.outcomes != nil && seat == int(w.game.Mover) {
		key = mix(key, uint64(w.action))
	}
	return key
}

// remember takes in the action that has just ended. The rival learns of it only through its events.
func (w *World) remember(mover, action int) {
	w.events = append(w.events, w.game.Events()...)
	for seat, recall := range w.recall {
		if recall = mix(recall, uint64(mover)); seat == mover {
			recall = mix(recall, uint64(action))
		}
		for _, event := range w.game.Events() {
			recall = mixEvent(recall, seenBy(seat, event))
		}
		w.recall[seat] = recall
	}
}

// mixEvent leaves out the face of a die, which would split an information set twenty ways. What came of it is in the events.
func mixEvent(hash uint64, e game.Event) uint64 {
	var packed uint64
	if e.Succeeded() {
		packed = 1
	}
	for _, field := range [...]uint8{uint8(e.Kind), e.Seat, e.Player, e.Other, e.Card, e.Mode, e.Value} {
		packed = packed<<8 | uint64(field)
	}
	return mix(mix(hash, packed), uint64(e.Hex)<<16|uint64(e.Ability))
}

func mix(hash, value uint64) uint64 {
	stream := rng.Stream(hash ^ value)
	return stream.Uint64()
}
