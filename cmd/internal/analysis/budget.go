package analysis

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/train"
)

// Training is how long a study's bot was trained.
type Training struct {
	Steps int64 `json:"steps"`
	// Finished is false if time ran out before the schedules did.
	Finished bool `json:"finished"`
	// Fitted tells that the steps were chosen to fill a time.
	Fitted bool `json:"fitted"`
}

const (
	// A trial takes a tenth of the budget, and at most longestTrial.
	trialDivisor = 10
	longestTrial = 5 * time.Second
	// plannedShare of the time left is filled, since the speed drifts as the bot learns.
	plannedShare = 0.9
	maxSteps     = 1_000_000_000_000
)

// pace is what the parts of a training take on this machine.
type pace struct {
	// setup comes once, iteration for each batch, and matches at each checkpoint.
	setup, iteration, matches time.Duration
}

// FitSteps returns the steps, in whole iterations, that can be trained in what is left of settings.Time after a short
// trial. The trial is thrown away, so the bot depends on the steps alone. Each checkpoint plays each of the rivals.
func FitSteps(ctx context.Context, settings train.Settings, r *rules.Ruleset, rivals ...agents.Bot) (int64, error) {
	began := time.Now()
	p, err := measurePace(ctx, settings, r, rivals)
	if err != nil {
		return 0, err
	}
	return p.steps(settings, settings.Time-time.Since(began)), nil
}

func (p pace) steps(settings train.Settings, left time.Duration) int64 {
	seconds := plannedShare * (left - p.setup).Seconds()
	seconds = max(seconds/2, seconds-float64(settings.Checkpoints)*p.matches.Seconds())
	batch := int64(settings.Envs * settings.Horizon)
	return batch * int64(max(1, min(seconds/max(p.iteration, time.Microsecond).Seconds(), float64(maxSteps/batch))))
}

func measurePace(ctx context.Context, settings train.Settings, r *rules.Ruleset, rivals []agents.Bot) (p pace, err error) {
	budget, began := settings.Time, time.Now()
	settings.Steps, settings.Time = maxSteps, max(1, min(budget/trialDivisor, longestTrial))
	trainer, err := train.NewTrainer(settings, r)
	if err != nil {
		return p, err
	}
	p.setup, p.iteration, began = time.Since(began), budget, time.Now()

	// If one iteration takes half the budget, no second one fits.
	trial, stop := context.WithTimeout(ctx, budget/2)
	defer stop()
	var warm time.Time
	var iterations time.Duration
	err = trainer.Train(trial, func(int64) {
		if iterations == 0 { // The first is the slowest, and counts only if it is the only one.
			warm, p.iteration = time.Now(), time.Since(began)
		} else {
			p.iteration = time.Since(warm) / iterations
		}
		iterations++
	})
	if err = cmp.Or(ctx.Err(), unlessTimeout(err)); err != nil || settings.EvalGames == 0 {
		return p, err
	}
	bot, err := trainer.Bot("trial")
	if err != nil {
		return p, err
	}
	for _, rival := range rivals {
		took, err := timeMatch(ctx, eval.Match{Rules: trainer.Rules(), A: bot, B: rival, Games: settings.EvalGames, Workers: settings.Workers}, settings.Time/4)
		if err != nil {
			return p, err
		}
		p.matches += took
	}
	return p, nil
}

// timeMatch judges a match's length from as much of it as fits in a limit.
func timeMatch(ctx context.Context, match eval.Match, limit time.Duration) (time.Duration, error) {
	trial, stop := context.WithTimeout(ctx, limit)
	defer stop()
	began := time.Now()
	result, err := match.Play(trial)
	return time.Since(began) / time.Duration(max(1, result.Games())) * time.Duration(match.Games), cmp.Or(ctx.Err(), unlessTimeout(err))
}

func unlessTimeout(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return nil
	}
	return err
}
