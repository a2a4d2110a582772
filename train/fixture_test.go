package train

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
)

func TestAVersion0StateResumes(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, stateName), string(must(os.ReadFile("testdata/resume0.state"))))
	s := must(SavedSettings(dir))
	s.Steps += 2 * tinyBatch
	run := must(Resume(s))
	stored := must(policy.Load("../agents/policy/testdata/checkpoint0.safetensors"))
	if got := run.Checkpoint(); got.Origin.Steps != 2560 || !slices.Equal(got.Network.Params, stored.Network.Params) {
		t.Errorf("the run opens at step %d, or with other weights than its own checkpoint", got.Origin.Steps)
	}
	if steps := finish(t, run).Steps(); steps != s.Steps {
		t.Errorf("it ends at step %d, want %d", steps, s.Steps)
	}
}
