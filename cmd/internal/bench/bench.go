// Package bench measures the speed of the environment, of a bot's decisions, of training and of the server.
package bench

import (
	"context"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/train"
)

// stepsPerLook keeps the clock's own cost out of the figures.
const stepsPerLook = 1024

// rate repeats a step, on one goroutine, for a while.
func rate(ctx context.Context, length time.Duration, step func() error) (float64, error) {
	for start, steps := time.Now(), stepsPerLook; ctx.Err() == nil; steps += stepsPerLook {
		for range stepsPerLook {
			if err := step(); err != nil {
				return 0, err
			}
		}
		if elapsed := time.Since(start); elapsed >= length {
			return float64(steps) / elapsed.Seconds(), nil
		}
	}
	return 0, ctx.Err()
}

// Env returns the steps per second of random legal play, with the mask, the flat observation and resets.
func Env(ctx context.Context, r *rules.Ruleset, seed uint64, length time.Duration) (float64, error) {
	e, err := env.New(r, env.Options{})
	if err != nil {
		return 0, err
	}
	stream := rng.Stream(seed)
	step := &env.Step{Terminated: true}
	return rate(ctx, length, func() (err error) {
		if step.Terminated {
			if step, err = e.Reset(stream.Uint64()); err != nil {
				return err
			}
		}
		step, err = e.Step(step.Legal[stream.IntN(len(step.Legal))])
		return err
	})
}

// Inference returns a bot's decisions per second, one at a time and from View to action, over the positions of some of its own games.
func Inference(ctx context.Context, r *rules.Ruleset, bot agents.Bot, seed uint64, length time.Duration) (float64, error) {
	const positions = 4096
	r, err := r.Matchup(bot.Team, bot.Team)
	if err != nil {
		return 0, err
	}
	agent, turns, g := bot.WithContext(ctx).New(), make([]agents.Turn, 0, positions), game.New(r.DrawTeams(seed), seed)
	for number := 0; len(turns) < positions; number++ {
		if g.Over() {
			deal := rng.Derive(seed, "bench", number)
			g.Rules = r.DrawTeams(deal)
			g.Reset(deal)
		}
		var turn agents.Turn
		turn.Prepare(g, seed, number)
		action, err := agent.Act(&turn)
		if err == nil {
			err = g.Step(action)
		}
		if err != nil {
			return 0, err
		}
		turns = append(turns, turn)
	}
	next := 0
	return rate(ctx, length, func() error {
		next++
		_, err := agent.Act(&turns[next%positions])
		return err
	})
}

// Training returns the steps per second of a trainer whose Settings.Time bounds it: games, rollouts and updates together.
func Training(ctx context.Context, trainer *train.Trainer) (float64, error) {
	start := time.Now()
	err := trainer.Train(ctx, nil)
	return float64(trainer.Steps()) / time.Since(start).Seconds(), err
}
