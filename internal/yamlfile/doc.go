// Package yamlfile is the strict reader, and the writer, of every YAML or JSON file that people edit.
//
// It forgives how a file was saved or spelled (encoding, line ends, letter case, quoted numbers) and
// refuses whatever it does not understand. Every error is bad input and one line long:
// "file:line: key.path: cause; fix". For a value from a spreadsheet, its row and column stand in place of the line.
package yamlfile

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// Doc is a file's values, laid over those of the files that it extends.
type Doc struct {
	// Base, if set, is the built-in that the error for a missing key advises extending.
	Base string

	name string
	root *node
	// layers holds each file as it was written: the one asked for, then its ancestors.
	layers []*node
	// extendable tells whether "extends" is a valid key.
	extendable bool
	onDisk     bool
}

// OnDisk reports whether the file was read from the disk, so that paths in it mean something.
func (d *Doc) OnDisk() bool { return d.onDisk }

// Name returns the name of the built-in, or of the file without its folder and extension.
func (d *Doc) Name() string {
	base := path.Base(strings.ReplaceAll(d.name, `\`, "/"))
	return strings.TrimSuffix(base, path.Ext(base))
}

// Owns reports whether the file itself, rather than one that it extends, sets a top-level key.
func (d *Doc) Owns(key string) bool {
	value := d.layers[0].child(key)
	return value != nil && value.kind != nullKind
}

// CheckVersion refuses a "version" above newest, in the file or in any that it extends. A missing one is 0.
// Call it before Decode, so that a newer file is not blamed for its new keys.
func (d *Doc) CheckVersion(newest int) error {
	for _, layer := range d.layers {
		written := layer.child("version")
		if written == nil || written.kind == nullKind {
			continue
		}
		value := Value{doc: d, node: written, path: []string{"version"}}
		var version uint32
		if err := value.Decode(&version); err != nil {
			return err
		}
		if int64(version) > int64(newest) {
			return value.Errorf("version %d is newer than this program, which reads up to version %d; upgrade halfcourt", version, newest)
		}
	}
	return nil
}

// Errorf reports a mistake at a path of keys and list indexes (from "0"), with the file and line
// that hold the value. If the path leads to nothing, they are those of the last part that exists.
func (d *Doc) Errorf(keyPath []string, format string, args ...any) error {
	return d.at(keyPath).errorf(keyPath, format, args...)
}

// Dir returns the folder of the file that holds the value at a path of keys, which may be a file that is extended.
func (d *Doc) Dir(keyPath ...string) string { return filepath.Dir(d.at(keyPath).file) }

func (d *Doc) at(keyPath []string) *node {
	at := d.root
	for _, key := range keyPath {
		next := at.child(key)
		if next == nil {
			break
		}
		at = next
	}
	return at
}

type kind uint8

const (
	nullKind kind = iota
	scalarKind
	listKind
	mapKind
)

// node is a value with its aliases expanded. A null with no text was left blank.
type node struct {
	kind kind
	file string
	line int
	// cell, if set, is where a spreadsheet holds the value.
	cell *cell
	text string
	// key is the node's name in its map.
	key      string
	children []*node
	// byKey, if set, finds a map's children by their folded keys.
	byKey map[string]*node
	// removes marks a null that took away an inherited value.
	removes bool
	// maybeFraction is this item and the next with the comma between them, if that may be a decimal comma.
	maybeFraction string
}

func (n *node) blank() bool { return n.kind == nullKind && n.text == "" }

func (n *node) child(key string) *node {
	if n.kind == listKind {
		if index, err := strconv.Atoi(key); err == nil && index >= 0 && index < len(n.children) {
			return n.children[index]
		}
		return nil
	}
	folded := suggest.Fold(key)
	if n.byKey != nil {
		return n.byKey[folded]
	}
	for _, child := range n.children {
		if suggest.Fold(child.key) == folded {
			return child
		}
	}
	return nil
}

func (n *node) describe() string {
	switch n.kind {
	case listKind:
		return "a list"
	case mapKind:
		return "a map of keys"
	case nullKind:
		return "nothing"
	}
	return strconv.Quote(shorten(n.text))
}

func (n *node) place(keyPath []string) string {
	switch {
	case n.cell != nil:
		return n.cell.place(keyPath)
	case n.line > 0:
		return fmt.Sprintf("%s:%d", n.file, n.line)
	}
	return n.file
}

func (n *node) errorf(keyPath []string, format string, args ...any) error {
	message := n.place(keyPath) + ": "
	if len(keyPath) > 0 {
		keys := make([]string, len(keyPath))
		for i, key := range keyPath {
			keys[i] = shorten(key)
		}
		message += strings.Join(keys, ".") + ": "
	}
	return badinput.Errorf("%s", escape(message+fmt.Sprintf(format, args...)))
}

func extend(keyPath []string, key string) []string { return append(slices.Clip(keyPath), key) }

func shorten(text string) string {
	const longest = 60
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "..."
	}
	return text
}

// escape keeps a message on one line, and a file's control characters away from the terminal.
func escape(message string) string {
	var out strings.Builder
	for _, r := range message {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}
