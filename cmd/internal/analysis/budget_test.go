package analysis

import (
	"testing"
	"time"

	"github.com/halfcourt-rl/halfcourt/train"
)

func TestStepsFillTheTimeInWholeIterations(t *testing.T) {
	const batch, s = 1024, time.Second
	settings := train.Settings{Envs: 32, Horizon: 32, Checkpoints: 10}
	for name, c := range map[string]struct {
		pace
		left       time.Duration
		iterations int64
	}{
		"a tenth is spare":          {pace{iteration: s}, 101 * s, 90},
		"setup and matches count":   {pace{10 * s, s, 2 * s}, 111 * s, 70},
		"matches leave half":        {pace{0, s, time.Hour}, 101 * s, 45},
		"no time still trains":      {pace{iteration: s}, -s, 1},
		"steps stay in their range": {pace{iteration: 1}, 1e6 * time.Hour, maxSteps / batch},
	} {
		if got := c.steps(settings, c.left); got != c.iterations*batch {
			t.Errorf("%s: %d steps, want %d", name, got, c.iterations*batch)
		}
	}
}
