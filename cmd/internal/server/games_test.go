package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/protocol"
)

var broken = botOf("broken", func(*agents.Turn) (int, error) { return 0, errors.New("out of order") })

func TestEachSeatNeedsItsOwnToken(t *testing.T) {
	c := newClient(t, Options{})
	path, mover, waiter := c.humanGame()
	otherPath, others := c.newGame(`[null, "scripted"]`)
	for _, stranger := range []client{c, others[0], others[1]} {
		stranger.refused("GET", path, "", forbiddenSeat, seatHeader)
		stranger.refused("DELETE", path, "", forbiddenSeat, seatHeader)
	}
	others[1].refused("GET", otherPath, "", forbiddenSeat, seatHeader)
	if s := ok[state](waiter, "GET", path, ""); s.Seat == s.Mover || len(s.Legal) > 0 {
		t.Errorf("the waiting seat got %+v", s)
	}
	waiter.refused("POST", path+"/actions", `{"action": "upkeep:done"}`, wrongTurn, "turn")
	waiter.refused("POST", path+"/bot-actions", `{"bot": "scripted"}`, wrongTurn, "turn")
	waiter.refused("POST", path+"/bot-actions", "", wrongTurn, "no bot sits there")
	waiter.refused("GET", path+"/hint", "", wrongTurn, "turn")
	waiter.refused("GET", path+"/replay", "", gameNotOver, "both hands")
	if hint := ok[protocol.Decision](mover, "GET", path+"/hint", ""); hint.WinChance == nil {
		t.Error("the default hint is not from the bot with a network")
	}
}

func TestARefusalNamesItsCauseAndChangesNothing(t *testing.T) {
	path, c, _ := newClient(t, Options{Bots: []agents.Bot{broken}}).humanGame()
	before := c.call("GET", path, "").Body.String()
	const done = `{"action": "upkeep:done"}`
	for _, want := range []struct {
		method, target, body string
		kind                 errorKind
		cause                string
	}{
		{"POST", "/v1/games", "", badRequest, "seats lists"},
		{"POST", "/v1/games", `{"seats": ["blank", "blank"]}`, badRequest, "at least one is null"},
		{"POST", "/v1/games", `{"seats": [null, null, null]}`, badRequest, "home and away"},
		{"POST", "/v1/games", `{"seats": [null, 1]}`, badRequest, `"seats" cannot hold a JSON number`},
		{"POST", "/v1/games", `{"seats": [null, null], "seed": 1}`, badRequest, `unknown field "seed"`},
		{"POST", "/v1/games", `{"seats": [null, "scriptd"]}`, unknownBot, `did you mean "scripted"`},
		{"POST", "/v1/games", `{"seats": [null, "random"]}`, unknownBot, "is served here"},
		{"POST", "/v1/games", `{"seats": [null, "blank,search=4096"]}`, unknownBot, "is served here"},
		{"POST", "/v1/games", `{"seats": [null, "../../../checkpoints/easy.safetensors"]}`, unknownBot, "is served here"},
		{"POST", "/v1/games", strings.Repeat("[", 100_000), badRequest, "depth"},
		{"POST", "/v1/games", strings.Repeat(" ", maxBodySize+1), tooLarge, "256 KiB"},
		{"POST", path + "/actions", `[]`, badRequest, "not an object"},
		{"POST", path + "/actions", `{"action":`, badRequest, "unexpected EOF"},
		{"POST", path + "/actions", done + "}", badRequest, "goes on after"},
		{"POST", path + "/actions", `{}`, badRequest, "names no action"},
		{"POST", path + "/actions", `{"action": "Shot"}`, badRequest, `did you mean "Shoot"`},
		{"POST", path + "/actions", `{"action": "Shoot"}`, illegalAction, "stopped for upkeep"},
		{"POST", path + "/actions?since=9999", done, badRequest, "since is 9999"},
		{"POST", path + "/actions?since=-1", done, badRequest, "since is -1"},
		{"POST", path + "/actions?since=x", done, badRequest, `since is "x"`},
		{"POST", path + "/bot-actions", `{"bot": "hard"}`, unknownBot, "hard"},
		{"GET", path + "/hint?bot=broken", "", botFailed, "out of order"},
		{"GET", path + "/actions", "", wrongMethod, "takes POST"},
		{"GET", "/v1/games/none", "", unknownGame, `"none"`},
		{"GET", "/v1/nothing", "", notFound, "openapi.json"},
		{"GET", "/", "", notFound, "openapi.json"},
	} {
		c.refused(want.method, want.target, want.body, want.kind, want.cause)
	}
	if after := c.call("GET", path, "").Body.String(); after != before {
		t.Errorf("the state went from %s to %s", before, after)
	}
	ok[state](c, "POST", path+"/actions", "\uFEFF{\"action\": \" UPKEEP:done\"}\r\n")
}

