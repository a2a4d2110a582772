package agents

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents/internal/dial"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/kernel"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const (
	maxTemperature = 100
	// coldest is the temperature below which a bot simply plays its likeliest action.
	coldest = 1e-4
)

// Neural returns the bot that samples a network's policy under a ruleset that the network fits.
// Temperature 1 plays the policy as it was trained, and 0 always plays its likeliest action.
func Neural(name string, network *policy.Network, r *rules.Ruleset, temperature float64) (Bot, error) {
	return Searching(name, network, r, temperature, 0)
}

// Searching is Neural for a bot that improves each decision over a number of dealt states, from its View alone.
func Searching(name string, network *policy.Network, r *rules.Ruleset, temperature float64, deals int) (Bot, error) {
	if deals < 0 || deals > MaxSearch {
		return Bot{}, badinput.Errorf("search %d is out of range; use 0 to %d", deals, MaxSearch)
	}
	model, err := policy.NewModel(network, r)
	if err != nil {
		return Bot{}, err
	}
	if !(temperature >= 0 && temperature <= maxTemperature) {
		return Bot{}, badinput.Errorf("temperature %v is out of range; use 0 to %d", temperature, maxTemperature)
	}
	weights := sha256.New()
	weights.Write([]byte(network.Shape.Activation))
	if err := binary.Write(weights, binary.LittleEndian, network.Params); err != nil {
		return Bot{}, err
	}
	build := func() *neural {
		return &neural{rules: r, scorer: model.NewScorer(), temperature: float32(temperature), probabilities: make([]float32, len(r.Actions))}
	}
	bot := Bot{
		Name: name, ID: fmt.Sprintf("%x,temperature=%v", weights.Sum(nil)[:12], temperature),
		New: func() Agent { return build() }, NewJudge: func() Judge { return build() },
	}
	if deals > 0 {
		bot.ID += fmt.Sprintf(",search=%d", deals)
		bot.New = func() Agent { return &searcher{neural: build(), deals: deals, ctx: context.Background()} }
	}
	return bot, nil
}

type neural struct {
	rules         *rules.Ruleset
	scorer        *policy.Scorer
	temperature   float32
	probabilities []float32
	// sampled holds the actions that probabilities last stood for.
	sampled []int
	// dial is nil for a bot without a level or a style.
	dial *dial.Dial
}

// rate returns the logits of the Turn's legal actions, at the bot's level and in its style.
func (n *neural) rate(turn *Turn) []float32 {
	if n.dial != nil {
		return n.dial.Logits(n.scorer, turn)
	}
	return n.scorer.Logits(&turn.View, turn.Legal)
}

func (n *neural) lastOdds() ([]int, []float32) { return n.sampled, n.probabilities[:len(n.sampled)] }

// forced settles a decision that leaves no choice, without the network.
func (n *neural) forced(legal []int) int {
	n.sampled, n.probabilities[0] = legal, 1
	return legal[0]
}

func (n *neural) Act(turn *Turn) (int, error) {
	if len(turn.Legal) == 1 {
		return n.forced(turn.Legal), nil
	}
	stream := rng.Stream(turn.Seed)
	return n.choose(turn.Legal, n.rate(turn), &stream)
}

// choose samples at the bot's temperature. It overwrites the logits.
func (n *neural) choose(legal []int, logits []float32, stream *rng.Stream) (int, error) {
	if n.temperature != 1 {
		highest := slices.Max(logits) // Taken off first, so that a cold temperature cannot overflow it.
		for i := range logits {
			logits[i] = (logits[i] - highest) / max(n.temperature, coldest)
		}
	}
	n.sampled = legal
	probabilities := n.probabilities[:len(logits)]
	kernel.LogSoftmax(logits, probabilities, logits)
	if !(probabilities[0] >= 0) {
		return 0, errors.New("the network's output is not a number")
	}
	if n.temperature < coldest {
		return legal[slices.Index(logits, slices.Max(logits))], nil
	}
	return legal[policy.Sample(probabilities, stream.Float32())], nil
}

func (n *neural) WinChance(view *game.View) float64 {
	outcome := float64(view.Result(view.Seat))
	if !view.Over() {
		outcome = float64(n.scorer.Values(view)[policy.OutcomeValue])
	}
	return max(0, min(1, (outcome+1)/2))
}

// Prospects returns the WinChance of a running game, and the points that the viewer will yet gain on the rival.
func (n *neural) Prospects(view *game.View) (winChance, points float64) {
	values := n.scorer.Values(view)
	return max(0, min(1, float64(values[policy.OutcomeValue]+1)/2)), float64(values[policy.ShapingValue])
}
