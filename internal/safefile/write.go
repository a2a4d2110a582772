package safefile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

// TempPattern matches the names of unfinished files, which only a killed process leaves behind.
const TempPattern = ".unfinished-*"

// File is a path and what it should hold.
type File struct {
	Path string
	Data []byte
}

// Write replaces the file at path with data, through a synced temporary file in the same folder.
// It writes where a symbolic link leads, and refuses a read-only file. A file keeps its mode, and a new one obeys the umask.
func Write(path string, data []byte) error { return WriteAll(File{path, data}) }

// WriteAll is Write for files that belong together. None is replaced until all are on the disk, so a full one changes nothing.
func WriteAll(files ...File) error {
	drafts := make([]draft, len(files))
	for i, file := range files {
		var err error
		if drafts[i], err = newDraft(file); err != nil {
			return cannotWrite(file.Path, err)
		}
		defer os.Remove(drafts[i].temp)
	}
	for i, d := range drafts {
		if err := d.publish(); err != nil {
			return cannotWrite(files[i].Path, err)
		}
	}
	for _, d := range drafts {
		if folder, err := os.Open(filepath.Dir(d.target)); err == nil {
			_ = folder.Sync() // Windows cannot sync a folder.
			_ = folder.Close()
		}
	}
	return nil
}

// Check returns, as bad input, the error that Write would give for any content. It changes nothing.
func Check(path string) error {
	d, err := newDraft(File{Path: path})
	if err == nil {
		err = os.Remove(d.temp)
	}
	if err != nil {
		return badinput.Errorf("%w", cannotWrite(path, err))
	}
	return nil
}

func cannotWrite(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", path, cause(err))
}

// draft is a file's new content, under a temporary name beside it.
type draft struct {
	temp, target string
	data         []byte
}

func newDraft(file File) (draft, error) {
	old, err := replaceable(file.Path)
	if err != nil {
		return draft{}, err
	}
	d := draft{target: userpath.Resolve(file.Path), data: file.Data}
	d.temp = filepath.Join(filepath.Dir(d.target), strings.Replace(TempPattern, "*", rand.Text()[:12], 1))
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	temp, err := os.OpenFile(d.temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return draft{}, err
	}
	if old != nil {
		keepOwner(temp, old)
		_ = temp.Chmod(mode) // It gives back what the umask took. Some file systems have no modes.
	}
	_, err = temp.Write(d.data)
	if err = cmp.Or(err, temp.Sync(), temp.Close()); err != nil {
		_ = os.Remove(d.temp) // The first error says more.
	}
	return d, err
}

// replaceable describes the file that a write would replace, if there is one. A rename alone would ask only for the folder's consent.
func replaceable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && path != "" && !os.IsPathSeparator(path[len(path)-1]):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, badinput.Errorf("it is not a regular file")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close() // Nothing was written.
	}
	if errors.Is(err, fs.ErrPermission) || info.Mode()&0o222 == 0 {
		return nil, badinput.Errorf("it is read-only")
	}
	return info, nil
}
