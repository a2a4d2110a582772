package lab

import (
	"context"
	"os"
	"path/filepath"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/train"
)

// Learner is a trainer that works in memory, or in a run's folder if its settings name one.
type Learner struct {
	*train.Trainer
	run *train.Run
}

// NewLearner prepares to train on a ruleset, which stands in for settings.Rules. Close it after use.
func NewLearner(settings train.Settings, r *rules.Ruleset) (*Learner, error) {
	if settings.Out == "" {
		trainer, err := train.NewTrainer(settings, r)
		return &Learner{Trainer: trainer}, err
	}
	// A run reads its ruleset by name, and one from a checkpoint has no file. The run keeps a copy.
	if named, err := rules.Load(settings.Rules); err != nil || named.Fingerprint() != r.Fingerprint() {
		dir, err := os.MkdirTemp("", "halfcourt")
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(dir)
		settings.Rules = filepath.Join(dir, "rules.yaml")
		if err := safefile.Write(settings.Rules, r.YAML()); err != nil {
			return nil, err
		}
	}
	run, err := train.Start(settings)
	if err != nil {
		return nil, err
	}
	return &Learner{run.Trainer, run}, nil
}

// Train is that of train.Run if there is a folder, and else that of train.Trainer.
func (l *Learner) Train(ctx context.Context, progress func(steps int64)) error {
	if l.run != nil {
		return l.run.Train(ctx, progress)
	}
	return l.Trainer.Train(ctx, progress)
}

// Close lets go of the folder, if there is one.
func (l *Learner) Close() error {
	if l.run == nil {
		return nil
	}
	return l.run.Close()
}
