// Package train teaches one network every decision of the game, by self-play PPO on gorgonia.
//
// A [Trainer] learns in memory. A [Run] is a Trainer with a folder: checkpoints, metrics and resuming.
package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/halfcourt-rl/halfcourt/internal/net"
	"github.com/halfcourt-rl/halfcourt/internal/recipe"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/kernel"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/version"
	"github.com/halfcourt-rl/halfcourt/train/internal/league"
	"github.com/halfcourt-rl/halfcourt/train/internal/ppo"
)

// Trainer learns in memory. The same settings give the same weights at any number of workers, on one kind of processor.
type Trainer struct {
	settings Settings
	rules    *rules.Ruleset
	more     []*rules.Ruleset
	rivals   []*spec.Spec
	// opponents holds the rivals under rules.
	opponents []agents.Bot
	pool      *league.Pool
	learner   *stoppable
	warnings  []string
}

// NewTrainer checks the settings and prepares to train. If r is not nil, it stands in for settings.Rules.
func NewTrainer(settings Settings, r *rules.Ruleset) (*Trainer, error) {
	return newTrainer(settings, r, false)
}

// newTrainer leaves the first weights and games out if a saved state is about to replace them.
func newTrainer(settings Settings, r *rules.Ruleset, resuming bool, more ...*rules.Ruleset) (*Trainer, error) {
	if err := settings.validate(); err != nil {
		return nil, err
	}
	init := settings.Init
	if resuming {
		init = ""
	}
	t, model, err := loadInputs(settings, r, init, more...)
	if err != nil {
		return nil, err
	}
	if err := settings.validateMemory(model.Network.Shape); err != nil {
		return nil, err
	}
	newGame := func() ppo.Game {
		g := league.NewGame(t.pool, league.Practice{Drills: settings.Drills, Sparring: settings.Sparring, SelfPlay: settings.SelfPlay})
		if strings.EqualFold(settings.Steady, "dice") {
			g.WatchAllDice()
		}
		return g
	}
	config := t.config()
	if resuming {
		config.Stagger = 0
	}
	if t.learner, err = newStoppable(config, model.Network, newGame, parallel.Workers(settings.Workers)); err != nil {
		return nil, err
	}
	return t, nil
}

// loadInputs returns a Trainer that has no learner yet, and the model to start from. more stands in for settings.MoreRules.
func loadInputs(settings Settings, r *rules.Ruleset, init string, more ...*rules.Ruleset) (t *Trainer, model *policy.Model, err error) {
	if r == nil {
		if r, err = rules.Load(settings.Rules); err != nil {
			return nil, nil, err
		}
	}
	t = &Trainer{settings: settings, rules: r, more: more, warnings: r.Warnings()}
	if err := t.loadOpponents(); err != nil {
		return nil, nil, err
	}
	if model, err = t.firstModel(init); err != nil {
		return nil, nil, err
	}
	if shape := model.Network.Shape; settings.Network != "" && shape.Kind != settings.shape().Kind {
		t.warnings = append(t.warnings, fmt.Sprintf("init brings its own network, which is %s; for a %s one, drop init", cmp.Or(shape.Kind, net.FlatName), settings.Network))
	}
	t.settings.adopt(model.Network.Shape)
	return t, model, t.fillPool(model)
}

// loadOpponents reads each once, so that a file that changes during the run changes no game.
func (t *Trainer) loadOpponents() (err error) {
	for _, text := range t.settings.Opponent {
		s, err := spec.Parse(t.settings.locate(text))
		if err != nil {
			return err
		}
		t.rivals = append(t.rivals, s)
	}
	t.opponents, err = t.opponentsUnder(t.rules, t.warn)
	return err
}

func (t *Trainer) firstModel(init string) (*policy.Model, error) {
	if init == "" {
		model, err := blankModel(t.settings.shape(), t.rules)
		if err != nil {
			return nil, fmt.Errorf("hidden: %w", err)
		}
		net.Randomize(model.Network, t.settings.Seed)
		return model, nil
	}
	s, err := spec.Parse(t.settings.locate(init))
	if err != nil {
		return nil, err
	}
	if s.Checkpoint == nil {
		return nil, badinput.Errorf("init: %s has no network to start from; name a checkpoint or a run's folder", s.Source)
	}
	return carryOver(s.Checkpoint, t.rules)
}

