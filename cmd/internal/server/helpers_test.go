package server

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var short = must(rules.Parse("short", []byte("extends: standard\nperiods: {count: 2, seconds: 16}")))

// blank has a network whose weights are all zero.
var blank = must(agents.Neural("blank", must(policy.NewNetwork(policy.Shape{
	Inputs: env.NewEncoder(short).Size(), Hidden: []int{16}, Actions: len(short.Actions),
})), short, 1))

type agentFunc func(*agents.Turn) (int, error)

func (f agentFunc) Act(turn *agents.Turn) (int, error) { return f(turn) }

func botOf(name string, act agentFunc) agents.Bot {
	return agents.Bot{Name: name, ID: name, New: func() agents.Agent { return act }}
}

// document is the OpenAPI document, made strict: a key that it does not describe fails a test.
var document = sync.OnceValue(func() *openapi3.T {
	doc := must(openapi3.NewLoader().LoadFromData(must(openAPIDocument())))
	var tighten func(*openapi3.SchemaRef)
	tighten = func(ref *openapi3.SchemaRef) {
		if ref == nil {
			return
		}
		tighten(ref.Value.Items)
		for _, property := range ref.Value.Properties {
			ref.Value.AdditionalProperties.Has = new(false)
			tighten(property)
		}
	}
	for _, schema := range doc.Components.Schemas {
		tighten(schema)
	}
	return doc
})

// client calls a handler, and holds every answer, and every request that succeeds, to the document.
type client struct {
	*testing.T
	handler http.Handler
	// headers are sent with each request: a name, its value, and so on.
	headers []string
	// succeeded holds the operations that have had a successful answer.
	succeeded map[string]bool
}

func newClient(t *testing.T, options Options) client {
	if options.Bots = append(options.Bots, agents.Scripted()); options.Rules == nil {
		options.Rules, options.Bots = short, append(options.Bots, blank)
	}
	return client{T: t, handler: must(New(options)), succeeded: map[string]bool{}}
}

func (c client) with(headers ...string) client {
	c.headers = append(c.headers[:len(c.headers):len(c.headers)], headers...)
	return c
}

func (c client) call(method, target, body string) *httptest.ResponseRecorder {
	c.Helper()
	request, answer := httptest.NewRequest(method, "http://localhost:8128"+target, strings.NewReader(body)), httptest.NewRecorder()
	for i := 0; i < len(c.headers); i += 2 {
		if request.Header.Set(c.headers[i], c.headers[i+1]); c.headers[i] == "Host" {
			request.Host = c.headers[i+1]
		}
	}
	c.handler.ServeHTTP(answer, request)
	operation := operationOf(request)
	switch {
	case answer.Code >= http.StatusBadRequest:
		c.conforms(document().Components.Responses["Error"].Value.Content, answer.Body.String())
	case operation != nil:
		c.succeeded[operation.OperationID] = true
		response := operation.Responses.Status(answer.Code)
		if response == nil {
			c.Fatalf("%s %s: status %d is not in the document", method, target, answer.Code)
		}
		if c.conforms(response.Value.Content, answer.Body.String()); body != "" {
			c.conforms(operation.RequestBody.Value.Content, strings.TrimPrefix(body, "\uFEFF"))
		}
	}
	return answer
}

func operationOf(request *http.Request) (operation *openapi3.Operation) {
	mux := http.NewServeMux()
	for path, item := range document().Paths.Map() {
		mux.HandleFunc(path, func(http.ResponseWriter, *http.Request) { operation = item.GetOperation(request.Method) })
	}
	mux.ServeHTTP(httptest.NewRecorder(), request)
	return operation
}

func (c client) conforms(content openapi3.Content, body string) {
	c.Helper()
	if content == nil && body == "" {
		return
	}
	var value any
	err := json.Unmarshal([]byte(body), &value)
	if err == nil {
		err = content["application/json"].Schema.Value.VisitJSON(value)
	}
	if err != nil {
		c.Fatalf("%.300s departs from the document: %.600s", body, err)
	}
}

// ok returns the answer to a request that must succeed.
func ok[T any](c client, method, target, body string) (answer T) {
	c.Helper()
	got := c.call(method, target, body)
	if got.Code >= http.StatusMultipleChoices || json.Unmarshal(got.Body.Bytes(), &answer) != nil {
		c.Fatalf("%s %s: %d %.300s", method, target, got.Code, got.Body)
	}
	return answer
}

func (c client) refused(method, target, body string, kind errorKind, cause string) {
	c.Helper()
	got := c.call(method, target, body)
	var answer struct {
		Error struct{ Code, Message string }
	}
	_ = json.Unmarshal(got.Body.Bytes(), &answer) // What is not an error fails below.
	if got.Code != kind.status || answer.Error.Code != kind.code || !strings.Contains(answer.Error.Message, cause) {
		c.Errorf("%s %.80s %.80s: got %d %.300s, want %v and %q", method, target, body, got.Code, got.Body, kind, cause)
	}
}

// newGame returns the game's path, and a client for each seat.
func (c client) newGame(seats string) (path string, seated [2]client) {
	c.Helper()
	created := ok[struct {
		ID     string
		Tokens [2]string
	}](c, "POST", "/v1/games", `{"seats": `+seats+`}`)
	return "/v1/games/" + created.ID, [2]client{c.with(seatHeader, created.Tokens[0]), c.with(seatHeader, created.Tokens[1])}
}

type state struct {
	Seat, Mover, Next int
	Over              bool
	Winner            *int
	Forfeit           string
	View              json.RawMessage
	Legal             []struct{ Name string }
	Events            []struct {
		Kind, Card string
		Seat       int
	}
}

// humanGame starts a game without bots, and returns the seat to move first, then the other.
func (c client) humanGame() (path string, mover, waiter client) {
	path, seats := c.newGame("[null, null]")
	first := ok[state](seats[0], "GET", path, "").Mover
	return path, seats[first], seats[1-first]
}
