package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/job"
)

// maxQueued is the most jobs that one command keeps in the queue.
const maxQueued = 4096

// Submitter hands jobs to the workers and waits for their results.
type Submitter struct {
	*Cluster
	places chan struct{}
	stop   func()
	// withdrewAll reports whether the command was told to stop, and all its jobs have left the queue together.
	withdrewAll func() bool

	mutex   sync.Mutex
	waiters map[string][]*waiter
	// abandoned holds the jobs that are no longer waited for, and may still be queued.
	abandoned map[string]bool

	uploading sync.Mutex
	// checked holds when each input was last seen in the store.
	checked map[string]time.Time
}

// waiter is one call of Run.
type waiter struct {
	progress func(steps int64)
	// wake asks it to look for its result. The text, if any, is why there will be none.
	wake chan string
}

func (w *waiter) rouse(failure string) {
	select {
	case w.wake <- failure:
	default:
	}
}

// NewSubmitter connects to the server. Close it after use.
func NewSubmitter(ctx context.Context, options Options) (*Submitter, error) {
	c, err := Connect(ctx, options)
	if err != nil {
		return nil, err
	}
	s := &Submitter{Cluster: c, places: make(chan struct{}, maxQueued), waiters: map[string][]*waiter{}, abandoned: map[string]bool{}, checked: map[string]time.Time{}}
	told, withdrawAll := ctx, sync.OnceValue(s.withdrawAll)
	s.withdrewAll = func() bool { return told.Err() != nil && withdrawAll() }
	if _, err := c.link.Subscribe(c.newsSubject("*"), s.hear); err != nil {
		c.Close()
		return nil, err
	}
	c.logf("handing jobs to the workers of %s", Redact(options.URL))
	ctx, cancel := context.WithCancel(ctx)
	var patrol sync.WaitGroup
	patrol.Go(func() {
		for pause(ctx, c.lease/beatsPerLease) {
			s.findStrays(ctx)
			s.watchWorkers(ctx)
		}
	})
	s.stop = func() { cancel(); patrol.Wait() }
	return s, nil
}

// Close ends the connection.
func (s *Submitter) Close() {
	s.stop()
	s.Cluster.Close()
}

