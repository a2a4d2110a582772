// Package webui is the browser's side of play and replay: plain files, with no build step and no outside request.
//
// The files do all their input and output through backend.js, whose interface is in types.js.
// They link to each other by relative addresses, and index.html holds their Content-Security-Policy.
package webui

import (
	"embed"
	"io/fs"
)

//go:embed static
var embedded embed.FS

// Files returns the page, with index.html at the top.
func Files() fs.FS {
	files, _ := fs.Sub(embedded, "static") // The name is a valid one.
	return files
}
