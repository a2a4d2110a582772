package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

const (
	headerTime    = 10 * time.Second
	transferTime  = 30 * time.Second
	keepAliveTime = 2 * time.Minute
	shutdownTime  = time.Second
	maxHeaderSize = 32 << 10
)

// Listen opens HOST:PORT, or a PORT on loopback; port 0 is any free one. Without a token it opens only loopback.
func Listen(address, token string) (net.Listener, error) {
	address, err := checkAddress(address, token)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", address)
	if cause, failed := errors.AsType[*net.OpError](err); failed {
		return nil, badinput.Errorf("cannot listen on %.100s: %w; choose another --addr", address, cause.Err)
	}
	return listener, err
}

func checkAddress(address, token string) (string, error) {
	written := address
	if address = strings.TrimSpace(address); !strings.Contains(address, ":") {
		address = "127.0.0.1:" + address
	}
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	switch {
	case err != nil:
		return "", badinput.Errorf("%.100q is not an address; write a port or HOST:PORT, such as 127.0.0.1:8128", written)
	case token == "" && !isLoopback(hostName(address)):
		return "", badinput.Errorf("other machines could reach %.100s, so it needs a token; set HALFCOURT_TOKEN, or listen on 127.0.0.1:%s", address, port)
	}
	return address, nil
}

// Serve answers on a listener until the context ends. It then gives the requests in progress a second, and returns nil.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	s := &http.Server{Handler: handler, ReadHeaderTimeout: headerTime, ReadTimeout: transferTime, IdleTimeout: keepAliveTime, MaxHeaderBytes: maxHeaderSize}
	failed := make(chan error, 1)
	go func() { failed <- s.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTime)
	defer cancel()
	if s.Shutdown(patience) != nil {
		return s.Close()
	}
	return nil
}
