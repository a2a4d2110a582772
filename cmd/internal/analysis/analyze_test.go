package analysis

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func TestTheGamesBeforeAnAnalysisShowProgressAndCanBeStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var seen [][2]int
	l := Lab{Rules: rules.Standard(), Games: 2, Progress: func(done, total int) {
		if seen = append(seen, [2]int{done, total}); done == 2 {
			cancel()
		}
	}}
	if _, err := l.Analyze(ctx, agents.Random(), nil); !errors.Is(err, context.Canceled) || !slices.Equal(seen, [][2]int{{0, 0}, {1, 0}, {2, 0}}) {
		t.Errorf("got %v after progress %v", err, seen)
	}
}
