package rules_test

import (
	"fmt"
	"log"

	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func ExampleParse() {
	house, err := rules.Parse("house.yaml", []byte(`
extends: standard
cards:
  Give and Go: {copies: 2, effects: [pass, cut, {effect: pass, bonus: 2}]}
`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(house.Cards[len(house.Cards)-1].Text())
	fmt.Println(house.InterfaceDiff(rules.Standard()))

	_, err = rules.Parse("house.yaml", []byte("extends: standard\nperiods:\n  secnds: 30"))
	fmt.Println(err)
	// Output:
	// Pass to a teammate, then the passer cuts toward the basket, then pass to that teammate (+2).
	// card "Give and Go" is only in house
	// house.yaml:3: periods.secnds: unknown key; did you mean "seconds"?
}
