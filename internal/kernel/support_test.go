package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var (
	nan      = float32(math.NaN())
	infinity = float32(math.Inf(1))
	// lengths sit on both sides of every vector and block width.
	lengths = []int{0, 1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 20, 31, 32, 33, 63, 64, 65, 128, 140, 260}
)

// A source makes seeded slices, each between two margins that must outlive the test untouched.
// The margins are NaN, so a stray read spoils a result too.
type source struct {
	*rand.Rand
	t testing.TB
}

func newSource(t testing.TB) source {
	return source{rand.New(rand.NewPCG(1, 2)), t}
}

// blank returns n NaNs, which an output must overwrite.
func (s source) blank(n int) []float32 {
	const margin, marker = 64, 0x7fc0beef
	whole := slices.Repeat([]float32{math.Float32frombits(marker)}, n+2*margin)
	s.t.Cleanup(func() {
		for _, v := range slices.Concat(whole[:margin], whole[margin+n:]) {
			if math.Float32bits(v) != marker {
				s.t.Fatalf("%v was written outside a slice of %d", v, n)
			}
		}
	})
	return whole[margin : margin+n]
}

func (s source) normal(n int) []float32 {
	x := s.blank(n)
	for i := range x {
		x[i] = float32(s.NormFloat64())
	}
	return x
}

// sparse is like normal, with about half of the elements zero.
func (s source) sparse(n int) []float32 {
	x := s.normal(n)
	for i := range x {
		x[i] *= float32(s.IntN(2))
	}
	return x
}

func (s source) clone(x []float32) []float32 {
	c := s.blank(len(x))
	copy(c, x)
	return c
}

func (s source) picks(n, rows int) []uint16 {
	picks := make([]uint16, n)
	for i := range picks {
		picks[i] = uint16(s.IntN(rows))
	}
	return picks
}

// An exact is a float64 reference sum, with the size of its terms to scale the tolerance.
type exact struct{ value, size float64 }

func (e *exact) add(a, b float32) {
	term := float64(a) * float64(b)
	e.value += term
	e.size += math.Abs(term)
}

// checkClose compares the running and the portable kernel with the reference and with each other.
func checkClose(t *testing.T, what string, got, portable []float32, want []exact) {
	t.Helper()
	for i, e := range want {
		g, p, tolerance := float64(got[i]), float64(portable[i]), 1e-6*e.size
		if !(max(math.Abs(g-e.value), math.Abs(p-e.value), math.Abs(g-p)) <= tolerance) {
			t.Fatalf("%s: element %d is %v (%s) and %v (portable), want %v", what, i, g, Name(), p, e.value)
		}
	}
}

func checkSameBits(t *testing.T, what string, got, want []float32) {
	t.Helper()
	for i := range want {
		if math.Float32bits(got[i]) != math.Float32bits(want[i]) {
			t.Fatalf("%s: element %d is %v, want exactly %v", what, i, got[i], want[i])
		}
	}
}

func isNaN(v float32) bool { return math.IsNaN(float64(v)) }
