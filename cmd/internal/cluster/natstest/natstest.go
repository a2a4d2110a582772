// Package natstest runs the real nats-server on loopback, for tests.
package natstest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// programVariable names the server's program. With it set, a missing server fails a test instead of skipping it.
const programVariable = "NATS_SERVER"

// Server is a running nats-server, which ends with the test.
type Server struct {
	// Address is its host and port.
	Address string

	t            *testing.T
	program, dir string
	process      *exec.Cmd
}

// Start runs a server with JetStream, and with some more lines of configuration.
func Start(t *testing.T, config string) *Server {
	return StartBare(t, "jetstream: {store_dir: store}\n"+config)
}

// StartBare runs a server with just this configuration.
func StartBare(t *testing.T, config string) *Server {
	t.Helper()
	s := &Server{t: t, program: os.Getenv(programVariable), dir: t.TempDir()}
	if s.program == "" {
		var err error
		if s.program, err = exec.LookPath("nats-server"); err != nil {
			t.Skipf("nats-server is not on the PATH, and %s is not set; go install github.com/nats-io/nats-server/v2@v2.15.3", programVariable)
		}
	}
	if err := os.WriteFile(filepath.Join(s.dir, "nats.conf"), []byte(config+"\nports_file_dir: \".\"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Kill)
	s.start("-1")
	return s
}

// URL returns the server's address as --nats takes it.
func (s *Server) URL() string { return "nats://" + s.Address }

func (s *Server) start(port string) {
	s.t.Helper()
	var log Log
	process := exec.Command(s.program, "--config", "nats.conf", "--addr", "127.0.0.1", "--port", port)
	process.Dir, process.Stderr = s.dir, &log
	if err := process.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.process = process
	var ports struct{ Nats []string }
	WaitFor(s.t, &log, func() bool {
		files, _ := filepath.Glob(filepath.Join(s.dir, fmt.Sprintf("*_%d.ports", process.Process.Pid)))
		data, _ := os.ReadFile(cmp.Or(files...))
		return json.Unmarshal(data, &ports) == nil && len(ports.Nats) > 0
	})
	address, err := url.Parse(ports.Nats[0])
	if err != nil {
		s.t.Fatal(err)
	}
	s.Address = address.Host
}

// Kill ends the server without warning. Restart starts it again.
func (s *Server) Kill() {
	if s.process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait() // It was killed.
	}
}

// Signal sends the server's process a signal.
func (s *Server) Signal(signal os.Signal) {
	s.t.Helper()
	if err := s.process.Process.Signal(signal); err != nil {
		s.t.Fatal(err)
	}
}

// StartCluster runs three servers as one cluster, and waits until it can hold a stream on all of them.
func StartCluster(t *testing.T, config string) (servers []*Server) {
	t.Helper()
	var routes []string
	for range 3 {
		free, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		routes = append(routes, free.Addr().String())
		_ = free.Close() // It was only to learn a port.
	}
	for i, route := range routes {
		servers = append(servers, Start(t, fmt.Sprintf("server_name: n%d\ncluster: {name: test, listen: %q, routes: [\"nats://%s\"]}\n%s",
			i, route, strings.Join(routes, `", "nats://`), config)))
	}
	js := servers[0].JetStream()
	WaitFor(t, &Log{}, func() bool {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, err := js.CreateStream(ctx, jetstream.StreamConfig{Name: "READY", Replicas: len(servers), MaxBytes: 1024})
		return err == nil
	})
	return servers
}

// Restart kills the server without warning and starts it again, with what it had stored or without.
func (s *Server) Restart(keepStore bool) {
	s.t.Helper()
	s.Kill()
	if !keepStore {
		if err := os.RemoveAll(filepath.Join(s.dir, "store")); err != nil {
			s.t.Fatal(err)
		}
	}
	_, port, _ := strings.Cut(s.Address, ":")
	s.start(port)
}

// JetStream returns a client of the test's own.
func (s *Server) JetStream() jetstream.JetStream {
	s.t.Helper()
	conn, err := nats.Connect(s.URL(), nats.MaxReconnects(-1), nats.ReconnectWait(50*time.Millisecond))
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(conn.Close)
	js, err := jetstream.New(conn)
	if err != nil {
		s.t.Fatal(err)
	}
	return js
}

// WaitFor polls until a condition holds. Its limit only keeps a broken test from hanging, and then it shows the log.
func WaitFor(t *testing.T, log *Log, condition func() bool) {
	t.Helper()
	for limit := time.Now().Add(2 * time.Minute); !condition(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatalf("gave up waiting; the log has:\n%s", log)
		}
	}
}

// Log collects the output of goroutines and processes.
type Log struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (l *Log) Write(data []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.Write(data)
}

// Line adds a line.
func (l *Log) Line(line string) { fmt.Fprintln(l, line) }

func (l *Log) String() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.String()
}

// Count returns how often the log holds some text.
func (l *Log) Count(text string) int { return strings.Count(l.String(), text) }

// Await waits until the log holds some text.
func (l *Log) Await(t *testing.T, text string) {
	t.Helper()
	WaitFor(t, l, func() bool { return l.Count(text) > 0 })
}
