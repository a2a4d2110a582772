package agents_test

import (
	"fmt"
	"log"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// The scripted coach, at home, plays one game against the random one.
func Example() {
	g := game.New(rules.Standard(), 1)
	coaches := [2]agents.Agent{agents.Scripted().New(), agents.Random().New()}
	seeds := [2]uint64{1000, 2000}
	var turn agents.Turn
	for number := 0; !g.Over(); number++ {
		turn.Prepare(g, seeds[g.Mover], number)
		action, err := coaches[g.Mover].Act(&turn)
		if err == nil {
			err = g.Step(action)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("home wins:", g.Lead(0) > 0)
	// Output: home wins: true
}

// A handicap of one's own: no Timeout before the last period.
func ExampleNarrow() {
	bot := agents.Narrow(agents.Scripted(), "late timeouts", func(turn *agents.Turn, action *rules.Action) bool {
		return action.Kind != rules.CallTimeout || int(turn.View.Period) >= turn.View.Rules.Periods.Count
	})
	fmt.Println(bot.Name)
	// Output: scripted,late timeouts
}
