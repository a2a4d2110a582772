//go:build (amd64 || arm64) && !purego

package kernel

import "math"

const (
	tileWidth = 16
	wideWidth = 64
	// maxListed is the longest row whose nonzero inputs are listed on the stack.
	maxListed = 1024
)

// noBias stands in for a nil bias. Nothing writes to it.
var noBias [wideWidth]float32

// A tile tells the assembly to compute one block of c = max(a·b + bias, floor).
//
// Every element is one chain of fused multiply-adds, in order of depth and starting from the
// bias. Adding +0 at the end turns -0 into +0, the only trace that skipping zeros could leave.
// So all the routines agree bit for bit, and blocks may overlap. Strides count elements.
type tile struct {
	c, a, b, bias *float32
	depth         int
	aRow, aStep   int // from one row of a to the next, and along the depth
	bRow, cRow    int
	floor         float32 // 0 for ReLU, else -Inf
}

//go:noescape
func tile6x16(t *tile)

//go:noescape
func tile4x16(t *tile)

// tile1x64 visits only the listed depths. It needs aStep to be 1.
//
//go:noescape
func tile1x64(t *tile, depths []uint16)

// A product is c[rows,columns] = a[rows,depth]·b[depth,columns] + bias, with no empty side.
type product struct {
	c, a, b, bias        []float32
	rows, depth, columns int
	aRow, aStep          int
	relu                 bool
}

func denseFast(y, x, w, bias []float32, rows, in, out int, relu bool) {
	p := product{c: y, a: x, b: w, bias: bias, rows: rows, depth: in, columns: out, aRow: in, aStep: 1, relu: relu}
	p.compute()
}

func denseWeightGradFast(dw, x, dy []float32, rows, in, out int) {
	p := product{c: dw, a: x, b: dy, rows: in, depth: rows, columns: out, aRow: 1, aStep: in}
	p.compute()
}

func columnSumsFast(sums, m []float32, rows, columns int) {
	// With no strides, a single 1 reads as a whole row of them.
	p := product{c: sums, a: []float32{1}, b: m, rows: 1, depth: rows, columns: columns}
	p.compute()
}

func (p *product) compute() {
	if p.rows < 4 {
		for row := range p.rows {
			p.computeBand(row, 1)
		}
		return
	}
	for row := 0; row < p.rows; {
		// Two short tiles waste less on the last 7 or 8 rows than two tall ones.
		height := 6
		if rest := p.rows - row; rest <= 4 || rest == 7 || rest == 8 || p.rows < 6 || p.columns < tileWidth {
			height = 4
		}
		p.computeBand(min(row, p.rows-height), height)
		row += height
	}
}

// computeBand computes 1, 4 or 6 whole rows. The last tile steps back to fit.
func (p *product) computeBand(row, height int) {
	a, c := p.a[row*p.aRow:], p.c[row*p.columns:]
	t := tile{a: &a[0], bias: &noBias[0], depth: p.depth, aStep: p.aStep, bRow: p.columns}
	if height > 1 { // Otherwise all four rows of a short tile are the same row.
		t.aRow, t.cRow = p.aRow, p.columns
	}
	if !p.relu {
		t.floor = float32(math.Inf(-1))
	}
	aim := func(column int) {
		t.c, t.b = &c[column], &p.b[column]
		if p.bias != nil {
			t.bias = &p.bias[column]
		}
	}
	if p.columns < tileWidth {
		aim(0)
		tile4xN(&t, p.columns)
		return
	}
	column := 0
	if height == 1 && p.columns >= wideWidth && p.aStep == 1 && p.depth <= maxListed {
		var list [maxListed]uint16
		depths := list[:listNonzeros(&list, a[:p.depth])]
		for ; column+wideWidth <= p.columns; column += wideWidth {
			aim(column)
			tile1x64(&t, depths)
		}
	}
	for column < p.columns {
		width := tileWidth
		if rest := p.columns - column; wide && rest >= wideWidth {
			width = wideWidth
		} else if wide && rest >= wideWidth/2 {
			width = wideWidth / 2
		}
		aim(min(column, p.columns-width))
		t.compute(height, width)
		column += width
	}
}

func (t *tile) compute(height, width int) {
	switch tall := height == 6; {
	case width == wideWidth && tall:
		tile6x64(t)
	case width == wideWidth:
		tile4x64(t)
	case width == tileWidth && tall:
		tile6x16(t)
	case width == tileWidth:
		tile4x16(t)
	case tall:
		tile6x32(t)
	default:
		tile4x32(t)
	}
}

// appendNonzeros adds to the first n entries of list the places of x's nonzero elements from
// start on, and returns the new count. It has no branch that depends on the data.
func appendNonzeros(list *[maxListed]uint16, n int, x []float32, start int) int {
	for i := start; i < len(x); i++ {
		list[n] = uint16(i)
		magnitude := math.Float32bits(x[i]) &^ (1 << 31)
		n += int(-magnitude >> 31)
	}
	return n
}
