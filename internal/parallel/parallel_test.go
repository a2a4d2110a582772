package parallel

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
)

func TestWorkers(t *testing.T) {
	for asked, want := range map[int]int{0: runtime.GOMAXPROCS(0), 3: 3, MaxWorkers + 1: MaxWorkers} {
		if got := Workers(asked); got != want {
			t.Errorf("Workers(%d) = %d, want %d", asked, got, want)
		}
	}
}

func TestEachRunsEveryJobOnceAndNeverSharesAWorker(t *testing.T) {
	for _, size := range [][2]int{{1, 5}, {4, 0}, {4, 2}, {3, 200}} {
		busy, runs := make([]atomic.Bool, size[0]), make([]int, size[1])
		err := Each(len(busy), len(runs), func(worker, job int) error {
			if busy[worker].Swap(true) {
				return fmt.Errorf("worker %d runs two jobs at once", worker)
			}
			defer busy[worker].Store(false)
			runtime.Gosched()
			runs[job]++
			return nil
		})
		if err != nil || !slices.Equal(runs, slices.Repeat([]int{1}, len(runs))) {
			t.Errorf("%d workers: error %v, runs %v", len(busy), err, runs)
		}
	}
}

func TestEachReturnsTheLowestJobsErrorThoughItComesLast(t *testing.T) {
	lastStarted := make(chan struct{})
	err := Each(2, 3, func(_, job int) error {
		switch job {
		case 0:
			<-lastStarted
		case 2:
			close(lastStarted)
		}
		return fmt.Errorf("job %d", job)
	})
	if err == nil || err.Error() != "job 0" {
		t.Errorf("got %v, want job 0's error", err)
	}
}

func TestOrderedKeepsTheOrderThoughTheFirstJobIsSlow(t *testing.T) {
	const jobs = 500
	overtaken, next := make(chan struct{}), 0
	run := func(job int) int {
		switch job {
		case 0:
			<-overtaken
		case 10:
			close(overtaken)
		}
		return job
	}
	err := Ordered(t.Context(), 3, jobs, func() func(int) int { return run }, func(job int) bool {
		next++
		return job == next-1
	})
	if err != nil || next != jobs {
		t.Errorf("error %v after %d results; want all %d in order", err, next, jobs)
	}
}

func TestOrderedStopsEarlyWithoutRunningFarAhead(t *testing.T) {
	for _, want := range []error{nil, context.Canceled} {
		ctx, cancel := context.WithCancel(t.Context())
		var started atomic.Int64
		run := func(int) int64 { return started.Add(1) }
		err := Ordered(ctx, 2, 1_000_000, func() func(int) int64 { return run }, func(int64) bool {
			if want != nil {
				cancel()
			}
			return want != nil
		})
		if cancel(); !errors.Is(err, want) || started.Load() > 200 {
			t.Errorf("error %v after starting %d jobs; want %v after a few", err, started.Load(), want)
		}
	}
}
