package cluster

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

const (
	// patience is the time for one request. A transfer also gets a second for every slowestRate bytes.
	patience    = 10 * time.Second
	slowestRate = 256 << 10
	// requestTries is how often a request may fail while the connection holds.
	requestTries = 5
	retryPause   = 100 * time.Millisecond
	// maxRequests is the most requests and transfers of one process at a time.
	maxRequests        = 32
	maxCredentialsSize = 1 << 20
)

// link is a connection whose requests outlast a restart of the server.
type link struct {
	*nats.Conn
	// repair makes again what a server that lost its disk no longer has.
	repair   func(context.Context) error
	requests chan struct{}
	// closed ends when the client has given up for good. Ending it closes the socket.
	closed context.Context
	giveUp context.CancelFunc

	mutex sync.Mutex
	// unbroken ends at the next disconnection.
	unbroken          context.Context
	breakOff          context.CancelFunc
	broken, connected time.Time
}

// Redact returns a list of server URLs without their passwords and tokens.
func Redact(urls string) string {
	servers := strings.Split(urls, ",")
	var shown []string
	for i, server := range servers {
		scheme, _, found := strings.Cut(server, "://")
		switch at := strings.LastIndex(server, "@"); {
		case at >= 0 && found && len(scheme) < at:
			shown = append(shown, scheme+"://"+server[at+1:])
		case at >= 0:
			shown = append(shown, server[at+1:])
		case !strings.Contains(strings.Join(servers[i:], ""), "@"): // Otherwise it may be a password, up to a comma.
			shown = append(shown, server)
		}
	}
	return strings.Join(shown, ",")
}

func dial(ctx context.Context, o Options, logf func(string, ...any)) (*link, error) {
	l := &link{requests: make(chan struct{}, maxRequests)}
	l.closed, l.giveUp = context.WithCancel(context.Background())
	l.unbroken, l.breakOff = context.WithCancel(l.closed)
	defer context.AfterFunc(ctx, l.giveUp)()
	options, err := o.security()
	if err != nil {
		return nil, err
	}
	l.Conn, err = nats.Connect(o.URL, append(options,
		nats.Name("halfcourt"), nats.Timeout(patience), nats.MaxReconnects(-1), nats.ReconnectWait(5*retryPause), nats.PingInterval(patience),
		nats.ReconnectBufSize(-1), // The second half of an upload must not arrive without the first.
		nats.SetCustomDialer(dialer{l.closed}), nats.SkipHostLookup(),
		nats.ClosedHandler(func(*nats.Conn) { l.giveUp() }),
		nats.ReconnectHandler(func(*nats.Conn) {
			l.noteConnection()
			logf("the server is back")
		}),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			if errors.Is(err, nats.ErrPermissionViolation) {
				logf("warning: %v", err)
			}
		}),
		nats.DisconnectErrHandler(func(conn *nats.Conn, _ error) {
			l.noteBreak()
			if !conn.IsClosed() && l.closed.Err() == nil {
				logf("lost the server; waiting for it")
			}
		}))...)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), explainDial(Redact(o.URL), err))
	}
	l.noteConnection()
	return l, nil
}

// security reads the files now, so that a bad one is named before anything is dialled.
func (o Options) security() (options []nats.Option, err error) {
	if strings.Trim(o.URL, ", \t") == "" { // The client would fall back on an address of its own.
		return nil, badinput.Errorf("--nats names no server; write a URL such as nats://HOST:4222")
	}
	for _, path := range []*string{&o.Credentials, &o.CA, &o.Cert, &o.Key} {
		*path = userpath.Expand(*path)
	}
	if (o.Cert == "") != (o.Key == "") {
		return nil, badinput.Errorf("--nats-cert and --nats-key go together; give both")
	}
	if o.Credentials != "" {
		data, err := safefile.Read(o.Credentials, maxCredentialsSize)
		if err != nil {
			return nil, err
		}
		option := nats.UserCredentials(o.Credentials)
		if !bytes.Contains(data, []byte("NATS USER JWT")) {
			if option, err = nats.NkeyOptionFromSeed(o.Credentials); err != nil {
				return nil, badinput.Errorf("%s holds neither NATS credentials nor a user's NKey seed", o.Credentials)
			}
		}
		options = append(options, option)
	}
	if o.CA != "" {
		options = append(options, nats.RootCAs(o.CA))
	}
	if o.Cert != "" {
		options = append(options, nats.ClientCert(o.Cert, o.Key))
	}
	for _, option := range options {
		if err := option(&nats.Options{}); err != nil {
			return nil, badinput.Errorf("%w", err)
		}
	}
	return options, nil
}

