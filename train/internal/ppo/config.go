package ppo

import "math"

const (
	// GroupSize is the number of games that share one forward pass. Config.Envs is a multiple of it.
	GroupSize = 32
	// ShardSize is the number of samples in one gradient. Config.Minibatch is a multiple of it, or smaller.
	ShardSize = 256
)

// Config holds the hyperparameters. train.Settings explains them.
type Config struct {
	Seed uint64
	// Steps is the length of the schedules.
	Steps int64
	// Envs games advance by Horizon decisions in each iteration. Minibatch divides their product.
	Envs, Horizon     int
	Minibatch, Epochs int
	// Stagger is the most random moves made in each first game, so that games do not all end together.
	Stagger int

	// Entropy has a schedule for each kind of decision.
	Entropy                   []Schedule
	LearningRate, Shaping     Schedule
	Clip, Lambda, ValueLambda float64
	ValueWeight, MaxGradNorm  float64
	// Averaging is the share of the run that the averaged weights look back over; 0 for none.
	Averaging           float64
	NormalizeAdvantages bool
}

// Schedule is a value that changes over a run.
type Schedule struct{ Start, End float64 }

func (s Schedule) linear(progress float64) float32 {
	return float32(s.Start + (s.End-s.Start)*progress)
}

// geometric falls by the same factor in every stretch of the run. With an end at 0 it is linear.
func (s Schedule) geometric(progress float64) float32 {
	if s.Start == 0 || s.End == 0 {
		return s.linear(progress)
	}
	return float32(s.Start * math.Pow(s.End/s.Start, progress))
}
