// Package safefile reads files up to a limit, and writes them so that a crash leaves the old content or the new.
package safefile

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
)

// waiting ends with StopWaiting.
var waiting, stopWaiting = context.WithCancel(context.Background())

// StopWaiting makes every Read of a pipe or a terminal fail from now on, also one that is under way.
// It is for a process that has been told to end.
func StopWaiting() { stopWaiting() }

// Read returns the content of a file of at most limit bytes. Its errors are bad input and name the path.
func Read(path string, limit int64) ([]byte, error) {
	if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
		return read(path, limit)
	}
	// Even opening a named pipe can wait for ever.
	data, err := parallel.Await(waiting, 0, func() ([]byte, error) { return read(path, limit) })
	if errors.Is(err, context.Canceled) {
		return nil, badinput.Errorf("cannot read %s: %w", path, err)
	}
	return data, err
}

func read(path string, limit int64) ([]byte, error) {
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
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
