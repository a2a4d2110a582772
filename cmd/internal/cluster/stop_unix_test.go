//go:build unix

package cluster

import (
	"context"
	"errors"
	"syscall"
	"testing"
	"time"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/natstest"
)

func TestAServerThatHangsHoldsUpNoStop(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	r := &rig{t: t, server: natstest.Start(t, ""), log: &natstest.Log{}}
	r.Submitter = must(NewSubmitter(ctx, Options{URL: r.server.URL(), Log: r.log.Line}))
	stopWorker, result := r.startWorker(), r.submitLater(ctx, trainingJob(endless))
	r.log.Await(t, "started")
	r.server.Signal(syscall.SIGSTOP)
	go func() { _ = r.upload("large", make([]byte, 32<<20), nil)(t.Context()) }() // It fills the socket, and blocks the client.
	time.AfterFunc(retryPause, interrupt)
	start := time.Now()
	_, dialing := Connect(ctx, r.options)
	stopWorker()
	_, running := result()
	r.Close()
	if !errors.Is(dialing, context.Canceled) || !errors.Is(running, context.Canceled) || time.Since(start) >= patience {
		t.Errorf("got %v and %v, and waited %v where one request has %v", dialing, running, time.Since(start), patience)
	}
}
