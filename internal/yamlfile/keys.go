package yamlfile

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
