package table

import (
	"reflect"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// A State is made from the newest events alone, and must equal one that is made from all of them.
func TestAStateReadsOnlyTheLatestPossession(t *testing.T) {
	table, next := New(rules.Standard(), 3, [2]string{}), [2]int{}
	for !table.Over() {
		if err := table.BotAct(agents.Random()); err != nil {
			t.Fatal(err)
		}
		for seat, since := range next {
			state, _ := table.Seat(seat, since)
			history := table.game.History(seat)
			var team game.Box
			team.AddGame(history, seat)
			if state.Box[seat].Team != team || !reflect.DeepEqual(state.Events, table.tell(seat, history[since:])) {
				t.Fatalf("after %d events, seat %d has %+v; want %+v", len(history), seat, state, team)
			}
			for _, e := range history[table.tally.counted:] {
				if e.Possession != history[len(history)-1].Possession {
					t.Fatalf("after %d events, only %d are tallied", len(history), table.tally.counted)
				}
			}
			next[seat] = state.Next
		}
	}
}
