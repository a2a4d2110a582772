package ppo

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/internal/kernel"
)

const (
	adamBeta1   = 0.9
	adamBeta2   = 0.999
	adamEpsilon = 1e-8
)

// adam is our own because gorgonia's solver hides its state, which a resumed run needs.
type adam struct {
	mean, square []float32
	updates      int64
}

func newAdam(size int) adam { return adam{mean: make([]float32, size), square: make([]float32, size)} }

func (a *adam) step(params, gradient []float32, scale, rate float32) {
	a.updates++
	meanBias, squareBias := 1-math.Pow(adamBeta1, float64(a.updates)), math.Sqrt(1-math.Pow(adamBeta2, float64(a.updates)))
	kernel.AdamStep(params, a.mean, a.square, gradient, kernel.AdamCoefficients{
		GradScale: scale, Beta1: adamBeta1, Beta2: adamBeta2,
		Rate: rate * float32(squareBias/meanBias), Epsilon: float32(adamEpsilon * squareBias),
	})
}
