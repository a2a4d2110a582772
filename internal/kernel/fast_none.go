//go:build !(amd64 || arm64) || purego

package kernel

// This build has no assembly. Nothing reaches the functions below; they let their callers compile.
const (
	accelerated = false
	wide        = false
	fastName    = ""
)

func denseFast(y, x, w, bias []float32, rows, in, out int, relu bool)     {}
func denseWeightGradFast(dw, x, dy []float32, rows, in, out int)          {}
func transposeFast(dst, src []float32, rows, columns int)                 {}
func reluGradFast(dz, dy, y []float32)                                    {}
func columnSumsFast(sums, m []float32, rows, columns int)                 {}
func dotRowsFast(out, x, w []float32, picks []uint16)                     {}
func dotRowsGradFast(dx, dw, x, w []float32, picks []uint16, g []float32) {}
func logSoftmaxFast(logp, p, logits []float32)                            {}
func axpyFast(y, x []float32, a float32)                                  {}
func adamStepFast(w, m, v, g []float32, c AdamCoefficients)               {}
