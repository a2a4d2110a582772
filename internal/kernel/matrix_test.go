package kernel

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func eachShape(visit func(name string, rows, in, out int)) {
	shapes := [][3]int{{32, 260, 128}, {512, 20, 32}, {1, 256, 256}, {1, 1024, 64}, {5, 1025, 64}, {70, 1, 64}}
	for rows := range 15 {
		for _, in := range []int{0, 1, 3, 8, 13} {
			for _, out := range []int{0, 1, 7, 9, 15, 16, 17, 48, 64, 140} {
				shapes = append(shapes, [3]int{rows, in, out})
			}
		}
	}
	for _, s := range shapes {
		visit(fmt.Sprint("shape ", s), s[0], s[1], s[2])
	}
}

func TestDense(t *testing.T) {
	s := newSource(t)
	eachShape(func(name string, rows, in, out int) {
		x, w, relu := s.sparse(rows*in), s.normal(in*out), s.IntN(2) == 0
		var bias []float32
		if s.IntN(3) > 0 {
			bias = s.normal(out)
		}
		want := make([]exact, rows*out)
		for i := range want {
			if bias != nil {
				want[i].add(bias[i%out], 1)
			}
			for k := range in {
				want[i].add(x[i/out*in+k], w[k*out+i%out])
			}
			if relu {
				want[i].value = max(want[i].value, 0)
			}
		}
		got, portable, alone := s.blank(rows*out), s.blank(rows*out), s.blank(out)
		Dense(got, x, w, bias, rows, in, out, relu)
		densePortable(portable, x, w, bias, rows, in, out, relu)
		checkClose(t, name, got, portable, want)
		for r := range rows {
			Dense(alone, x[r*in:], w, bias, 1, in, out, relu)
			checkSameBits(t, name+", a row alone", alone, got[r*out:][:out])
		}
	})
}

func TestSkippingZerosKeepsTheSignOfZero(t *testing.T) {
	const rows, in, out = 6, 8, 64
	bias := slices.Repeat([]float32{float32(math.Copysign(0, -1))}, out)
	x, w := make([]float32, rows*in), newSource(t).normal(in*out)
	for _, relu := range []bool{false, true} {
		batch, alone := make([]float32, rows*out), make([]float32, out)
		Dense(batch, x, w, bias, rows, in, out, relu)
		Dense(alone, x, w, bias, 1, in, out, relu)
		checkSameBits(t, "a row of zeros", batch, alone)
	}
}

func TestReLULetsNaNThrough(t *testing.T) {
	s := newSource(t)
	eachShape(func(name string, rows, in, out int) {
		if in == 0 {
			return
		}
		x, y := s.sparse(rows*in), make([]float32, rows*out)
		for r := range rows {
			x[r*in+s.IntN(in)] = nan
		}
		Dense(y, x, s.normal(in*out), nil, rows, in, out, true)
		if i := slices.IndexFunc(y, func(v float32) bool { return !isNaN(v) }); i >= 0 {
			t.Fatalf("%s: element %d is %v, want NaN", name, i, y[i])
		}
	})
}

func TestDenseWeightGrad(t *testing.T) {
	s := newSource(t)
	eachShape(func(name string, in, rows, out int) {
		x, dy := s.sparse(rows*in), s.normal(rows*out)
		want := make([]exact, in*out)
		for i := range want {
			for r := range rows {
				want[i].add(x[r*in+i/out], dy[r*out+i%out])
			}
		}
		got, portable := s.blank(in*out), s.blank(in*out)
		DenseWeightGrad(got, x, dy, rows, in, out)
		denseWeightGradPortable(portable, x, dy, rows, in, out)
		checkClose(t, name, got, portable, want)
	})
}

func TestTransposeAndColumnSums(t *testing.T) {
	s := newSource(t)
	for _, rows := range lengths {
		for _, columns := range lengths {
			name, m := fmt.Sprintf("%d×%d", rows, columns), s.normal(rows*columns)
			transposed, sums := make([]float32, len(m)), make([]exact, columns)
			for i, v := range m {
				transposed[i%columns*rows+i/columns] = v
				sums[i%columns].add(v, 1)
			}
			for _, transpose := range []func(dst, src []float32, rows, columns int){Transpose, transposePortable} {
				got := s.blank(len(m))
				transpose(got, m, rows, columns)
				checkSameBits(t, name+" transposed", got, transposed)
			}
			got, portable := s.blank(columns), s.blank(columns)
			ColumnSums(got, m, rows, columns)
			columnSumsPortable(portable, m, rows, columns)
			checkClose(t, name+" summed", got, portable, sums)
		}
	}
}

func TestDotRows(t *testing.T) {
	const rows = 12
	s := newSource(t)
	for _, width := range lengths {
		for _, n := range []int{0, 1, 5, 20} {
			name := fmt.Sprintf("%d picks of width %d", n, width)
			x, w, picks := s.normal(width), s.normal(rows*width), s.picks(n, rows)
			want := make([]exact, n)
			for i, pick := range picks {
				for k := range x {
					want[i].add(x[k], w[int(pick)*width+k])
				}
			}
			got, portable, alone := s.blank(n), s.blank(n), s.blank(1)
			DotRows(got, x, w, picks)
			dotRowsPortable(portable, x, w, picks)
			checkClose(t, name, got, portable, want)
			for i := range picks {
				DotRows(alone, x, w, picks[i:i+1])
				checkSameBits(t, name+", a pick alone", alone, got[i:i+1])
			}
		}
	}
}

func TestDotRowsGrad(t *testing.T) {
	const rows = 12
	s := newSource(t)
	for _, width := range lengths {
		for _, n := range []int{0, 1, 5, 20} {
			name := fmt.Sprintf("%d picks of width %d", n, width)
			x, w, picks, g := s.normal(width), s.normal(rows*width), s.picks(n, rows), s.normal(n)
			dx, dw := s.normal(width), s.normal(rows*width)
			wantDx, wantDw := startingFrom(dx), startingFrom(dw)
			for i, pick := range picks {
				for k := range x {
					wantDx[k].add(g[i], w[int(pick)*width+k])
					wantDw[int(pick)*width+k].add(g[i], x[k])
				}
			}
			portableDx, portableDw := s.clone(dx), s.clone(dw)
			DotRowsGrad(dx, dw, x, w, picks, g)
			dotRowsGradPortable(portableDx, portableDw, x, w, picks, g)
			checkClose(t, name+", dx", dx, portableDx, wantDx)
			checkClose(t, name+", dw", dw, portableDw, wantDw)
		}
	}
}

func startingFrom(x []float32) []exact {
	sums := make([]exact, len(x))
	for i, v := range x {
		sums[i].add(v, 1)
	}
	return sums
}
