// Package server is the HTTP API, which openapi.yaml and docs/api.md describe.
//
//	handler, err := server.New(server.Options{Rules: r, Bots: bots, Page: page})
//	listener, err := server.Listen(address, token)
//	err = server.Serve(ctx, listener, handler)
package server

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// The limits of Options that leave them out.
const (
	DefaultMaxGames = 1000
	DefaultIdle     = time.Hour
)

// Options sets up a server. Only Rules and Bots are needed.
type Options struct {
	Rules *rules.Ruleset
	// Bots are served by Name, and no others are.
	Bots []agents.Bot
	// Adviser gives the hints that name no bot. The default is the last of Bots with a network, else scripted.
	Adviser agents.Bot
	// CallerTeam, if set, is the team of a caller who starts a game without naming one.
	CallerTeam string
	// Token, if set, must come with each call of the API as a bearer token.
	Token string
	// Origins are the other sites whose pages may call the API; "*" is any.
	Origins []string
	// Hosts are the names, besides localhost, by which the server may be called.
	Hosts []string
	// MaxGames is the most games kept at once, and Idle how long one is kept without a call.
	MaxGames int
	Idle     time.Duration
	// Seed, if set, fixes the deal of the first game, the second and so on. Otherwise nobody can foresee them.
	Seed *uint64
	// Page, if set, answers every path outside /v1/. It stands behind the Host and Origin checks, but not the Token.
	Page http.Handler
}

type api struct {
	rules      *rules.Ruleset
	callerTeam string
	bots       *lineup
	games      *gameStore
	openAPI    []byte
}

// route is one operation of openapi.yaml. Its function returns JSON bytes or a value to marshal.
type route struct {
	method, path string
	status       int
	reads        inputs
	answer       func(*request) (any, error)
}

func (a *api) routes() []route {
	description := table.Describe(a.rules)
	since := []string{"since"}
	return []route{
		{http.MethodGet, "/v1/openapi.json", http.StatusOK, inputs{}, func(*request) (any, error) { return a.openAPI, nil }},
		{http.MethodGet, "/v1/ruleset", http.StatusOK, inputs{}, func(*request) (any, error) { return description, nil }},
		{http.MethodGet, "/v1/bots", http.StatusOK, inputs{}, a.listBots},
		{http.MethodPost, "/v1/bots/{name}/decide", http.StatusOK, inputs{body: true}, a.decide},
		{http.MethodPost, "/v1/games", http.StatusCreated, inputs{body: true}, a.createGame},
		{http.MethodGet, "/v1/games/{id}", http.StatusOK, inputs{query: since}, a.seated(thenState(nil))},
		{http.MethodDelete, "/v1/games/{id}", http.StatusNoContent, inputs{}, a.seated(a.deleteGame)},
		{http.MethodPost, "/v1/games/{id}/actions", http.StatusOK, inputs{query: since, body: true}, a.seated(thenState(act))},
		{http.MethodPost, "/v1/games/{id}/bot-actions", http.StatusOK, inputs{query: since, body: true}, a.seated(thenState(a.botAct))},
		{http.MethodGet, "/v1/games/{id}/hint", http.StatusOK, inputs{query: []string{"bot"}}, a.seated(a.hint)},
		{http.MethodGet, "/v1/games/{id}/ruleset", http.StatusOK, inputs{}, a.seated(describeGame)},
		{http.MethodGet, "/v1/games/{id}/replay", http.StatusOK, inputs{}, a.seated(replay)},
	}
}

// New returns the server's handler.
func New(options Options) (http.Handler, error) {
	g, err := newGuard(options)
	if err != nil {
		return nil, err
	}
	a := &api{rules: options.Rules, callerTeam: options.CallerTeam, games: newGameStore(cmp.Or(options.MaxGames, DefaultMaxGames), cmp.Or(options.Idle, DefaultIdle), options.Seed)}
	if a.bots, err = newLineup(options.Bots, options.Adviser); err != nil {
		return nil, err
	}
	if a.openAPI, err = openAPIDocument(); err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("/v1/", g.authorized(a.mux()))
	if options.Page == nil {
		options.Page = http.HandlerFunc(noSuchRoute)
	}
	mux.Handle("/", options.Page)
	return g.screened(mux), nil
}

func (a *api) mux() http.Handler {
	mux, methods := http.NewServeMux(), map[string][]string{}
	for _, r := range a.routes() {
		mux.Handle(r.method+" "+r.path, r)
		methods[r.path] = append(methods[r.path], r.method)
	}
	for path, list := range methods {
		allowed := strings.Join(list, ", ")
		mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Allow", allowed)
			writeError(w, wrongMethod.errorf("%s takes %s, not %.20s", path, allowed, r.Method))
		})
	}
	mux.HandleFunc("/", noSuchRoute)
	return mux
}

func noSuchRoute(w http.ResponseWriter, r *http.Request) {
	writeError(w, notFound.errorf("nothing is at %.100q; /v1/openapi.json lists the routes", r.URL.Path))
}

func (r route) ServeHTTP(w http.ResponseWriter, raw *http.Request) {
	var answer any
	q, err := readRequest(w, raw)
	if err == nil {
		q.warnOfUnread(r.reads)
		answer, err = r.answer(q)
		for _, warning := range q.warnings {
			w.Header().Add(warningHeader, warning)
		}
	}
	if err != nil {
		writeError(w, err)
		return
	}
	writeJSON(w, r.status, answer)
}
