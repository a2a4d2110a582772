package kernel

// This build has no assembly: the names below only let the callers compile.
const (
	accelerated = false
	fastName    = ""
)

var (
	denseFast           = densePortable
	denseWeightGradFast = denseWeightGradPortable
	transposeFast       = transposePortable
	reluGradFast        = reluGradPortable
	columnSumsFast      = columnSumsPortable
	dotRowsFast         = dotRowsPortable
	dotRowsGradFast     = dotRowsGradPortable
	logSoftmaxFast      = logSoftmaxPortable
	axpyFast            = axpyPortable
	adamStepFast        = adamStepPortable
)
