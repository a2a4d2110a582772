package yamlfile

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"regexp"
	"strconv"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// plainText turns a file as it was saved into UTF-8 that the YAML parser takes, line for line.
func plainText(file string, data []byte) ([]byte, error) {
	data = bytes.TrimPrefix(fromUTF16(data), []byte("\ufeff"))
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
			return nil, errorAt(file, line, "holds the control character %U; remove it, or check that this is a text file", r)
		}
		rest = rest[size:]
	}
	return data, nil
}

// fromUTF16 converts text that starts with a UTF-16 byte order mark or ASCII character, and leaves all else alone.
func fromUTF16(data []byte) []byte {
	var order binary.ByteOrder
	switch {
	case len(data) < 2 || len(data)%2 != 0:
		return data
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		order = binary.LittleEndian
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		order = binary.BigEndian
	default:
		return data
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return []byte(string(utf16.Decode(units)))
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
