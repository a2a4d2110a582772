package spec_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func botAt(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func firstTurn(gameSeed uint64) *agents.Turn {
	turn := new(agents.Turn)
	turn.Prepare(game.New(rules.Standard(), 1), gameSeed, 0)
	return turn
}

func TestARemoteBotIsSentItsTurnAndNoSeed(t *testing.T) {
	requests := make(chan protocol.Request, 1)
	address := botAt(t, func(w http.ResponseWriter, r *http.Request) {
		var q protocol.Request
		must(0, json.NewDecoder(r.Body).Decode(&q))
		requests <- q
		fmt.Fprintf(w, "\uFEFF{\"action\": %q, \"note\": 1}\r\n", strings.ToUpper(q.Legal[1]))
	})
	ask := func(bot agents.Bot, gameSeed uint64) json.Number {
		turn := firstTurn(gameSeed)
		action, q := must(bot.New().Act(turn)), <-requests
		if action != turn.Legal[1] || len(q.Legal) != len(turn.Legal) || q.Mask[action] != 1 || len(q.Obs) != env.NewEncoder(rules.Standard()).Size() {
			t.Errorf("it played %d of %v after being offered %v", action, turn.Legal, q.Legal)
		}
		if q.Seed != "" || string(q.GameSeed) == strconv.FormatUint(gameSeed, 10) {
			t.Errorf("it was sent seeds %q and %q", q.Seed, q.GameSeed)
		}
		return q.GameSeed
	}
	bot, again := must(spec.Load(address, rules.Standard())), must(spec.Load(address, rules.Standard()))
	if first := ask(bot, 7); first != ask(bot, 7) || first == ask(bot, 8) || first == ask(again, 7) {
		t.Error("game_seed must hold for one game, and follow from nothing that the bot could guess")
	}
	if handicapped := must(spec.Load(address+",breaks=never,timeout=1s", rules.Standard())); bot.ID != "" || handicapped.ID != "" {
		t.Errorf("IDs %q and %q would let results be saved", bot.ID, handicapped.ID)
	}
}

func TestARemoteBotThatMisbehavesGivesAnErrorThatSaysHow(t *testing.T) {
	const token = "a-secret-of-the-test"
	t.Setenv("HALFCOURT_RIVAL_TOKEN", token)
	says := func(text string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, text) }
	}
	var followed atomic.Bool
	elsewhere := botAt(t, func(http.ResponseWriter, *http.Request) { followed.Store(true) })
	for want, handler := range map[string]http.HandlerFunc{
		`"Shoot", which is not among the legal`: says(`{"action": "Shoot"}`),
		`"Dunk", which is not among the legal`:  says(`{"action": "Dunk"}`),
		`"<html>\x1b" in place of`:              says("<html>\x1b"),
		`3}" in place of`:                       says(`{"action": 3}`),
		"over 256 KiB":                          says(strings.Repeat(" ", 1<<20)),
		"status 307":                            http.RedirectHandler(elsewhere, http.StatusTemporaryRedirect).ServeHTTP,
		"could not be asked":                    func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		`status 500: "Bearer TOKEN"`: func(w http.ResponseWriter, r *http.Request) {
			w.WriteHeader(http.StatusInternalServerError)
			fmt.Fprintf(w, `{"error": {"message": %q}}`, r.Header.Get("Authorization"))
		},
		"within 20ms": func(w http.ResponseWriter, r *http.Request) {
			must(io.Copy(io.Discard, r.Body))
			_ = http.NewResponseController(w).Flush() // The time covers the body too.
			<-r.Context().Done()
		},
	} {
		specifier := botAt(t, handler) + ",token_env=HALFCOURT_RIVAL_TOKEN"
		if strings.HasPrefix(want, "within") {
			specifier += ",timeout=20ms"
		}
		bot := must(spec.Load(specifier, rules.Standard()))
		if _, err := bot.New().Act(firstTurn(1)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(bot.Name+err.Error(), token) {
			t.Errorf("bot %s: got %v, want %s", bot.Name, err, want)
		}
	}
	if followed.Load() {
		t.Error("a redirect was followed")
	}
}

func TestMistakesInARemoteSpecifier(t *testing.T) {
	t.Setenv("HALFCOURT_TOKEN", "")
	for text, want := range map[string]string{
		"http://":                                    "cannot be read",
		"http://me:secret@localhost":                 "no password",
		"HTTPS://localhost/?key=secret":              "token_env",
		"http://localhost,token=secret":              "token_env",
		"http://localhost,token_env=secret":          "names the variable",
		"http://localhost,token_env=HOME":            "HALFCOURT_TOKEN",
		"http://localhost,token_env=HALFCOURT_TOKEN": "is empty",
		"http://localhost,timeout=5":                 "such as 30s",
		"http://localhost,search=4":                  "only a neural bot",
		"scripted,timeout=never":                     "timeouts",
	} {
		if _, err := spec.Load(text, rules.Standard()); !badinput.Is(err) || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret@") || strings.Contains(err.Error(), "=secret") {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
