package compat

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
)

// client notes the status and the keys of each answer.
type client struct {
	t                  *testing.T
	address, id, token string
	seen               []string
}

// call takes a route such as "GET /v1/games/{id}".
func (c *client) call(route, body string) []byte {
	c.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	path = strings.NewReplacer("{id}", c.id, "{name}", "easy").Replace(path)
	request := must(http.NewRequestWithContext(c.t.Context(), method, c.address+path, strings.NewReader(body)))
	request.Header.Set("Seat-Token", c.token)
	response := must(http.DefaultClient.Do(request))
	defer response.Body.Close()
	answer := must(io.ReadAll(response.Body))
	route, _, _ = strings.Cut(route, "?")
	c.seen = append(c.seen, fmt.Sprint(route, " answers ", response.StatusCode))
	// The routes of a game share one reply, the seat's state.
	switch {
	case response.StatusCode >= 400:
		c.seen = append(c.seen, jsonKeys("error", answer)...)
	case strings.HasSuffix(route, "actions") || route == "GET /v1/games/{id}":
		c.seen = append(c.seen, jsonKeys("state", answer)...)
	case len(answer) > 0 && !strings.HasSuffix(route, "openapi.json"):
		c.seen = append(c.seen, jsonKeys(route, answer)...)
	}
	return answer
}

func TestRoutesAndReplies(t *testing.T) {
	t.Parallel()
	c := &client{t: t, address: serve(t, "serve easy scripted --rules mini --addr 127.0.0.1:0")}
	described := describedRoutes(must(openapi3.NewLoader().LoadFromData(c.call("GET /v1/openapi.json", ""))))
	c.call("GET /v1/bots", "")

	// Only play takes a seed, which makes the events, and so their keys, the same each time.
	c.address = serve(t, "play easy --coach easy --rules mini --seed 1 --no-open")
	c.call("GET /v1/ruleset", "")
	c.call("GET /setup.json", "")
	var created struct {
		ID     string
		Tokens [2]string
	}
	check(t, json.Unmarshal(c.call("POST /v1/games", `{"seats": [null, "easy"]}`), &created))
	c.id, c.token = created.ID, created.Tokens[0]
	c.call("GET /v1/games/{id}/replay", "")
	for reply, turn := c.call("GET /v1/games/{id}", ""), 0; ; turn++ {
		var state struct {
			Over        bool
			Mover, Next int
			View        json.RawMessage
			Legal       []struct{ Name string }
		}
		check(t, json.Unmarshal(reply, &state))
		if state.Over {
			break
		}
		if state.View == nil || turn > 2000 {
			t.Fatalf("a served game does not go on: %s", reply)
		}
		since := fmt.Sprint("?since=", state.Next)
		if len(state.Legal) == 0 {
			reply = c.call("POST /v1/games/{id}/bot-actions"+since, "")
			continue
		}
		action := state.Legal[turn*7%len(state.Legal)].Name
		c.call("POST /v1/bots/{name}/decide", fmt.Sprintf(`{"view": %s, "legal": [%q], "seed": "1", "game_seed": "2"}`, state.View, action))
		c.call("GET /v1/games/{id}/hint?bot=easy", "")
		if turn%5 == 0 {
			reply = c.call("POST /v1/games/{id}/bot-actions"+since, `{"bot": "easy"}`)
		} else {
			reply = c.call("POST /v1/games/{id}/actions"+since, fmt.Sprintf(`{"action": %q}`, action))
		}
	}
	c.call("POST /review", string(c.call("GET /v1/games/{id}/replay", "")))
	c.call("POST /review", string(read(stored, "forfeit.json")))
	c.call("DELETE /v1/games/{id}", "")
	c.call("GET /v1/games/{id}", "")
	keeps(t, "http", append(c.seen, described...))
}

// describedRoutes lists the routes with their parameters, and the words that each key with a fixed set of them can hold.
func describedRoutes(document *openapi3.T) (names []string) {
	for path, item := range document.Paths.Map() {
		for method, operation := range item.Operations() {
			names = append(names, method+" "+path)
			for _, parameter := range append(operation.Parameters, item.Parameters...) {
				names = append(names, fmt.Sprintf("%s %s takes %s in the %s", method, path, parameter.Value.Name, parameter.Value.In))
			}
		}
	}
	seen := map[*openapi3.Schema]bool{}
	var visit func(key string, ref *openapi3.SchemaRef)
	visit = func(key string, ref *openapi3.SchemaRef) {
		if ref == nil {
			return
		}
		for _, word := range ref.Value.Enum {
			names = append(names, fmt.Sprintf("%s can be %v", key, word))
		}
		if seen[ref.Value] {
			return
		}
		seen[ref.Value] = true
		visit(key, ref.Value.Items)
		for _, part := range append(ref.Value.AllOf, ref.Value.AnyOf...) {
			visit(key, part)
		}
		for name, property := range ref.Value.Properties {
			visit(name, property)
		}
	}
	for name, schema := range document.Components.Schemas {
		visit(name, schema)
	}
	return names
}
