package yamlfile

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

const nameKey = "name"

// row is a row of a sheet that is not empty. Its number is the one that a spreadsheet shows.
type row struct {
	number int
	cells  []string
}

// table is a sheet's file and header.
type table struct {
	file   string
	header row
}

// cell is the place of a value in a sheet. Its column counts from 0.
type cell struct {
	table       *table
	row, column int
}

func (c cell) String() string {
	letters := ""
	for n := c.column + 1; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	place := fmt.Sprintf("%s, row %d, column %s", c.table.file, c.row, letters)
	if header := c.table.header.cells; c.column < len(header) && header[c.column] != "" {
		place += " (" + shorten(header[c.column]) + ")"
	}
	return place
}

// place goes by the key of an entry that a path leads to, since a key that is missing has no value to stand for it.
func (c cell) place(keyPath []string) string {
	const depth = 2 // The section and the name come first.
	if header := c.table.header.cells; len(keyPath) > depth && suggest.Fold(header[c.column]) == nameKey {
		if c.column = suggest.Index(keyPath[depth], header); c.column < 0 {
			return fmt.Sprintf("%s, row %d, which has no column %q", c.table.file, c.row, shorten(keyPath[depth]))
		}
	}
	return c.String()
}
