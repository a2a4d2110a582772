package encoder

import (
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// The encoder's inputs are close to random, so these helpers use tables and integer moves, not branches.

// statusSets counts the sets of the four Statuses that version 0 sees.
const statusSets = rules.Beaten << 1

// halves holds min(n / 2, featureBound).
var halves = func() (table [256]float32) {
	for n := range table {
		table[n] = min(float32(n)/2, featureBound)
	}
	return table
}()

// putHalves writes counts at the start of a buffer, and returns the rest of it.
func putHalves(buffer []float32, counts []uint8) []float32 {
	start, i := buffer[:len(counts)], 0
	for ; i+4 <= len(counts); i += 4 {
		to, from := start[i:i+4], counts[i:i+4]
		to[0] = halves[from[0]]
		to[1] = halves[from[1]]
		to[2] = halves[from[2]]
		to[3] = halves[from[3]]
	}
	for ; i < len(counts); i++ {
		start[i] = halves[counts[i]]
	}
	return buffer[len(counts):]
}

func index(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

var flags = [2]float32{0, 1}

func flag(condition bool) float32 { return flags[index(condition)] }

func quarter(n int) float32 { return float32(n) * 0.25 }

func within(n, bound int) int { return max(-bound, min(bound, n)) }
