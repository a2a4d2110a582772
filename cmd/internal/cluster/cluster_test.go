package cluster

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/job"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/natstest"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/train"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var mini = must(rules.Load("mini"))

func gamesJob() *job.Job {
	return &job.Job{Ruleset: job.NewInput(mini.YAML()), Games: &job.Games{Bots: [2]job.Bot{{Name: "random"}, {Name: "random"}}, Pairs: 5}}
}

// trainingJob saves after every 1024 steps.
func trainingJob(steps int64) *job.Job {
	s := must(train.LoadSettings("quick"))
	s.Hidden, s.Envs, s.Horizon, s.Minibatch, s.Steps, s.Checkpoints, s.Keep, s.EvalGames = []int{16}, 32, 4, 64, steps, int(steps/1024), 1, 0
	return must(new(job.Packer).Training(s, mini, []uint64{1}))[0]
}

// endless is the length of a run that no test waits for.
const endless = 10_000 * 1024

// rig is a server with a submitter, whose log its workers share.
type rig struct {
	*Submitter
	t      *testing.T
	server *natstest.Server
	log    *natstest.Log
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	return rigOn(t, natstest.Start(t, ""), 2*time.Second)
}

func rigOn(t *testing.T, server *natstest.Server, lease time.Duration) *rig {
	r := &rig{t: t, server: server, log: &natstest.Log{}}
	r.Submitter = must(NewSubmitter(t.Context(), Options{URL: r.server.URL(), Log: r.log.Line, Lease: lease}))
	t.Cleanup(r.Close)
	return r
}

// startWorker returns what Ctrl-C is to a worker.
func startWorker(t *testing.T, options Options) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	c := must(Connect(ctx, options))
	var working sync.WaitGroup
	working.Go(func() {
		defer c.Close()
		if err := c.Work(ctx, 1, 1); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(working.Wait)
	return func() { cancel(); working.Wait() }
}

func (r *rig) startWorker() (stop func()) { return startWorker(r.t, r.options) }

// submitLater returns what waits for the job.
func (r *rig) submitLater(ctx context.Context, j *job.Job) func() ([]byte, error) {
	wait := sync.OnceValues(func() ([]byte, error) { return r.Run(ctx, j, nil) })
	go func() { _, _ = wait() }()
	r.t.Cleanup(func() { _, _ = wait() })
	return wait
}

func (r *rig) awaitQueued(jobs uint64) {
	r.t.Helper()
	natstest.WaitFor(r.t, r.log, func() bool {
		queue, err := r.js.Stream(r.t.Context(), queueName)
		return err == nil && queue.CachedInfo().State.Msgs == jobs
	})
}

func (r *rig) awaitSnapshot(j *job.Job) {
	r.t.Helper()
	natstest.WaitFor(r.t, r.log, func() bool { return must(r.find(r.t.Context(), r.snapshotName(jobID(j.Encode())))) != nil })
}

func (r *rig) wantGames(result []byte, err error) {
	r.t.Helper()
	if want := must(gamesJob().Run(r.t.Context(), job.Host{Dir: r.t.TempDir()})); err != nil || !bytes.Equal(result, want) {
		r.t.Fatalf("got %q, %v; want %q\n%s", result, err, want, r.log)
	}
}

func (r *rig) wantInLog(text string, times int) {
	r.t.Helper()
	if got := r.log.Count(text); got != times {
		r.t.Errorf("the log has %q %d times, want %d:\n%s", text, got, times, r.log)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("error %v lacks %q", err, part)
		}
	}
}

func TestAJobThatIsSubmittedTwiceAndDeliveredAgainIsDoneOnce(t *testing.T) {
	r := newRig(t)
	first, second := r.submitLater(t.Context(), gamesJob()), r.submitLater(t.Context(), gamesJob())
	r.log.Await(t, "waiting for a worker")
	r.awaitQueued(1)
	r.startWorker()
	r.wantGames(first())
	r.wantGames(second())
	r.awaitQueued(0)
	if err := r.enqueue(t.Context(), gamesJob().Encode()); err != nil { // As if its acknowledgement had been lost.
		t.Fatal(err)
	}
	r.log.Await(t, "was done already")
	r.awaitQueued(0)
	r.wantGames(r.Run(t.Context(), gamesJob(), nil))
	r.wantInLog("done: games", 1)
}

func TestASecondWorkerOnAJobStopsWhenTheFirstHasFinished(t *testing.T) {
	r := newRig(t)
	j := trainingJob(endless)
	result := r.submitLater(t.Context(), j)
	slow := must(r.consumer.Next())
	if err := slow.Nak(); err != nil { // As if its lease had run out.
		t.Fatal(err)
	}
	r.startWorker()
	r.log.Await(t, "started")
	if err := errors.Join(r.upload(r.resultName(jobID(j.Encode())), []byte("first"), nil)(t.Context()), r.link.Publish(slow.Reply(), []byte("+ACK"))); err != nil {
		t.Fatal(err)
	}
	if got, err := result(); string(got) != "first" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	r.log.Await(t, "stopped: it is no longer in the queue")
}

