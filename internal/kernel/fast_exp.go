//go:build (amd64 || arm64) && !purego

package kernel

import "math"

// expConstants are the numbers of expNonPositive, laid out for the assembly.
type expConstants struct {
	floor, log2E, ln2High, ln2Low float32
	series                        [6]float32 // highest power first; the last serves powers 1 and 0
}

var expTable = expConstants{
	floor: expFloor, log2E: math.Log2E, ln2High: ln2High, ln2Low: math.Ln2 - ln2High,
	series: [6]float32{1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2, 1},
}
