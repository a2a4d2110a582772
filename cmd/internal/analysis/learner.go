package analysis

import (
	"context"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/train"
)

// Learner is a trainer that works in memory, or in a run's folder if its settings name one.
type Learner struct {
	*train.Trainer
	run *train.Run
}

// NewLearner prepares to train on a ruleset, which stands in for settings.Rules. Close it after use.
func NewLearner(settings train.Settings, r *rules.Ruleset) (*Learner, error) {
	trainer, err := train.NewTrainer(settings, r)
	if err != nil {
		return nil, err
	}
	l := &Learner{Trainer: trainer}
	if settings.Out != "" {
		l.run, err = trainer.Start()
	}
	return l, err
}

// ResumeLearner goes on with the run in settings.Out. Close it after use.
func ResumeLearner(settings train.Settings) (*Learner, error) {
	run, err := train.Resume(settings)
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
