package bench

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/server"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Load is rounds of whole games against a server in this process, on loopback.
// Each game has a client of its own, which plays at random and never pauses.
type Load struct {
	Rules         *rules.Ruleset
	Bot           agents.Bot
	Games, Rounds int
	Seed          uint64
	// Progress is called after each round.
	Progress func(rounds int)
}

// LoadResult is what a Load measured.
type LoadResult struct {
	Bot         string `json:"bot"`
	GamesAtOnce int    `json:"games_at_once"`
	Rounds      int    `json:"rounds"`
	Finished    int    `json:"games_finished"`
	// Errors counts the games that a failed request or a forfeit ended.
	Errors            int     `json:"errors"`
	FirstError        string  `json:"first_error,omitempty"`
	Requests          int64   `json:"requests"`
	RequestsPerSecond float64 `json:"requests_per_s"`
	// Heaps holds the live heap of server and clients after each round, while the server still has its games.
	Heaps []uint64 `json:"heap_bytes"`
	// Move is the round trip of a bot's move under the load, and LoneMove that in one game on an idle server.
	Move     Quantiles `json:"bot_move_ms"`
	LoneMove Quantiles `json:"lone_bot_move_ms"`
}

// Run starts the server, plays the rounds and one lone game, and stops the server.
func (l Load) Run(ctx context.Context) (result LoadResult, err error) {
	// With no room to spare, the server itself must drop each round's games for the next.
	handler, err := server.New(server.Options{Rules: l.Rules, Bots: []agents.Bot{l.Bot}, MaxGames: l.Games, Seed: &l.Seed})
	if err != nil {
		return result, err
	}
	listener, err := server.Listen("0", "")
	if err != nil {
		return result, err
	}
	serving, stop := context.WithCancel(ctx)
	served := make(chan error, 1)
	go func() { served <- server.Serve(serving, listener, handler) }()
	c := &crowd{Load: l, base: "http://" + listener.Addr().String() + "/v1/games", client: http.Client{
		Transport: &http.Transport{MaxIdleConnsPerHost: l.Games, MaxConnsPerHost: l.Games}, Timeout: time.Minute,
	}}
	result = c.measure(ctx)
	c.client.CloseIdleConnections()
	stop()
	return result, cmp.Or(<-served, ctx.Err())
}

// crowd is the clients of a Load.
type crowd struct {
	Load
	base     string
	client   http.Client
	requests atomic.Int64
}

func (c *crowd) measure(ctx context.Context) LoadResult {
	result := LoadResult{Bot: c.Bot.Name, GamesAtOnce: c.Games, Rounds: c.Rounds}
	var moves, loneMoves histogram
	start := time.Now()
	for round := 0; round < c.Rounds && ctx.Err() == nil; round++ {
		for _, err := range c.playRound(ctx, round, c.Games, &moves) {
			result.count(err)
		}
		result.Heaps = append(result.Heaps, liveHeap())
		c.Progress(round + 1)
	}
	result.Requests = c.requests.Load()
	result.RequestsPerSecond = float64(result.Requests) / time.Since(start).Seconds()
	if err := c.playRound(ctx, c.Rounds, 1, &loneMoves)[0]; err != nil {
		result.count(err)
	}
	result.Move, result.LoneMove = moves.quantiles(), loneMoves.quantiles()
	return result
}

func (r *LoadResult) count(gameErr error) {
	if gameErr == nil {
		r.Finished++
		return
	}
	r.Errors++
	r.FirstError = cmp.Or(r.FirstError, gameErr.Error())
}

func liveHeap() uint64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.GC() // The second empties the pools.
	runtime.ReadMemStats(&memory)
	return memory.HeapAlloc
}

// playRound creates all its games before any move, so that all are live at once.
func (c *crowd) playRound(ctx context.Context, round, games int, moves *histogram) []error {
	errs := make([]error, games)
	var created, finished sync.WaitGroup
	created.Add(games)
	for i := range games {
		finished.Go(func() {
			var game struct {
				ID     string
				Tokens [2]string
			}
			seat, seats := i%2, [2]*string{}
			seats[1-seat] = &c.Bot.Name
			_, errs[i] = c.call(ctx, http.MethodPost, "", "", map[string]any{"seats": seats}, &game)
			created.Done()
			created.Wait()
			if errs[i] == nil {
				errs[i] = c.play(ctx, "/"+game.ID, game.Tokens[seat], rng.Stream(rng.Derive(c.Seed, "client", round, i)), moves)
			}
		})
	}
	finished.Wait()
	return errs
}

func (c *crowd) play(ctx context.Context, game, token string, stream rng.Stream, moves *histogram) error {
	var state struct {
		Over    bool
		Forfeit string
		Next    int
		Legal   []struct{ Name string }
	}
	_, err := c.call(ctx, http.MethodGet, game, token, nil, &state)
	for err == nil && !state.Over {
		since := fmt.Sprint("?since=", state.Next)
		if len(state.Legal) > 0 {
			action := state.Legal[stream.IntN(len(state.Legal))].Name
			_, err = c.call(ctx, http.MethodPost, game+"/actions"+since, token, map[string]string{"action": action}, &state)
			continue
		}
		var took time.Duration
		took, err = c.call(ctx, http.MethodPost, game+"/bot-actions"+since, token, struct{}{}, &state)
		moves.add(took)
	}
	if state.Forfeit != "" {
		return fmt.Errorf("the bot forfeited: %s", state.Forfeit)
	}
	return err
}

// call returns the time from sending a request to having its whole answer.
func (c *crowd) call(ctx context.Context, method, path, token string, body, answer any) (time.Duration, error) {
	data, err := json.Marshal(body)
	if err != nil {
		return 0, err
	}
	request, err := http.NewRequestWithContext(ctx, method, c.base+path, bytes.NewReader(data))
	if err != nil {
		return 0, err
	}
	request.Header.Set("Seat-Token", token)
	c.requests.Add(1)
	start := time.Now()
	response, err := c.client.Do(request)
	if err != nil {
		return time.Since(start), err
	}
	defer response.Body.Close()
	data, err = io.ReadAll(response.Body)
	took := time.Since(start)
	if err == nil && response.StatusCode >= http.StatusMultipleChoices {
		err = fmt.Errorf("%s: %s", response.Status, bytes.TrimSpace(data))
	}
	return took, cmp.Or(err, json.Unmarshal(data, answer))
}
