package table_test

import (
	"fmt"
	"log"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// A person in seat 0, who always takes the first action on offer, plays a bot.
func Example() {
	t, bot := table.New(rules.Standard(), 7, [2]string{"me", "scripted"}), agents.Scripted()
	for {
		state, err := t.Seat(0, 0)
		switch {
		case err != nil:
		case state.Over:
			fmt.Println(state.Names[*state.Winner], "wins")
			return
		case state.Mover == 0:
			err = t.Act(0, state.Legal[0].Name)
		default:
			err = t.BotAct(bot)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	// Output: scripted wins
}
