package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/job"
)

// maxCachedInputs bounds the bytes of inputs that a worker keeps in memory.
const maxCachedInputs = 256 << 20

type worker struct {
	*Cluster
	// host names this process in the report of a failure.
	host  string
	cores int

	caching sync.Mutex
	inputs  map[string][]byte
	cached  int
}

// Work does jobs, some at a time and each on some cores, until the context ends. Then it hands back
// those that are unfinished, with what they have saved.
func (c *Cluster) Work(ctx context.Context, jobs, coresEach int) error {
	scratch, err := os.MkdirTemp("", "halfcourt-worker-")
	if err != nil {
		return fmt.Errorf("cannot make a scratch folder: %w", err)
	}
	defer os.RemoveAll(scratch)
	host, _ := os.Hostname() // A report can do without it.
	w := &worker{Cluster: c, host: host, cores: coresEach, inputs: map[string][]byte{}}
	c.logf("version %s is ready on %s (jobs at a time: %d, cores for each: %d)", c.options.build, Redact(c.options.URL), jobs, coresEach)

	told := ctx
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer context.AfterFunc(c.link.closed, stop)()
	var slots sync.WaitGroup
	for range jobs {
		slots.Go(func() {
			for ctx.Err() == nil {
				if message := w.next(ctx); message != nil {
					w.handle(ctx, message, scratch)
				}
			}
		})
	}
	for alive := true; alive; alive = pause(ctx, c.lease) {
		c.eachBuild(ctx, func(build string, state *jetstream.ConsumerInfo) {
			if build != c.options.build && state.NumPending > 0 {
				c.logOnce("warning: this worker is refused the jobs of version %.200s; install the same version everywhere", build)
			}
		})
	}
	slots.Wait()
	if told.Err() == nil {
		return c.link.closedError()
	}
	return nil
}

// next returns nil if no job came for a while. It asks for one at a time, so that no job waits behind another.
func (w *worker) next(ctx context.Context) jetstream.Msg {
	waiting, cancel := w.link.within(ctx, w.lease/2)
	defer cancel()
	message, err := w.consumer.Next(jetstream.FetchContext(waiting))
	if err != nil && !errors.Is(err, nats.ErrTimeout) && pause(ctx, 2*retryPause) && w.link.IsConnected() {
		_ = w.link.repair(ctx) // The next try tells whether it helped.
	}
	return message
}

// fillInputs gives a decoded job the content of its inputs.
func (w *worker) fillInputs(ctx context.Context, j *job.Job) (err error) {
	w.caching.Lock()
	defer w.caching.Unlock()
	for _, input := range j.Inputs() {
		if input.Data = w.inputs[input.Digest]; input.Data != nil {
			continue
		}
		if input.Data, err = w.get(ctx, inputName(input.Digest)); err != nil {
			return err
		}
		if job.Digest(input.Data) != input.Digest {
			return fmt.Errorf("input %.12s is missing from the server, or altered", input.Digest)
		}
		if w.cached += len(input.Data); w.cached > maxCachedInputs {
			w.inputs, w.cached = map[string][]byte{}, len(input.Data)
		}
		w.inputs[input.Digest] = input.Data
	}
	return nil
}