func TestImpossibleViewsAreRefused(t *testing.T) {
	path, c, waiter := newClient(t, Options{}).humanGame()
	const decide = "/v1/bots/blank/decide"
	for cause, spoil := range map[string]func(view map[string]any){
		"shot clock": func(v map[string]any) { v["shot_clock"] = 40 },
		"hand":       func(v map[string]any) { v["hand"] = strings.Split(strings.Repeat(",Block", 8), ",")[1:] },
		"phase":      func(v map[string]any) { v["phase"] = "halftime" },
		"ball":       func(v map[string]any) { delete(v, "ball") },
		"two players": func(v map[string]any) {
			players := v["teams"].([]any)[0].(map[string]any)["players"].([]any)
			players[0].(map[string]any)["hex"] = players[1].(map[string]any)["hex"]
		},
	} {
		view := ok[struct{ View map[string]any }](c, "GET", path, "").View
		spoil(view)
		c.refused("POST", decide, fmt.Sprintf(`{"view": %s}`, must(json.Marshal(view))), badRequest, cause)
	}
	c.refused("POST", decide, fmt.Sprintf(`{"view": %s}`, ok[state](waiter, "GET", path, "").View), badRequest, "is to move")
	c.refused("POST", decide, "{}", badRequest, "no view")
	c.refused("POST", decide, "view", badRequest, "not valid JSON")
}

// forfeit ends a game between two people, by a stand-in that fails.
func forfeit(mover client, path string) state {
	return ok[state](mover, "POST", path+"/bot-actions", `{"bot": "broken"}`)
}

func TestABotThatFailsForfeits(t *testing.T) {
	path, c, _ := newClient(t, Options{Bots: []agents.Bot{broken}}).humanGame()
	if s := forfeit(c, path); !s.Over || *s.Winner == s.Seat || s.Forfeit != "out of order" {
		t.Errorf("got %+v", s)
	}
	ok[any](c, "GET", path+"/replay", "")
}

func TestOnlyASeedRepeatsTheDeals(t *testing.T) {
	deals := func(seed *uint64) (views [2]string) {
		c := newClient(t, Options{Seed: seed})
		for i := range views {
			path, mover, waiter := c.humanGame()
			views[i] = string(ok[state](mover, "GET", path, "").View) + string(ok[state](waiter, "GET", path, "").View)
		}
		return views
	}
	seeded, again, unseeded, another := deals(new(uint64(0))), deals(new(uint64(0))), deals(nil), deals(nil)
	if seeded != again || seeded[0] == seeded[1] || unseeded == another {
		t.Errorf("got %q, %q, %q and %q", seeded, again, unseeded, another)
	}
}

func TestOnlyIdleAndFinishedGamesMakeRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, Options{MaxGames: 2, Idle: time.Minute, Bots: []agents.Bot{broken}})
		kept, keeper, _ := c.humanGame()
		idle, idler, _ := c.humanGame()
		time.Sleep(50 * time.Second)
		ok[state](keeper, "GET", kept, "")
		c.refused("POST", "/v1/games", `{"seats": [null, null]}`, tooManyGames, "limit of 2")
		time.Sleep(50 * time.Second)
		finished, loser, _ := c.humanGame()
		idler.refused("GET", idle, "", unknownGame, "after 1m")
		forfeit(loser, finished)
		c.humanGame()
		loser.refused("GET", finished, "", unknownGame, "no game")
		ok[state](keeper, "GET", kept, "")
		time.Sleep(61 * time.Second)
		keeper.refused("GET", kept, "", unknownGame, "no game")
	})
}

func TestASlowBotHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		slow := botOf("slow", func(turn *agents.Turn) (int, error) { <-release; return turn.Legal[0], nil })
		path, c, _ := newClient(t, Options{Bots: []agents.Bot{slow}}).humanGame()
		body := fmt.Sprintf(`{"view": %s}`, ok[state](c, "GET", path, "").View)
		for range runtime.GOMAXPROCS(0) {
			go func() {
				ok[any](client{T: t, handler: c.handler, succeeded: map[string]bool{}}, http.MethodPost, "/v1/bots/slow/decide", body)
			}()
		}
		synctest.Wait()
		c.refused("POST", "/v1/bots/slow/decide", body, busy, "too many decisions")
		ok[any](c, "POST", "/v1/bots/scripted/decide", body)
		close(release)
	})
}
