package kernel

import (
	"math"
	"slices"
)

const (
	// momentFloor is the size under which an Adam moment becomes zero.
	momentFloor = 1e-30
	// expFloor is the argument under which the softmax's exponential is zero.
	expFloor = -69
	// ln2High is ln 2 cut to so few bits that its product with an exponent is exact.
	ln2High = 355.0 / 512
)

func densePortable(y, x, w, bias []float32, rows, in, out int, relu bool) {
	for r := range rows {
		row := y[r*out:][:out]
		clear(row)
		copy(row, bias)
		addWeightedRows(row, x[r*in:], 1, w, in)
		if relu {
			for j, v := range row {
				row[j] = max(v, 0)
			}
		}
	}
}

func denseWeightGradPortable(dw, x, dy []float32, rows, in, out int) {
	clear(dw)
	if rows == 0 {
		return
	}
	for i := range in {
		addWeightedRows(dw[i*out:][:out], x[i:], in, dy, rows)
	}
}

// addWeightedRows adds weights[k·stride] times row k of m to sum, for each k in order. It skips
// zero weights and takes the rest four at a time, which saves most loads and stores of sum.
func addWeightedRows(sum, weights []float32, stride int, m []float32, rows int) {
	var (
		a     [4]float32
		start [4]int
		held  int
	)
	n := len(sum)
	for k := range rows {
		a[held], start[held] = weights[k*stride], k*n
		if a[held] != 0 {
			held++
		}
		if held < len(a) {
			continue
		}
		held = 0
		a0, a1, a2, a3 := a[0], a[1], a[2], a[3]
		m0, m1, m2, m3 := m[start[0]:][:n], m[start[1]:][:n], m[start[2]:][:n], m[start[3]:][:n]
		for j, s := range sum {
			sum[j] = s + a0*m0[j] + a1*m1[j] + a2*m2[j] + a3*m3[j]
		}
	}
	for i := range held {
		axpyPortable(sum, m[start[i]:][:n], a[i])
	}
}

func transposePortable(dst, src []float32, rows, columns int) {
	// A band of rows at a time fills whole cache lines of dst.
	const band = 16
	for top := 0; top < rows; top += band {
		height := min(band, rows-top)
		for c := range columns {
			line := dst[c*rows+top:][:height]
			for r := range line {
				line[r] = src[(top+r)*columns+c]
			}
		}
	}
}

func reluGradPortable(dz, dy, y []float32) {
	for i := range dz {
		// Choosing between integers compiles without a branch, which would miss half the time.
		bits := math.Float32bits(dy[i])
		var kept uint32
		if y[i] > 0 {
			kept = bits
		}
		dz[i] = math.Float32frombits(kept)
	}
}

func columnSumsPortable(sums, m []float32, rows, columns int) {
	clear(sums)
	for r := range rows {
		axpyPortable(sums, m[r*columns:][:columns], 1)
	}
}

func dotRowsPortable(out, x, w []float32, picks []uint16) {
	for i, pick := range picks {
		out[i] = dotPortable(x, w[int(pick)*len(x):][:len(x)])
	}
}

func dotPortable(x, y []float32) float32 {
	var s0, s1, s2, s3 float32
	for ; len(x) >= 4 && len(y) >= 4; x, y = x[4:], y[4:] {
		s0 += x[0] * y[0]
		s1 += x[1] * y[1]
		s2 += x[2] * y[2]
		s3 += x[3] * y[3]
	}
	for i, v := range x {
		s0 += v * y[i]
	}
	return (s0 + s1) + (s2 + s3)
}

func dotRowsGradPortable(dx, dw, x, w []float32, picks []uint16, g []float32) {
	for i, pick := range picks {
		start := int(pick) * len(x)
		axpyPortable(dx, w[start:][:len(x)], g[i])
		axpyPortable(dw[start:], x, g[i])
	}
}

func axpyPortable(y, x []float32, a float32) {
	y = y[:len(x)]
	for i, v := range x {
		y[i] += a * v
	}
}

func logSoftmaxPortable(logp, p, logits []float32) {
	normalizePortable(logp, p, shiftAndExpPortable(logp, p, logits, slices.Max(logits)))
}

func shiftAndExpPortable(logp, p, logits []float32, top float32) (sum float64) {
	for i, logit := range logits {
		logp[i] = logit - top
		p[i] = expNonPositive(logp[i])
		sum += float64(p[i])
	}
	return sum
}

func normalizePortable(logp, p []float32, sum float64) {
	logSum, scale := float32(math.Log(sum)), float32(1/sum)
	for i := range logp {
		logp[i] -= logSum
		p[i] *= scale
	}
}

// expNonPositive returns eˣ for x ≤ 0, as 2ⁿ times the Taylor series of the remainder.
func expNonPositive(x float32) float32 {
	if x < expFloor {
		return 0
	}
	n := int32(x*math.Log2E - 0.5)
	r := x - float32(n)*ln2High - float32(n)*(math.Ln2-ln2High)
	series := 1 + r*(1+r*(1.0/2+r*(1.0/6+r*(1.0/24+r*(1.0/120+r*(1.0/720))))))
	return series * math.Float32frombits(uint32(n+127)<<23)
}

func adamStepPortable(w, m, v, g []float32, c AdamCoefficients) {
	for i := range w {
		grad := g[i] * c.GradScale
		m[i] = flushTiny(c.Beta1*m[i] + (1-c.Beta1)*grad)
		v[i] = flushTiny(c.Beta2*v[i] + (1-c.Beta2)*grad*grad)
		w[i] -= c.Rate * m[i] / (float32(math.Sqrt(float64(v[i]))) + c.Epsilon)
	}
}

func flushTiny(moment float32) float32 {
	if math.Abs(float64(moment)) < momentFloor {
		return 0
	}
	return moment
}
