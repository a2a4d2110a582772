package yamlfile

import (
	"fmt"
	"reflect"

	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// Keys returns the keys of a map as they are written, those of nulls included.
func (v Value) Keys() (keys []string) {
	for i := 0; v.IsMap() && i < len(v.node.children); i++ {
		keys = append(keys, v.node.children[i].key)
	}
	return keys
}

// List is a list that may be written as its only item.
type List[T any] []T

// UnmarshalFile replaces the List with the value's items.
func (l *List[T]) UnmarshalFile(v Value) error {
	if v.node.kind == listKind {
		return v.Decode((*[]T)(l))
	}
	*l = make(List[T], 1)
	return v.Decode(&(*l)[0])
}

// Part splits a map into the keys among some, and the others.
func (v Value) Part(keys []string) (among, others Value) {
	if !v.IsMap() {
		return v, v
	}
	among, others = v, v
	among.node, others.node = new(*v.node), new(*v.node)
	among.node.children, others.node.children = nil, nil
	for _, child := range v.node.children {
		part := others.node
		if suggest.Index(child.key, keys) >= 0 {
			part = among.node
		}
		part.children = append(part.children, child)
	}
	return among, others
}

// Each visits the values of a map, with the place of each key among the known ones. It skips nulls.
func (v Value) Each(known []string, visit func(key int, value Value) error) error {
	if !v.IsMap() && !v.node.blank() {
		return v.mismatch(`"key: value" pairs, such as {` + known[0] + `: ...}`)
	}
	for _, child := range v.node.children {
		key := suggest.Index(child.key, known)
		if key < 0 {
			return v.unknownKey(child, known)
		}
		if child.kind != nullKind || child.blank() {
			if err := visit(key, v.at(known[key], child)); err != nil {
				return err
			}
		}
	}
	return nil
}

// Refuse reports the first key of a map, or the word itself, that is among some likely slips, with the fix for it.
func (v Value) Refuse(fixes map[string]string) error {
	if fix := fixes[suggest.Fold(v.node.text)]; fix != "" && v.node.kind == scalarKind {
		return v.Errorf("found %s; %s", v.node.describe(), fix)
	}
	for _, child := range v.node.children {
		if fix := fixes[suggest.Fold(child.key)]; fix != "" {
			return v.at(child.key, child).Errorf("unknown key; %s", fix)
		}
	}
	return nil
}

// Within returns the value with the bounds that a range tag would give it.
func (v Value) Within(low, high int) Value {
	v.tag = reflect.StructTag(fmt.Sprintf(`range:"%d,%d"`, low, high))
	return v
}

// Pairs returns the keys and values that Format writes for a struct.
func Pairs(value any) (pairs Map[any]) {
	entries, _ := entriesOf(resolve(reflect.ValueOf(value)))
	for _, entry := range entries {
		pairs = append(pairs, Entry[any]{entry.key, entry.value.Interface()})
	}
	return pairs
}
