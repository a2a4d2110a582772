package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/natstest"
)

// testCluster is a real server, and real processes around it that share a log.
type testCluster struct {
	*natstest.Server
	t   *testing.T
	js  jetstream.JetStream
	log natstest.Log
}

func newTestCluster(t *testing.T) *testCluster {
	c := &testCluster{Server: natstest.Start(t, ""), t: t}
	first, err := cluster.Connect(t.Context(), cluster.Options{URL: c.URL(), Lease: 2 * time.Second})
	if err != nil {
		t.Fatal(err)
	}
	first.Close()
	c.js = c.JetStream()
	return c
}

// start runs the program against the server, in an empty folder of its own. It returns what kills it without warning.
func (c *testCluster) start(args ...string) (kill func()) {
	program, err := os.Executable()
	child, dir := exec.Command(program, "-test.run=^TestSignalsLoseNothing$"), c.t.TempDir()
	child.Env = append(os.Environ(), childArguments+"="+strings.Join(append(args, "--nats", c.URL()), "\n"), "TMPDIR="+dir)
	child.Dir, child.Stderr = dir, &c.log
	if err := errors.Join(err, child.Start()); err != nil {
		c.t.Fatal(err)
	}
	kill = func() {
		_ = child.Process.Kill()
		_ = child.Wait() // It was killed.
	}
	c.t.Cleanup(kill)
	return kill
}

func (c *testCluster) startWorkers(n int) {
	ready := c.log.Count("is ready")
	for range n {
		c.start("worker", "--workers", "1")
	}
	natstest.WaitFor(c.t, &c.log, func() bool { return c.log.Count("is ready") >= ready+n })
}

// killMidJob kills one worker after another, until one has died in the state that midJob looks for.
func (c *testCluster) killMidJob(midJob func() bool) {
	for again := true; again; again = !midJob() {
		kill := c.start("worker", "--workers", "1")
		natstest.WaitFor(c.t, &c.log, midJob)
		kill()
	}
}

func (c *testCluster) hasLeasedJob() bool {
	queue, err := c.js.Stream(c.t.Context(), "HALFCOURT_JOBS")
	if err != nil {
		return false
	}
	state := <-queue.ListConsumers(c.t.Context()).Info()
	return state != nil && state.NumAckPending > 0
}

func (c *testCluster) hasUnfinishedSnapshot() bool {
	store, err := c.js.ObjectStore(c.t.Context(), "halfcourt")
	if err != nil {
		return false
	}
	objects, _ := store.List(c.t.Context())
	return slices.ContainsFunc(objects, func(o *jetstream.ObjectInfo) bool {
		id, found := strings.CutPrefix(o.Name, "snapshots/")
		return found && !slices.ContainsFunc(objects, func(o *jetstream.ObjectInfo) bool { return o.Name == "results/"+id })
	})
}

// survive returns what a command prints in the end, after a worker and the command itself were killed,
// and the server too: once while no worker was there, and once while three were busy.
func (c *testCluster) survive(midJob func() bool, args ...string) string {
	killCommand := c.start(args...)
	c.killMidJob(midJob)
	killCommand()

	var stdout strings.Builder
	status := make(chan int, 1)
	go func() { status <- run(c.t.Context(), append(args, "--nats", c.URL()), &stdout, &c.log) }()
	natstest.WaitFor(c.t, &c.log, func() bool { return c.log.Count("handing jobs to") == 2 })
	c.Restart(true)
	done := c.log.Count("done:")
	c.startWorkers(3)
	natstest.WaitFor(c.t, &c.log, func() bool { return c.log.Count("done:") > done })
	c.Restart(true)
	natstest.WaitFor(c.t, &c.log, func() bool { return len(status) > 0 })
	if <-status != 0 {
		c.t.Fatalf("the command failed:\n%s", &c.log)
	}
	return stdout.String()
}

func TestASweepOnThreeWorkersEqualsOneMachine(t *testing.T) {
	calm, rough := newTestCluster(t), newTestCluster(t)
	teacher := t.TempDir()
	succeed(t, nil, tinyTraining(teacher, "--steps", "128")...)
	file := tinySweep(t, 16384, "seeds: [1, 2]\ngrid: {opponent: [[], '"+teacher+"']}\nagainst: [scripted, '"+teacher+"']")
	want := sweepResult(t, file, t.TempDir())

	calm.startWorkers(3)
	wantSameSweep(t, sweepResult(t, file, t.TempDir(), "--nats", calm.URL()), want)
	natstest.WaitFor(t, &calm.log, func() bool { return calm.log.Count("done: training") >= 4 && calm.log.Count("done: games") >= 8 })

	dir := t.TempDir()
	wantSameSweep(t, portableResult(t, rough.survive(rough.hasUnfinishedSnapshot, "sweep", file, "--out", dir, "--json"), dir), want)
	if !regexp.MustCompile(`from step [1-9]`).MatchString(rough.log.String()) {
		t.Errorf("no worker went on from a snapshot:\n%s", &rough.log)
	}
}

func TestATournamentOnThreeWorkersEqualsOneMachine(t *testing.T) {
	calm, rough := newTestCluster(t), newTestCluster(t)
	bot := t.TempDir()
	succeed(t, nil, tinyTraining(bot, "--steps", "128")...)
	args := []string{"eval", bot, bot + ",temperature=0.5", "random,breaks=never", "random", "--games", "420", "--json", "--results"}
	want := succeed(t, nil, append(args, "off")...)

	calm.startWorkers(3)
	if got := succeed(t, nil, append(args, "off", "--nats", calm.URL())...); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	natstest.WaitFor(t, &calm.log, func() bool { return calm.log.Count("done: games") >= 6*3 })

	if got := rough.survive(rough.hasLeasedJob, append(args, t.TempDir())...); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAMatchOnWorkersEqualsOneMachine(t *testing.T) {
	c, bot := newTestCluster(t), t.TempDir()
	succeed(t, nil, tinyTraining(bot, "--steps", "128")...)
	c.startWorkers(1)
	for _, args := range [][]string{
		{"eval", "random", "scripted", "--games", "30", "--judge", bot, "--unpaired"},
		{"eval", bot + ",search=1", "random", "--games", "2", "--luck"},
		{"eval", "scripted", bot, "--sprt", "--games", "600"},
	} {
		if got, want := succeed(t, new(any), append(args, "--nats", c.URL())...), succeed(t, new(any), args...); got != want {
			t.Errorf("%q: got %s, want %s", args, got, want)
		}
	}
	page := filepath.Join(t.TempDir(), "page.html")
	succeed(t, nil, "eval", "random", "random", "--games", "2", "--report", page, "--nats", "nats://ann:s3cret@"+c.Address)
	if html := runFile(t, "", page); strings.Contains(html, "s3cret") || !strings.Contains(html, c.Address) {
		t.Error("the report should name the server, without its password")
	}
	_, stderr, status := halfcourt(t, "eval", "random", "http://"+c.Address+"/bot", "--nats", c.URL())
	if wantInText(t, stderr, "no address"); status != exitBadInput {
		t.Errorf("an http:// bot gave status %d", status)
	}
	wantRefusal(t, []string{"eval", "random", "random", "--replays", t.TempDir(), "--nats", c.URL()}, "--replays")
}
