package spec

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

const (
	defaultTimeout = "10s"
	maxTimeout     = 10 * time.Minute
	maxAnswerSize  = 256 << 10
)

// tokenVariable keeps a specifier in someone else's config file from sending away any other secret.
var tokenVariable = regexp.MustCompile(`^HALFCOURT_\w*TOKEN$`)

var client = &http.Client{
	Transport: &http.Transport{
		Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 256, IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: 64 << 10,
	},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

func isAddress(source string) bool {
	scheme, _, found := strings.Cut(strings.ToLower(source), "://")
	return found && (scheme == "http" || scheme == "https")
}

// checkAddress repeats no part of an address that may hold a secret.
func checkAddress(source string) error {
	address, err := url.Parse(source)
	switch {
	case err != nil || address.Hostname() == "":
		return badinput.Errorf("a bot's address cannot be read; write one such as http://127.0.0.1:9000/decide")
	case address.User != nil || address.RawQuery != "" || address.Fragment != "":
		return badinput.Errorf("the address of the bot at %s goes into reports, so it takes no password, query or fragment; for a secret, add ,token_env=HALFCOURT_TOKEN", address.Host)
	}
	return nil
}

// remote is a bot that runs elsewhere, and is asked for each decision by a POST of a protocol.Request.
type remote struct {
	ctx            context.Context
	address, token string
	timeout        time.Duration
	encoder        *env.Encoder
	// veil hides the game seeds. They are hashes of a root seed, which people choose small enough to find by trial.
	veil uint64
}

func newRemote(address, timeout, variable string, r *rules.Ruleset) (_ agents.Bot, err error) {
	b := &remote{ctx: context.Background(), address: address, encoder: env.NewEncoder(r), veil: rand.Uint64()}
	if b.timeout, err = time.ParseDuration(cmp.Or(timeout, defaultTimeout)); err != nil || b.timeout < time.Millisecond || b.timeout > maxTimeout {
		return agents.Bot{}, fmt.Errorf("timeout %.40q is not a time from 1ms to 10m; write one such as 30s", timeout)
	}
	if variable != "" {
		if !tokenVariable.MatchString(variable) {
			return agents.Bot{}, errors.New("token_env names the variable that holds the token; use HALFCOURT_TOKEN, or one such as HALFCOURT_RIVAL_TOKEN")
		}
		if b.token = strings.TrimSpace(os.Getenv(variable)); b.token == "" {
			return agents.Bot{}, fmt.Errorf("the variable %s is empty; put the bot's token in it", variable)
		}
	}
	return agents.Bot{Name: address, New: func() agents.Agent { return b }}, nil
}

// WithContext lets the end of a context cancel a request that is under way.
func (b *remote) WithContext(ctx context.Context) agents.Agent {
	bound := *b
	bound.ctx = ctx
	return &bound
}

func (b *remote) Act(turn *agents.Turn) (int, error) {
	if len(turn.Legal) == 1 {
		return turn.Legal[0], nil
	}
	request := protocol.NewRequest(turn, b.encoder)
	request.Seed, request.GameSeed = "", json.Number(strconv.FormatUint(rng.Derive(b.veil, string(request.GameSeed)), 10))
	name, err := b.ask(request)
	if err != nil {
		return 0, err
	}
	action, err := turn.View.Rules.ActionIndex(name)
	if err != nil || !slices.Contains(turn.Legal, action) {
		return 0, fmt.Errorf("it answered %.60q, which is not among the legal actions", b.withoutToken(name))
	}
	return action, nil
}

// ask returns the name of the action that the bot chose.
func (b *remote) ask(request protocol.Request) (string, error) {
	status, body, err := b.post(request)
	switch {
	case err != nil && b.ctx.Err() != nil:
		return "", b.ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		return "", fmt.Errorf("it did not answer within %s", b.timeout)
	case err != nil:
		return "", fmt.Errorf("it could not be asked: %w", cmp.Or(errors.Unwrap(err), err))
	case len(body) > maxAnswerSize:
		return "", fmt.Errorf("its answer is over %d KiB", maxAnswerSize>>10)
	}
	var answer struct {
		Action string
		Error  struct{ Message string }
	}
	_ = json.Unmarshal(textfile.UTF8(body), &answer) // What cannot be read leaves the action empty.
	switch {
	case status != http.StatusOK:
		return "", fmt.Errorf("it answered with status %d: %.200q", status, b.withoutToken(cmp.Or(answer.Error.Message, string(body))))
	case answer.Action == "":
		return "", fmt.Errorf(`it answered %.60q in place of {"action": "NAME"}`, b.withoutToken(string(body)))
	}
	return answer.Action, nil
}

// withoutToken is for answers that go into reports: some error pages repeat the request's headers.
func (b *remote) withoutToken(text string) string {
	if b.token == "" {
		return text
	}
	return strings.ReplaceAll(text, b.token, "TOKEN")
}

func (b *remote) post(request protocol.Request) (status int, answer []byte, err error) {
	body, err := json.Marshal(request)
	if err != nil {
		return 0, nil, err
	}
	ctx, cancel := context.WithTimeout(b.ctx, b.timeout)
	defer cancel()
	call, err := http.NewRequestWithContext(ctx, http.MethodPost, b.address, bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	call.Header.Set("Content-Type", "application/json")
	call.Header["Idempotency-Key"] = nil // Not sent. It lets net/http ask again when a kept connection turns out closed.
	if b.token != "" {
		call.Header.Set("Authorization", "Bearer "+b.token)
	}
	response, err := client.Do(call)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(io.LimitReader(response.Body, maxAnswerSize+1))
	return response.StatusCode, answer, err
}
