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
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
	"github.com/halfcourt-rl/halfcourt/train/internal/ppo"
)

// saveEvery bounds the work that a killed process loses.
const saveEvery = time.Minute

// Run is a Trainer with a folder, which it holds until Close.
type Run struct {
	*Trainer
	folder  *folder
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
	f, err := newFolder(t.settings.Out)
	if err != nil {
		return nil, err
	}
	run, err := openRun(t, f)
	if err != nil {
		return nil, errors.Join(err, f.lock.Close())
	}
	return run, nil
}

// openRun writes the state first: from then on the folder is a run, and can be resumed.
func openRun(trainer *Trainer, f *folder) (*Run, error) {
	r := &Run{Trainer: trainer, folder: f, saved: time.Now()}
	if err := r.saveState(); err != nil {
		return nil, err
	}
	// Together these two files repeat the run, from any folder.
	settings := r.portableSettings()
	settings.Rules = rulesName
	if err := safefile.Write(f.path(settingsName), yamlfile.Format(settings)); err != nil {
		return nil, err
	}
	if err := safefile.Write(f.path(rulesName), r.rules.YAML()); err != nil {
		return nil, err
	}
	var err error
	r.metrics, err = openMetrics(f, r.Steps())
	return r, err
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
	before, began := r.Steps(), time.Now()
	err := r.iterate(ctx, func(iteration ppo.Stats) error {
		r.stretch.add(iteration, r.Steps()-before, time.Since(began))
		err := r.writeWhatIsDue(before)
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
func (r *Run) writeWhatIsDue(before int64) error {
	if r.entersNewPart(before, int64(r.settings.Checkpoints)) {
		return r.checkpoint()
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

func (r *Run) checkpoint() error {
	if err := r.Checkpoint().Save(r.folder.path(fmt.Sprintf(checkpointPattern, r.Steps()))); err != nil {
		return err
	}
	if err := r.folder.thin(r.settings.Keep); err != nil {
		return err
	}
	strength, err := r.measure()
	if err != nil {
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

// measure plays the scripted coach. It is not cut short by Ctrl-C, so that no checkpoint goes without its score.
func (r *Run) measure() (strength map[string]float64, err error) {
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
	}.Play(context.Background())
	return strengthValues(result.Pairs.Score()), err
}
