package sweep

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/job"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

// Options say where a sweep runs. None but Seed changes a result.
type Options struct {
	// Dir is a folder that exists.
	Dir string
	// Seed is that of the rating games.
	Seed uint64
	// Workers is the number of cores to use here; 0 is all.
	Workers int
	// Remote, if set, does the jobs instead.
	Remote job.Runner
	// Warn is told of runs that fail or were edited, and of results that cannot be saved. Calls do not overlap.
	Warn func(error)
}

// Sweep is a Plan with a folder, which it holds until Close.
type Sweep struct {
	*Plan
	Options
	// Outcomes has an entry for each of the Settings. Train and then Rate fill them in.
	Outcomes []*Outcome

	runs    []*Run
	lock    *flock.Flock
	writing chan struct{}
}

// Open gives each run of a plan its place in a folder. Call Survey next.
func Open(plan *Plan, options Options) (*Sweep, error) {
	if strings.HasPrefix(filepath.Clean(options.Dir), "~") { // A run would take it for the home folder.
		options.Dir = userpath.Resolve(options.Dir)
	}
	lock, err := claimFolder(options.Dir)
	if err != nil {
		return nil, err
	}
	s := &Sweep{Plan: plan, Options: options, lock: lock}
	// A folder's name ends in its job's digest, so a run is found again however the grid is edited.
	found := map[string]string{}
	entries, _ := os.ReadDir(filepath.Join(s.Dir, runsFolder))
	for _, entry := range entries {
		found[entry.Name()[strings.LastIndex(entry.Name(), "-")+1:]] = entry.Name()
	}
	for _, setting := range plan.Settings {
		outcome := &Outcome{Setting: setting}
		for i, j := range setting.jobs {
			digest := job.Digest(j.Encode())[:12]
			name, there := found[digest]
			if !there {
				name = fmt.Sprintf("%.80s-seed-%d-%s", unsafeInName.ReplaceAllString(setting.Name(), "-"), plan.Seeds[i], digest)
			}
			outcome.Runs = append(outcome.Runs, &Run{Seed: plan.Seeds[i], Dir: filepath.Join(s.Dir, runsFolder, name), setting: setting, job: j})
		}
		s.Outcomes, s.runs = append(s.Outcomes, outcome), append(s.runs, outcome.Runs...)
	}
	return s, nil
}

// Survey finds how far each run has come. progress is told the runs looked at so far, one call at a time.
func (s *Sweep) Survey(ctx context.Context, progress func(runs int)) error {
	var mutex sync.Mutex
	seen := 0
	return parallel.Each(parallel.Workers(s.Workers), len(s.runs), func(_, i int) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		edits, err := s.runs[i].inspect(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		s.runs[i].Err = err
		mutex.Lock()
		defer mutex.Unlock()
		for _, edit := range edits {
			s.Warn(fmt.Errorf("%s, or change the sweep file", edit))
		}
		seen++
		progress(seen)
		return nil
	})
}

var unsafeInName = regexp.MustCompile(`[^A-Za-z0-9_.]+`)

// Close lets go of the folder.
func (s *Sweep) Close() error { return s.lock.Close() }

// inspect also returns warnings of edits in the run's folder.
func (r *Run) inspect(ctx context.Context) (edits []string, err error) {
	standing, err := r.job.Inspect(ctx, r.Dir)
	if r.Steps, r.done, r.Curve = standing.Steps, standing.Done, nil; err != nil {
		return nil, fmt.Errorf("%w; delete %s to train it anew", err, r.Dir)
	}
	for _, m := range standing.Metrics {
		if score, measured := m.Strength(); measured {
			r.Curve = append(r.Curve, Point{m.Step, score})
		}
	}
	return standing.Edits, nil
}

// Counts returns the runs that are finished, and all.
func (s *Sweep) Counts() (finished, all int) {
	for _, r := range s.runs {
		if r.done {
			finished++
		}
	}
	return finished, len(s.runs)
}

// Steps returns the steps trained so far, and those of the whole sweep.
func (s *Sweep) Steps() (done, total int64) {
	for _, r := range s.runs {
		done, total = done+min(r.Steps, r.setting.training.Steps), total+r.setting.training.Steps
	}
	return done, total
}

// Train finishes every run. One that fails gets an Err and does not stop the others. progress is called
// one call at a time, and may call Counts and Steps.
func (s *Sweep) Train(ctx context.Context, progress func()) error {
	var left []*Run
	for _, r := range s.runs {
		if r.Err != nil {
			s.Warn(r.failure())
		} else if !r.done {
			left = append(left, r)
		}
	}
	// Runs side by side use cores better than one run does, so a run gets several only if there are more cores than runs.
	cores := parallel.Workers(s.Workers)
	atOnce := max(1, min(cores, len(left)))
	if s.Remote != nil {
		atOnce = len(left)
	}
	var mutex sync.Mutex
	// A cluster may have thousands of results ready at once. Few are written at a time, so a stop waits for few.
	s.writing = make(chan struct{}, cores)
	return parallel.Each(atOnce, len(left), func(_, i int) error {
		r := left[i]
		err := s.train(ctx, r, (cores+atOnce-1)/atOnce, func(steps int64) {
			mutex.Lock()
			defer mutex.Unlock()
			r.Steps = steps
			progress()
		})
		mutex.Lock()
		defer mutex.Unlock()
		if err == nil && ctx.Err() == nil {
			_, err = r.inspect(ctx) // From the files, so that a curve is the same wherever it was trained.
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if r.Err = err; err != nil {
			s.Warn(r.failure())
		}
		progress()
		return nil
	})
}

func (s *Sweep) train(ctx context.Context, r *Run, cores int, progress func(steps int64)) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if s.Remote == nil {
		return r.job.Train(ctx, job.Host{Dir: r.Dir, Cores: cores, Progress: progress})
	}
	result, err := s.Remote(ctx, r.job, progress)
	if err != nil {
		return err
	}
	select {
	case s.writing <- struct{}{}:
		defer func() { <-s.writing }()
		return job.Unpack(r.Dir, result)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (r *Run) failure() error {
	return fmt.Errorf("%s, seed %d: %w", r.setting.Name(), r.Seed, r.Err)
}
