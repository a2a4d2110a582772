package agents_test

import (
	"math"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/checkpoints"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// fixedNetwork gives the first actions the same logits in every position.
func fixedNetwork(logits ...float32) *policy.Network {
	r := rules.Standard()
	network := must(policy.NewNetwork(policy.Shape{Inputs: env.NewEncoder(r).Size(), Hidden: []int{16}, Actions: len(r.Actions)}))
	copy(network.Policy.Bias.Data, logits)
	return network
}

func turnWith(legal ...int) *agents.Turn {
	return &agents.Turn{View: game.New(rules.Standard(), 1).View(0), Legal: legal}
}

func TestTheNeuralBotSamplesItsLegalLogitsAtATemperature(t *testing.T) {
	const draws, huge = 3000, math.MaxFloat32
	ln3 := float32(math.Log(3))
	for _, c := range []struct {
		first, second      float32
		temperature, share float64
	}{
		{0, ln3, 1, 0.75}, {0, ln3, 0.5, 0.9}, {0, ln3, 100, 0.5}, {0, 0.001, 0, 1}, {0.001, 0, 0, 0},
		{-1e4, 1e4, 1, 1}, {1e30, 1e30, 1, 0.5}, {huge, -huge, 1, 0}, {-huge, huge, 0.01, 1}, {huge / 2, huge, 0, 1},
	} {
		// Action 1 is the likeliest, and is not legal.
		agent := must(agents.Neural("fixed", fixedNetwork(c.first, huge, c.second), rules.Standard(), c.temperature)).New()
		turn, counts := turnWith(0, 2), map[int]float64{}
		for turn.Seed = 0; turn.Seed < draws; turn.Seed++ {
			action, err := agent.Act(turn)
			if err != nil {
				t.Fatalf("%+v: %v", c, err)
			}
			counts[action]++
		}
		if counts[0]+counts[2] != draws || math.Abs(counts[2]/draws-c.share) > 0.06*math.Sqrt(c.share*(1-c.share)) {
			t.Errorf("%+v: played %v", c, counts)
		}
	}
}

func TestABrokenNetworkIsAnErrorUnlessTheMoveIsForced(t *testing.T) {
	for _, logit := range []float64{math.NaN(), math.Inf(1)} {
		for _, temperature := range []float64{0, 0.5, 1} {
			agent := must(agents.Neural("broken", fixedNetwork(0, float32(logit)), rules.Standard(), temperature)).New()
			if action, err := agent.Act(turnWith(0, 1)); err == nil {
				t.Errorf("logit %v at temperature %v: played %d", logit, temperature, action)
			}
			if action, err := agent.Act(turnWith(1)); action != 1 || err != nil {
				t.Errorf("one legal move: got %d, %v", action, err)
			}
		}
	}
}

func TestNeuralRefusesWhatItCannotPlay(t *testing.T) {
	for _, temperature := range []float64{-1, 101, math.NaN(), math.Inf(1)} {
		if _, err := agents.Neural("bot", fixedNetwork(), rules.Standard(), temperature); !badinput.Is(err) {
			t.Errorf("temperature %v: got %v", temperature, err)
		}
	}
	if _, err := agents.Neural("bot", fixedNetwork(), namedRules(), 1); !badinput.Is(err) {
		t.Errorf("another interface: got %v", err)
	}
}

func TestTheIDFollowsThePlayAndNotTheName(t *testing.T) {
	id := func(name string, logit float32, temperature float64) string {
		return must(agents.Neural(name, fixedNetwork(logit), rules.Standard(), temperature)).ID
	}
	if base := id("a", 0, 1); base != id("b", 0, 1) || slices.Contains([]string{id("a", 1, 1), id("a", 0, 2)}, base) {
		t.Errorf("ID %s", base)
	}
}

func TestWinChanceIsBoundedAndExactAtTheEnd(t *testing.T) {
	for outcome, want := range map[float32]float64{0.5: 0.75, 7: 1, -7: 0} {
		network := fixedNetwork()
		network.Value.Bias.Data[policy.OutcomeValue] = outcome
		judge, view := must(agents.Neural("bot", network, rules.Standard(), 1)).NewJudge(), turnWith().View
		running := judge.WinChance(&view)
		view.Phase, view.Teams[1].Score = game.PhaseOver, 2
		if lost := judge.WinChance(&view); running != want || lost != 0 {
			t.Errorf("value %v gives %v, and %v after a loss; want %v and 0", outcome, running, lost, want)
		}
	}
}

func TestEachShippedBotBeatsTheOneBelowIt(t *testing.T) {
	r, below := rules.Standard(), agents.Random()
	for _, name := range []string{"easy", "medium", "hard"} {
		bot := must(agents.Neural(name, must(checkpoints.Load(name)).Network, r, 1))
		if score := play(t, r, bot, below, 100, nil); score < 0.65 { // Three standard errors above even.
			t.Errorf("%s scores %.2f against %s", name, score, below.Name)
		}
		below = bot
	}
}
