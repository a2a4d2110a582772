package webui

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

const jsonLines = "application/x-ndjson"

// reviewer goes over one game at a time.
type reviewer struct {
	coachFor func(*rules.Ruleset) (agents.Bot, error)
	working  chan struct{}
}

func (v *reviewer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body := http.MaxBytesReader(w, r.Body, game.MaxReplaySize)
	seat := slices.Index([]string{"0", "1"}, r.URL.Query().Get("seat"))
	if r.Header.Get("Accept") == jsonLines {
		v.stream(r.Context(), w, body, seat)
		return
	}
	report, err := v.review(r.Context(), body, seat, func(int) {})
	answer(w, report, err)
}

// review judges one seat, or both for a seat of -1.
func (v *reviewer) review(ctx context.Context, body io.Reader, seat int, progress func(percent int)) (*table.Report, error) {
	data, err := io.ReadAll(body)
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, badinput.Errorf("a replay has at most %d MiB", game.MaxReplaySize>>20)
	} else if err != nil {
		return nil, fmt.Errorf("the replay did not arrive whole: %w", err)
	}
	select {
	case v.working <- struct{}{}:
		defer func() { <-v.working }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	replay, err := game.DecodeReplay(data)
	if err != nil {
		return nil, err
	}
	coach, err := v.coachFor(replay.Rules)
	if err != nil {
		return nil, err
	}
	if seat >= 0 {
		return table.ReviewSeat(ctx, replay, coach, seat, progress)
	}
	return table.ReviewWithProgress(ctx, replay, coach, progress)
}

// stream answers with lines of {"percent": ...}, and then one of {"report": ...} or {"error": ...}.
func (v *reviewer) stream(ctx context.Context, w http.ResponseWriter, body io.Reader, seat int) {
	w.Header().Set("Content-Type", jsonLines)
	send := func(key string, value any) {
		allowWriting(w)
		_ = json.NewEncoder(w).Encode(map[string]any{key: value}) // If the page has gone, the context ends.
		_ = http.NewResponseController(w).Flush()
	}
	if report, err := v.review(ctx, body, seat, func(percent int) { send("percent", percent) }); err != nil {
		send("error", err.Error())
	} else {
		send("report", report)
	}
}
