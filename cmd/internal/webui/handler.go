package webui

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// Setup is what the page starts from; types.js explains the keys.
type Setup struct {
	Ruleset *table.Description `json:"ruleset"`
	Bots    []string           `json:"bots"`
	Bot     string             `json:"bot"`
	Seat    int                `json:"seat"`
	Replay  string             `json:"replay,omitempty"`
}

const jsonLines = "application/x-ndjson"

// mediaTypes overrides the system's table, which on some machines calls a script plain text.
var mediaTypes = map[string]string{".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}

// Handler serves the page, and the two calls that it needs beside the API: its Setup, and the review of
// a replay by the coach for that replay's ruleset. It checks no Host or Origin, so mount it behind the server's guard.
func Handler(setup Setup, coachFor func(*rules.Ruleset) (agents.Bot, error)) http.Handler {
	mux, files := http.NewServeMux(), http.FileServerFS(Files())
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		if mediaType, known := mediaTypes[path.Ext(r.URL.Path)]; known {
			w.Header().Set("Content-Type", mediaType)
		}
		w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'") // The rest is in index.html, where this part has no effect.
		files.ServeHTTP(w, r)
	})
	mux.HandleFunc("GET /setup.json", func(w http.ResponseWriter, _ *http.Request) { answer(w, setup, nil) })
	reviewer := &reviewer{coachFor, make(chan struct{}, 1)}
	mux.HandleFunc("POST /review", func(w http.ResponseWriter, r *http.Request) {
		body := http.MaxBytesReader(w, r.Body, game.MaxReplaySize)
		if r.Header.Get("Accept") == jsonLines {
			reviewer.stream(r.Context(), w, body)
			return
		}
		report, err := reviewer.review(r.Context(), body, func(int) {})
		answer(w, report, err)
	})
	return mux
}

// reviewer goes over one game at a time.
type reviewer struct {
	coachFor func(*rules.Ruleset) (agents.Bot, error)
	working  chan struct{}
}

func (v *reviewer) review(ctx context.Context, body io.Reader, progress func(percent int)) (*table.Report, error) {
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
	return table.ReviewWithProgress(ctx, replay, coach, progress)
}

// stream answers with lines of {"percent": ...}, and then one of {"report": ...} or {"error": ...}.
func (v *reviewer) stream(ctx context.Context, w http.ResponseWriter, body io.Reader) {
	w.Header().Set("Content-Type", jsonLines)
	send := func(key string, value any) {
		allowWriting(w)
		_ = json.NewEncoder(w).Encode(map[string]any{key: value}) // If the page has gone, the context ends.
		_ = http.NewResponseController(w).Flush()
	}
	if report, err := v.review(ctx, body, func(percent int) { send("percent", percent) }); err != nil {
		send("error", err.Error())
	} else {
		send("report", report)
	}
}

// allowWriting renews the server's deadline, which a review may have outlasted.
func allowWriting(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(30 * time.Second)) // Not every writer has deadlines.
}

func answer(w http.ResponseWriter, body any, err error) {
	allowWriting(w)
	switch {
	case badinput.Is(err):
		http.Error(w, err.Error(), http.StatusBadRequest)
	case err != nil:
		http.Error(w, err.Error(), http.StatusInternalServerError)
	default:
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		_ = json.NewEncoder(w).Encode(body) // The page has gone, and there is nobody to tell.
	}
}
