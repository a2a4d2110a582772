package ppo

// chunkSize is the number of values in a chunk of a store, and reserve the room below which the next is begun.
const chunkSize, reserve = 1 << 16, 1 << 13

// store holds lists of any length for one iteration. They are written in place, and its memory serves every iteration.
type store[T any] struct {
	chunks      [][]T
	chunk, used int
}

func (s *store[T]) reset() { s.chunk, s.used = 0, 0 }

// room returns an empty list to append to. One that outgrows its room moves to the heap, which does no harm.
func (s *store[T]) room() []T {
	if chunkSize-s.used < reserve {
		s.chunk, s.used = s.chunk+1, 0
	}
	if s.chunk == len(s.chunks) {
		s.chunks = append(s.chunks, make([]T, chunkSize))
	}
	return s.chunks[s.chunk][s.used:s.used]
}

// keep reserves what was appended to the last room.
func (s *store[T]) keep(list []T) []T {
	s.used += len(list)
	return list
}
