package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"
	"github.com/halfcourt-rl/halfcourt/train/internal/ppo"
)

// saveEvery bounds the work that a killed process loses.
const saveEvery = time.Minute

// Run is a Trainer with a folder, which it holds until Close.
type Run struct {
	*Trainer
	folder *folder
	places places
	// init is where Settings.Init is now, and empty if it is gone.
	init    string
	saved   time.Time
	metrics *metricsLog
	stretch stretch
}

// Start begins a run in settings.Out, which must be new or empty. Nothing is made if a setting is wrong.
func Start(settings Settings) (*Run, error) {
	trainer, err := NewTrainer(settings, nil)
	if err != nil {
		return nil, err
	}
	return trainer.Start()
}

// Start gives a Trainer that has not trained yet the folder in its Settings.Out, which must be new or empty.
func (t *Trainer) Start() (*Run, error) {
	var start agents.Bot
	var err error
	if t.settings.Init != "" {
		if start, err = agents.Neural(t.settings.Init, t.learner.Average().Clone(), t.rules, 1); err != nil {
			return nil, err
		}
	}
	init := t.settings.locate(t.settings.Init)
	if source, _ := spec.Split(init); !shipped.IsBot(source) {
		if name, found := shipped.Trained(source); found {
			init = shipped.Prefix + name // The run's own folder may be about to take that name.
		}
	}
	f, err := newFolder(t.settings.Out)
	if err != nil {
		return nil, err
	}
	run := &Run{Trainer: t, folder: f, init: init, places: placesOf(f.dir, t.settings, start.ID)}
	if err := run.open(nil); err != nil {
		return nil, errors.Join(err, f.lock.Close())
	}
	return run, nil
}

// open writes the state first: from then on the folder is a run, and can be resumed. saved is nil for a new run.
func (r *Run) open(saved *savedRun) (err error) {
	r.saved = time.Now()
	if err := r.saveState(); err != nil {
		return err
	}
	if err := r.writeDescription(saved); err != nil {
		return err
	}
	r.metrics, err = openMetrics(r.folder, r.Steps())
	return err
}

// StartingBot returns the bot that the run began as: Settings.Init, carried over to the run's ruleset.
// It fails if the run has no init, or if that bot is gone or has changed.
func (r *Run) StartingBot() (agents.Bot, error) {
	if r.init != "" {
		if bot, err := startingBot(r.init, r.rules); err == nil && cmp.Or(r.places.Start, bot.ID) == bot.ID {
			bot.Name = r.settings.Init
			return bot, nil
		}
	}
	return agents.Bot{}, badinput.Errorf("init %q is gone, or is no longer the bot that the run began with", r.settings.Init)
}

// Dir returns the run's folder.
func (r *Run) Dir() string { return r.folder.dir }

// Strength returns the latest score against the scripted coach, if one has been measured.
func (r *Run) Strength() (score stats.Estimate, measured bool) {
	for _, m := range slices.Backward(r.metrics.history) {
		if score, measured = m.Strength(); measured {
			break
		}
	}
	return score, measured
}

// Metrics returns the run's history from its first step, earlier sittings included. Do not change it.
func (r *Run) Metrics() []Metrics { return r.metrics.history }

// Close lets go of the folder.
func (r *Run) Close() error { return r.folder.lock.Close() }

// Train is Trainer.Train with checkpoints and metrics. It also saves when time is up or the context ends.
// After any other error, what was saved last is still whole: Close the run, and Resume from there.
func (r *Run) Train(ctx context.Context, progress func(steps int64)) error {
	late, release := parallel.WithGrace(ctx, grace)
	defer release()
	if err := r.measureWhatWasCut(late); err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	before, began := r.Steps(), time.Now()
	err := r.iterate(ctx, func(iteration ppo.Stats) error {
		r.stretch.add(iteration, r.Steps()-before, time.Since(began))
		err := r.writeWhatIsDue(late, before)
		if errors.Is(err, context.Canceled) {
			err = ctx.Err()
		}
		if progress != nil {
			progress(r.Steps())
		}
		before, began = r.Steps(), time.Now()
		return err
	})
	if err != nil && !errors.Is(err, ctx.Err()) {
		return err
	}
	if r.Steps() < before { // The stop has undone the last iterations.
		r.stretch = stretch{}
	}
	if err := r.record(nil); err != nil {
		return err
	}
	return cmp.Or(r.save(), err)
}

// writeWhatIsDue follows an iteration that began at some step.
func (r *Run) writeWhatIsDue(ctx context.Context, before int64) error {
	if r.entersNewPart(before, int64(r.settings.Checkpoints)) {
		return r.checkpoint(ctx)
	}
	if r.entersNewPart(before, metricsPerRun) {
		if err := r.record(nil); err != nil {
			return err
		}
	}
	if time.Since(r.saved) >= saveEvery {
		return r.save()
	}
	return nil
}

// entersNewPart cuts the run into equal parts, and reports whether one has ended since some step.
func (r *Run) entersNewPart(before, parts int64) bool {
	total := r.settings.Steps
	return min(r.Steps(), total)*parts/total > before*parts/total
}

// record ends the running stretch of the metrics, unless it is empty.
func (r *Run) record(others map[string]float64) error {
	if r.stretch.steps == 0 {
		return nil
	}
	return r.metrics.add(r.stretch.finish(r.Steps(), others))
}

func (r *Run) checkpointPath() string {
	return r.folder.path(fmt.Sprintf(checkpointPattern, r.Steps()))
}

func (r *Run) checkpoint(ctx context.Context) error {
	if err := r.Checkpoint().Save(r.checkpointPath()); err != nil {
		return err
	}
	if err := r.folder.thin(r.settings.Keep); err != nil {
		return err
	}
	strength, err := r.measure(ctx)
	if err != nil {
		r.stretch = stretch{} // This step's line is left to measureWhatWasCut.
		return err
	}
	if err := r.record(strength); err != nil {
		return err
	}
	return r.save()
}

// save writes the state last, so that a run killed halfway through does the rest again.
func (r *Run) save() error {
	r.saved = time.Now()
	if err := r.Checkpoint().Save(r.folder.path(policy.LatestName)); err != nil {
		return err
	}
	return r.saveState()
}

// measureWhatWasCut gives its score to a checkpoint at which the run was stopped.
func (r *Run) measureWhatWasCut(ctx context.Context) error {
	history := r.metrics.history
	if len(history) > 0 && history[len(history)-1].Step == r.Steps() || !isThere(r.checkpointPath()) {
		return nil
	}
	strength, err := r.measure(ctx)
	if err != nil || strength == nil {
		return err
	}
	return r.metrics.add(Metrics{Step: r.Steps(), Time: time.Now(), Values: strength})
}

// measure plays the scripted coach.
func (r *Run) measure(ctx context.Context) (strength map[string]float64, err error) {
	if r.settings.EvalGames == 0 {
		return nil, nil
	}
	bot, err := r.Bot("learner")
	if err != nil {
		return nil, err
	}
	result, err := eval.Match{
		Rules: r.rules, A: bot, B: agents.Scripted(), Games: r.settings.EvalGames,
		Seed: rng.Derive(r.settings.Seed, "progress"), Workers: r.settings.Workers,
	}.Play(ctx)
	return strengthValues(result.Pairs.Score()), err
}
