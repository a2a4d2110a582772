package yamlfile

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

// plainText turns a file as it was saved into UTF-8 that the YAML parser takes, line for line.
func plainText(file string, data []byte) ([]byte, error) {
	data = textfile.UTF8(data)
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	// Text pasted from a web page has no-break spaces, which YAML does not take for spaces.
	data = bytes.ReplaceAll(data, []byte("\u00a0"), []byte(" "))
	if json.Valid(data) {
		data = jsonAsYAML(data)
	}
	line := 1
	for rest := data; len(rest) > 0; {
		r, size := utf8.DecodeRune(rest)
		switch {
		case r == '\n':
			line++
		case r == utf8.RuneError && size == 1:
			return nil, errorAt(file, line, "not UTF-8 or UTF-16 text; save the file as UTF-8")
		case r != '\t' && unicode.IsControl(r):
			return nil, errorAt(file, line, "holds the control character %U; remove it, or save the file as UTF-8 text", r)
		}
		rest = rest[size:]
	}
	return data, nil
}

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// jsonAsYAML rewrites the parts of valid JSON that are not YAML: tabs, and escapes such as surrogate pairs.
func jsonAsYAML(data []byte) []byte {
	data = bytes.ReplaceAll(data, []byte("\t"), []byte(" "))
	return jsonString.ReplaceAllFunc(data, func(quoted []byte) []byte {
		var text string
		_ = json.Unmarshal(quoted, &text) // The whole document is valid.
		return strconv.AppendQuote(nil, text)
	})
}
