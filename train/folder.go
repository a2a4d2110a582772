package train

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

// The files of a run, besides its checkpoints and its event file.
const (
	runsFolder   = "checkpoints"
	settingsName = "settings.yaml"
	rulesName    = "rules.yaml"
	stateName    = "resume.state"
	metricsName  = "metrics.jsonl"
	lockName     = ".lock"
)

const checkpointPattern = "step-%012d.safetensors"

// folder is a run's folder, which one process at a time may hold.
type folder struct {
	dir  string
	lock *flock.Flock
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, name) }

// newFolder claims a folder that holds nothing yet. Without a name it makes the next free checkpoints/run-N.
func newFolder(dir string) (f *folder, err error) {
	if dir == "" {
		dir, err = nextRunFolder()
	} else {
		err = os.MkdirAll(dir, 0o755)
	}
	if err != nil {
		return nil, badinput.Errorf("cannot make the run's folder: %w; choose another with --out", err)
	}
	// The look before the lock keeps a lock file out of a stranger's folder; the look after it closes the race.
	if err := requireUnused(dir); err != nil {
		return nil, err
	}
	if f, err = lockFolder(dir); err != nil {
		return nil, err
	}
	if err := requireUnused(dir); err != nil {
		return nil, errors.Join(err, f.lock.Close())
	}
	return f, nil
}

func nextRunFolder() (string, error) {
	if err := os.MkdirAll(runsFolder, 0o755); err != nil {
		return "", err
	}
	for number := 1; ; number++ {
		dir := filepath.Join(runsFolder, fmt.Sprintf("run-%d", number))
		if err := os.Mkdir(dir, 0o755); !errors.Is(err, fs.ErrExist) {
			return dir, err
		}
	}
}

func requireUnused(dir string) error {
	if isRun(dir) {
		return badinput.Errorf("%s already holds a run; choose another --out, or go on with it by train --resume --out %s", dir, userpath.Quote(dir))
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return badinput.Errorf("cannot use the run's folder: %w", err)
	}
	for _, entry := range entries {
		// Hidden files are our own leftovers, or a file manager's.
		if entry.Name()[0] != '.' {
			return badinput.Errorf("%s is not empty; choose a new or empty folder with --out", dir)
		}
	}
	return nil
}

func isRun(dir string) bool { return isThere(filepath.Join(dir, stateName)) }

// lockFolder takes a lock that the system releases when the process ends, however it ends.
func lockFolder(dir string) (*folder, error) {
	f := &folder{dir, flock.New(filepath.Join(dir, lockName))}
	switch locked, err := f.lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot lock %s: %w", dir, err)
	case !locked:
		return nil, badinput.Errorf("another trainer is using %s; wait for it, or choose another --out", dir)
	}
	for _, name := range f.names(safefile.TempPattern) {
		_ = os.Remove(f.path(name)) // A leftover that stays does no harm.
	}
	return f, nil
}

// names returns in order the names of the files that match a pattern.
func (f *folder) names(pattern string) []string {
	names, _ := fs.Glob(os.DirFS(f.dir), pattern) // Only a malformed pattern fails.
	return names
}

// newestRun returns the run under checkpoints/ that was saved last.
func newestRun() (string, error) {
	entries, _ := os.ReadDir(runsFolder)
	newest, saved := "", time.Time{}
	for _, entry := range entries {
		dir := filepath.Join(runsFolder, entry.Name())
		if info, err := os.Stat(filepath.Join(dir, stateName)); err == nil && info.ModTime().After(saved) {
			newest, saved = dir, info.ModTime()
		}
	}
	if newest == "" {
		return "", badinput.Errorf("there is no run under %s/ to resume; name its folder with --out", runsFolder)
	}
	return newest, nil
}

// thin removes checkpoints until keep are left. Each time it takes the one whose neighbours are
// closest together, and never the newest, so that the rest stay spread over the run.
func (f *folder) thin(keep int) error {
	entries, err := os.ReadDir(f.dir)
	if err != nil || keep == 0 {
		return err
	}
	steps := []int64{0}
	for _, entry := range entries {
		var step int64
		if _, err := fmt.Sscanf(entry.Name(), checkpointPattern, &step); err == nil && entry.Name() == fmt.Sprintf(checkpointPattern, step) {
			steps = append(steps, step)
		}
	}
	for len(steps)-1 > keep {
		crowded := 1
		for i := 2; i < len(steps)-1; i++ {
			if steps[i+1]-steps[i-1] < steps[crowded+1]-steps[crowded-1] {
				crowded = i
			}
		}
		if err := os.Remove(f.path(fmt.Sprintf(checkpointPattern, steps[crowded]))); err != nil {
			return err
		}
		steps = slices.Delete(steps, crowded, crowded+1)
	}
	return nil
}
