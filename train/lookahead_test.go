package train

import (
	"path/filepath"
	"slices"
	"testing"
)

func TestALookaheadRunResumesExactlyAtAnyNumberOfWorkers(t *testing.T) {
	settings := func() Settings {
		s := tinySettings(t)
		s.Network, s.EvalGames = "lookahead", 0
		s.Envs, s.Horizon, s.Minibatch, s.Steps = 96, 8, 768, 4*768 // Each of three workers has games and a shard.
		return s
	}
	whole := finish(t, must(Start(settings())))
	for _, workers := range [][]int{{3, 1, 3}, {1, 3, 1}} {
		broken := settings()
		must(Start(broken)).Close()
		for i, iteration := range []int64{1, 3, 4} {
			broken.Workers = workers[i]
			trainUntil(t, must(Resume(broken)), iteration*768)
		}
		wantSameCheckpoints(t, broken.Out, whole.Dir())
	}

	carried := tinySettings(t)
	carried.Init = whole.Dir()
	carried.Rules = writeFile(t, filepath.Join(t.TempDir(), "other.yaml"), "extends: mini\ncards: {Slash: null, Heave: {copies: 2, effects: [shoot]}}")
	if !slices.Equal(must(NewTrainer(carried, nil)).Checkpoint().Network.Params, whole.Checkpoint().Network.Params) {
		t.Error("init under other cards changed the weights")
	}
}
