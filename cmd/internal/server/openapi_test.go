package server

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
)

func TestTheDocumentIsValidAndListsJustTheRoutes(t *testing.T) {
	served := must(openapi3.NewLoader().LoadFromData(newClient(t, Options{}).call("GET", "/v1/openapi.json", "").Body.Bytes()))
	if err := served.Validate(t.Context()); err != nil {
		t.Fatal(err)
	}
	documented, routed := map[string]bool{}, map[string]bool{}
	for path, item := range served.Paths.Map() {
		for method := range item.Operations() {
			documented[method+" "+path] = true
		}
	}
	for _, r := range (&api{rules: short}).routes() {
		routed[r.method+" "+r.path] = true
	}
	if !maps.Equal(documented, routed) {
		t.Errorf("the document has %v, the server %v", documented, routed)
	}
}

// The client checks each answer against the document.
func TestWholeGamesUseEveryRouteAsDocumented(t *testing.T) {
	c, stream := newClient(t, Options{Seed: new(uint64(1))}), rng.Stream(1)
	for _, target := range []string{"/v1/openapi.json", "/v1/ruleset", "/v1/bots"} {
		ok[any](c, "GET", target, "")
	}
	for seat, seats := range []string{`[null, "scripted"]`, `["Blank", null]`} {
		path, seated := c.newGame(seats)
		me := seated[seat]
		ok[any](me, "GET", path+"/ruleset", "")
		s := ok[state](me, "GET", path, "")
		events := s.Events
		for !s.Over {
			route, body := "/bot-actions", ""
			if s.Mover == seat {
				route, body = "/actions", fmt.Sprintf(`{"action": %q}`, adviceOf(me, path, s, stream.IntN(2)))
			}
			s = ok[state](me, "POST", fmt.Sprint(path, route, "?since=", s.Next), body)
			events = append(events, s.Events...)
		}
		if all := ok[state](me, "GET", path, "").Events; !slices.Equal(events, all) {
			t.Errorf("since gave %d events in all, and the game has %d", len(events), len(all))
		}
		for _, event := range events {
			if event.Seat != seat && event.Card != "" && (event.Kind == "draw" || event.Kind == "read") {
				t.Fatalf("the rival's card was sent: %+v", event)
			}
		}
		replayed := must(must(game.DecodeReplay(me.call("GET", path+"/replay", "").Body.Bytes())).Play())
		if view := must(json.Marshal(replayed.View(seat))); string(view) != string(s.View) {
			t.Errorf("the replay ends at %s, the game at %s", view, s.View)
		}
		me.refused("POST", path+"/bot-actions", "", gameOver, "over")
		me.call("DELETE", path, "")
		me.refused("GET", path, "", unknownGame, "deleted")
	}
	if routes := (&api{rules: short}).routes(); len(c.succeeded) != len(routes) {
		t.Errorf("only %v of %d routes were used", c.succeeded, len(routes))
	}
}

// adviceOf asks for a hint, or else sends the state's View to the stateless call.
func adviceOf(c client, path string, s state, way int) string {
	if way == 0 {
		return ok[protocol.Decision](c, "GET", path+"/hint?bot=scripted", "").Action
	}
	decision := ok[protocol.Decision](c, "POST", "/v1/bots/blank/decide", fmt.Sprintf(`{"view": %s, "seed": "%d"}`, s.View, s.Next))
	if len(decision.Probabilities) != len(s.Legal) || *decision.WinChance != 0.5 {
		c.Fatalf("got %+v for %v", decision, s.Legal)
	}
	return decision.Action
}

func TestDesignedRulesetsAreServedAsDocumented(t *testing.T) {
	league := must(rules.Parse("league", []byte("extends: league\nperiods: {count: 2, seconds: 24}")))
	for _, r := range []*rules.Ruleset{league, must(rulegen.New(6)), must(rulegen.New(7))} {
		c, stream := newClient(t, Options{Rules: r, Seed: new(uint64(1))}), rng.Stream(1)
		ok[any](c, "GET", "/v1/ruleset", "")
		path, seated := c.newGame(`[null, null]`)
		s := ok[state](seated[0], "GET", path, "")
		for turn := 0; turn < 60 && !s.Over; turn++ {
			me := seated[s.Mover]
			s = ok[state](me, "GET", fmt.Sprint(path, "?since=", s.Next), "")
			ok[protocol.Decision](c, "POST", "/v1/bots/scripted/decide", fmt.Sprintf(`{"view": %s}`, s.View))
			s = ok[state](me, "POST", fmt.Sprint(path, "/actions?since=", s.Next), fmt.Sprintf(`{"action": %q}`, s.Legal[stream.IntN(len(s.Legal))].Name))
		}
	}
}
