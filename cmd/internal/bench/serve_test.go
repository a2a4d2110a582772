package bench

import (
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func runLoad(t *testing.T, bot agents.Bot, games, rounds int) LoadResult {
	t.Helper()
	r, err := rules.Parse("short", []byte("extends: standard\nperiods: {count: 1, seconds: 8, max_overtimes: 0}"))
	if err != nil {
		t.Fatal(err)
	}
	result, err := Load{Rules: r, Bot: bot, Games: games, Rounds: rounds, Progress: func(int) {}}.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestTwoHundredGamesAtOnceFinishInFlatMemory(t *testing.T) {
	got := runLoad(t, agents.Scripted(), 200, 3)
	if got.Finished != 600 || got.Errors != 0 || float64(got.Heaps[2]) > 1.1*float64(got.Heaps[0]) {
		t.Errorf("got %+v", got)
	}
}

type absent struct{}

func (absent) Act(*agents.Turn) (int, error) { return 0, errors.New("gone fishing") }

func TestALoadCountsItsErrors(t *testing.T) {
	got := runLoad(t, agents.Bot{Name: "absent", New: func() agents.Agent { return absent{} }}, 4, 1)
	if got.Finished != 0 || got.Errors != 4+1 || !strings.Contains(got.FirstError, "gone fishing") {
		t.Errorf("got %+v", got)
	}
}

func TestQuantiles(t *testing.T) {
	var h histogram
	for ms := range time.Duration(999) {
		h.add((ms + 1) * time.Millisecond)
	}
	h.add(time.Hour)
	if got := h.quantiles(); math.Abs(got.Median/500-1) > 0.01 || math.Abs(got.P99/990-1) > 0.01 {
		t.Errorf("got %+v", got)
	}
}
