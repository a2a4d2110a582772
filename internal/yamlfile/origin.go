package yamlfile

// FileOf returns what errors call the file that gives a top-level key its value: the path of one on the disk.
// It is empty if no file gives the key.
func (d *Doc) FileOf(key string) string {
	if value := d.root.child(key); value != nil {
		return value.file
	}
	return ""
}
