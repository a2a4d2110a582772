// Package export writes a bot for other frontends: as a bundle with an ONNX model, or as a static site.
package export

import (
	"cmp"
	"context"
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
type kind struct {
	name, marker string
	newest       int
}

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
	if found := k.labelIn(dir); found.Format == k.label().Format && found.Version <= k.newest {
		return nil
	} else if found.Format == k.label().Format {
		return badinput.Errorf("%s is a %s of version %d, which this Halfcourt does not write; name a new folder", dir, k.name, found.Version)
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") && !holdsOnlyUnfinished(filepath.Join(dir, entry.Name())) {
			return badinput.Errorf("%s holds %s and is not a Halfcourt %s; name a new or empty folder", dir, entry.Name(), k.name)
		}
	}
	return nil
}

// holdsOnlyUnfinished recognizes a subfolder that a killed export left behind.
func holdsOnlyUnfinished(dir string) (found bool) {
	err := filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if found, _ = filepath.Match(safefile.TempPattern, entry.Name()); !found { // The pattern is well formed.
			return fs.ErrExist
		}
		return nil
	})
	return found && err == nil
}

// checkWritable refuses, before any work, an earlier export that has a read-only file among those named.
func (k kind) checkWritable(dir string, names ...string) error {
	for _, name := range append(names, k.marker) {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if _, err := os.Stat(path); err == nil {
			if err := safefile.Check(path); err != nil {
				return err
			}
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

// write returns the names that it wrote. If it fails or is interrupted, the folder holds what it held before.
// The marker takes its place first, so that an export that is killed among the renames can be run again.
func (k kind) write(ctx context.Context, dir string, marker any, files []file) (names []string, err error) {
	text, err := json.MarshalIndent(marker, "", "  ")
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	var made []string
	defer func() {
		for i := len(made) - 1; i >= 0 && err != nil; i-- {
			_ = os.Remove(made[i]) // It takes only an empty folder.
		}
	}()
	var all []safefile.File
	for _, f := range append([]file{{k.marker, append(text, '\n')}}, files...) {
		path := filepath.Join(dir, filepath.FromSlash(f.name))
		made = append(made, missingFolders(filepath.Dir(path))...)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return nil, badinput.Errorf("cannot make folder %s: %w", filepath.Dir(path), errors.Unwrap(err))
		}
		all, names = append(all, safefile.File{Path: path, Data: f.data}), append(names, f.name)
	}
	if err := safefile.WriteAll(all...); err != nil {
		return nil, err
	}
	return names, nil
}

// missingFolders lists those that making a folder would make, outermost first.
func missingFolders(dir string) []string {
	if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return nil
	}
	return append(missingFolders(filepath.Dir(dir)), dir)
}
