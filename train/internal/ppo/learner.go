package ppo

import (
	"errors"
	"math"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/kernel"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/tensorfile"
)

// ErrDiverged is the error of an iteration that met a NaN or an infinity. The learner is then unusable.
var ErrDiverged = errors.New("the loss or its gradient is no longer a finite number")

// Learner trains one network by playing it against itself.
type Learner struct {
	config  Config
	network *policy.Network
	average *policy.Network
	steps   int64
	workers int

	groups  []*group
	rollout *rollout
	order   []int32
	graphs  []*graph
	// shards holds the statistics of each part of a minibatch.
	shards    []losses
	gradient  *sum
	optimizer adam
}

// New returns a learner that trains a network in place. It calls newGame once for each of config.Envs.
func New(config Config, network *policy.Network, newGame func() Game, workers int) (*Learner, error) {
	l := &Learner{
		config: config, network: network, average: network.Clone(), workers: workers,
		rollout: newRollout(config.Envs*config.Horizon, network.Shape), order: make([]int32, config.Envs*config.Horizon),
		optimizer: newAdam(len(network.Params)),
	}
	for first := 0; first < config.Envs; first += GroupSize {
		g, err := newGroup(&config, network, newGame, first)
		if err != nil {
			return nil, err
		}
		l.groups = append(l.groups, g)
	}
	rows := min(ShardSize, config.Minibatch)
	l.shards, l.gradient = make([]losses, config.Minibatch/rows), newSum(config.Minibatch/rows, len(network.Params))
	// Gorgonia's graphs may run side by side, but must be built one at a time.
	for range min(workers, len(l.shards)) {
		g, err := newGraph(network, rows, float32(config.ValueWeight))
		if err != nil {
			return nil, err
		}
		l.graphs = append(l.graphs, g)
	}
	return l, nil
}

// Steps returns the number of decisions trained on so far.
func (l *Learner) Steps() int64 { return l.steps }

// Average returns the running average of the weights, which is the bot to save. Iterate changes it.
func (l *Learner) Average() *policy.Network { return l.average }

// Iterate plays Envs x Horizon decisions and learns from them.
func (l *Learner) Iterate() (Stats, error) {
	progress := min(1, float64(l.steps)/float64(l.config.Steps))
	rates := rates{
		learning: l.config.LearningRate.linear(progress), shaping: l.config.Shaping.geometric(progress), clip: float32(l.config.Clip),
	}
	for _, schedule := range l.config.Entropy {
		rates.entropy = append(rates.entropy, schedule.geometric(progress))
	}
	err := parallel.Each(l.workers, len(l.groups), func(_, i int) error { return l.groups[i].play(l.rollout, rates.shaping) })
	if err != nil {
		return Stats{}, err
	}
	if l.config.NormalizeAdvantages {
		l.rollout.normalizeAdvantages()
	}

	var total losses
	for epoch := range l.config.Epochs {
		l.shuffle(epoch)
		for first := 0; first < len(l.order); first += l.config.Minibatch {
			if err := l.update(l.order[first:first+l.config.Minibatch], rates, &total); err != nil {
				return Stats{}, err
			}
		}
	}
	if !tensorfile.Finite(kernel.SumSquares(l.network.Params)) {
		return Stats{}, ErrDiverged
	}
	l.steps += int64(len(l.order))
	l.updateAverage()
	return l.summarize(total, rates), nil
}

// rates are the hyperparameters of one iteration.
type rates struct {
	learning, shaping, clip float32
	entropy                 []float32
}

// shuffle moves whole steps of a group. Their samples come from different games, so they are as
// good as drawn apart, and they lie together in memory.
func (l *Learner) shuffle(epoch int) {
	stream := rng.Stream(rng.Derive(l.config.Seed, "shuffle", int(l.steps/int64(len(l.order))), epoch))
	for i := 0; i < len(l.order); i += GroupSize {
		j := stream.IntN(i/GroupSize+1) * GroupSize
		for k := range GroupSize {
			l.order[i+k], l.order[j+k] = l.order[j+k], int32(i+k)
		}
	}
}

// update takes one gradient step on a minibatch.
func (l *Learner) update(minibatch []int32, rates rates, total *losses) error {
	rows := len(minibatch) / len(l.shards)
	l.gradient.reset()
	err := parallel.Each(len(l.graphs), len(l.shards), func(worker, i int) (err error) {
		l.graphs[worker].load(l.rollout, minibatch[i*rows:(i+1)*rows], rates)
		l.shards[i], err = l.graphs[worker].run()
		l.gradient.add(i, l.graphs[worker].gradient.Params)
		return err
	})
	if err != nil {
		return err
	}
	for _, shard := range l.shards {
		total.add(shard)
	}
	gradient := l.gradient.total
	scale := 1 / float64(len(minibatch))
	norm := scale * math.Sqrt(float64(kernel.SumSquares(gradient)))
	if !tensorfile.Finite(float32(norm)) {
		return ErrDiverged
	}
	if norm > l.config.MaxGradNorm {
		scale *= l.config.MaxGradNorm / norm
	}
	l.optimizer.step(l.network.Params, gradient, float32(scale), rates.learning)
	return nil
}

// updateAverage looks back over a share of the steps so far, so that early weights are soon forgotten.
func (l *Learner) updateAverage() {
	batch := float64(len(l.order))
	weight := float32(batch / max(batch, l.config.Averaging*float64(l.steps)))
	for i, param := range l.network.Params {
		l.average.Params[i] += weight * (param - l.average.Params[i])
	}
}
