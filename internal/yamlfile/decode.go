package yamlfile

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// Decode fills the struct that into points to. Fields whose keys are absent or null stay as they are.
//
// It takes booleans, numbers, strings, time.Duration, pointers, slices, arrays (of exactly their
// length), structs, [Map], [Value] and any [Unmarshaler]. A field's key is its name in snake_case.
//
//	yaml:"key"        another key; "-" hides the field
//	yaml:",required"  the key must be there
//	yaml:",complete"  the key must be there, and so must every key under it that is not omitempty
//	also:"key"        a second spelling of the key
//	range:"lo,hi"     the bounds of a number or duration, or of each one in a list or Map; either may be left out
//	oneof:"a,b"       the words that a string may be; it gets the spelling of the tag
func (d *Doc) Decode(into any) error { return Value{doc: d, node: d.root}.Decode(into) }

// Unmarshaler is a type that reads its own form. Its errors should come from the Value's methods.
type Unmarshaler interface {
	UnmarshalFile(Value) error
}

// Value is one value of a file. As a field's type it keeps the value for decoding later.
type Value struct {
	doc  *Doc
	node *node
	path []string
	// tag and complete come from the field that the value is meant for.
	tag      reflect.StructTag
	complete bool
}

// UnmarshalFile keeps the value.
func (v *Value) UnmarshalFile(from Value) error {
	*v = from
	return nil
}

// IsMap reports whether the value is a map of keys.
func (v Value) IsMap() bool { return v.node.kind == mapKind }

// Errorf reports a mistake in the value, with its file, line and key.
func (v Value) Errorf(format string, args ...any) error {
	return v.node.errorf(v.path, format, args...)
}

// Choice returns the place of the value among words, compared with [suggest.Fold]. Its error calls the value what.
func (v Value) Choice(what string, words []string) (int, error) {
	if v.node.kind != scalarKind {
		return 0, v.mismatch("one of: " + strings.Join(words, ", "))
	}
	index := suggest.Index(v.node.text, words)
	if index < 0 {
		return 0, v.Errorf("unknown %s %s; %s", what, v.node.describe(), suggest.Fix(v.node.text, words))
	}
	return index, nil
}

// Decode is [Doc.Decode] for one value.
func (v Value) Decode(into any) error { return v.decode(reflect.ValueOf(into).Elem()) }

// CheckAsField returns what is wrong with the value as the field of a struct that has some key, if there is one.
func (v Value) CheckAsField(of reflect.Type, key string) error {
	for _, f := range fieldsOf(of) {
		if f.key == key {
			v.tag = f.Tag
			return v.decode(reflect.New(f.Type).Elem())
		}
	}
	return nil
}

// Dir returns the folder of the file that holds the value.
func (v Value) Dir() string { return filepath.Dir(v.node.file) }

func (v Value) at(key string, child *node) Value {
	v.node, v.path = child, extend(v.path, key)
	return v
}

func (v Value) mismatch(want string) error {
	return v.Errorf("found %s; write %s", v.node.describe(), want)
}

func (v Value) decode(into reflect.Value) error {
	if hook, ok := reflect.TypeAssert[Unmarshaler](into.Addr()); ok {
		return hook.UnmarshalFile(v)
	}
	switch into.Kind() {
	case reflect.Pointer:
		// Decode into a copy: the old pointer may be shared with the caller's defaults.
		fresh := reflect.New(into.Type().Elem())
		if !into.IsNil() {
			fresh.Elem().Set(into.Elem())
		}
		into.Set(fresh)
		return v.decode(fresh.Elem())
	case reflect.Struct:
		return v.decodeStruct(into)
	case reflect.Slice, reflect.Array:
		return v.decodeList(into)
	}
	return v.decodeScalar(into)
}

func (v Value) decodeList(into reflect.Value) error {
	items := v.node.children
	switch {
	case v.node.kind != listKind:
		return v.mismatch("a list in [square brackets]")
	case into.Kind() == reflect.Slice:
		into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	case into.Len() != len(items):
		return v.Errorf("the list has a length of %d; write exactly %d values", len(items), into.Len())
	}
	for i, item := range items {
		if err := v.at(strconv.Itoa(i), item).decode(into.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func (v Value) decodeStruct(into reflect.Value) error {
	fields := fieldsOf(into.Type())
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	if !v.IsMap() && !v.node.blank() {
		return v.mismatch(`"key: value" pairs, with keys from: ` + strings.Join(keys, ", "))
	}
	for _, child := range v.node.children {
		i := suggest.Index(child.key, keys)
		if i < 0 {
			if i = slices.IndexFunc(fields, func(f field) bool { return f.isAlso(child.key) }); i < 0 {
				return v.unknownKey(child, keys)
			}
			if v.node.child(keys[i]) != nil {
				return v.at(child.key, child).Errorf("is the same key as %s; keep one of them", keys[i])
			}
		}
		if child.kind == nullKind && !child.blank() {
			continue
		}
		value := v.at(keys[i], child)
		value.tag, value.complete = fields[i].Tag, v.complete || fields[i].has("complete")
		if err := value.decode(into.FieldByIndex(fields[i].Index)); err != nil {
			return err
		}
	}
	for _, f := range fields {
		if v.complete && !f.has("omitempty") || f.has("required") || f.has("complete") {
			if err := v.require(f.key); err != nil {
				return err
			}
		}
	}
	return nil
}

func (v Value) unknownKey(child *node, keys []string) error {
	if v.node == v.doc.root && v.doc.extendable {
		keys = append(keys, extendsKey)
	}
	fix := suggest.Fix(child.key, keys)
	if key, _, joined := strings.Cut(child.key, ":"); joined && suggest.Index(key, keys) >= 0 {
		fix = "put a space after the colon"
	}
	return v.at(child.key, child).Errorf("unknown key; %s", fix)
}

func (v Value) require(key string) error {
	switch child := v.node.child(key); {
	case child == nil:
		fix := "add it"
		if v.doc.Base != "" && len(v.doc.layers) == 1 {
			fix += fmt.Sprintf(`, or start the file with "extends: %s"`, v.doc.Base)
		}
		return v.at(key, v.node).Errorf("missing; %s", fix)
	case child.kind == nullKind && !child.blank():
		return v.at(key, child).Errorf("cannot be null; give it a value")
	}
	return nil
}

// Map is a map whose keys are the user's own names, in the order and spelling of the file.
type Map[T any] []Entry[T]

// Entry is one name of a Map and its value.
type Entry[T any] struct {
	Name  string
	Value T
}

// Names returns the names in order.
func (m Map[T]) Names() []string {
	names := make([]string, len(m))
	for i, entry := range m {
		names[i] = entry.Name
	}
	return names
}

// UnmarshalFile replaces the Map with the value's entries.
func (m *Map[T]) UnmarshalFile(v Value) error {
	if !v.IsMap() && !v.node.blank() {
		return v.mismatch(`"name: value" pairs`)
	}
	*m = nil
	for _, child := range v.node.children {
		value := v.at(child.key, child)
		if child.kind == nullKind && !child.blank() {
			if child.removes {
				continue
			}
			if len(*m) == 0 {
				return value.Errorf("nothing of this name is inherited, so null removes nothing; give it a value")
			}
			return value.Errorf("nothing of this name is inherited, so null removes nothing; %s", suggest.Fix(child.key, m.Names()))
		}
		entry := Entry[T]{Name: child.key}
		if err := value.Decode(&entry.Value); err != nil {
			return err
		}
		*m = append(*m, entry)
	}
	return nil
}
