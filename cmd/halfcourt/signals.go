package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
)

// echoTime is how long a signal may come again without counting: timeout and a closing terminal each send theirs twice.
const echoTime = 250 * time.Millisecond

// untilSignal returns the context of the process.
func untilSignal() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // It is under nohup.
		signals = append(signals, syscall.SIGHUP)
	}
	// A write to a closed pipe then fails, where it would end the process before its files are written.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, func() {
		safefile.StopWaiting()
		time.AfterFunc(echoTime, stop) // A second Ctrl-C ends the process at once.
	})
	return ctx
}

// readerPatience is how long a write may take after a signal.
const readerPatience = 400 * time.Millisecond

// stream is stdout or stderr. After a signal it gives up on a reader that takes nothing, such as a pager.
// Goroutines may share it.
type stream struct {
	ctx     context.Context
	out     io.Writer
	mutex   sync.Mutex
	givenUp bool
}

func (s *stream) Write(data []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.givenUp {
		return 0, s.ctx.Err()
	}
	own := bytes.Clone(data)
	n, err := parallel.Await(s.ctx, readerPatience, func() (int, error) { return s.out.Write(own) })
	s.givenUp = err != nil && errors.Is(err, s.ctx.Err())
	return n, err
}

// fileBehind returns the open file that a writer leads to, or nil.
func fileBehind(out io.Writer) *os.File {
	if s, ok := out.(*stream); ok {
		out = s.out
	}
	file, _ := out.(*os.File)
	return file
}
