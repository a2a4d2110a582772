// Package hex is the geometry of the court: 128 flat-top hexes in doubled coordinates.
//
// Columns run 0-14 and rows 0-16, and column + row is even. Everything here is seen by the
// attacker, whose basket is at (14,8); [Hex.Flip] gives the other coach's view.
package hex

import "fmt"

// The size of the court.
const (
	Columns = 15
	Rows    = 17
	Count   = 128
)

const firstHalfCourtColumn = 8

// Hex is one hex of the court, numbered 0-127 by column and then row.
type Hex uint8

const (
	// Basket is the attacked basket, (14,8).
	Basket Hex = (14*Rows + 8) / 2
	// Off stands for any place beyond the lines. Only [Hex.Neighbour] returns it; no Set holds it.
	Off Hex = 255
)

// At returns the hex at a column and row, and whether there is one.
func At(column, row int) (Hex, bool) {
	if column < 0 || column >= Columns || row < 0 || row >= Rows || (column+row)%2 != 0 {
		return Off, false
	}
	return Hex((column*Rows + row) / 2), true
}

// Column returns the hex's column, 0-14.
func (h Hex) Column() int { return int(h) * 2 / Rows }

// Row returns the hex's row, 0-16.
func (h Hex) Row() int { return int(h) * 2 % Rows }

// Flip turns the board, which swaps the two ends.
func (h Hex) Flip() Hex { return Count - 1 - h }

// InHalfCourt reports whether the hex is in the seven columns at the attacked end.
func (h Hex) InHalfCourt() bool { return h >= firstHalfCourtColumn*Rows/2 }

// Distance returns the number of steps to another hex on an empty court.
func (h Hex) Distance(to Hex) int { return int(distances[h%Count][to]) }

// ToBasket returns the distance to the attacked basket.
func (h Hex) ToBasket() int { return int(distances[Basket][h]) }

// Neighbour returns the adjacent hex in a direction, or Off.
func (h Hex) Neighbour(d Direction) Hex { return neighbours[h%Count][d] }

// Neighbours returns the Neighbour in each direction. The caller must not change them.
func (h Hex) Neighbours() *[Directions]Hex { return &neighbours[h%Count] }

// String returns "(column,row)".
func (h Hex) String() string { return fmt.Sprintf("(%d,%d)", h.Column(), h.Row()) }

// Direction is one of the six ways out of a hex, clockwise from north (toward row 0).
type Direction uint8

// Directions is the number of directions.
const Directions = 6

// String returns "n", "ne", "se", "s", "sw" or "nw". The attacked basket lies east.
func (d Direction) String() string {
	return [Directions]string{"n", "ne", "se", "s", "sw", "nw"}[d]
}

// Set is a set of hexes.
type Set struct{ low, high uint64 }

// Has reports whether h is in the set.
func (s Set) Has(h Hex) bool {
	single := &singles[h]
	return s.low&single.low|s.high&single.high != 0
}

// With returns the set with h added.
func (s Set) With(h Hex) Set { return Set{s.low | singles[h].low, s.high | singles[h].high} }

// Union returns the hexes that are in either set.
func (s Set) Union(other Set) Set { return Set{s.low | other.low, s.high | other.high} }

// Meets reports whether two sets share a hex.
func (s Set) Meets(other Set) bool { return s.low&other.low|s.high&other.high != 0 }

// Without returns the set with h taken out.
func (s Set) Without(h Hex) Set { return Set{s.low &^ singles[h].low, s.high &^ singles[h].high} }
