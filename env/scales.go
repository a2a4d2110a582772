package env

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// The encoder's inputs are close to random, so these helpers use tables and integer moves, not branches.

const statusSets = rules.Beaten << 1

var (
	// halves holds min(n / 2, featureBound).
	halves       [256]float32
	tired, touch [statusSets]float32
)

func init() {
	for n := range halves {
		halves[n] = min(float32(n)/2, featureBound)
	}
	for status := range statusSets {
		tired[status] = flag(status&rules.Tired != 0)
		touch[status] = flag(status&rules.Hot != 0) - flag(status&rules.Cold != 0)
	}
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

// larger is max for numbers that are not negative.
func larger(a, b float32) float32 {
	return math.Float32frombits(max(math.Float32bits(a), math.Float32bits(b)))
}
