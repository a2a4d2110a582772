package job

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
)

func released(name string) []byte { return must(os.ReadFile(filepath.Join("testdata/0.1.0", name))) }

func releasedJob(name string) *Job {
	j := must(Decode(released(name)))
	j.Ruleset.Data = released("ruleset.yaml")
	return j
}

func TestAReleasedJobGoesOnFromItsSnapshot(t *testing.T) {
	dir, first := t.TempDir(), int64(0)
	if err := Unpack(dir, released("snapshot.bin")); err != nil {
		t.Fatal(err)
	}
	must(releasedJob("training.json").Run(t.Context(), Host{Dir: dir, Cores: 1, Progress: func(steps int64) {
		if first == 0 {
			first = steps
		}
	}}))
	if last := must(policy.Load(filepath.Join(dir, policy.LatestName))).Origin.Steps; first < 512 || last != 1024 {
		t.Errorf("it trained from step %d to %d, want from the snapshot's 512 to 1024", first, last)
	}
}

func TestAReleasedBatchOfGamesHasTheSameOutcome(t *testing.T) {
	r := must(rules.Load("mini"))
	resultOf := func(outcome []byte) eval.Result {
		farm := &eval.Farm{Pairs: 2, Play: func(context.Context, eval.Batch) ([]byte, error) { return outcome, nil }}
		return must(eval.Match{Rules: r, A: must(spec.Load("scripted,breaks=never", r)), B: agents.Random(), Games: 4, Seed: 9, Farm: farm}.Play(t.Context()))
	}
	outcome := must(releasedJob("games.json").Run(t.Context(), Host{Dir: t.TempDir(), Cores: 1}))
	if got, want := resultOf(outcome), resultOf(released("outcome.bin")); got != want || want.Box[0].Points == 0 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
