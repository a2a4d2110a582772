//go:build cgo

package main

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// linger is how long a worker spins before it sleeps. Waking a thread can take as long as stepping a hundred games.
	linger = 200 * time.Microsecond
	// chunksPerWorker trades the cost of claiming rows against the wait for the last of them.
	chunksPerWorker = 32
)

// crew shares rows among threads, for jobs so short and frequent that parallel.Each would spend them on waking up.
// The caller is the first worker. It takes over whatever the others leave, so it never waits for one to start.
type crew struct {
	asked int
	job   atomic.Pointer[job]
	// helping counts the other workers that are alive. They end by themselves, so a crew needs no closing.
	helping atomic.Int32
}

type job struct {
	work   func(row int) error
	chunk  int64
	shares []share
	left   atomic.Int64
	done   chan struct{}

	// err is that of the lowest row that failed.
	failing sync.Mutex
	failed  atomic.Int64
	err     error
}

// share is the rows that one worker takes first. They are the same in each job, and so stay in its cache.
type share struct {
	next atomic.Int64
	end  int64
	_    [112]byte // Keeps two shares out of one cache line.
}

// each runs work on every row, and returns the error of the lowest that fails. Later rows may then be left out.
func (c *crew) each(rows int, work func(row int) error) error {
	workers := min(c.asked, rows)
	if workers > 1 {
		workers = min(workers, runtime.GOMAXPROCS(0))
	}
	if workers <= 1 {
		for row := range rows {
			if err := work(row); err != nil {
				return err
			}
		}
		return nil
	}
	j := &job{work: work, chunk: int64(max(1, rows/workers/chunksPerWorker)), shares: make([]share, workers), done: make(chan struct{})}
	j.left.Store(int64(rows))
	j.failed.Store(int64(rows))
	for worker := range j.shares {
		j.shares[worker].next.Store(int64(rows * worker / workers))
		j.shares[worker].end = int64(rows * (worker + 1) / workers)
	}
	c.job.Store(j)
	defer c.job.Store(nil)
	for int(c.helping.Load()) < workers-1 {
		go c.help(int(c.helping.Add(1)))
	}
	j.run(0)
	for start := time.Now(); j.left.Load() > 0; {
		if time.Since(start) > linger {
			<-j.done
		}
	}
	return j.err
}

func (c *crew) help(worker int) {
	defer c.helping.Add(-1)
	var last *job
	for idle := time.Now(); time.Since(idle) < linger; {
		if j := c.job.Load(); j != nil && j != last {
			j.run(worker)
			last, idle = j, time.Now()
		}
	}
}

func (j *job) run(worker int) {
	finished := int64(0)
	for offset := range j.shares {
		s := &j.shares[(worker+offset)%len(j.shares)]
		for first := s.next.Add(j.chunk) - j.chunk; first < s.end; first = s.next.Add(j.chunk) - j.chunk {
			end := min(first+j.chunk, s.end)
			j.runRows(first, end)
			finished += end - first
		}
	}
	if finished > 0 && j.left.Add(-finished) == 0 {
		close(j.done)
	}
}

func (j *job) runRows(row, end int64) {
	defer func() {
		if cause := recover(); cause != nil { // On a goroutine of its own, a panic would end the host.
			j.fail(row, fmt.Errorf("internal error: %v", cause))
		}
	}()
	for ; row < end && row < j.failed.Load(); row++ {
		if err := j.work(int(row)); err != nil {
			j.fail(row, err)
		}
	}
}

func (j *job) fail(row int64, err error) {
	j.failing.Lock()
	defer j.failing.Unlock()
	if row < j.failed.Load() {
		j.failed.Store(row)
		j.err = err
	}
}
