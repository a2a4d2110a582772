package kernel

import (
	"fmt"
	"slices"
	"testing"
)

// measure reports the speed of run, counting skipped zeros as work done.
func measure(b *testing.B, name string, flops int, run func()) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			run()
		}
		b.ReportMetric(float64(flops)*float64(b.N)/float64(b.Elapsed().Nanoseconds()), "GFLOP/s")
	})
}

var layers = [][2]int{{260, 128}, {128, 128}, {256, 256}, {128, 1}}

// The benchmarks clone their slices to get the alignment that make gives.

func BenchmarkDense(b *testing.B) {
	s := newSource(b)
	for _, rows := range []int{1, 32, 64, 512} {
		for _, layer := range layers {
			in, out := layer[0], layer[1]
			// Fresh inputs on every call keep the branch predictor from learning the zeros.
			batches, next := 512/rows, 0
			x, w, bias, y := slices.Clone(s.sparse(512*in)), slices.Clone(s.normal(in*out)), s.normal(out), make([]float32, rows*out)
			measure(b, fmt.Sprintf("%dx%dx%d", rows, in, out), 2*rows*in*out, func() {
				next = (next + 1) % batches
				Dense(y, x[next*rows*in:], w, bias, rows, in, out, true)
			})
		}
	}
}

func BenchmarkDenseWeightGrad(b *testing.B) {
	const rows = 512
	s := newSource(b)
	for _, layer := range layers {
		in, out := layer[0], layer[1]
		x, dy, dw := slices.Clone(s.sparse(rows*in)), slices.Clone(s.normal(rows*out)), make([]float32, in*out)
		measure(b, fmt.Sprintf("%dx%dx%d", rows, in, out), 2*rows*in*out, func() { DenseWeightGrad(dw, x, dy, rows, in, out) })
	}
}

func BenchmarkHead(b *testing.B) {
	const width, actions, legal = 128, 140, 20
	s := newSource(b)
	x, w, picks, g := s.sparse(width), s.normal(actions*width), s.picks(legal, actions), s.normal(legal)
	dx, dw, logp, p := s.normal(width), s.normal(actions*width), s.blank(legal), s.blank(legal)
	measure(b, "DotRows", 2*legal*width, func() { DotRows(logp, x, w, picks) })
	measure(b, "DotRowsGrad", 4*legal*width, func() { DotRowsGrad(dx, dw, x, w, picks, g) })
	b.Run("LogSoftmax", func(b *testing.B) {
		for b.Loop() {
			LogSoftmax(logp, p, g)
		}
	})
}

func BenchmarkElementwise(b *testing.B) {
	const rows, columns, n = 512, 128, 512 * 128
	s := newSource(b)
	x, y, m, v := s.sparse(n), s.normal(n), make([]float32, n), make([]float32, n)
	measure(b, "AdamStep", 13*n, func() { AdamStep(y, m, v, x, adam) })
	measure(b, "Axpy", 2*n, func() { Axpy(y, x, 0.5) })
	measure(b, "SumSquares", 2*n, func() { SumSquares(x) })
	measure(b, "ReLUGrad", n, func() { ReLUGrad(y, y, x) })
	measure(b, "ColumnSums", n, func() { ColumnSums(y, x, rows, columns) })
	b.Run("Transpose", func(b *testing.B) {
		for b.Loop() {
			Transpose(y, x, columns, columns)
		}
	})
}
