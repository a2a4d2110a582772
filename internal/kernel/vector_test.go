package kernel

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

var softmaxes = []func(logp, p, logits []float32){LogSoftmax, logSoftmaxPortable}

func TestReLUGrad(t *testing.T) {
	s := newSource(t)
	for _, n := range lengths {
		dy, y, want := s.normal(n), s.sparse(n), make([]float32, n)
		for i := range y {
			if i%7 == 0 {
				y[i] = nan
			}
			if y[i] > 0 {
				want[i] = dy[i]
			}
		}
		for _, grad := range []func(dz, dy, y []float32){ReLUGrad, reluGradPortable} {
			apart, inPlace := s.blank(n), s.clone(dy)
			grad(apart, dy, y)
			grad(inPlace, inPlace, y)
			checkSameBits(t, fmt.Sprint(n, " apart"), apart, want)
			checkSameBits(t, fmt.Sprint(n, " in place"), inPlace, want)
		}
	}
}

func TestAxpyAndSumSquares(t *testing.T) {
	s := newSource(t)
	for _, n := range lengths {
		x, y := s.normal(n), s.normal(n)
		want, portable, squares := startingFrom(y), s.clone(y), make([]exact, 1)
		for i, v := range x {
			want[i].add(-0.3, v)
			squares[0].add(v, v)
		}
		Axpy(y, x, -0.3)
		axpyPortable(portable, x, -0.3)
		checkClose(t, fmt.Sprint("Axpy of ", n), y, portable, want)
		checkClose(t, fmt.Sprint("SumSquares of ", n), []float32{SumSquares(x)}, []float32{dotPortable(x, x)}, squares)
	}
}

func TestLogSoftmax(t *testing.T) {
	s := newSource(t)
	for _, n := range lengths[1:] {
		for _, spread := range []float32{0, 0.1, 1, 5, 40, 1e30} {
			logits := s.normal(n)
			for i := range logits {
				logits[i] = (logits[i] - 4) * spread
			}
			if n > 1 && spread == 5 {
				logits[s.IntN(n)] = -infinity
			}
			for _, softmax := range softmaxes {
				logp, p, inPlace := s.blank(n), s.blank(n), s.clone(logits)
				softmax(logp, p, logits)
				checkSoftmax(t, logp, p, logits)
				softmax(inPlace, p, inPlace)
				checkSameBits(t, "in place", inPlace, logp)
			}
		}
	}
}

func checkSoftmax(t *testing.T, logp, p, logits []float32) {
	t.Helper()
	top, sum := float64(slices.Max(logits)), 0.0
	for _, logit := range logits {
		sum += math.Exp(float64(logit) - top)
	}
	for i, logit := range logits {
		gap := float64(logit) - top
		want := gap - math.Log(sum)
		if got := float64(logp[i]); got != want && !(math.Abs(got-want) <= 1e-6*max(1, -want)) {
			t.Fatalf("logp[%d] of %d is %v, want %v", i, len(p), got, want)
		}
		// Rounding the gap to float32 costs a relative error that grows with it.
		want, tolerance := math.Exp(want), 1e-6-gap/(1<<24)
		if gap < expFloor {
			want, tolerance = 0, 0
		}
		if !(math.Abs(float64(p[i])-want) <= tolerance*want) {
			t.Fatalf("p[%d] of %d is %v, want %v", i, len(p), p[i], want)
		}
	}
}

func TestLogSoftmaxSpreadsNaN(t *testing.T) {
	s := newSource(t)
	for n := 1; n <= 20; n++ {
		for place := range n {
			for _, bad := range []float32{nan, math.Float32frombits(0xffffffff), infinity} {
				for _, softmax := range softmaxes {
					logits, out := s.normal(n), make([]float32, 2*n)
					logits[place] = bad
					softmax(out[:n], out[n:], logits)
					if slices.ContainsFunc(out, func(v float32) bool { return !isNaN(v) }) {
						t.Fatalf("logits %v give %v, want only NaN", logits, out)
					}
				}
			}
		}
	}
}

var adam = AdamCoefficients{GradScale: 0.5, Beta1: 0.9, Beta2: 0.95, Rate: 0.01, Epsilon: 1e-3}

func TestAdamStep(t *testing.T) {
	s := newSource(t)
	for _, n := range lengths {
		w, m, v, g := s.normal(n), s.normal(n), s.normal(n), s.sparse(n)
		wantW, wantM, wantV := startingFrom(w), make([]exact, n), make([]exact, n)
		for i := range w {
			v[i] *= v[i]
			grad := g[i] * adam.GradScale
			wantM[i].add(adam.Beta1, m[i])
			wantM[i].add(1-adam.Beta1, grad)
			wantV[i].add(adam.Beta2, v[i])
			wantV[i].add(1-adam.Beta2, grad*grad)
			wantW[i].add(-adam.Rate, float32(wantM[i].value/(math.Sqrt(wantV[i].value)+float64(adam.Epsilon))))
		}
		portableW, portableM, portableV := s.clone(w), s.clone(m), s.clone(v)
		AdamStep(w, m, v, g, adam)
		adamStepPortable(portableW, portableM, portableV, g, adam)
		checkClose(t, fmt.Sprint("w of ", n), w, portableW, wantW)
		checkClose(t, fmt.Sprint("m of ", n), m, portableM, wantM)
		checkClose(t, fmt.Sprint("v of ", n), v, portableV, wantV)
	}
}

func TestAdamMomentsReachZeroWithoutDenormals(t *testing.T) {
	const n, smallestNormal = 19, 0x1p-126
	s := newSource(t)
	w, m, v, zeros := s.normal(n), make([]float32, n), make([]float32, n), make([]float32, n)
	AdamStep(w, m, v, s.normal(n), adam)
	for step := range 2000 {
		AdamStep(w, m, v, zeros, adam)
		for _, moment := range slices.Concat(m, v) {
			if moment != 0 && math.Abs(float64(moment)) < smallestNormal {
				t.Fatalf("step %d left the denormal %v", step, moment)
			}
		}
	}
	checkSameBits(t, "m", m, zeros)
	checkSameBits(t, "v", v, zeros)
}

func TestAdamKeepsNaN(t *testing.T) {
	const n = 19
	state := make([]float32, 3*n)
	AdamStep(state[:n], state[n:2*n], state[2*n:], slices.Repeat([]float32{nan}, n), adam)
	if slices.ContainsFunc(state, func(v float32) bool { return !isNaN(v) }) {
		t.Fatalf("a NaN gradient gives %v, want only NaN", state)
	}
}
