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
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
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
	// maxGoldenSize is half of what a bundle's loader reads.
	maxGoldenSize = 512 << 20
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

// caseSize estimates, on the high side, the bytes of a usual case: most actions are illegal, and their rows are zeros.
func caseSize(model *policy.Model) int {
	const view, number, zero, perAction, fullRows = 2048, 12, 2, 18, 6
	shape := model.Network.Shape
	return view + number*(shape.Inputs+fullRows*shape.RowInputs) + len(model.Rules.Actions)*(perAction+zero*shape.RowInputs)
}

// encodeGolden returns golden.json, with a line for each case.
func encodeGolden(ctx context.Context, c *policy.Checkpoint, model *policy.Model, count int) ([]byte, error) {
	size := caseSize(model)
	if most := maxGoldenSize / size; count > most {
		return nil, badinput.Errorf("%d golden cases of this ruleset's %d actions would take over %d MiB; ask for at most %d",
			count, len(c.Rules.Actions), maxGoldenSize>>20, most)
	}
	views, err := samplePositions(ctx, c, count)
	if err != nil {
		return nil, err
	}
	golden := bytes.NewBuffer(make([]byte, 0, count*size)) // Growing it would hold the file two or three times.
	fmt.Fprintf(golden, "{\"format\":%q,\"version\":%d,\"tolerance\":%v,\"cases\":[\n", goldenFormat, formatVersion, tolerance)
	encoder := json.NewEncoder(golden)
	for i := range views {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if i > 0 {
			golden.Truncate(golden.Len() - len("\n"))
			golden.WriteString(",\n")
		}
		written, _ := views[i].MarshalJSON() // Strings and numbers always marshal.
		if err := encoder.Encode(goldenCase{views[i].Phase.String(), written, model.Evaluate(&views[i])}); err != nil {
			return nil, fmt.Errorf("golden case %d cannot be written: %w", i+1, err)
		}
	}
	golden.WriteString("]}\n")
	return golden.Bytes(), nil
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
		deal := stream.Uint64()
		for g := game.New(c.Rules.DrawTeams(deal), deal); !g.Over(); steps++ {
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
