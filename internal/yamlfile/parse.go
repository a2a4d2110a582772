package yamlfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// The limits of one file. Values and their text are counted with aliases expanded.
const (
	maxBytes   = 1 << 20
	maxNesting = 32
	maxValues  = 100_000
	maxText    = 2 * maxBytes
)

// Parse reads one YAML or JSON document, whose top level is a map or empty. Errors call it name.
// To Parse, "extends" is a key like any other; see [Load] and [ParseExtending].
func Parse(name string, data []byte) (*Doc, error) {
	root, err := parse(name, data)
	if err != nil {
		return nil, err
	}
	return &Doc{name: name, root: root, layers: []*node{root}}, nil
}

func parse(file string, data []byte) (*node, error) {
	if len(data) > maxBytes {
		return nil, errorAt(file, 0, "larger than the limit of %d KiB; check that it is the right file", maxBytes>>10)
	}
	text, err := plainText(file, data)
	if err != nil {
		return nil, err
	}
	root := &node{kind: mapKind, file: file, line: 1}
	found := false
	builder := treeBuilder{file: file, json: json.Valid(text)}
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return nil, syntaxError(file, text, err)
		}
		top, err := builder.build(document.Content[0], nil, 0)
		switch {
		case err != nil:
			return nil, err
		case top.blank():
			continue
		case found:
			return nil, errorAt(file, document.Line, `a second document starts here; remove the "---" or split the file`)
		case top.kind != mapKind:
			return nil, top.errorf(nil, `found %s at the top level; write "key: value" lines`, top.describe())
		}
		root, found = top, true
	}
}

func errorAt(file string, line int, format string, args ...any) error {
	return (&node{file: file, line: line}).errorf(nil, format, args...)
}

var (
	yamlMessage = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)$`)
	// foreignLine matches a Markdown fence, or a comment as JavaScript has them.
	foreignLine = regexp.MustCompile("(?m)^[ \t]*(```|//|/\\*)")
)

func syntaxError(file string, text []byte, err error) error {
	if found := foreignLine.FindSubmatchIndex(text); found != nil {
		line := 1 + bytes.Count(text[:found[0]], []byte("\n"))
		return errorAt(file, line, "not valid YAML or JSON: the line starts with %s; remove it, or start a comment with #", text[found[2]:found[3]])
	}
	parts := yamlMessage.FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(parts[1])
	line = max(line, 1) // The parser names no line for the first.
	cause, fix := shorten(parts[2]), "check the indentation, brackets, commas and quotes from here on"
	switch {
	case strings.Contains(cause, "tab character"), strings.Contains(cause, "cannot start any token"):
		fix = "indent with spaces, not tabs, and quote text that starts with a symbol"
	case strings.Contains(cause, "mapping values are not allowed"):
		fix = "check the indentation, put a space after each key's colon, and quote text that holds a colon"
	case strings.Contains(cause, "unknown anchor"):
		line, fix = 0, "define it with & before its first use, or quote text that starts with *"
	case strings.Contains(cause, "max depth"):
		return errorAt(file, line, tooDeep, maxNesting)
	}
	return errorAt(file, line, "not valid YAML or JSON: %s; %s", cause, fix)
}

const tooDeep = "nested deeper than the limit of %d levels; flatten it, and let no alias refer to itself"

// treeBuilder copies a YAML tree into nodes, expanding aliases within the limits.
type treeBuilder struct {
	file         string
	cell         *cell
	json         bool
	values, text int
}

func (b *treeBuilder) build(source *yaml.Node, keyPath []string, depth int) (*node, error) {
	if source.Kind == yaml.AliasNode {
		source = source.Alias
	}
	n := &node{file: b.file, line: source.Line, cell: b.cell}
	b.values++
	b.text += len(source.Value)
	if depth > maxNesting {
		return nil, n.errorf(nil, tooDeep, maxNesting)
	}
	if b.values > maxValues || b.text > maxText {
		return nil, n.errorf(nil, "over the limit of %d values or %d KiB once aliases are expanded; use fewer", maxValues, maxText>>10)
	}
	switch source.Kind {
	case yaml.MappingNode:
		n.kind = mapKind
		return n, b.fillMap(n, source, keyPath, depth)
	case yaml.SequenceNode:
		n.kind = listKind
		for i, item := range source.Content {
			child, err := b.build(item, extend(keyPath, strconv.Itoa(i)), depth+1)
			if err != nil {
				return nil, err
			}
			n.children = append(n.children, child)
		}
		return n, b.checkCommas(n, source.Content, keyPath)
	default:
		n.text = strings.TrimSpace(source.Value)
		if source.Tag != "!!null" {
			n.kind = scalarKind
		}
	}
	return n, nil
}

func (b *treeBuilder) fillMap(n *node, source *yaml.Node, keyPath []string, depth int) error {
	seen := map[string]*node{}
	n.byKey = seen
	var borrowed []*node
	for i := 0; i < len(source.Content); i += 2 {
		key, err := b.build(source.Content[i], keyPath, depth+1)
		if err != nil {
			return err
		}
		if key.kind == listKind || key.kind == mapKind {
			return key.errorf(keyPath, "found %s as a key; write a name", key.describe())
		}
		childPath := extend(keyPath, key.text)
		child, err := b.build(source.Content[i+1], childPath, depth+1)
		if err != nil {
			return err
		}
		if i+2 < len(source.Content) {
			if number := splitNumber(source.Content[i+1], source.Content[i+2], source.Content[i+3]); number != "" {
				return key.errorf(childPath, "%q is ambiguous; write the number with no comma in it, as in 1024 or 0.5", shorten(number))
			}
		}
		if source.Content[i].Tag == "!!merge" {
			maps := []*node{child}
			if child.kind == listKind {
				maps = child.children
			}
			for _, other := range maps {
				if other.kind != mapKind {
					return key.errorf(childPath, "found %s; write the alias of a map, such as *name", other.describe())
				}
				borrowed = append(borrowed, other.children...)
			}
			continue
		}
		child.key, child.line = key.text, key.line
		folded := suggest.Fold(key.text)
		if first := seen[folded]; first != nil && b.cell != nil {
			return key.errorf(childPath, "the cell has this key twice; keep one, or put each item of a list in {braces}")
		} else if first != nil {
			return key.errorf(childPath, "repeats %q of line %d; keep one of them (case, spaces and hyphens do not tell keys apart)", shorten(first.key), first.line)
		}
		seen[folded] = child
		n.children = append(n.children, child)
	}
	for _, child := range borrowed {
		if folded := suggest.Fold(child.key); seen[folded] == nil {
			seen[folded] = child
			n.children = append(n.children, child)
		}
	}
	return nil
}
