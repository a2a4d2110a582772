//go:build !purego

package kernel

import (
	"math"

	"golang.org/x/sys/cpu"
)

const (
	fastName = "avx2"
	lanes    = 8
)

var accelerated = cpu.X86.HasAVX2 && cpu.X86.HasFMA && cpu.X86.HasPOPCNT

// setBits lists, for each byte, the places of its set bits.
//
//nolint:unused // The assembly reads it.
var setBits = func() (table [256][lanes]uint8) {
	for mask := range table {
		n := 0
		for bit := range uint8(lanes) {
			if mask>>bit&1 == 1 {
				table[mask][n] = bit
				n++
			}
		}
	}
	return table
}()

// laneNumbers, compared with a count, gives the mask of a partial vector.
//
//nolint:unused // The assembly reads it.
var laneNumbers = [2 * lanes]int32{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}

// tile4xN computes a tile of fewer than 16 columns.
//
//go:noescape
func tile4xN(t *tile, columns int)

// listNonzeroVectors lists the places of the nonzeros among n elements, a multiple of lanes.
//
//go:noescape
func listNonzeroVectors(list *[maxListed]uint16, x *float32, n int) (count int)

// shiftAndExp sets logp = logits - max(logits) and p = exp(logp), and returns the sum of p.
//
//go:noescape
func shiftAndExp(logp, p, logits *float32, n int, c *expConstants) (sum float32)

// normalize subtracts logSum from logp and multiplies p by scale.
//
//go:noescape
func normalize(logp, p *float32, n int, logSum, scale float32)

// fmaPeak runs rounds of 12 independent vector multiply-adds: the benchmarks' yardstick.
func fmaPeak(rounds int)

func listNonzeros(list *[maxListed]uint16, x []float32) int {
	n := len(x) &^ (lanes - 1)
	return appendNonzeros(list, listNonzeroVectors(list, &x[0], n), x, n)
}

func logSoftmaxFast(logp, p, logits []float32) {
	sum := shiftAndExp(&logp[0], &p[0], &logits[0], len(logits), &expTable)
	normalize(&logp[0], &p[0], len(logits), float32(math.Log(float64(sum))), 1/sum)
}
