package table

import (
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Tell words a seat's History for a game that has no Table, and so no Why.
func Tell(r *rules.Ruleset, viewer int, history []game.Event) []Event {
	told := make([]Event, len(history))
	for i := range history {
		told[i] = tellOne(r, &history[i])
		told[i].Say = history[i].Say(r, viewer)
	}
	return told
}
