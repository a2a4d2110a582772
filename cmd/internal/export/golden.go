package export

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// The bounds on a bundle's golden cases. The least leaves room for every phase.
const (
	MinCases = int(game.PhaseOver)
	MaxCases = 10_000
)

const (
	goldenFormat = "halfcourt golden"
	// tolerance is how far another runtime's logits and value may lie from ours.
	tolerance = 1e-4
	// leastGames are played even for a few cases, so that rare phases come up.
	leastGames = 8
	// strayOneIn decisions are random, since a bot may never call a Timeout of its own will.
	strayOneIn = 8
)

type goldenCase struct {
	Phase string          `json:"phase"`
	View  json.RawMessage `json:"view"`
	policy.Evaluation
}

// encodeGolden returns golden.json, with a line for each case.
func encodeGolden(ctx context.Context, c *policy.Checkpoint, count int) ([]byte, error) {
	views, err := samplePositions(ctx, c, count)
	if err != nil {
		return nil, err
	}
	model, err := policy.NewModel(c.Network, c.Rules)
	if err != nil {
		return nil, err
	}
	lines := make([][]byte, len(views))
	for i := range views {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		written, _ := views[i].MarshalJSON() // Strings and numbers always marshal.
		if lines[i], err = json.Marshal(goldenCase{views[i].Phase.String(), written, model.Evaluate(&views[i])}); err != nil {
			return nil, fmt.Errorf("golden case %d cannot be written: %w", i+1, err)
		}
	}
	return fmt.Appendf(nil, "{\"format\":%q,\"version\":%d,\"tolerance\":%v,\"cases\":[\n%s\n]}\n",
		goldenFormat, formatVersion, tolerance, bytes.Join(lines, []byte(",\n"))), nil
}

// samplePositions takes Views from the bot's games against itself, from each phase in turn.
func samplePositions(ctx context.Context, c *policy.Checkpoint, count int) ([]game.View, error) {
	bot, err := agents.Neural("", c.Network, c.Rules, 1)
	if err != nil {
		return nil, err
	}
	var (
		agent  = bot.New()
		stream rng.Stream
		turn   env.Turn
		phases [game.PhaseOver]reservoir
	)
	for games, steps := 0, 0; games < leastGames || steps < count; games++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for g := game.New(c.Rules, stream.Uint64()); !g.Over(); steps++ {
			turn.Prepare(g, 0, steps)
			phases[g.Phase].offer(&turn.View, count, &stream)
			action, err := agent.Act(&turn)
			if err != nil {
				return nil, err
			}
			if stream.IntN(strayOneIn) == 0 {
				action = turn.Legal[stream.IntN(len(turn.Legal))]
			}
			if err := g.Step(action); err != nil {
				return nil, err
			}
		}
	}
	var views []game.View
	for round := 0; len(views) < count; round++ {
		for _, phase := range phases {
			if round < len(phase.kept) {
				views = append(views, phase.kept[round])
			}
		}
	}
	return views[:count], nil
}

// reservoir keeps an even sample of the Views that it is offered, in random order.
type reservoir struct {
	kept    []game.View
	offered int
}

func (r *reservoir) offer(view *game.View, room int, stream *rng.Stream) {
	r.offered++
	if len(r.kept) < room {
		r.kept = append(r.kept, *view)
	}
	if at := stream.IntN(r.offered); at < room {
		if r.offered <= room {
			r.kept[r.offered-1] = r.kept[at]
		}
		r.kept[at] = *view
	}
}
