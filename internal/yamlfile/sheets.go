package yamlfile

import (
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

// The limits of the sheets that fill one section. Their values count against maxValues too.
const (
	maxSheets     = 256
	maxSheetBytes = 4 << 20
	maxSheetRows  = 10_000
)

// Section is a top-level [Map] that a file may fill from spreadsheets, by giving a path or a list of paths in its place.
type Section struct {
	key string
	// columns holds the keys of an entry.
	columns []field
	entry   reflect.Type
}

// Sections returns those with some keys in the struct that a file is decoded into. Each must be a Map of structs.
func Sections[Form any](keys ...string) (sections []Section) {
	for _, f := range fieldsOf(reflect.TypeFor[Form]()) {
		if slices.Contains(keys, f.key) {
			value, _ := f.Type.Elem().FieldByName("Value")
			sections = append(sections, Section{f.key, fieldsOf(value.Type), value.Type})
		}
	}
	return sections
}

func isPath(n *node) bool {
	return n.kind == scalarKind && filepath.Ext(n.text) != "" && parseNumber(n.text) == nil
}

// fill replaces the paths under a section's key with the map that their rows stand for. A list may also hold written maps.
func (s Section) fill(layer *node, from source) error {
	value := layer.child(s.key)
	if value == nil {
		return nil
	}
	parts := []*node{value}
	if value.kind == listKind {
		parts = value.children
	}
	if !slices.ContainsFunc(parts, isPath) {
		return nil
	}
	if len(parts) > maxSheets {
		return value.errorf([]string{s.key}, "found %d files, and the limit is %d; join some of them", len(parts), maxSheets)
	}
	filled := node{kind: mapKind, file: value.file, line: value.line, key: value.key, byKey: map[string]*node{}}
	reader := sheetReader{Section: s}
	for i, part := range parts {
		entries := part.children
		if isPath(part) {
			var err error
			if entries, err = reader.open(part, from); err != nil {
				return err
			}
		} else if part.kind != mapKind {
			return part.errorf([]string{s.key, strconv.Itoa(i)}, `found %s; write the path of a CSV file, or "name: value" pairs`, part.describe())
		}
		for _, entry := range entries {
			folded := suggest.Fold(entry.key)
			if first := filled.byKey[folded]; first != nil {
				return entry.errorf([]string{s.key, entry.key}, "repeats %q of %s; keep one of them (case, spaces and hyphens do not tell names apart)",
					shorten(first.key), first.place(nil))
			}
			filled.byKey[folded] = entry
			filled.children = append(filled.children, entry)
		}
	}
	*value = filled
	return nil
}

// sheetReader reads the sheets of one section, within limits that they share.
type sheetReader struct {
	Section
	builder     treeBuilder
	bytes, rows int
}

// open returns the entries of the sheet that a value of a file names.
func (r *sheetReader) open(named *node, from source) ([]*node, error) {
	keyPath := []string{r.key}
	if from.info == nil {
		return nil, named.errorf(keyPath, "%s names a file, and none can be read here; load the ruleset by its path, or give the whole of it, as \"halfcourt rules show FILE\" prints it", named.describe())
	}
	path := userpath.Expand(strings.ReplaceAll(named.text, `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(from.name), path)
	}
	if slices.Contains([]string{".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".gsheet"}, strings.ToLower(filepath.Ext(path))) {
		return nil, named.errorf(keyPath, "%s is a workbook; save the sheet as CSV UTF-8, and name that file", named.describe())
	}
	data, err := safefile.Read(path, maxSheetBytes)
	if err != nil {
		return nil, named.errorf(keyPath, "%v", err)
	}
	if r.bytes += len(data); r.bytes > maxSheetBytes {
		return nil, named.errorf(keyPath, "the files are larger than the limit of %d KiB in all; remove what is not needed", maxSheetBytes>>10)
	}
	return r.read(path, data)
}
