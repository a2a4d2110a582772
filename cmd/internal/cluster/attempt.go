package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/job"
)

// maxTries is how often a job may fail, or its worker die, before it is reported.
const maxTries = 5

var errWithdrawn = errors.New("it is no longer in the queue")

// attempt is one delivery of a job to a worker.
type attempt struct {
	*worker
	message  jetstream.Msg
	id       string
	sequence uint64
	claim    *claim
	// try is 0 until the job has started here.
	try   int
	steps atomic.Int64
}

// handle stores a job's result before it acknowledges the job, so that a crash at any point loses neither.
func (w *worker) handle(working context.Context, message jetstream.Msg, scratch string) {
	delivery, err := message.Metadata()
	if err != nil {
		return // Only a message that is not from the queue has none.
	}
	a := &attempt{worker: w, message: message, id: jobID(message.Data()), sequence: delivery.Sequence.Stream}
	ctx, stop := context.WithCancelCause(working)
	var lease sync.WaitGroup
	lease.Go(func() { a.keepLease(ctx, stop) })
	defer func() { stop(nil); lease.Wait() }()

	j, err := job.Decode(message.Data())
	if err != nil {
		a.giveUp(ctx, fmt.Sprintf("the worker on %s refuses the job: %v", w.host, err))
		return
	}
	if a.claim, err = w.newClaim(a.id, delivery); err != nil {
		return // The connection is closed.
	}
	defer a.claim.release()
	// The result is looked for last, since another slot may finish while it is asked.
	if a.try, err = a.claim.begin(ctx, j.Training != nil); a.try == 0 && err == nil {
		a.logf("is running already")
		return // Its slot renews the lease of this delivery too.
	}
	var earlier *jetstream.ObjectInfo
	if err == nil {
		earlier, err = w.find(ctx, w.resultName(a.id))
	}
	switch {
	case err != nil:
	case earlier != nil:
		a.logf("was done already")
		a.finish(earlier.Metadata[failureKey])
		return
	case a.try > maxTries:
		a.giveUp(ctx, fmt.Sprintf("the job failed %d times, and its last worker died or fell silent", maxTries))
		return
	default:
		err = a.run(ctx, j, scratch)
	}
	switch {
	case err == nil:
	case working.Err() != nil:
		lease.Wait()
		if a.letGo(a.try-1, 0) == nil { // A planned stop costs the job no try.
			a.logf("handed back")
		}
	case ctx.Err() != nil:
		a.logf("stopped: %v", context.Cause(ctx))
	case a.try >= maxTries:
		a.giveUp(ctx, fmt.Sprintf("the job failed %d times, last on %s: %v", maxTries, w.host, err))
	default:
		a.logf("failed on try %d of %d: %v", max(1, a.try), maxTries, err)
		stop(nil)
		lease.Wait() // A later beat would put the next try off by a whole lease.
		_ = a.letGo(a.try, w.lease/20*time.Duration(max(1, a.try)))
	}
}

func (a *attempt) logf(format string, args ...any) {
	a.worker.logf("job %.8s %s", a.id, fmt.Sprintf(format, args...))
}

func (a *attempt) run(ctx context.Context, j *job.Job, scratch string) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	if err := a.fillInputs(ctx, j); err != nil {
		return err
	}
	dir, err := os.MkdirTemp(scratch, "")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if j.Training != nil {
		a.logf("started: %s, from step %d", j, a.restore(ctx, j, dir))
	}
	result, err := j.Run(ctx, job.Host{Dir: dir, Cores: a.cores, Progress: a.steps.Store, Keep: a.keep})
	if err != nil {
		return err
	}
	if err := a.link.insist(ctx, len(result), a.upload(a.resultName(a.id), result, nil)); err != nil {
		return fmt.Errorf("cannot upload the result: %w", err)
	}
	a.logf("done: %s", j)
	a.finish("")
	if j.Training != nil {
		_ = a.link.try(context.Background(), 0, a.removal(a.snapshotName(a.id))) // Or else it expires.
	}
	return nil
}

// restore puts the job's last snapshot in a folder, and returns its step. Without a usable one the run starts afresh.
func (a *attempt) restore(ctx context.Context, j *job.Job, dir string) (steps int64) {
	snapshot, err := a.get(ctx, a.snapshotName(a.id))
	if err == nil && snapshot != nil {
		if err = job.Unpack(dir, snapshot); err == nil {
			var run job.Standing
			run, err = j.Inspect(ctx, dir)
			steps = run.Steps
		}
	}
	if err != nil && ctx.Err() == nil {
		a.logf("cannot use its snapshot: %v", errors.Join(err, os.RemoveAll(dir)))
	}
	a.steps.Store(steps)
	return steps
}

// keep does not wait for a server that is away: training goes on, and there will be another snapshot.
func (a *attempt) keep(snapshot []byte) {
	if err := a.link.try(context.Background(), len(snapshot), a.upload(a.snapshotName(a.id), snapshot, nil)); err != nil {
		a.logf("could not upload a snapshot: %v", err)
	}
}

// keepLease also stops a job that was withdrawn, or that another worker has finished.
func (a *attempt) keepLease(ctx context.Context, stop context.CancelCauseFunc) {
	beat := a.lease / beatsPerLease
	for pause(ctx, beat) {
		_ = a.message.InProgress() // It fails only while the server is away.
		if steps := a.steps.Load(); steps > 0 {
			a.announce(news{Steps: steps})
		}
		if a.withdrawn(ctx, beat) {
			stop(errWithdrawn)
		}
	}
}

// withdrawn is false if the server does not say in time. It waits for no transfer, which could cost the lease.
func (a *attempt) withdrawn(ctx context.Context, limit time.Duration) bool {
	ctx, cancel := a.link.within(ctx, limit)
	defer cancel()
	queued, err := a.queue.GetLastMsgForSubject(ctx, a.message.Subject())
	return errors.Is(err, jetstream.ErrMsgNotFound) || err == nil && queued.Sequence != a.sequence
}

func (a *attempt) announce(n news) {
	data, _ := json.Marshal(n) // Strings and numbers always marshal.
	_ = a.link.Publish(a.newsSubject(a.id), data)
}

// finish takes the job off the queue. If that is lost, the next worker finds the result.
func (a *attempt) finish(failure string) {
	_ = a.message.Ack()
	a.announce(news{Done: true, Failure: failure})
}

func (a *attempt) giveUp(ctx context.Context, failure string) {
	failure = fmt.Sprintf("%.1000s", failure)
	a.logf("is given up: %s", failure)
	// A store that is full may be the very cause, so the news carries the failure too.
	_ = a.link.insist(ctx, 0, a.upload(a.resultName(a.id), nil, map[string]string{failureKey: failure}))
	a.finish(failure)
}

// letGo leaves the job to any slot after a delay, with some tries spent. If it fails, the lease runs out instead.
func (a *attempt) letGo(tries int, delay time.Duration) error {
	a.claim.release()
	if a.try > 0 { // Or else another slot may have it.
		_ = a.link.try(context.Background(), 0, a.claim.tallyUpload(tally{tries: tries, free: true})) // At worst the try counts.
	}
	return a.link.try(context.Background(), 0, func(context.Context) error { return a.message.NakWithDelay(delay) })
}
