package yamlfile

// Flags reads a list of words, and returns a bit for the place of each. Its error calls an item what.
func (v Value) Flags(what string, words []string) (set uint, err error) {
	var items []Value
	if err := v.Decode(&items); err != nil {
		return 0, err
	}
	for _, item := range items {
		place, err := item.Choice(what, words)
		if err != nil {
			return 0, err
		}
		set |= 1 << place
	}
	return set, nil
}
