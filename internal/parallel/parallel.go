// Package parallel spreads numbered jobs over workers without letting their number change a result,
// and gives up on work that heeds no context.
package parallel

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// MaxWorkers is the most workers that a user may ask for.
const MaxWorkers = 1024

// Workers returns the number of workers to use; 0 asks for one a core.
func Workers(asked int) int {
	if asked <= 0 {
		return runtime.GOMAXPROCS(0)
	}
	return min(asked, MaxWorkers)
}

// Each runs jobs 0 to jobs-1 and returns the error of the lowest job that failed.
// Each worker has a number below workers, for scratch space of its own.
func Each(workers, jobs int, run func(worker, job int) error) error {
	var next atomic.Int64
	errs := make([]error, jobs)
	work := func(worker int) {
		for job := int(next.Add(1)) - 1; job < jobs; job = int(next.Add(1)) - 1 {
			errs[job] = run(worker, job)
		}
	}
	var group sync.WaitGroup
	for worker := 1; worker < min(workers, jobs); worker++ {
		group.Go(func() { work(worker) })
	}
	work(0)
	group.Wait()
	return cmp.Or(errs...)
}

// Ordered runs jobs 0 to jobs-1 and hands their results to take, in job order and on the caller's
// goroutine, until take returns false or the context ends. Only a few results are held at a time.
// newWorker is called once for each worker.
func Ordered[T any](ctx context.Context, workers, jobs int, newWorker func() func(job int) T, take func(T) bool) error {
	type ticket struct {
		job    int
		result chan T
	}
	const aheadPerWorker = 16
	inner, stop := context.WithCancel(ctx)
	queue, order := make(chan ticket, workers*aheadPerWorker), make(chan ticket, workers*aheadPerWorker)
	var group sync.WaitGroup
	defer func() { stop(); group.Wait() }()
	for range min(workers, jobs) {
		run := newWorker()
		group.Go(func() {
			for t := range queue {
				if inner.Err() == nil {
					t.result <- run(t.job)
				}
			}
		})
	}
	defer close(queue)
	for issued, taken := 0, 0; taken < jobs; taken++ {
		for ; issued < jobs && issued-taken < cap(order); issued++ {
			t := ticket{issued, make(chan T, 1)}
			queue <- t
			order <- t
		}
		select {
		case result := <-(<-order).result:
			if err := ctx.Err(); err != nil {
				return err // The job may have been cut short.
			}
			if !take(result) {
				return nil
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
