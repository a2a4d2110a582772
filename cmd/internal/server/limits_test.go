package server

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
)

func TestSizeLimitsAreExact(t *testing.T) {
	listener := must(Listen("0", ""))
	go Serve(t.Context(), listener, newClient(t, Options{}).handler) //nolint:errcheck // The answers below tell.
	connection := must(net.Dial("tcp", listener.Addr().String()))
	defer connection.Close()
	answers := bufio.NewReader(connection)
	for _, test := range []struct{ header, body, status int }{
		{32 << 10, 256 << 10, http.StatusCreated},
		{32<<10 + 1, 30, http.StatusRequestHeaderFieldsTooLarge},
		{40_000, 30, http.StatusRequestHeaderFieldsTooLarge},
		{200, 256<<10 + 1, http.StatusRequestEntityTooLarge},
	} {
		start := fmt.Sprintf("POST /v1/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\nFiller: ", test.body)
		filler := strings.Repeat("x", test.header-len(start)-4)
		must(fmt.Fprintf(connection, "%s%s\r\n\r\n%-*s", start, filler, test.body, `{"seats": [null, null]}`))
		answer := must(http.ReadResponse(answers, nil))
		if body := must(io.ReadAll(answer.Body)); answer.Body.Close() != nil || answer.StatusCode != test.status {
			t.Fatalf("%+v: got %d %s", test, answer.StatusCode, body)
		}
	}
}

func TestShutdownGivesUpOnARequestThatHangs(t *testing.T) {
	listener := must(Listen("0", ""))
	connection := must(net.Dial("tcp", listener.Addr().String()))
	defer connection.Close()
	must(io.WriteString(connection, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	err := Serve(ctx, listener, http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		stop()
		<-t.Context().Done()
	}))
	if err != nil {
		t.Error(err)
	}
}

func TestWhatIsIgnoredDrawsAWarning(t *testing.T) {
	c := newClient(t, Options{})
	var made struct {
		ID     string
		Tokens [2]string
	}
	if err := json.Unmarshal(c.call("POST", "/v1/games", `{"seats": [null, null]}`).Body.Bytes(), &made); err != nil {
		t.Fatal(err)
	}
	c, at := c.with(seatHeader, made.Tokens[0]), "/v1/games/"+made.ID
	for _, test := range [][4]string{
		{"GET", at + "?since=1", "", ""},
		{"GET", at + "?sinc=1", "", `query parameter "sinc" is ignored; did you mean "since"?`},
		{"GET", at + "?since=1&since=2", "", `query parameter "since" is given 2 times, and all but the first are ignored`},
		{"GET", at + "?since=1;x", "", "a malformed part of the query is ignored; write ?NAME=VALUE&NAME=VALUE"},
		{"GET", at + "/replay", `{"bot": "blank"}`, "the body is ignored; this call takes none"},
		{"GET", "/v1/ruleset?rules=mini", "", `query parameter "rules" is ignored; this call takes none`},
		{"POST", "/v1/bots/blank/decide", `{"Seed": 1, "view": {}}`, ""},
		{"POST", "/v1/bots/blank/decide", `{"sead": 1, "view": {}}`, `key "sead" is ignored; did you mean "seed"?`},
	} {
		if got := c.call(test[0], test[1], test[2]).Header().Get(warningHeader); got != test[3] {
			t.Errorf("%q: got %q", test, got)
		}
	}
}
