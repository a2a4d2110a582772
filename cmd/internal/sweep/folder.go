package sweep

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/gofrs/flock"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/job"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

// A sweep's folder holds a run folder for each job, the saved results of their matches, and a page.
const (
	runsFolder    = "runs"
	resultsFolder = "results"
	lockName      = ".sweep.lock"
	pageName      = "curves.html"
	// keptPageName is for a sweep's page that has no seal, and so may hold edits.
	keptPageName = "curves-earlier.html"

	maxPageSize = 256 << 20
)

var runName = regexp.MustCompile(`-seed-\d+-[0-9a-f]{12}$`)

// Owns reports whether a sweep in a folder writes at a path.
func Owns(dir, path string) bool {
	return slices.ContainsFunc([]string{runsFolder, resultsFolder, lockName, pageName, keptPageName}, func(name string) bool {
		return userpath.Within(path, filepath.Join(dir, name))
	})
}

// claimFolder locks a folder in which a sweep would replace nothing but its own files.
func claimFolder(dir string) (*flock.Flock, error) {
	for _, name := range []string{policy.LatestName, job.StateName, policy.BundledName} {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil && !holdsRuns(dir) {
			return nil, badinput.Errorf("%s already holds a run or a bundle; choose a new or empty folder with --out", dir)
		}
	}
	for _, name := range []string{runsFolder, resultsFolder} {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && !info.IsDir() {
			return nil, badinput.Errorf("%s is a file, where a sweep needs a folder; move it, or choose another --out", filepath.Join(dir, name))
		}
	}
	// The look before the lock keeps a lock file out of a stranger's folder.
	if _, _, err := replaceablePage(dir); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, lockName))
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot lock %s: %w", dir, err)
	case !locked:
		return nil, badinput.Errorf("another sweep is using %s; wait for it, or choose another --out", dir)
	}
	return lock, nil
}

func holdsRuns(dir string) bool {
	entries, _ := os.ReadDir(filepath.Join(dir, runsFolder))
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return runName.MatchString(entry.Name()) })
}

// replaceablePage returns the page in a folder, or nil if there is none. It refuses one that is not a sweep's own.
func replaceablePage(dir string) (page []byte, sealed bool, err error) {
	path := filepath.Join(dir, pageName)
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, false, nil
	}
	if err == nil && info.Mode().IsRegular() {
		if page, err = safefile.Read(path, maxPageSize); err != nil {
			return nil, false, err
		}
	}
	sealed, intact := report.CheckSeal(page)
	switch ours := bytes.Contains(page, []byte("<title>Sweep ")); {
	case ours && intact:
	case ours && sealed:
		return nil, false, badinput.Errorf("%s has changed since the sweep wrote it, and would be replaced; rename or delete it, and run the same command", path)
	case !ours || !holdsRuns(dir):
		return nil, false, badinput.Errorf("%s is not a sweep's page, and would be replaced; rename it, or choose a new or empty folder with --out", path)
	default:
		if kept, err := os.ReadFile(filepath.Join(dir, keptPageName)); err == nil && !bytes.Equal(kept, page) {
			return nil, false, badinput.Errorf("%s may hold edits, and would be replaced; rename or delete it, and run the same command", path)
		}
	}
	return page, sealed, nil
}

// WritePage puts the sweep's page in its folder, and returns its path.
func (s *Sweep) WritePage(page []byte) (string, error) {
	old, sealed, err := replaceablePage(s.Dir) // Again, since hours may have passed.
	if err != nil {
		return "", err
	}
	if old != nil && !sealed && !bytes.Equal(old, page) {
		kept := filepath.Join(s.Dir, keptPageName)
		if err := safefile.Write(kept, old); err != nil {
			return "", err
		}
		s.Warn(fmt.Errorf("the page that was there is kept as %s, in case it holds edits", kept))
	}
	path := filepath.Join(s.Dir, pageName)
	return path, safefile.Write(path, report.Seal(page))
}