// Run is a job.Runner. A job that is queued, running or done already is not done again. If the context
// ends first, the job is taken off the queue; what it has saved stays for the next time.
func (s *Submitter) Run(ctx context.Context, j *job.Job, progress func(steps int64)) ([]byte, error) {
	select {
	case s.places <- struct{}{}:
		defer func() { <-s.places }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	id, w := jobID(j.Encode()), &waiter{progress: progress, wake: make(chan string, 1)}
	s.mutex.Lock()
	s.waiters[id] = append(s.waiters[id], w)
	s.mutex.Unlock()

	result, err := s.await(ctx, j, id, w)

	s.mutex.Lock()
	s.waiters[id] = slices.DeleteFunc(s.waiters[id], func(other *waiter) bool { return other == w })
	last := len(s.waiters[id]) == 0
	if last {
		delete(s.waiters, id)
		if ctx.Err() != nil {
			s.abandoned[id] = true
		}
	}
	s.mutex.Unlock()
	if err != nil && ctx.Err() != nil {
		if last && !s.withdrewAll() {
			s.withdraw(id)
		}
		return nil, ctx.Err()
	}
	return result, err
}

func (s *Submitter) await(ctx context.Context, j *job.Job, id string, w *waiter) ([]byte, error) {
	for submitted := false; ; submitted = true {
		info, err := s.find(ctx, s.resultName(id))
		switch {
		case info == nil || err != nil:
		case info.Metadata[failureKey] == "":
			var result []byte
			if result, err = s.download(ctx, info); result != nil && err == nil {
				return result, nil
			} else if err != nil && ctx.Err() == nil && !submitted { // A crash of the server has cost it a chunk.
				err = s.link.insist(ctx, 0, s.removal(info.Name))
			}
		case submitted:
			return nil, errors.New(info.Metadata[failureKey])
		default: // It failed for an earlier command, and the cause may have been mended since.
			err = s.link.insist(ctx, 0, s.removal(info.Name))
		}
		if err == nil {
			err = s.submit(ctx, j)
		}
		if err != nil {
			return nil, err
		}
		select {
		case failure := <-w.wake:
			if failure != "" {
				return nil, errors.New(failure)
			}
		case <-s.link.closed.Done():
			return nil, s.link.closedError()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (s *Submitter) submit(ctx context.Context, j *job.Job) error {
	for _, input := range j.Inputs() {
		if err := s.provideInput(ctx, input); err != nil {
			return fmt.Errorf("cannot upload a job's input: %w", err)
		}
	}
	return s.link.insist(ctx, 0, func(ctx context.Context) error { return s.enqueue(ctx, j.Encode()) })
}

// provideInput uploads an input, unless the store has a copy that will outlast the job.
func (s *Submitter) provideInput(ctx context.Context, input *job.Input) error {
	s.uploading.Lock()
	defer s.uploading.Unlock()
	if s.checked[input.Digest].After(s.link.lastBreak()) && time.Since(s.checked[input.Digest]) < time.Hour {
		return nil
	}
	began := time.Now()
	info, err := s.find(ctx, inputName(input.Digest))
	if err == nil && (info == nil || time.Since(info.ModTime) > retention/3) {
		err = s.link.insist(ctx, len(input.Data), s.upload(inputName(input.Digest), input.Data, nil))
	}
	if err == nil {
		s.checked[input.Digest] = began
	}
	return err
}

// withdraw takes a job off the queue, which also stops its worker. Another command that waits for it puts it back.
func (s *Submitter) withdraw(id string) {
	_ = s.link.try(context.Background(), 0, func(ctx context.Context) error { // At worst it is done for nothing.
		return s.queue.Purge(ctx, jetstream.WithPurgeSubject(s.jobSubject(id)))
	})
}

func (s *Submitter) hear(message *nats.Msg) {
	var n news
	if json.Unmarshal(message.Data, &n) != nil {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, w := range s.waiters[strings.TrimPrefix(message.Subject, s.newsSubject(""))] {
		if n.Done {
			w.rouse(n.Failure)
		} else if w.progress != nil {
			w.progress(n.Steps)
		}
	}
}

// withdrawAll spares a stop thousands of requests, if the queue holds no job of another command.
func (s *Submitter) withdrawAll() bool {
	queued, err := s.queuedSubjects(context.Background())
	own := true
	s.mutex.Lock()
	for subject := range queued {
		id := strings.TrimPrefix(subject, s.jobSubject(""))
		own = own && (s.abandoned[id] || s.waiters[id] != nil)
	}
	s.mutex.Unlock()
	if err != nil || !own {
		return false
	}
	s.withdraw("*")
	return true
}

func (s *Submitter) queuedSubjects(ctx context.Context) (queued map[string]uint64, err error) {
	err = s.link.try(ctx, 0, func(ctx context.Context) error {
		queue, err := s.js.Stream(ctx, queueName) // A handle of its own, since Info writes to it.
		if err != nil {
			return err
		}
		info, err := queue.Info(ctx, jetstream.WithSubjectFilter(s.jobSubject("*")))
		if err == nil {
			queued = info.State.Subjects
		}
		return err
	})
	return queued, err
}

// findStrays wakes the waiters of jobs that are not in the queue: their news was lost, or they were.
func (s *Submitter) findStrays(ctx context.Context) {
	queued, err := s.queuedSubjects(ctx)
	if err != nil && !errors.Is(err, jetstream.ErrStreamNotFound) {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for id, waiters := range s.waiters {
		if queued[s.jobSubject(id)] == 0 {
			for _, w := range waiters {
				w.rouse("")
			}
		}
	}
}

// watchWorkers says why nothing happens, if nothing does.
func (s *Submitter) watchWorkers(ctx context.Context) {
	s.eachBuild(ctx, func(build string, state *jetstream.ConsumerInfo) {
		switch own := build == s.options.build; {
		case own && state.NumPending > 0 && state.NumWaiting+state.NumAckPending == 0:
			s.logOnce("waiting for a worker; start one with: halfcourt worker --nats %s", Redact(s.options.URL))
		case !own && state.NumWaiting > 0:
			s.logOnce("warning: workers of version %.200s are refused; these jobs need %s", build, s.options.build)
		}
	})
}
