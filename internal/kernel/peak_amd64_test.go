//go:build !purego

package kernel

import "testing"

// BenchmarkPeak measures the most that one core can do with AVX2, to set the other figures against.
func BenchmarkPeak(b *testing.B) {
	if !accelerated {
		b.Skip("this processor lacks AVX2 or FMA")
	}
	const rounds = 10000
	measure(b, "FMA", rounds*12*lanes*2, func() { fmaPeak(rounds) })
}
