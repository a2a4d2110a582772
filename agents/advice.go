package agents

import (
	"fmt"
	"slices"
)

// Advice is a bot's choice for one Turn, with the odds that it was drawn from.
type Advice struct {
	Action int
	// Probabilities has one entry for each of Turn.Legal. It is nil for a bot that does not tell them.
	Probabilities []float32
}

// sampler is an Agent that can tell the odds of its latest choice.
type sampler interface {
	lastOdds() (actions []int, probabilities []float32)
}

// lastOddsOf returns nil for an agent that is no sampler.
func lastOddsOf(agent Agent) (actions []int, probabilities []float32) {
	if s, ok := agent.(sampler); ok {
		return s.lastOdds()
	}
	return nil, nil
}

// Advise makes one decision with a fresh Agent. The action is the one that Act gives for the same Turn.
func (b Bot) Advise(turn *Turn) (Advice, error) {
	agent := b.New()
	action, err := agent.Act(turn)
	if err != nil {
		return Advice{}, err
	}
	if !slices.Contains(turn.Legal, action) {
		return Advice{}, fmt.Errorf("bot %s chose action %d, which is not legal", b.Name, action)
	}
	advice := Advice{Action: action}
	if actions, probabilities := lastOddsOf(agent); actions != nil {
		advice.Probabilities = make([]float32, len(turn.Legal))
		for i, sampled := range actions {
			advice.Probabilities[slices.Index(turn.Legal, sampled)] = probabilities[i]
		}
	}
	return advice, nil
}