func (t *Trainer) config() ppo.Config {
	s := &t.settings
	decisionsPerGame := 2 * t.rules.Periods.Count * t.rules.Periods.Seconds
	play := ppo.Schedule{Start: s.Entropy, End: s.FinalEntropy}
	calls, upkeep := ppo.Schedule{Start: s.CallEntropy, End: s.FinalEntropy}, ppo.Schedule{Start: s.UpkeepEntropy, End: cmp.Or(s.FinalUpkeepEntropy, s.FinalEntropy)}
	return ppo.Config{
		Seed: s.Seed, Steps: s.Steps, Envs: s.Envs, Horizon: s.Horizon, Minibatch: s.Minibatch, Epochs: s.Epochs,
		Stagger:      decisionsPerGame,
		LearningRate: ppo.Schedule{Start: s.LearningRate, End: s.FinalLearningRate},
		Entropy: []ppo.Schedule{
			game.PhaseOffense: play, game.PhaseDefense: play, game.PhaseBreakCall: calls, game.PhaseDeadBall: upkeep, game.PhaseTimeout: upkeep,
		},
		Shaping: ppo.Schedule{Start: s.PointsWeight, End: s.FinalPointsWeight},
		Clip:    s.Clip, Lambda: s.Lambda, ValueLambda: s.ValueLambda, ValueWeight: s.ValueWeight,
		MaxGradNorm: s.MaxGradNorm, Averaging: s.Averaging, NormalizeAdvantages: true,
	}
}

// Rules returns the ruleset that is being trained on.
func (t *Trainer) Rules() *rules.Ruleset { return t.rules }

// Settings returns the settings in force.
func (t *Trainer) Settings() Settings { return t.settings }

// Warnings lists what is odd about the ruleset or the opponents, and does not stop training.
func (t *Trainer) Warnings() []string { return t.warnings }

// Steps returns the number of decisions trained on so far.
func (t *Trainer) Steps() int64 { return t.learner.Steps() }

// Done reports whether all of Settings.Steps have been trained.
func (t *Trainer) Done() bool { return t.Steps() >= t.settings.Steps }

// Train iterates until Done, or until Settings.Time has passed. If the context ends first, it
// returns the context's error after the running iteration, which it drops if that is slow to end. progress, if not nil, follows each iteration.
func (t *Trainer) Train(ctx context.Context, progress func(steps int64)) error {
	return t.iterate(ctx, func(ppo.Stats) error {
		if progress != nil {
			progress(t.Steps())
		}
		return nil
	})
}

func (t *Trainer) iterate(ctx context.Context, after func(ppo.Stats) error) error {
	for start := time.Now(); !t.Done() && ctx.Err() == nil; {
		stats, err := t.learner.Iterate(ctx)
		if errors.Is(err, ppo.ErrDiverged) {
			return fmt.Errorf("training diverged after step %d: %w; try a lower learning_rate", t.Steps(), err)
		}
		if err == nil {
			err = after(stats)
		}
		if err != nil || t.settings.Time > 0 && time.Since(start) >= t.settings.Time {
			return err
		}
	}
	if t.Done() {
		return nil
	}
	return ctx.Err()
}

// Checkpoint returns a copy of the bot as it stands.
func (t *Trainer) Checkpoint() *policy.Checkpoint {
	settings := t.settings.recorded()
	delete(settings, "seed")
	delete(settings, "rules") // The checkpoint holds the ruleset itself.
	if len(t.more) > 0 {
		settings["more_rules"] = t.describeMoreRules()
	}
	return &policy.Checkpoint{Network: t.learner.Average().Clone(), Rules: t.rules, Origin: policy.Origin{
		Steps: t.Steps(), Seed: t.settings.Seed, Settings: settings, Version: version.Number, Kernel: kernel.Name(),
	}}
}

// Bot returns a copy of the bot as it stands, ready to play.
func (t *Trainer) Bot(name string) (agents.Bot, error) {
	bot, err := agents.Neural(name, t.learner.Average().Clone(), t.rules, 1)
	return recipe.Hold(bot, t.rules, t.settings.recorded()), err
}
