// Package export writes a bot for other frontends: as a bundle with an ONNX model, or as a static site.
package export

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

const (
	formatVersion = 0
	maxMarkerSize = 8 << 20
)

// label starts every JSON file of an export.
type label struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// file is one file of an export. Its name uses slashes.
type file struct {
	name string
	data []byte
}

// kind is a sort of export. Its marker file tells a folder that may be replaced from one that may not.
type kind struct{ name, marker string }

func (k kind) label() label { return label{"halfcourt " + k.name, formatVersion} }

// check accepts a folder that is missing, holds only hidden files such as .git, or is an export of this kind.
func (k kind) check(dir string) error {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return badinput.Errorf("cannot use %s as a folder: %w", dir, errors.Unwrap(err))
	}
	if found := k.labelIn(dir); found == k.label() {
		return nil
	} else if found.Format == k.label().Format {
		return badinput.Errorf("%s is a %s of version %d, which this Halfcourt does not write; name a new folder", dir, k.name, found.Version)
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			return badinput.Errorf("%s holds %s and is not a Halfcourt %s; name a new or empty folder", dir, entry.Name(), k.name)
		}
	}
	return nil
}

// labelIn returns the zero label for a marker that is missing or foreign.
func (k kind) labelIn(dir string) (found label) {
	data, err := safefile.Read(filepath.Join(dir, k.marker), maxMarkerSize)
	if err != nil || json.Unmarshal(textfile.UTF8(data), &found) != nil {
		return label{}
	}
	return found
}

// write returns the names that it wrote. The marker goes first, so that an export that was cut short can be run again.
func (k kind) write(dir string, marker any, files []file) (names []string, err error) {
	text, err := json.MarshalIndent(marker, "", "  ")
	if err != nil {
		return nil, err
	}
	for _, f := range append([]file{{k.marker, append(text, '\n')}}, files...) {
		path := filepath.Join(dir, filepath.FromSlash(f.name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return nil, badinput.Errorf("cannot make folder %s: %w", filepath.Dir(path), errors.Unwrap(err))
		}
		if err := safefile.Write(path, f.data); err != nil {
			return nil, err
		}
		names = append(names, f.name)
	}
	return names, nil
}
