//go:build !purego

package kernel

import (
	"fmt"
	"slices"
	"testing"
)

func TestAVX512GivesTheBitsOfAVX2(t *testing.T) {
	if !wide {
		t.Skip("this processor lacks AVX-512")
	}
	defer func() { wide = true }()
	results := func(rows, in, out int) []float32 {
		s := newSource(t)
		x, w, bias, dy, picks := s.sparse(rows*in), s.normal(in*out), s.normal(out), s.normal(rows*out), s.picks(rows, in)
		y, dw, dots, dx, dRows := s.blank(rows*out), s.blank(in*out), s.blank(rows), s.normal(out), s.normal(in*out)
		Dense(y, x, w, bias, rows, in, out, rows%2 == 0)
		DenseWeightGrad(dw, x, dy, rows, in, out)
		DotRows(dots, bias, w, picks)
		DotRowsGrad(dx, dRows, bias, w, picks, dy)
		return slices.Concat(y, dw, dots, dx, dRows)
	}
	for _, rows := range []int{1, 3, 4, 5, 6, 7, 13, 32} {
		for _, in := range []int{1, 9, 70} {
			for _, out := range []int{16, 31, 32, 33, 48, 64, 65, 96, 127, 128, 140} {
				wide = true
				got := results(rows, in, out)
				wide = false
				checkSameBits(t, fmt.Sprint(rows, "x", in, "x", out), got, results(rows, in, out))
			}
		}
	}
}
