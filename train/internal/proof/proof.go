package main

import (
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/kernel"
	"github.com/halfcourt-rl/halfcourt/internal/net"
	"github.com/halfcourt-rl/halfcourt/train/internal/poker"
	"github.com/halfcourt-rl/halfcourt/train/internal/ppo"
)

// proof is a game, and the hyperparameters that it is learned with.
type proof struct {
	variant *poker.Variant
	hidden  []int
	config  ppo.Config
}

// Both keep the policy's steps small and the pull toward uniform firm: otherwise self-play circles the equilibrium.
var proofs = map[string]proof{
	"kuhn": {poker.Kuhn, []int{32}, ppo.Config{
		Steps: 5_000_000, Envs: 32, Horizon: 64, Minibatch: 1024, Epochs: 1, Clip: 0.2,
		LearningRate: ppo.Schedule{Start: 0.0015, End: 0.0001}, Entropy: []ppo.Schedule{{Start: 0.2, End: 0.06}},
		Lambda: 0.7, ValueLambda: 0.8, ValueWeight: 0.1, MaxGradNorm: 1, Averaging: 0.3, NormalizeAdvantages: true,
	}},
	"leduc": {poker.Leduc, []int{32}, ppo.Config{
		Steps: 12_000_000, Envs: 32, Horizon: 512, Minibatch: 1024, Epochs: 3, Clip: 0.05,
		LearningRate: ppo.Schedule{Start: 0.003, End: 0.0003}, Entropy: []ppo.Schedule{{Start: 0.12, End: 0.058}},
		Lambda: 0.7, ValueLambda: 0.8, ValueWeight: 0.1, MaxGradNorm: 1, Averaging: 0.3, NormalizeAdvantages: true,
	}},
}

// train learns by self-play and returns the averaged policy. It also reports that policy after each tenth of the steps.
func (p proof) train(seed uint64, workers int, report func(steps int64, learned poker.Policy)) (poker.Policy, error) {
	network, err := policy.NewNetwork(policy.Shape{Inputs: p.variant.Situations, Hidden: p.hidden, Actions: poker.Actions})
	if err != nil {
		return nil, err
	}
	net.Randomize(network, seed)
	deals := p.variant.Deals()
	p.config.Seed = seed
	learner, err := ppo.New(p.config, network, func() ppo.Game { return &table{deals: deals} }, workers)
	if err != nil {
		return nil, err
	}
	for tenth := range int64(10) {
		for learner.Steps() < p.config.Steps*(tenth+1)/10 {
			if _, err := learner.Iterate(); err != nil {
				return nil, err
			}
		}
		report(learner.Steps(), policyOf(learner.Average()))
	}
	return policyOf(learner.Average()), nil
}

func policyOf(network *policy.Network) poker.Policy {
	evaluator, obs := policy.NewEvaluator(network, 1), make([]float32, network.Shape.Inputs)
	return func(info poker.Info, legal []int) []float64 {
		observe(info, obs)
		evaluator.Run(obs)
		logits, narrow, wide := evaluator.Logits(0, legal), make([]float32, len(legal)), make([]float64, len(legal))
		kernel.LogSoftmax(logits, narrow, logits)
		for i, p := range narrow {
			wide[i] = float64(p)
		}
		return wide
	}
}
