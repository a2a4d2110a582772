package server

import (
	"fmt"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/internal/net"
)

func TestALookaheadBotDecidesOnAView(t *testing.T) {
	encoder := 1
	observer := must(env.NewObserver(short, encoder))
	network := must(policy.NewNetwork(policy.Shape{
		Kind: "lookahead", Encoder: encoder, Inputs: observer.Obs.Size(), Hidden: []int{8}, RowInputs: observer.Row.Size(), RowHidden: 8,
	}))
	net.Randomize(network, 1)
	c := newClient(t, Options{Bots: []agents.Bot{must(agents.Neural("coach", network, short, 1))}})
	path, mover, _ := c.humanGame()
	seen := ok[state](mover, "GET", path, "")
	decision := ok[protocol.Decision](c, "POST", "/v1/bots/coach/decide", fmt.Sprintf(`{"view": %s}`, seen.View))
	if len(decision.Probabilities) != len(seen.Legal) || decision.Probabilities[decision.Action] == 0 || decision.WinChance == nil {
		t.Errorf("got %+v for %v", decision, seen.Legal)
	}
}
