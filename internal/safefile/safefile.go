// Package safefile reads files up to a limit, and writes them so that a crash leaves the old content or the new.
package safefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// TempPattern matches the names of unfinished files, which only a killed process leaves behind.
const TempPattern = ".unfinished-*"

// Write replaces the file at path with data, through a synced temporary file in the same folder.
func Write(path string, data []byte) error {
	if err := replace(path, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

func replace(path string, data []byte) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return badinput.Errorf("it is not a regular file")
	}
	dir := filepath.Dir(path)
	temp, err := os.CreateTemp(dir, TempPattern)
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if _, err = temp.Write(data); err == nil {
		err = errors.Join(temp.Chmod(0o644), temp.Sync())
	}
	if closeErr := temp.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	if err := os.Rename(temp.Name(), path); err != nil {
		return err
	}
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // Windows cannot sync a folder.
		_ = folder.Close()
	}
	return nil
}

// Read returns the content of a file of at most limit bytes. Its errors are bad input and name the path.
func Read(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, badinput.Errorf("cannot read %s: %w", path, cause(err))
	}
	defer file.Close()
	tooLarge := badinput.Errorf("%s is larger than the limit of %d KiB", path, limit>>10)
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > limit {
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, badinput.Errorf("cannot read %s: %w", path, cause(err))
	}
	if int64(len(data)) > limit {
		return nil, tooLarge
	}
	return data, nil
}

// cause drops the operation and path from a system error, since our messages name the path themselves.
func cause(err error) error {
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		return pathErr.Err
	}
	return err
}