func explainDial(server string, err error) error {
	if _, malformed := errors.AsType[*url.Error](err); malformed { // Its text would show the password.
		return badinput.Errorf("--nats is not a URL; write one such as nats://HOST:4222, with any odd character of a password as %%XX")
	}
	switch text := strings.ToLower(err.Error()); {
	case strings.Contains(text, "authorization") || strings.Contains(text, "authentication"):
		return badinput.Errorf("%s refuses these credentials; put a user and password or a token in the URL, or use --nats-creds", server)
	case strings.Contains(text, "tls") || errors.Is(err, nats.ErrSecureConnWanted):
		return badinput.Errorf("TLS with %s failed: %w; check --nats-ca, --nats-cert and --nats-key", server, err)
	}
	return fmt.Errorf("cannot reach %s: %w; is nats-server -js running there?", server, err)
}

func (l *link) noteBreak() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.breakOff()
	l.unbroken, l.breakOff = context.WithCancel(l.closed)
	l.broken = time.Now()
}

func (l *link) noteConnection() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.connected = time.Now()
}

// connectedBefore reports whether the connection has held since some time.
func (l *link) connectedBefore(moment time.Time) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.connected.After(l.broken) && l.connected.Before(moment)
}

// recentlyBack reports whether the connection has been lost, and has held for less than some time since.
func (l *link) recentlyBack(span time.Duration) bool {
	return !l.lastBreak().IsZero() && !l.connectedBefore(time.Now().Add(-span))
}

// lastBreak returns when the connection was last lost. What the server had before then, it may have no more.
func (l *link) lastBreak() time.Time {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.broken
}

// within returns a context that also ends after some time, or with the connection.
func (l *link) within(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	ctx, cancel := context.WithTimeout(ctx, limit)
	forget := context.AfterFunc(l.unbroken, cancel)
	return ctx, func() { forget(); cancel() }
}

// try makes one request, which moves about size bytes.
func (l *link) try(ctx context.Context, size int, request func(context.Context) error) error {
	select {
	case l.requests <- struct{}{}:
		defer func() { <-l.requests }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if l.closed.Err() != nil || !l.IsConnected() {
		return nats.ErrDisconnected
	}
	ctx, cancel := l.within(ctx, patience+time.Duration(size/slowestRate)*time.Second)
	defer cancel()
	return request(ctx)
}

// insist repeats a request until it works. It waits for a server that is away, and gives up on one that keeps refusing.
func (l *link) insist(ctx context.Context, size int, request func(context.Context) error) error {
	for failures := 0; ; {
		reconnects := l.Stats().Reconnects
		err := l.try(ctx, size, request)
		switch {
		case err == nil:
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		case l.closed.Err() != nil:
			return l.closedError()
		case !l.IsConnected() || l.Stats().Reconnects != reconnects:
		case unavailable(l.repair(ctx)): // A cluster without a leader keeps its connections.
		default:
			if failures++; failures == requestTries {
				return fmt.Errorf("the server keeps failing: %s", err.Error()) // Not wrapped: a timeout is no interruption.
			}
		}
		pause(ctx, retryPause<<failures)
	}
}

func (l *link) closedError() error {
	return fmt.Errorf("the server has ended the connection: %w", cmp.Or(l.LastError(), nats.ErrConnectionClosed))
}
