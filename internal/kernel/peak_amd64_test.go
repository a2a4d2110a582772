//go:build !purego

package kernel

import "testing"

// BenchmarkPeak measures the most that one core can do with AVX2 and with AVX-512, to set the other figures against.
func BenchmarkPeak(b *testing.B) {
	if !accelerated {
		b.Skip("this processor lacks AVX2 or FMA")
	}
	const rounds = 10000
	measure(b, "avx2", rounds*12*lanes*2, func() { fmaPeak(rounds) })
	if wide {
		measure(b, "avx512", rounds*12*2*lanes*2, func() { fmaPeak512(rounds) })
	}
}
