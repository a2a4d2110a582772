//go:build cgo

package main

import (
	"math/bits"

	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// legalSets holds a vector's legal actions as bits, row after row. Checking and drawing actions is left to one
// thread, which so reads one short array, and nothing of the games that lie in the other workers' caches.
type legalSets struct {
	bits  []uint64
	words int
}

func newLegalSets(rows, actions int) legalSets {
	words := (actions + 63) / 64
	return legalSets{make([]uint64, rows*words), words}
}

func (s *legalSets) row(i int) []uint64 { return s.bits[i*s.words:][:s.words] }

// set takes the actions in rising order.
func (s *legalSets) set(i int, legal []int) {
	row := s.row(i)
	for at := range row {
		var word uint64
		for ; len(legal) > 0 && legal[0]>>6 == at; legal = legal[1:] {
			word |= 1 << (legal[0] & 63)
		}
		row[at] = word
	}
}

func (s *legalSets) has(i, action int) bool {
	return action >= 0 && action>>6 < s.words && s.bits[i*s.words+action>>6]>>(action&63)&1 != 0
}

// draw picks evenly. For a row without actions it returns 0, and takes nothing from the stream.
func (s *legalSets) draw(i int, stream *rng.Stream) int {
	row, count := s.row(i), 0
	for _, word := range row {
		count += bits.OnesCount64(word)
	}
	if count == 0 {
		return 0
	}
	skip, at := stream.IntN(count), 0
	for ; skip >= bits.OnesCount64(row[at]); at++ {
		skip -= bits.OnesCount64(row[at])
	}
	word := row[at]
	for range skip {
		word &= word - 1
	}
	return at<<6 + bits.TrailingZeros64(word)
}
