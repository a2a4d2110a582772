package yamlfile

// read leaves the reader out of the npm package, which has no disk and must stay small.
func (r *sheetReader) read(file string, _ []byte) ([]*node, error) {
	return nil, errorAt(file, 0, `WebAssembly reads no spreadsheet; give the whole ruleset, as "halfcourt rules show FILE" prints it`)
}
