package engine

import (
	"context"

	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
)

func (b *bot) review(e *Engine, q *request) (any, error) {
	replay, err := game.DecodeReplay(q.attachment)
	if err != nil {
		return nil, err
	}
	if err := b.checkRules(replay.Rules); err != nil {
		return nil, err
	}
	if q.Judged != nil {
		return table.ReviewSeat(context.Background(), replay, b.Bot, *q.Judged, e.Progress)
	}
	return table.ReviewWithProgress(context.Background(), replay, b.Bot, e.Progress)
}
