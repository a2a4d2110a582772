package hex

import (
	"cmp"
	"slices"
)

var (
	// Tables that any byte can index need no bounds check.
	distances  [Count][256]uint8
	neighbours [Count][Directions]Hex
	singles    [256]Set
	// steps holds, best first and padded with Off, the neighbours that lead no farther from a goal.
	steps [Count][Count][4]Hex
	rings [Columns + 1][]Hex
)

// Step returns the next hex on the way to a goal: the free neighbour nearer to it (the straighter
// of two), or else a free one at the same distance. It returns h itself at the goal or when boxed in.
func (h Hex) Step(goal Hex, taken Set) Hex {
	for _, next := range &steps[goal%Count][h%Count] {
		if next == Off {
			break
		}
		if !taken.Has(next) {
			return next
		}
	}
	return h
}

// NearestFree returns h if it is a free hex of the Half-Court, or else the nearest one that is.
// Ties go to the hex nearest the basket, then the lowest column, then the lowest row.
func (h Hex) NearestFree(taken Set) Hex {
	if h.InHalfCourt() && !taken.Has(h) {
		return h
	}
	best, least := Off, 0
	for other := Hex(Count - 1); other.InHalfCourt(); other-- {
		cost := h.Distance(other)*Count + other.ToBasket()
		if (best == Off || cost <= least) && !taken.Has(other) {
			best, least = other, cost
		}
	}
	return best
}

// Ring returns the hexes at a distance (0-15) from the attacked basket. The caller must not change them.
func Ring(distance int) []Hex { return rings[distance] }

func init() {
	offsets := [Directions][2]int{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}
	for h := range Hex(Count) {
		singles[h] = Set{low: 1 << h, high: 1 << (h - 64)}
		for d, offset := range offsets {
			neighbours[h][d], _ = At(h.Column()+offset[0], h.Row()+offset[1])
		}
		for to := range Hex(Count) {
			columns, rows := span(h, to)
			distances[h][to] = uint8(columns + max(0, (rows-columns)/2))
		}
	}
	for h := range Hex(Count) {
		rings[h.ToBasket()] = append(rings[h.ToBasket()], h)
		for goal := range Hex(Count) {
			steps[goal][h] = rankSteps(h, goal)
		}
	}
}

func rankSteps(from, goal Hex) [4]Hex {
	ranked := [4]Hex{Off, Off, Off, Off}
	useful := ranked[:0]
	for _, next := range neighbours[from] {
		if next != Off && next.Distance(goal) <= from.Distance(goal) {
			useful = append(useful, next)
		}
	}
	slices.SortFunc(useful, func(a, b Hex) int {
		return cmp.Or(a.Distance(goal)-b.Distance(goal), squaredLength(a, goal)-squaredLength(b, goal), int(a)-int(b))
	})
	return ranked
}

// squaredLength is the straight-line distance between centres, squared, in half hex heights.
func squaredLength(a, b Hex) int {
	columns, rows := span(a, b)
	return 3*columns*columns + rows*rows
}

func span(a, b Hex) (columns, rows int) {
	columns, rows = a.Column()-b.Column(), a.Row()-b.Row()
	return max(columns, -columns), max(rows, -rows)
}
