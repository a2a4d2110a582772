//go:build !wasm

package yamlfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

const (
	// The header is looked for in so many rows that are not empty.
	headerRows = 20
	// maxColumns is that of Excel and LibreOffice.
	maxColumns = 16_384
)

func (c cell) node() *node { return &node{file: c.table.file, cell: &c} }

func (c cell) errorf(format string, args ...any) error { return c.node().errorf(nil, format, args...) }

// checkText refuses what a YAML file may not hold either.
func (c cell) checkText(text string) error {
	if !utf8.ValidString(text) {
		return c.errorf("not UTF-8 or UTF-16 text; save the sheet as CSV UTF-8")
	}
	for _, r := range text {
		if r != '\t' && r != '\n' && unicode.IsControl(r) {
			return c.errorf("holds the control character %U; remove it", r)
		}
	}
	return nil
}

// keys returns the headers that mean something.
func (s Section) keys() []string {
	keys := []string{nameKey}
	for _, column := range s.columns {
		keys = append(keys, column.key)
	}
	return keys
}

// findHeader returns the row, and the separator, that give the most keys. A title may stand above it.
func (s Section) findHeader(text, separators string) (header row, separator rune) {
	keys, most := s.keys(), 0
	for _, candidate := range separators {
		seen := 0
		for r, err := range rowsOf(text, candidate) {
			if seen++; seen > headerRows {
				break
			}
			found := map[int]bool{}
			for _, written := range r.cells[:min(len(r.cells), maxColumns)] {
				if i := slices.Index(keys, suggest.Fold(written)); i >= 0 {
					found[i] = true
				}
			}
			if err == nil && len(found) > most {
				header, separator, most = r, candidate, len(found)
			}
		}
	}
	return header, separator
}

func isNote(header string) bool {
	return strings.HasPrefix(header, "#") || slices.Contains([]string{"notes", "note", "comment", "comments", "remarks"}, suggest.Fold(header))
}

// placesOf returns for each column its place among the keys, or -1.
func (s Section) placesOf(t *table) ([]int, error) {
	keys := s.keys()
	var places []int
	for column, written := range t.header.cells {
		at, place := cell{t, t.header.number, column}, slices.Index(keys, suggest.Fold(written))
		if first := slices.Index(places, place); place >= 0 && first >= 0 {
			return nil, at.errorf("repeats the header of %s; keep one of them", cell{t, at.row, first})
		}
		if place < 0 && written != "" && !isNote(written) {
			return nil, at.errorf("unknown column; %s (a header that starts with # is ignored)", suggest.Fix(written, keys))
		}
		places = append(places, place)
	}
	if !slices.Contains(places, 0) {
		return nil, errorAt(fmt.Sprintf("%s, row %d", t.file, t.header.number), 0, "no column is headed %q; add one", nameKey)
	}
	return places, nil
}

// read returns an entry for each row below the header.
func (r *sheetReader) read(file string, data []byte) (entries []*node, err error) {
	text, separators, err := sheetText(file, data)
	if err != nil {
		return nil, err
	}
	header, separator := r.findHeader(text, separators)
	if header.cells == nil {
		return nil, errorAt(file, 0, "found no header in the first %d rows; start with a row of headers from: %s", headerRows, strings.Join(r.keys(), ", "))
	}
	t := &table{file, header}
	if len(header.cells) > maxColumns {
		return nil, cell{t, header.number, maxColumns}.errorf("over the limit of %d columns; check that it is the right file", maxColumns)
	}
	places, err := r.placesOf(t)
	if err != nil {
		return nil, err
	}
	for row, err := range rowsOf(text, separator) {
		if row.number <= header.number {
			continue
		}
		if err != nil {
			return nil, cell{t, row.number, len(row.cells)}.errorf(`a quote opens the cell and does not close it; put the whole cell in "quotes", and double those inside it`)
		}
		if r.rows++; r.rows > maxSheetRows {
			return nil, cell{t, row.number, 0}.errorf("over the limit of %d rows; use fewer", maxSheetRows)
		}
		entry, err := r.entryOf(t, places, row)
		if err != nil {
			return nil, err
		}
		if entry != nil {
			entries = append(entries, entry)
		}
	}
	return entries, nil
}

// entryOf returns nil for a row that holds only notes.
func (r *sheetReader) entryOf(t *table, places []int, row row) (*node, error) {
	nameCell := cell{t, row.number, slices.Index(places, 0)}
	entry := nameCell.node()
	if entry.kind = mapKind; nameCell.column < len(row.cells) {
		entry.key = row.cells[nameCell.column]
	}
	var filled []cell
	for column, text := range row.cells {
		switch at := (cell{t, row.number, column}); {
		case text == "":
		case column >= len(places) || t.header.cells[column] == "":
			return nil, at.errorf(`found %q under no header; head the column, or put a cell that holds the separator in "quotes"`, shorten(text))
		case places[column] >= 0:
			if err := at.checkText(text); err != nil {
				return nil, err
			}
			if at != nameCell {
				filled = append(filled, at)
			}
		}
	}
	if len(filled) == 0 && (entry.key == "" || strings.HasPrefix(entry.key, "#")) {
		return nil, nil
	}
	if entry.key == "" {
		return nil, nameCell.errorf("the name is empty; write one, or clear the row")
	}
	for _, at := range filled {
		column := r.columns[places[at.column]-1]
		value, err := r.valueOf(at, row.cells[at.column], column, []string{r.key, entry.key, column.key})
		if err != nil {
			return nil, err
		}
		value.key = column.key
		entry.children = append(entry.children, value)
	}
	return entry, nil
}
