package ppo

import "github.com/halfcourt-rl/halfcourt/agents/policy"

// Stats describes one iteration.
type Stats struct {
	PolicyLoss, ValueLoss float64
	// KL estimates how far the updates moved the policy, and ClipFraction is the share of samples whose gain was clipped.
	KL, ClipFraction float64
	// Entropy is the mean over all decisions, in nats. EntropyByKind is 0 for a kind that did not come up.
	Entropy       float64
	EntropyByKind []float64
	// ExplainedVariance is the share of each value output's targets that it predicted.
	ExplainedVariance [policy.Values]float64
	LearningRate      float64
}

// losses holds sums over samples.
type losses struct{ samples, policy, value, divergence, clipped float64 }

func (l *losses) add(other losses) {
	l.samples += other.samples
	l.policy += other.policy
	l.value += other.value
	l.divergence += other.divergence
	l.clipped += other.clipped
}

// spread accumulates a variance.
type spread struct{ sum, squares float64 }

func (s *spread) add(x float32) {
	s.sum += float64(x)
	s.squares += float64(x * x)
}

func (s *spread) variance(n float64) float64 { return s.squares/n - s.sum*s.sum/(n*n) }

func (l *Learner) summarize(sums losses, rates rates) Stats {
	stats := Stats{
		PolicyLoss: sums.policy / sums.samples, ValueLoss: sums.value / sums.samples,
		KL: sums.divergence / sums.samples, ClipFraction: sums.clipped / sums.samples,
		EntropyByKind: make([]float64, len(l.config.Entropy)), LearningRate: float64(rates.learning),
	}
	n, counts := float64(len(l.rollout.samples)), make([]float64, len(l.config.Entropy))
	var targets, errors [policy.Values]spread
	for i := range l.rollout.samples {
		s := &l.rollout.samples[i]
		stats.EntropyByKind[s.kind] += float64(s.entropy)
		counts[s.kind]++
		for c, target := range s.targets {
			targets[c].add(target)
			errors[c].add(target - s.values[c])
		}
	}
	for kind, count := range counts {
		stats.Entropy += stats.EntropyByKind[kind] / n
		stats.EntropyByKind[kind] /= max(1, count)
	}
	for c := range targets {
		if total := targets[c].variance(n); total > 0 {
			stats.ExplainedVariance[c] = 1 - errors[c].variance(n)/total
		}
	}
	return stats
}
