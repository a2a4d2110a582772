package env_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// The caller plays both seats, here always with the first legal action.
func Example() {
	e, err := env.New(rules.Standard(), env.Options{})
	if err != nil {
		log.Fatal(err)
	}
	step, err := e.Reset(1)
	for err == nil && !step.Terminated {
		step, err = e.Step(step.Legal[0])
	}
	fmt.Println(err, step.Terminated, step.Rewards[0] == -step.Rewards[1])
	// Output: <nil> true true
}

// lastChoice is an opponent that always takes the last legal action.
type lastChoice struct{}

func (lastChoice) Act(turn *env.Turn) (int, error) { return turn.Legal[len(turn.Legal)-1], nil }

// With an Opponent, every Step comes back to the caller's seat.
func Example_oneSeat() {
	e, err := env.New(rules.Standard(), env.Options{Opponent: func() env.Agent { return lastChoice{} }, Seat: 1})
	if err != nil {
		log.Fatal(err)
	}
	var turns [2]int
	step, err := e.Reset(1)
	for err == nil && !step.Terminated {
		turns[step.Seat]++
		step, err = e.Step(step.Legal[0])
	}
	fmt.Println(err, turns[0], turns[1] > 0)
	// Output: <nil> 0 true
}

func ExampleEnv_ResetTo() {
	r := rules.Standard()
	e, err := env.New(r, env.Options{})
	if err != nil {
		log.Fatal(err)
	}
	step, err := e.ResetTo([]byte("{phase: break_call, possession: away, home: {score: 2}}"), 1)
	if err != nil {
		log.Fatal(err)
	}
	for _, action := range step.Legal {
		fmt.Println(step.Seat, r.Actions[action].Name)
	}
	// Output:
	// 1 call:break
	// 1 call:reset
	// 1 call:timeout
}

func ExampleEncoder_Specs() {
	for _, spec := range env.NewEncoder(rules.Standard()).Specs()[:2] {
		fmt.Println(spec.Name, spec.Shape, spec.Low, spec.High)
	}
	// Output:
	// court [8 17 15] 0 1
	// players [2 5 17] 0 1
}

func ExampleVector() {
	r := rules.Standard()
	const games = 4
	v, err := env.NewVector(r, games, env.Options{MaxSteps: 10})
	if err != nil {
		log.Fatal(err)
	}
	batch, actions := v.NewBatch(), make([]int, games)
	err = v.Reset(1, batch)
	for steps := 0; err == nil && steps < 10; steps++ {
		for i := range actions {
			actions[i] = slices.Index(batch.Mask[i*len(r.Actions):], true)
		}
		err = v.Step(actions, batch)
	}
	fmt.Println(err, batch.Truncated)
	// Output: <nil> [true true true true]
}
