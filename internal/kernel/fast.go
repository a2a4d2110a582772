//go:build (amd64 || arm64) && !purego

package kernel

// The routines in this file give whole vectors to the assembly and finish the rest in Go.

// dotBlock is the number of columns that dotBlocks and dotBlocksGrad take at a time.
const dotBlock = 32

// transposeBlock transposes one lanes×lanes block. Strides count elements.
//
//go:noescape
func transposeBlock(dst, src *float32, dstStride, srcStride int)

// dotBlocks is DotRows for at least one pick, over n > 0 columns of rows that are stride apart.
//
//go:noescape
func dotBlocks(out, x, w *float32, picks []uint16, n, stride int)

// dotBlocksGrad is to DotRowsGrad what dotBlocks is to DotRows.
//
//go:noescape
func dotBlocksGrad(dx, dw, x, w, grad *float32, picks []uint16, n, stride int)

// The three routines below take n > 0 elements, a multiple of lanes.

//go:noescape
func reluGradVectors(dz, dy, y *float32, n int)

//go:noescape
func axpyVectors(y, x *float32, n int, a float32)

//go:noescape
func adamVectors(w, m, v, grad *float32, n int, c *AdamCoefficients, floor float32)

func transposeFast(dst, src []float32, rows, columns int) {
	if rows < lanes || columns < lanes {
		transposePortable(dst, src, rows, columns)
		return
	}
	// The last block of each side steps back to fit, and repeats some of its neighbor's work.
	for top := 0; top < rows; top += 2 * lanes {
		upper, lower := min(top, rows-lanes), min(top+lanes, rows-lanes)
		for left := 0; left < columns; left += lanes {
			c := min(left, columns-lanes)
			transposeBlock(&dst[c*rows+upper], &src[upper*columns+c], rows, columns)
			transposeBlock(&dst[c*rows+lower], &src[lower*columns+c], rows, columns)
		}
	}
}

func dotRowsFast(out, x, w []float32, picks []uint16) {
	n := len(x) &^ (dotBlock - 1)
	if n == 0 {
		dotRowsPortable(out, x, w, picks)
		return
	}
	if wide {
		dotBlocks512(&out[0], &x[0], &w[0], picks, n, len(x))
	} else {
		dotBlocks(&out[0], &x[0], &w[0], picks, n, len(x))
	}
	if n < len(x) {
		for i, pick := range picks {
			out[i] += dotPortable(x[n:], w[int(pick)*len(x)+n:])
		}
	}
}

func dotRowsGradFast(dx, dw, x, w []float32, picks []uint16, g []float32) {
	n := len(x) &^ (dotBlock - 1)
	if wide && n > 0 && n%wideWidth == 0 {
		dotBlocksGrad512(&dx[0], &dw[0], &x[0], &w[0], &g[0], picks, n, len(x))
	} else if n > 0 {
		dotBlocksGrad(&dx[0], &dw[0], &x[0], &w[0], &g[0], picks, n, len(x))
	}
	if n < len(x) {
		for i, pick := range picks {
			start := int(pick) * len(x)
			axpyFast(dx[n:], w[start+n:start+len(x)], g[i])
			axpyFast(dw[start+n:], x[n:], g[i])
		}
	}
}

func reluGradFast(dz, dy, y []float32) {
	n := len(dz) &^ (lanes - 1)
	if n > 0 {
		reluGradVectors(&dz[0], &dy[0], &y[0], n)
	}
	reluGradPortable(dz[n:], dy[n:], y[n:])
}

func axpyFast(y, x []float32, a float32) {
	n := len(x) &^ (lanes - 1)
	if n > 0 {
		axpyVectors(&y[0], &x[0], n, a)
	}
	axpyPortable(y[n:], x[n:], a)
}

func adamStepFast(w, m, v, g []float32, c AdamCoefficients) {
	n := len(w) &^ (lanes - 1)
	if n > 0 {
		adamVectors(&w[0], &m[0], &v[0], &g[0], n, &c, momentFloor)
	}
	adamStepPortable(w[n:], m[n:], v[n:], g[n:], c)
}
