//go:build !wasm

package yamlfile

import (
	"errors"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

const (
	// maxCellBytes bounds a cell that holds YAML.
	maxCellBytes = 16 << 10
	// cellDepth is the nesting of a cell's value in the file that it stands for.
	cellDepth = 3
)

var (
	// textKeys stay plain text, whatever type reads them.
	textKeys = []string{"text", "picture"}

	commaWhole   = regexp.MustCompile(`^([-+\x{2212}]?\d+),(00?|0{4,})$`)
	curlySingles = regexp.MustCompile(`(^|[\s,:\[{])[‘‚]([^\n]*?)[’‘]($|[\s,:\]}])`)
	curlyDoubles = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`)
	longDash     = regexp.MustCompile(`(?m)(^ *|[:,\[] *)[–—−]([ \d])`)
	blockLine    = regexp.MustCompile(`(?m)^ *- |: *\n`)
)

// asTyped undoes what spreadsheets do to typing: the apostrophe that keeps a cell from being a formula, curly quotes and long dashes.
func asTyped(text string) string {
	text = curlySingles.ReplaceAllString(curlyDoubles.Replace(text), "$1'$2'$3")
	if rest, found := strings.CutPrefix(text, "'"); found && strings.Count(text, "'")%2 == 1 {
		text = rest
	}
	return longDash.ReplaceAllString(strings.TrimLeft(text, "‘’"), "$1-$2")
}

// valueOf reads a cell as the type of its column's key asks.
func (r *sheetReader) valueOf(at cell, text string, column field, keyPath []string) (*node, error) {
	r.builder.file, r.builder.cell = at.table.file, &at
	t := column.Type
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	ownForm := reflect.PointerTo(t).Implements(reflect.TypeFor[Unmarshaler]())
	isList := !ownForm && (t.Kind() == reflect.Slice || t.Kind() == reflect.Array)
	scalar := &yaml.Node{Kind: yaml.ScalarNode, Value: text}
	if slices.Contains(textKeys, column.key) || !ownForm && t.Kind() == reflect.String && column.Tag.Get("oneof") == "" {
		return r.builder.build(scalar, keyPath, cellDepth)
	}
	if len(text) > maxCellBytes {
		return nil, at.errorf("longer than the limit of %d KiB; shorten it", maxCellBytes>>10)
	}
	text = asTyped(text)
	if strings.EqualFold(text, "null") {
		scalar.Tag = "!!null"
	}
	if scalar.Tag != "" || !ownForm && !isList && t.Kind() != reflect.Struct {
		scalar.Value = commaWhole.ReplaceAllString(text, "$1")
		return r.builder.build(scalar, keyPath, cellDepth)
	}

	items, err := itemsOf(text)
	if err != nil {
		return nil, at.node().errorf(keyPath, "not valid YAML: %s; check the brackets, commas and quotes", shorten(yamlMessage.FindStringSubmatch(err.Error())[2]))
	}
	list, err := r.builder.build(items, keyPath, cellDepth)
	if err != nil || len(list.children) != 1 {
		return list, err
	}
	only := list.children[0]
	if only.kind != listKind && (isList || ownForm && !r.takes(column.key, only) && r.takes(column.key, list)) {
		return list, nil
	}
	return only, nil
}

// takes reports whether a key accepts a value. A type that reads its own form does not say otherwise whether it wants a list.
func (s Section) takes(key string, value *node) bool {
	return Value{doc: new(Doc), node: value}.CheckAsField(s.entry, key) == nil
}

// itemsOf reads YAML whose outer brackets may be left off, as the list of what commas and line ends separate.
func itemsOf(text string) (*yaml.Node, error) {
	flow := "[" + withCommas(text) + "\n]"
	if blockLine.MatchString(text) && !strings.ContainsAny(text[:1], "[{") {
		block, err := oneDocument(text)
		if err == nil {
			return &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{block}}, nil
		}
		if strings.HasPrefix(text, "- ") {
			return nil, err
		}
	}
	list, err := oneDocument(flow)
	if err != nil {
		return nil, err
	}
	if list.Kind != yaml.SequenceNode {
		return nil, errors.New("a bracket closes that was not opened")
	}
	list.Content = joinPairs(list.Content)
	return list, nil
}

func oneDocument(text string) (*yaml.Node, error) {
	var document, extra yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	if err := decoder.Decode(&document); err != nil {
		return nil, err
	}
	if err := decoder.Decode(&extra); !errors.Is(err, io.EOF) {
		return nil, errors.New("more follows the end of the value")
	}
	return document.Content[0], nil
}

// withCommas puts a comma between two lines, unless they have one or stand inside brackets or quotes.
func withCommas(text string) string {
	var out strings.Builder
	depth, quoted, open := 0, false, false
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" || !quoted && line[0] == '#' {
			continue
		}
		if open && line[0] != ',' {
			out.WriteString("\n,")
		}
		out.WriteString("\n " + line)
		for _, r := range line {
			switch {
			case r == '"':
				quoted = !quoted
			case !quoted && (r == '[' || r == '{'):
				depth++
			case !quoted && (r == ']' || r == '}'):
				depth--
			}
		}
		open = depth == 0 && !quoted && !strings.ContainsAny(line[len(line)-1:], ",:")
	}
	return out.String()
}

// joinPairs makes one map of each run of pairs that have no braces. A line that repeats the map's first key starts another.
func joinPairs(items []*yaml.Node) (joined []*yaml.Node) {
	var run *yaml.Node
	for i, item := range items {
		bare := item.Kind == yaml.MappingNode && len(item.Content) == 2 && item.Line == item.Content[0].Line && item.Column == item.Content[0].Column
		switch {
		case !bare:
			run = nil
		case run == nil, item.Line > items[i-1].Line && suggest.Fold(item.Content[0].Value) == suggest.Fold(run.Content[0].Value):
			run = item
		default:
			run.Content = append(run.Content, item.Content...)
			continue
		}
		joined = append(joined, item)
	}
	return joined
}
