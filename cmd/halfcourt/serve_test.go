package main

import (
	"bufio"
	"context"
	"io"
	"strings"
	"testing"
)

// startServe runs the command on a free port until the test ends, and returns the line that it prints.
func startServe(t *testing.T, args ...string) (announcement, base string) {
	t.Helper()
	announcement = startServer(t, append([]string{"serve", "--addr", "0"}, args...)...)
	return announcement, strings.TrimSpace(announcement[strings.LastIndex(announcement, " "):])
}

// startServer does so for any command that runs until it is interrupted.
func startServer(t *testing.T, args ...string) string {
	t.Helper()
	ctx, stop := context.WithCancel(context.Background())
	printed, stdout := io.Pipe()
	var stderr strings.Builder
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- run(ctx, args, stdout, &stderr)
	}()
	t.Cleanup(func() {
		if stop(); <-status != 0 {
			t.Errorf("%s did not end well: %s", args[0], &stderr)
		}
	})
	announcement, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.FailNow()
	}
	return announcement
}

func TestServeNamesItsBots(t *testing.T) {
	inScratchFolder(t)
	saveTinyBot(t, "private/lr=1/latest.safetensors", 1)
	saveTinyBot(t, "a=b.safetensors", 2)
	announcement, _ := startServe(t, "private/lr=1/", "a=b.safetensors", "scripted,breaks=never", "cold=private/lr=1,temperature=0")
	wantParts(t, announcement, "serving lr=1, a=b, scripted,breaks=never, cold at http://127.0.0.1:")
}

func TestAServedBotEntersEvalWithItsTokenKeptOut(t *testing.T) {
	const token = "0123456789-secret"
	inScratchFolder(t)
	t.Setenv("HALFCOURT_TOKEN", token)
	_, base := startServe(t, "scripted", "--rules", "mini")
	address := base + "bots/scripted/decide"
	type match struct {
		Score    float64
		Forfeits [2]int
		Faults   [2]string
	}
	stdout, stderr := evalMini(t, address+",token_env=HALFCOURT_TOKEN", "random", "--games", "2", "--unpaired", "--json")
	if wantParts(t, stdout, `"games": 2,`, "\"forfeits\": [\n    0,\n    0\n"); strings.Contains(stdout+stderr, token) {
		t.Errorf("the token is in %s%s", stdout, stderr)
	}
	wantParts(t, stderr, "guess the seed")
	if got := evalObject[match](t, "random", address); got.Score != 1 || got.Forfeits != [2]int{0, 10} || !strings.Contains(got.Faults[1], "status 401") {
		t.Errorf("without the token: got %+v", got)
	}
}

func TestMistakesInServe(t *testing.T) {
	serve := func(args ...string) []string { return append([]string{"serve", "random", "--addr", "0"}, args...) }
	wantRefusal(t, serve("Random"), "two bots are named", "NAME=BOT")
	wantRefusal(t, serve("--addr", "eighty"), "not an address")
	wantRefusal(t, serve("--token", "short"), "16 to")
	wantRefusal(t, serve("--cors", "localhost:5173"), "not an origin")
	wantRefusal(t, serve("--allow-host", "http://localhost/"), "not a host")
	wantRefusal(t, serve("--idle", "5"), "--idle", "30s")
	wantRefusal(t, serve("--idle", "0s"), "--idle", "1s or more")
	_, base := startServe(t, "random")
	wantRefusal(t, serve("--addr", strings.Split(base, "/")[2]), "cannot listen", "--addr")
}
