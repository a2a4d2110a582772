//go:build !wasm

package yamlfile

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

var (
	separatorLine = regexp.MustCompile(`^(?i)"?sep=([,;|\t])"?[,;\t ]*\n`)
	sheetSpaces   = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ")
)

// sheetText returns a sheet's text, and the separators that it may have.
func sheetText(file string, data []byte) (text, separators string, err error) {
	text = sheetSpaces.Replace(string(norm.NFC.Bytes(textfile.UTF8(data)))) // A Mac may save an accent apart from its letter.
	if strings.Contains(text, "\x00") {
		return "", "", errorAt(file, 0, "not UTF-8 or UTF-16 text; save the sheet as CSV UTF-8")
	}
	if found := separatorLine.FindStringSubmatch(text); found != nil {
		return text[len(found[0]):], found[1], nil
	}
	return text, ",;\t|", nil
}

func newCSV(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

// rowsOf yields each row with its cells trimmed. With an error, the cells are those before the broken one.
func rowsOf(text string, separator rune) iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		reader := newCSV(text, separator)
		for number := 1; ; number++ {
			start := reader.InputOffset()
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			written := text[start:reader.InputOffset()]
			number += len(written) - len(strings.TrimLeft(written, "\n")) // The reader skips blank lines.
			if errors.Is(err, csv.ErrBareQuote) {
				// Google Sheets does not escape quotes between tabs. Only this row is forgiven, so that no open quote swallows others.
				lazy := newCSV(written, separator)
				lazy.LazyQuotes = true
				cells, err = lazy.Read()
			}
			for i, cell := range cells {
				cells[i] = strings.TrimSpace(cell)
			}
			if (err != nil || slices.ContainsFunc(cells, func(cell string) bool { return cell != "" })) && !yield(row{number, cells}, err) {
				return
			}
		}
	}
}
