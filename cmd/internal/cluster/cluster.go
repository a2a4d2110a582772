// Package cluster hands jobs to workers through a stock NATS server: a JetStream work queue holds the
// jobs, and its object store their inputs, snapshots and results.
//
// A job's name is the digest of its content, and equal jobs have equal results. So whatever is done
// twice, after a crash on either side, does no harm.
package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/job"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/version"
)

const (
	queueName  = "HALFCOURT_JOBS"
	bucketName = "halfcourt"
	// buildKey holds a build's name in the metadata of its consumer.
	buildKey = "halfcourt"

	defaultLease = 20 * time.Second
	// beatsPerLease is how often a worker says within one lease that it is alive.
	beatsPerLease = 4
	// retention is how long objects are kept. Jobs wait half as long, so that their inputs outlast them.
	retention = 14 * 24 * time.Hour
	// maxIdleSlots is the most jobs that the workers of one build can be asking for at once.
	maxIdleSlots = 1 << 16
)

// Options say how to reach the server.
type Options struct {
	// URL may hold a user and password or a token, and may list several servers with commas.
	URL string
	// Credentials, CA, Cert and Key are files.
	Credentials, CA, Cert, Key string
	// Log is told what a person would want to know, one line at a time.
	Log func(line string)
	// Lease is the silence after which a worker's job goes to another. Only the first process on a server sets it.
	Lease time.Duration

	// build stands in for this program's in tests.
	build string
}

// Cluster is a connection to the server. It is safe for concurrent use.
type Cluster struct {
	options Options
	// tag stands for the build in subjects and names, which keeps the jobs of each build to its own workers.
	tag   string
	lease time.Duration

	link     *link
	js       jetstream.JetStream
	queue    jetstream.Stream
	consumer jetstream.Consumer
	store    jetstream.ObjectStore
	// forgetStop unties the connection from the context of Connect.
	forgetStop func() bool

	logging sync.Mutex
	said    map[string]bool
}

// thisBuild names all that a job's result depends on, as far as the program can know it.
func thisBuild() string {
	source := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		source = cmp.Or(info.Main.Version, source)
	}
	return fmt.Sprintf("%s (engine %d, encoder %d, source %s)", version.Number, game.EngineVersion, env.EncoderVersion, source)
}

// Connect reaches the server, and makes the queue and the store unless they are there. Once it has
// succeeded, a server that goes away is waited for.
func Connect(ctx context.Context, options Options) (*Cluster, error) {
	options.build = cmp.Or(options.build, thisBuild())
	c := &Cluster{options: options, tag: job.Digest([]byte(options.build))[:12], said: map[string]bool{}}
	var err error
	if c.link, err = dial(ctx, options, c.logf); err != nil {
		return nil, err
	}
	if c.js, err = jetstream.New(c.link.Conn); err != nil {
		c.link.Close()
		return nil, err
	}
	c.forgetStop = context.AfterFunc(ctx, c.windDown)
	made, err := c.provide(ctx)
	for start := time.Now(); unavailable(err) && time.Since(start) < patience && pause(ctx, 5*retryPause); made, err = c.provide(ctx) {
		c.logOnce("JetStream is not ready; waiting for it")
	}
	if err != nil {
		c.Close()
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case errors.Is(err, nats.ErrNoResponders) || errors.Is(err, jetstream.ErrJetStreamNotEnabled) || errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount):
			return nil, badinput.Errorf("%s has no JetStream for this account; start it as nats-server -js", Redact(options.URL))
		}
		return nil, fmt.Errorf("cannot set up the queue on %s: %s", Redact(options.URL), err.Error()) // Not wrapped: a lost server is no interruption.
	}
	c.queue, c.consumer, c.store, c.lease = made.queue, made.consumer, made.store, made.consumer.CachedInfo().Config.AckWait
	if c.link.ConnectedClusterName() != "" && c.queue.CachedInfo().Config.Replicas == 1 {
		c.logf("warning: the queue is on one server of the cluster; to outlast its loss, give the streams %s and OBJ_%s three replicas", queueName, bucketName)
	}
	c.link.repair = func(ctx context.Context) error {
		_, err := c.provide(ctx)
		return err
	}
	return c, nil
}

// Close ends the connection.
func (c *Cluster) Close() {
	c.forgetStop()
	defer time.AfterFunc(stopPatience, c.link.giveUp).Stop()
	if c.link.closed.Err() == nil && c.link.IsConnected() {
		flushing, cancel := c.link.within(context.Background(), stopPatience)
		defer cancel()
		_ = c.link.FlushWithContext(flushing) // Whatever is lost is done again.
	}
	c.link.giveUp()
	c.link.Close()
}

func (c *Cluster) jobSubject(id string) string  { return "halfcourt.jobs." + c.tag + "." + id }
func (c *Cluster) newsSubject(id string) string { return "halfcourt.news." + c.tag + "." + id }

// jobID names an encoded job.
func jobID(encoded []byte) string { return job.Digest(encoded)[:32] }

// enqueue adds a job to the queue, unless it is there.
func (c *Cluster) enqueue(ctx context.Context, encoded []byte) error {
	_, err := c.js.Publish(ctx, c.jobSubject(jobID(encoded)), encoded, jetstream.WithExpectLastSequencePerSubject(0))
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok {
		// A stream with replicas gives the second code while another client's copy is still on its way.
		if code := refusal.ErrorCode; code == jetstream.JSErrCodeStreamWrongLastSequence || code == jetstream.JSErrCodeStreamWrongLastSequenceConstant {
			return nil
		}
	}
	return err
}

// news is what a worker tells whoever waits for a job. It may be lost: the queue and the store hold the truth.
type news struct {
	Steps   int64  `json:"steps,omitempty"`
	Done    bool   `json:"done,omitempty"`
	Failure string `json:"failure,omitempty"`
}

// eachBuild calls visit with the state of each build's share of the queue. It does nothing while the server is away.
func (c *Cluster) eachBuild(ctx context.Context, visit func(build string, state *jetstream.ConsumerInfo)) {
	ctx, cancel := c.link.within(ctx, patience)
	defer cancel()
	for info := range c.queue.ListConsumers(ctx).Info() {
		visit(info.Config.Metadata[buildKey], info)
	}
}

func (c *Cluster) logf(format string, args ...any) {
	c.logging.Lock()
	defer c.logging.Unlock()
	if c.options.Log != nil {
		c.options.Log(fmt.Sprintf(format, args...))
	}
}

// logOnce is logf for a state of things that lasts.
func (c *Cluster) logOnce(format string, args ...any) {
	line := fmt.Sprintf(format, args...)
	c.logging.Lock()
	said := c.said[line]
	c.said[line] = true
	c.logging.Unlock()
	if !said {
		c.logf("%s", line)
	}
}

// pause waits, and reports whether the context is still alive.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}
