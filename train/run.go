package train

import (
	"context"
	"errors"
	"fmt"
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
	folder   *folder
	saved    time.Time
	strength *stats.Estimate
}

// Start begins a run in settings.Out, which must be new or empty. Nothing is made if a setting is wrong.
func Start(settings Settings) (*Run, error) {
	trainer, err := NewTrainer(settings, nil)
	if err != nil {
		return nil, err
	}
	f, err := newFolder(settings.Out)
	if err != nil {
		return nil, err
	}
	run, err := openRun(trainer, f)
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
	return r, safefile.Write(f.path(rulesName), r.rules.YAML())
}

// Dir returns the run's folder.
func (r *Run) Dir() string { return r.folder.dir }

// Strength returns the latest score against the scripted coach, if one has been measured.
func (r *Run) Strength() (score stats.Estimate, measured bool) {
	if r.strength == nil {
		return score, false
	}
	return *r.strength, true
}

// Close lets go of the folder.
func (r *Run) Close() error { return r.folder.lock.Close() }

// Train is Trainer.Train with checkpoints. It also saves when time is up or the context ends.
// After any other error, what was saved last is still whole.
func (r *Run) Train(ctx context.Context, progress func(steps int64)) error {
	before := r.Steps()
	err := r.iterate(ctx, func(ppo.Stats) (err error) {
		if r.part(r.Steps()) > r.part(before) {
			err = r.checkpoint()
		} else if time.Since(r.saved) >= saveEvery {
			err = r.save()
		}
		if before = r.Steps(); progress != nil {
			progress(before)
		}
		return err
	})
	if err == nil || errors.Is(err, ctx.Err()) {
		if err := r.save(); err != nil {
			return err
		}
	}
	return err
}

// part counts the checkpoints that are due by a number of steps.
func (r *Run) part(steps int64) int64 {
	return min(steps, r.settings.Steps) * int64(r.settings.Checkpoints) / r.settings.Steps
}

func (r *Run) checkpoint() error {
	if err := r.Checkpoint().Save(r.folder.path(fmt.Sprintf(checkpointPattern, r.Steps()))); err != nil {
		return err
	}
	if err := r.folder.thin(r.settings.Keep); err != nil {
		return err
	}
	if err := r.measure(); err != nil {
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
func (r *Run) measure() error {
	if r.settings.EvalGames == 0 {
		return nil
	}
	bot, err := r.Bot("learner")
	if err != nil {
		return err
	}
	result, err := eval.Match{
		Rules: r.rules, A: bot, B: agents.Scripted(), Games: r.settings.EvalGames,
		Seed: rng.Derive(r.settings.Seed, "progress"), Workers: r.settings.Workers,
	}.Play(context.Background())
	score := result.Pairs.Score()
	r.strength = &score
	return err
}