func TestAJobThatAlwaysFailsIsReportedAndTriedAnewByTheNextCommand(t *testing.T) {
	r := newRig(t)
	r.startWorker()
	j := gamesJob()
	j.Games.Bots[0].Options = []string{"breaks=sometimes"}
	for round := 1; round <= 2; round++ {
		_, err := r.Run(t.Context(), j, nil)
		wantError(t, err, "failed 5 times", "sometimes")
		r.wantInLog("failed on try", round*(maxTries-1))
		r.awaitQueued(0)
	}
	r.wantGames(r.Run(t.Context(), gamesJob(), nil))
}

func TestAJobThatKillsEveryWorkerIsReported(t *testing.T) {
	r := newRig(t)
	result := r.submitLater(t.Context(), gamesJob())
	for try := 1; try <= maxTries; try++ {
		message := must(r.consumer.Next())
		dying := must(r.newClaim(jobID(message.Data()), must(message.Metadata())))
		if got := must(dying.begin(t.Context(), false)); got != try {
			t.Fatalf("try %d counts as %d", try, got)
		}
		dying.release()
		if err := message.Nak(); err != nil { // As if its lease had run out.
			t.Fatal(err)
		}
	}
	r.startWorker()
	_, err := result()
	wantError(t, err, "failed 5 times", "died")
}

func TestAWorkerOfAnotherVersionIsRefused(t *testing.T) {
	r := newRig(t)
	result := r.submitLater(t.Context(), gamesJob())
	r.awaitQueued(1)
	other := r.options
	other.build = "9.9.9"
	startWorker(t, other)
	r.log.Await(t, "workers of version 9.9.9 are refused")
	r.log.Await(t, "this worker is refused the jobs of version "+thisBuild())
	r.awaitQueued(1)
	r.wantInLog("done", 0)
	r.startWorker()
	r.wantGames(result())
}

func TestAJobThatNamesAPathIsRefusedAtOnce(t *testing.T) {
	r := newRig(t)
	r.startWorker()
	out := filepath.Join(t.TempDir(), "out")
	writing, reading := trainingJob(1024), gamesJob()
	writing.Training.Settings["out"], reading.Games.Bots[1].Name = out, out
	for _, j := range []*job.Job{writing, reading} {
		_, err := r.Run(t.Context(), j, nil)
		wantError(t, err, "refuses the job", "no path")
	}
	if _, err := os.Stat(out); err == nil {
		t.Error("the worker made the folder that a job named")
	}
	r.wantInLog("failed on try", 0)
}

func TestAnAlteredInputIsNotUsed(t *testing.T) {
	r := newRig(t)
	if err := r.upload(inputName(gamesJob().Ruleset.Digest), rules.Standard().YAML(), nil)(t.Context()); err != nil {
		t.Fatal(err)
	}
	r.startWorker()
	_, err := r.Run(t.Context(), gamesJob(), nil)
	wantError(t, err, "altered")
}

func TestALongJobKeepsItsLeaseAndStopsWithItsCommand(t *testing.T) {
	r := newRig(t)
	r.startWorker()
	r.startWorker()
	ctx, interrupt := context.WithCancel(t.Context())
	beats := 0
	_, err := r.Run(ctx, trainingJob(endless), func(int64) {
		if beats++; beats > beatsPerLease+1 {
			interrupt()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	r.log.Await(t, "stopped: it is no longer in the queue")
	r.wantInLog("started", 1)
	r.awaitQueued(0)
}

func TestAStoppedWorkerHandsItsJobBackAndCostsItNoTry(t *testing.T) {
	r := newRig(t)
	j := trainingJob(endless)
	r.submitLater(t.Context(), j)
	for round := 1; round <= maxTries+1; round++ {
		stop := r.startWorker()
		natstest.WaitFor(t, r.log, func() bool { return r.log.Count("started") == round })
		r.awaitSnapshot(j)
		stop()
	}
	r.wantInLog("handed back", maxTries+1)
	r.wantInLog("from step 0\n", 1)
}

func TestADamagedSnapshotCostsOnlyTime(t *testing.T) {
	r := newRig(t)
	j := trainingJob(1024)
	if err := r.upload(r.snapshotName(jobID(j.Encode())), []byte("torn"), nil)(t.Context()); err != nil {
		t.Fatal(err)
	}
	r.startWorker()
	dir := t.TempDir()
	if err := job.Unpack(dir, must(r.Run(t.Context(), j, nil))); err != nil {
		t.Fatal(err)
	}
	if run, err := j.Inspect(t.Context(), dir); !run.Done {
		t.Errorf("the run is not finished: %v", err)
	}
	r.wantInLog("cannot use its snapshot", 1)
}

func TestAServerThatLostItsDiskIsFilledAgain(t *testing.T) {
	r := newRig(t)
	r.startWorker()
	r.wantGames(r.Run(t.Context(), gamesJob(), nil))
	r.server.Restart(false)
	r.wantGames(r.Run(t.Context(), gamesJob(), nil))
	r.wantInLog("done: games", 2)
}

func TestAFullStoreIsReported(t *testing.T) {
	r := newRig(t)
	must(r.js.UpdateObjectStore(t.Context(), jetstream.ObjectStoreConfig{Bucket: bucketName, MaxBytes: 100}))
	_, err := r.Run(t.Context(), gamesJob(), nil)
	wantError(t, err, "cannot upload", "maximum bytes")
}

func ExampleRedact() {
	fmt.Println(Redact("nats://ann:s3cret@a:4222,tls://t0ken@b,ann:with,comma@c,d:4222"))
	// Output: nats://a:4222,tls://b,c,d:4222
}
