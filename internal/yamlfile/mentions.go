package yamlfile

// Mentions counts the files, of the one asked for and those that it extends, that give a path of keys a value.
// It returns 0 if the value is gone by the end.
func (d *Doc) Mentions(keyPath ...string) (count int) {
	given := func(at *node) bool {
		for _, key := range keyPath {
			if at = at.child(key); at == nil {
				return false
			}
		}
		return at.kind != nullKind
	}
	for _, layer := range d.layers {
		if given(layer) && given(d.root) {
			count++
		}
	}
	return count
}
