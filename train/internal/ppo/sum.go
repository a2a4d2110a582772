package ppo

import (
	"sync"

	"github.com/halfcourt-rl/halfcourt/internal/kernel"
)

// sum adds up the gradients of a minibatch's shards in their order, whatever order they are finished in.
type sum struct {
	mutex sync.Mutex
	total []float32
	// next is the shard to be added next, and early holds a copy of each later one that is finished.
	next  int
	early [][]float32
}

func newSum(shards, size int) *sum {
	return &sum{total: make([]float32, size), early: make([][]float32, shards+1)}
}

func (s *sum) reset() { s.next = 0 }

func (s *sum) add(shard int, gradient []float32) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if shard != s.next {
		s.early[shard] = append(s.early[shard], gradient...)
		return
	}
	for ; len(gradient) > 0; gradient = s.early[s.next] {
		if s.next == 0 {
			copy(s.total, gradient)
		} else {
			kernel.Axpy(s.total, gradient, 1)
		}
		s.early[s.next] = s.early[s.next][:0]
		s.next++
	}
}
