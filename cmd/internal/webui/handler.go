package webui

import (
	"encoding/json"
	"errors"
	"net/http"
	"path"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// Options says what the served page offers.
type Options struct {
	// Offers holds at least one, the default first.
	Offers []Offer
	Opening
	// RivalsFor gives the bots that play a ruleset which is not on offer: that of a replay, or of a kept game.
	RivalsFor func(*rules.Ruleset) ([]agents.Bot, error)
	// CoachFor gives the bot that hints and reviews under a ruleset.
	CoachFor func(*rules.Ruleset) (agents.Bot, error)
	// Seed, if set, fixes the deal of the first game, the second and so on.
	Seed *uint64
	// Saves is the folder that keeps the games. Without one they end with the handler.
	Saves string
}

// mediaTypes overrides the system's table, which on some machines calls a script plain text.
var mediaTypes = map[string]string{".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}

// Handler serves the page and the calls of its backend.js. It checks no Host or Origin, so mount it behind the server's guard.
func Handler(options Options) http.Handler {
	mux, files := http.NewServeMux(), http.FileServerFS(Files())
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		if mediaType, known := mediaTypes[path.Ext(r.URL.Path)]; known {
			w.Header().Set("Content-Type", mediaType)
		}
		w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'") // The rest is in index.html, where this part has no effect.
		files.ServeHTTP(w, r)
	})
	for _, offer := range options.Offers {
		for name, data := range offer.PictureFiles() {
			mux.HandleFunc("GET /"+name, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(data) }) // Its content tells its type.
		}
	}
	setup, games := newSetup(options), &lobby{Options: options, shelf: shelf{options.Saves}, open: map[string]*sitting{}}
	mux.HandleFunc("GET /setup.json", func(w http.ResponseWriter, _ *http.Request) { answer(w, setup, nil) })
	mux.Handle("POST /review", &reviewer{options.CoachFor, make(chan struct{}, 1)})
	for name, method := range methods {
		mux.HandleFunc("POST /page/"+name, func(w http.ResponseWriter, r *http.Request) {
			var q request
			if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 2*game.MaxReplaySize)).Decode(&q); err != nil {
				answer(w, nil, badinput.Errorf("the page's request is too large, or not whole: %.100s", err.Error()))
				return
			}
			games.mu.Lock()
			body, err := method(games, &q)
			games.mu.Unlock()
			answer(w, body, err)
		})
	}
	return mux
}

// allowWriting renews the server's deadline, which a review may have outlasted.
func allowWriting(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(30 * time.Second)) // Not every writer has deadlines.
}

func answer(w http.ResponseWriter, body any, err error) {
	allowWriting(w)
	switch {
	case errors.Is(err, errMovedOn), errors.Is(err, table.ErrTurn), errors.Is(err, table.ErrOver), errors.Is(err, table.ErrNotOver):
		http.Error(w, err.Error(), http.StatusConflict)
	case badinput.Is(err), errors.Is(err, game.ErrIllegal):
		http.Error(w, err.Error(), http.StatusBadRequest)
	case err != nil:
		http.Error(w, err.Error(), http.StatusInternalServerError)
	default:
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		_ = json.NewEncoder(w).Encode(body) // The page has gone, and there is nobody to tell.
	}
}
