package cluster

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/natstest"
)

func TestDeliveriesThatNoWorkerBeganAreNoFailures(t *testing.T) {
	r := newRig(t)
	result := r.submitLater(t.Context(), gamesJob())
	for range 2 * maxTries {
		if err := must(r.consumer.Next()).Nak(); err != nil { // As if it had been lost with the server.
			t.Fatal(err)
		}
	}
	r.startWorker()
	r.wantGames(result())
}

func TestOutagesNeitherFailAJobNorStartItAgain(t *testing.T) {
	t.Parallel()
	const lease = 2 * time.Second
	r := rigOn(t, natstest.Start(t, ""), lease)
	r.startWorker()
	r.startWorker()
	j := trainingJob(endless)
	j.Training.Settings["checkpoints"] = "1"
	r.submitLater(t.Context(), j)
	r.log.Await(t, "started")
	r.server.Kill()
	time.Sleep(lease)
	r.server.Restart(true)
	// What an outage does to a lease is quicker had by a refusal in the name of the latest delivery.
	natstest.WaitFor(t, r.log, func() bool {
		if state, err := r.js.Consumer(t.Context(), queueName, "workers-"+r.tag); err == nil {
			last := state.CachedInfo().Delivered
			_ = r.link.Publish(fmt.Sprintf("$JS.ACK.%s.workers-%s.1.%d.%d.0.0", queueName, r.tag, last.Stream, last.Consumer), []byte("-NAK"))
		}
		return r.log.Count("is running already") > maxTries || r.log.Count("started") > 1
	})
	r.wantInLog("started", 1)
	r.wantInLog("given up", 0)
}

func account(limits string) string {
	return "accounts: {A: {jetstream: {" + limits + "}, users: [{user: a, password: a}]}}\nno_auth_user: a\n"
}

func TestServersWithLimits(t *testing.T) {
	for name, config := range map[string]string{
		"small messages":   "max_payload: 64KB",
		"sizes required":   account("max_bytes_required: true"),
		"a small account":  account("max_bytes_required: true, max_file: 16MB, max_streams: 2, max_ack_pending: 10"),
		"small streams":    account("max_bytes_required: true, disk_max_stream_bytes: 4MB"),
		"a small computer": account("max_bytes_required: true") + "jetstream: {store_dir: store, max_file_store: 100MB}",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if !strings.Contains(config, "store_dir") {
				config += "\njetstream: {store_dir: store}"
			}
			r := rigOn(t, natstest.StartBare(t, config), 2*time.Second)
			r.startWorker()
			r.wantGames(r.Run(t.Context(), gamesJob(), nil))
			large := bytes.Repeat([]byte("weights"), 50_000)
			if err := r.upload("large", large, nil)(t.Context()); err != nil || !bytes.Equal(must(r.get(t.Context(), "large")), large) {
				t.Errorf("a large object does not come back: %v", err)
			}
		})
	}
}

func TestAClusterHoldsThreeCopiesAndTakesAJobOnce(t *testing.T) {
	t.Parallel()
	servers := natstest.StartCluster(t, account("max_bytes_required: true, max_file: 256MB"))
	r := rigOn(t, servers[0], 2*time.Second)
	for _, name := range []string{queueName, "OBJ_" + bucketName} {
		if got := must(r.js.Stream(t.Context(), name)).CachedInfo().Config.Replicas; got != 3 {
			t.Errorf("%s has %d replicas", name, got)
		}
	}
	var rivals sync.WaitGroup
	for range 32 {
		rivals.Go(func() {
			if err := r.enqueue(t.Context(), gamesJob().Encode()); err != nil {
				t.Error(err)
			}
		})
	}
	rivals.Wait()
	r.awaitQueued(1)
	r.startWorker()
	r.wantGames(r.Run(t.Context(), gamesJob(), nil))
}

func TestStreamsThatAreThereStayAsTheyAre(t *testing.T) {
	t.Parallel()
	server := natstest.Start(t, "")
	js := server.JetStream()
	must(js.CreateStream(t.Context(), jetstream.StreamConfig{
		Name: "HALFCOURT_JOBS", Subjects: []string{"halfcourt.jobs.>"}, Retention: jetstream.WorkQueuePolicy, MaxAge: 7 * 24 * time.Hour,
	}))
	must(js.CreateObjectStore(t.Context(), jetstream.ObjectStoreConfig{Bucket: "halfcourt", TTL: 14 * 24 * time.Hour}))
	r := rigOn(t, server, 2*time.Second)
	r.startWorker()
	r.wantGames(r.Run(t.Context(), gamesJob(), nil))
	if got := must(js.Stream(t.Context(), queueName)).CachedInfo().Config.Discard; got != jetstream.DiscardOld {
		t.Errorf("the queue was changed to discard %v", got)
	}
}

func TestAStoppedCommandWithdrawsOnlyItsOwnJobs(t *testing.T) {
	other := newRig(t)
	for foreign := range uint64(2) {
		if foreign > 0 {
			other.submitLater(t.Context(), gamesJob())
		}
		ctx, interrupt := context.WithCancel(t.Context())
		r := &rig{Submitter: must(NewSubmitter(ctx, other.options)), t: t, log: other.log}
		first, second := r.submitLater(ctx, trainingJob(1024)), r.submitLater(ctx, trainingJob(2048))
		r.awaitQueued(foreign + 2)
		interrupt()
		_, _ = first()
		_, _ = second()
		r.Close()
		if got := must(other.queuedSubjects(t.Context())); uint64(len(got)) != foreign {
			t.Errorf("the queue holds %v, want %d jobs", got, foreign)
		}
	}
}
