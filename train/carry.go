package train

import (
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/carry"
	"github.com/halfcourt-rl/halfcourt/internal/net"
)

// blankModel returns a network of a shape's kind and hidden layers, sized for a ruleset. Its weights are zero.
func blankModel(shape policy.Shape, r *rules.Ruleset) (m *policy.Model, err error) {
	m = &policy.Model{Rules: r}
	if m.Observer, err = env.NewObserver(r, shape.Encoder); err == nil {
		m.Network, err = policy.NewNetwork(net.Resized(shape, m.Observer.Obs.Size(), m.Observer.Row.Size(), len(r.Actions)))
	}
	return m, err
}

// carryOver fits a checkpoint's network to a ruleset, for training to go on from.
func carryOver(from *policy.Checkpoint, r *rules.Ruleset) (*policy.Model, error) {
	move, err := carry.New(from.Network, from.Rules, r)
	if err != nil {
		return nil, err
	}
	network, err := move.ToTrain()
	if err != nil {
		return nil, err
	}
	return policy.NewModel(network, r)
}
