package eval

import (
	"context"
	"errors"
	"os"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
)

func TestAMatchEndsAtTheNextDecisionAndBlamesNoBot(t *testing.T) {
	for _, last := range []int{1, 7, 150} {
		ctx, cancel := context.WithCancel(t.Context())
		decisions := 0
		bot := botOf("counting", func(turn *agents.Turn) (int, error) {
			if decisions++; decisions == last {
				cancel()
			}
			return agents.Random().New().Act(turn)
		})
		replays := &Replays{Dir: t.TempDir()}
		result, err := Match{Rules: short, A: bot, B: bot, Games: 1000, Workers: 1, Luck: true, Replays: replays}.Play(ctx)
		saved, _ := os.ReadDir(replays.Dir)
		if !errors.Is(err, context.Canceled) || decisions != last || result.Forfeits != [2]int{} || len(saved) > 0 {
			t.Errorf("cancelled at decision %d: %v after %d, with forfeits %v and %d replays", last, err, decisions, result.Forfeits, len(saved))
		}
		cancel()
	}
}
