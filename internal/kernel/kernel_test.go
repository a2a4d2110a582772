package kernel

import (
	"math"
	"slices"
	"sync"
	"testing"
)

// side is the width of the square matrices in calls.
const side = 70

// calls run each kernel on as many slices of side² elements as it takes. The slices from
// firstChecked on must be that long; any before it set the length.
var calls = []struct {
	name                 string
	firstChecked, slices int
	run                  func(s [][]float32)
}{
	{"Dense", 0, 3, func(s [][]float32) { Dense(s[0], s[1], s[2], nil, side, side, side, true) }},
	{"Dense row", 2, 4, func(s [][]float32) { Dense(s[0], s[1], s[2], s[3][side*side-side:], 1, side, side, true) }},
	{"DenseWeightGrad", 0, 3, func(s [][]float32) { DenseWeightGrad(s[0], s[1], s[2], side, side, side) }},
	{"Transpose", 0, 2, func(s [][]float32) { Transpose(s[0], s[1], side, side) }},
	{"ReLUGrad", 1, 3, func(s [][]float32) { ReLUGrad(s[0], s[1], s[2]) }},
	{"ColumnSums", 0, 2, func(s [][]float32) { ColumnSums(s[0], s[1], 1, side*side) }},
	{"DotRows", 1, 3, func(s [][]float32) { DotRows(s[1][side*side-2:], s[0][:side], s[2], []uint16{side - 1, 0}) }},
	{"DotRowsGrad", 1, 5, func(s [][]float32) {
		DotRowsGrad(s[1][side*side-side:], s[2], s[0][:side], s[3], []uint16{side - 1, 0}, s[4][side*side-2:])
	}},
	{"LogSoftmax", 1, 3, func(s [][]float32) { LogSoftmax(s[1], s[2], s[0]) }},
	{"Axpy", 1, 2, func(s [][]float32) { Axpy(s[1], s[0], 2) }},
	{"SumSquares", 1, 1, func(s [][]float32) { s[0][0] = SumSquares(s[0]) }},
	{"AdamStep", 1, 4, func(s [][]float32) { AdamStep(s[0], s[1], s[2], s[3], adam) }},
}

func arguments(t *testing.T, count int) [][]float32 {
	s, args := newSource(t), make([][]float32, count)
	for i := range args {
		args[i] = s.normal(side * side)
	}
	return args
}

func panics(f func()) (panicked bool) {
	defer func() { panicked = recover() != nil }()
	f()
	return false
}

func TestNoAllocation(t *testing.T) {
	for _, call := range calls {
		args := arguments(t, call.slices)
		if n := testing.AllocsPerRun(3, func() { call.run(args) }); n != 0 {
			t.Errorf("%s allocates %v times", call.name, n)
		}
	}
}

func TestCallersArraysStayOnTheStack(t *testing.T) {
	n := testing.AllocsPerRun(3, func() {
		var a, b, c, d [64]float32
		picks := []uint16{0}
		Dense(a[:], b[:], c[:], d[:], 8, 8, 8, true)
		DenseWeightGrad(a[:], b[:], c[:], 8, 8, 8)
		Transpose(a[:], b[:], 8, 8)
		ReLUGrad(a[:], b[:], c[:])
		ColumnSums(a[:], b[:], 8, 8)
		DotRows(a[:], b[:], c[:], picks)
		DotRowsGrad(a[:], b[:], c[:], d[:], picks, []float32{1})
		LogSoftmax(a[:], b[:], c[:])
		Axpy(a[:], b[:], SumSquares(c[:]))
		AdamStep(a[:], b[:], c[:], d[:], adam)
	})
	if n != 0 {
		t.Errorf("%v arrays moved to the heap", n)
	}
}

func TestShortSlicePanicsBeforeAnyWrite(t *testing.T) {
	for _, call := range calls {
		for short := call.firstChecked; short < call.slices; short++ {
			args := arguments(t, call.slices)
			args[short] = args[short][:side*side-1]
			before := slices.Concat(args...)
			if !panics(func() { call.run(args) }) {
				t.Errorf("%s accepts a short slice %d", call.name, short)
			}
			checkSameBits(t, call.name, slices.Concat(args...), before)
		}
	}
}

func TestImpossibleShapePanics(t *testing.T) {
	for _, shape := range [][2]int{{-1, -1}, {-1, 0}, {math.MaxInt/2 + 1, 4}} {
		if !panics(func() { Transpose(make([]float32, 4), make([]float32, 4), shape[0], shape[1]) }) {
			t.Errorf("shape %v is accepted", shape)
		}
	}
}

func TestConcurrentCallsAgree(t *testing.T) {
	for _, call := range calls {
		want := arguments(t, call.slices)
		call.run(want)
		var group sync.WaitGroup
		results := make([][][]float32, 4)
		for i := range results {
			results[i] = arguments(t, call.slices)
		}
		for _, args := range results {
			group.Go(func() { call.run(args) })
		}
		group.Wait()
		for _, got := range results {
			checkSameBits(t, call.name, slices.Concat(got...), slices.Concat(want...))
		}
	}
}
