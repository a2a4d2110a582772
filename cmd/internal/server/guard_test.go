package server

import (
	"context"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

const testToken = "sixteen-letters!"

var stubPage = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, `"page"`) })

func TestHostIsChecked(t *testing.T) {
	c := newClient(t, Options{Hosts: []string{" Games.Test:443"}, Page: stubPage})
	for _, host := range []string{"localhost", "LOCALHOST.:1", "127.0.0.1:8128", "[::1]:8128", "games.test"} {
		ok[any](c.with("Host", host), "GET", "/v1/bots", "")
	}
	for _, host := range []string{"rebound.test:8128", "localhost.rebound.test", "127.0.0.1.rebound.test", "192.0.2.1", ""} {
		c.with("Host", host).refused("GET", "/v1/bots", "", forbiddenHost, "--allow-host")
		c.with("Host", host).refused("GET", "/index.html", "", forbiddenHost, "--allow-host")
	}
	c = newClient(t, Options{Token: testToken}).with("Authorization", "Bearer "+testToken)
	ok[any](c.with("Host", "192.0.2.1:8128"), "GET", "/v1/bots", "")
	c.with("Host", "rebound.test").refused("GET", "/v1/bots", "", forbiddenHost, "rebound.test")
}

func TestOriginIsCheckedAndCORSIsByChoice(t *testing.T) {
	const allow = "Access-Control-Allow-Origin"
	c := newClient(t, Options{Origins: []string{"HTTPS://Game.Test:443/"}, Token: testToken})
	for _, origin := range []string{"https://other.test", "http://game.test", "http://localhost:9999", "null"} {
		c.with("Origin", origin).refused("POST", "/v1/games", "", forbiddenOrigin, "--cors")
	}
	own := c.with("Origin", "http://localhost:8128", "Authorization", "Bearer "+testToken).call("GET", "/v1/bots", "")
	if own.Code != http.StatusOK || own.Header().Get(allow) != "" {
		t.Errorf("the server's own page got %d %v", own.Code, own.Header())
	}
	c = c.with("Origin", "https://game.test")
	preflight := c.with("Access-Control-Request-Method", "POST").call("OPTIONS", "/v1/games", "")
	if h := preflight.Header(); preflight.Code != http.StatusNoContent || h.Get(allow) != "https://game.test" || !strings.Contains(h.Get("Access-Control-Allow-Headers"), seatHeader) {
		t.Errorf("the preflight got %d %v", preflight.Code, h)
	}
	if refusal := c.call("GET", "/v1/bots", ""); refusal.Code != http.StatusUnauthorized || refusal.Header().Get(allow) == "" {
		t.Errorf("a page could not read its refusal: %d %v", refusal.Code, refusal.Header())
	}
	ok[any](newClient(t, Options{Origins: []string{"*"}}).with("Origin", "null"), "GET", "/v1/bots", "")
}

func TestATokenGuardsEveryRouteButNotThePage(t *testing.T) {
	c := newClient(t, Options{Token: testToken, Page: stubPage})
	for _, r := range (&api{rules: short}).routes() {
		for _, header := range []string{"", "Bearer ", testToken, "Basic " + testToken, "Bearer " + testToken[1:]} {
			c.with("Authorization", header).refused(r.method, r.path, "", unauthorized, "Bearer TOKEN")
		}
	}
	ok[any](c.with("Authorization", "bearer "+testToken), "GET", "/v1/bots", "")
	if got := ok[string](c, "GET", "/", ""); got != "page" {
		t.Errorf("the page is %q", got)
	}
}

func TestOnlyLoopbackGoesWithoutAToken(t *testing.T) {
	for address, loopback := range map[string]bool{
		"8128": true, "localhost:0": true, "127.0.0.2:80": true, "[::1]:1": true,
		":8128": false, "0.0.0.0:8128": false, "[::]:8128": false, "games.test:8128": false,
	} {
		_, bare := checkAddress(address, "")
		if _, err := checkAddress(address, testToken); err != nil || loopback != (bare == nil) || !loopback && !badinput.Is(bare) {
			t.Errorf("%s: got %v with a token, and %v without", address, err, bare)
		}
	}
}

func TestShutdownLetsARequestFinish(t *testing.T) {
	entered, release := make(chan struct{}), make(chan struct{})
	listener := must(Listen("0", ""))
	ctx, stop := context.WithCancel(t.Context())
	served, answered := make(chan error), make(chan string)
	go func() {
		served <- Serve(ctx, listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			close(entered)
			<-release
			stubPage(w, r)
		}))
	}()
	go func() {
		response := must(http.Get("http://" + listener.Addr().String()))
		defer response.Body.Close()
		answered <- string(must(io.ReadAll(response.Body)))
	}()
	<-entered
	stop()
	for listener.(*net.TCPListener).SetDeadline(time.Time{}) == nil { // It fails once the shutdown has closed the listener.
		runtime.Gosched()
	}
	close(release)
	if answer, err := <-answered, <-served; answer != `"page"` || err != nil {
		t.Errorf("got %q and %v", answer, err)
	}
}
