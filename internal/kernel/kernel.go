// Package kernel holds the float32 arithmetic of a small multilayer perceptron.
//
// It runs AVX2 assembly on amd64 processors that have it, NEON assembly on arm64, and plain Go
// elsewhere or under the purego build tag. Each of these gives the same bits on every call, but
// they differ from one another in rounding. Where there is AVX-512, the products use it, and give AVX2's bits.
//
// Matrices are row-major. No function allocates or keeps state, so all may run concurrently.
// A slice may be longer than its shape needs, and the excess is left alone; a shorter one
// panics before anything is written. Outputs must not overlap inputs unless a function says so.
package kernel

// Instructions is Name, or "avx512" where that runs.
func Instructions() string {
	if wide {
		return "avx512"
	}
	return Name()
}

// Name reports whose bits the results have: "avx2", "neon" or "portable".
func Name() string {
	if accelerated {
		return fastName
	}
	return "portable"
}

// Dense sets y[rows,out] = x[rows,in]·w[in,out] + bias, then applies ReLU if asked. A nil bias
// counts as zeros, and ReLU lets NaN through. It is fastest when out is a multiple of 16.
//
// With finite weights, a row's result has the same bits whatever batch the row is in. An
// infinite or NaN weight may go unnoticed in a row whose matching input is zero.
func Dense(y, x, w, bias []float32, rows, in, out int, relu bool) {
	y, x, w = matrix(y, rows, out), matrix(x, rows, in), matrix(w, in, out)
	if bias != nil {
		bias = vector(bias, out)
	}
	if accelerated && len(y) > 0 && in > 0 {
		denseFast(y, x, w, bias, rows, in, out, relu)
		return
	}
	densePortable(y, x, w, bias, rows, in, out, relu)
}

// DenseWeightGrad overwrites dw[in,out] with xᵀ·dy, for x[rows,in] and dy[rows,out].
func DenseWeightGrad(dw, x, dy []float32, rows, in, out int) {
	dw, x, dy = matrix(dw, in, out), matrix(x, rows, in), matrix(dy, rows, out)
	if accelerated && len(dw) > 0 && rows > 0 {
		denseWeightGradFast(dw, x, dy, rows, in, out)
		return
	}
	denseWeightGradPortable(dw, x, dy, rows, in, out)
}

// Transpose sets dst[columns,rows] to the transpose of src[rows,columns].
func Transpose(dst, src []float32, rows, columns int) {
	dst, src = matrix(dst, columns, rows), matrix(src, rows, columns)
	if accelerated {
		transposeFast(dst, src, rows, columns)
		return
	}
	transposePortable(dst, src, rows, columns)
}

// ReLUGrad sets each element of dz to dy where y > 0, and to 0 elsewhere. dz may be dy.
func ReLUGrad(dz, dy, y []float32) {
	dy, y = vector(dy, len(dz)), vector(y, len(dz))
	if accelerated {
		reluGradFast(dz, dy, y)
		return
	}
	reluGradPortable(dz, dy, y)
}

// ColumnSums overwrites sums with the sum of each column of m[rows,columns].
func ColumnSums(sums, m []float32, rows, columns int) {
	sums, m = vector(sums, columns), matrix(m, rows, columns)
	if accelerated && len(m) > 0 {
		columnSumsFast(sums, m, rows, columns)
		return
	}
	columnSumsPortable(sums, m, rows, columns)
}

// DotRows sets out[i] to the dot product of x and row picks[i] of w, whose rows are len(x) wide.
// A pick's result does not depend on the other picks.
func DotRows(out, x, w []float32, picks []uint16) {
	out, w = vector(out, len(picks)), matrix(w, rowsReached(picks), len(x))
	if accelerated && len(w) > 0 {
		dotRowsFast(out, x, w, picks)
		return
	}
	dotRowsPortable(out, x, w, picks)
}

// DotRowsGrad adds the gradients of [DotRows], given the gradient g of its output:
// dx += Σ g[i]·w[picks[i]] and dw[picks[i]] += g[i]·x. A row may be picked more than once.
func DotRowsGrad(dx, dw, x, w []float32, picks []uint16, g []float32) {
	rows := rowsReached(picks)
	dx, g = vector(dx, len(x)), vector(g, len(picks))
	dw, w = matrix(dw, rows, len(x)), matrix(w, rows, len(x))
	if accelerated && len(w) > 0 {
		dotRowsGradFast(dx, dw, x, w, picks, g)
		return
	}
	dotRowsGradPortable(dx, dw, x, w, picks, g)
}

// LogSoftmax writes the log-probabilities of logits to logp and the probabilities to p. logp may
// be logits. A logit more than 69 below the largest (odds of 1e-30) gets probability 0, so that p
// holds no denormals. One NaN or +Inf among the logits makes every output NaN.
func LogSoftmax(logp, p, logits []float32) {
	logp, p = vector(logp, len(logits)), vector(p, len(logits))
	switch {
	case len(logits) == 0:
	case accelerated:
		logSoftmaxFast(logp, p, logits)
	default:
		logSoftmaxPortable(logp, p, logits)
	}
}

// Axpy adds a·x to y, over the length of x.
func Axpy(y, x []float32, a float32) {
	y = vector(y, len(x))
	if accelerated {
		axpyFast(y, x, a)
		return
	}
	axpyPortable(y, x, a)
}

// SumSquares returns the sum of the squares of x.
func SumSquares(x []float32) float32 {
	if accelerated && len(x) > 0 {
		var sum [1]float32
		dotRowsFast(sum[:], x, x, []uint16{0})
		return sum[0]
	}
	return dotPortable(x, x)
}

// AdamCoefficients are the scalars of one [AdamStep]. The caller folds any bias correction into
// Rate and Epsilon. Epsilon must be positive.
type AdamCoefficients struct {
	GradScale, Beta1, Beta2, Rate, Epsilon float32
}

// AdamStep updates the weights w and their moments m and v from the gradient g:
//
//	g' = GradScale·g
//	m  = Beta1·m + (1-Beta1)·g'
//	v  = Beta2·v + (1-Beta2)·g'²
//	w -= Rate·m / (√v + Epsilon)
//
// A moment smaller in size than 1e-30 becomes 0, so that it never decays into slow denormals.
func AdamStep(w, m, v, g []float32, c AdamCoefficients) {
	m, v, g = vector(m, len(w)), vector(v, len(w)), vector(g, len(w))
	if accelerated {
		adamStepFast(w, m, v, g, c)
		return
	}
	adamStepPortable(w, m, v, g, c)
}

// vector cuts s to n elements. It panics if s is shorter, even with capacity to spare.
func vector(s []float32, n int) []float32 {
	return s[:n:len(s)]
}

// matrix cuts s to rows·columns elements, or panics.
func matrix(s []float32, rows, columns int) []float32 {
	// Sides under 2³¹ cannot overflow the product.
	size := uint64(rows) * uint64(columns)
	if uint(rows|columns) >= 1<<31 || size > uint64(len(s)) {
		panic("kernel: a slice does not hold the matrix shape given for it")
	}
	return s[:size]
}

// rowsReached is the number of rows a matrix needs to hold every pick.
func rowsReached(picks []uint16) int {
	rows := 0
	for _, pick := range picks {
		rows = max(rows, int(pick)+1)
	}
	return rows
}
