//go:build dist

package export

import (
	"embed"
	"io/fs"
)

// make dist puts the WebAssembly and its JavaScript in this folder, for as long as it builds the command.
//
//go:embed dist
var distFiles embed.FS

func init() { prebuilt, _ = fs.Sub(distFiles, "dist") } // The name is valid.
