package encoder

import (
	"math"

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
	start := buffer[:len(counts)]
	for i, count := range counts {
		start[i] = halves[count]
	}
	return buffer[len(counts):]
}

func index(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func flag(condition bool) float32 {
	const one = 0x3f800000
	return math.Float32frombits(uint32(index(condition)) * one)
}

func quarter(n int) float32 { return float32(n) * 0.25 }

func within(n, bound int) int { return max(-bound, min(bound, n)) }
