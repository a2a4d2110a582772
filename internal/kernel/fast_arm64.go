//go:build !purego

package kernel

import "slices"

// Every arm64 processor has NEON.
const (
	accelerated = true
	fastName    = "neon"
	lanes       = 4
)

// tile4x1 computes one column of a tile.
//
//go:noescape
func tile4x1(t *tile, column int)

// shiftAndExpVectors sets logp = logits - top and p = exp(logp) over n > 0 elements, a multiple
// of lanes, and returns the sum of p.
//
//go:noescape
func shiftAndExpVectors(logp, p, logits *float32, n int, c *expConstants, top float32) (sum float32)

// tile4xN computes a tile of fewer than 16 columns.
func tile4xN(t *tile, columns int) {
	for column := range columns {
		tile4x1(t, column)
	}
}

func listNonzeros(list *[maxListed]uint16, x []float32) int {
	return appendNonzeros(list, 0, x, 0)
}

func logSoftmaxFast(logp, p, logits []float32) {
	top, n := slices.Max(logits), len(logits)&^(lanes-1)
	var sum float64
	if n > 0 {
		sum = float64(shiftAndExpVectors(&logp[0], &p[0], &logits[0], n, &expTable, top))
	}
	sum += shiftAndExpPortable(logp[n:], p[n:], logits[n:], top)
	normalizePortable(logp, p, sum)
}

// There are no wider vectors. Nothing reaches the functions below; they let their callers compile.
const wide = false

func tile6x64(*tile)                                                              {}
func tile4x64(*tile)                                                              {}
func tile6x32(*tile)                                                              {}
func tile4x32(*tile)                                                              {}
func dotBlocks512(out, x, w *float32, picks []uint16, n, stride int)              {}
func dotBlocksGrad512(dx, dw, x, w, grad *float32, picks []uint16, n, stride int) {}
