package train

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
)

// stalling is an agent that calls a function before each move.
type stalling struct {
	agents.Agent
	stall func()
}

func (s stalling) Act(turn *agents.Turn) (int, error) {
	s.stall()
	return s.Agent.Act(turn)
}

func TestAStalledIterationIsGivenUpAndDoneAgain(t *testing.T) {
	whole, broken := tinySettings(t), tinySettings(t)
	whole.Opponent, broken.Opponent = Bots{"random"}, Bots{"random"}
	finish(t, must(Start(whole)))

	run := must(Start(broken))
	ctx, stop := context.WithCancel(t.Context())
	release, stalls := make(chan struct{}), false
	defer close(release)
	run.opponents[0].New = func() agents.Agent {
		return stalling{agents.Random().New(), func() {
			if stalls {
				stop()
				<-release
			}
		}}
	}
	run.learner.State()
	run.learner.live = nil // Its games have made their agents already.
	err := run.Train(ctx, func(steps int64) { stalls = steps == 6*tinyBatch })
	if run.Close(); !errors.Is(err, context.Canceled) || run.Steps() < 4*tinyBatch || run.Steps() > 6*tinyBatch {
		t.Fatalf("stopped at step %d with %v", run.Steps(), err)
	}
	wantSameCheckpoints(t, finish(t, reopen(broken.Out)).Dir(), whole.Out)
}

func TestAMatchThatIsCutShortIsPlayedOnResuming(t *testing.T) {
	s := tinySettings(t)
	s.EvalGames = 1_000_000
	run := must(Start(s))
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		for ctx.Err() == nil && len(fileNames(s.Out, "step-*")) == 0 {
			time.Sleep(time.Millisecond)
		}
		stop()
	}()
	err := run.Train(ctx, nil)
	if run.Close(); !errors.Is(err, context.Canceled) || run.Steps() != 4*tinyBatch {
		t.Fatalf("stopped at step %d with %v", run.Steps(), err)
	}
	s.EvalGames = 2
	m := trainUntil(t, must(Resume(s)), 5*tinyBatch).Metrics()[3]
	if _, measured := m.Strength(); !measured || m.Step != 4*tinyBatch {
		t.Errorf("the checkpoint's metrics are %v", m)
	}
}
