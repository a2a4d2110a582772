package eval_test

import (
	"context"
	"fmt"
	"log"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
)

func ExampleMatch() {
	match := eval.Match{Rules: rules.Standard(), A: agents.Scripted(), B: agents.Random(), Games: 20, Seed: 1}
	result, err := match.Play(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Games(), "games; scripted is stronger:", result.Pairs.Score().Low > 0.5)
	// Output: 20 games; scripted is stronger: true
}
