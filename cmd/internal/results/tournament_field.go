package results

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

var stepFile = regexp.MustCompile(`^step-(\d{12,18})\.safetensors$`)

// Field returns a specifier and an Entrant for each bot of a tournament. With expand, a run's folder
// stands for all its checkpoints, oldest first. Only those have a Name yet: the run and the steps.
func Field(args []string, expand bool) (specifiers []string, entrants []Entrant, err error) {
	for _, arg := range args {
		source, options := spec.Split(arg)
		suffix := strings.Join(append([]string{""}, options...), ",")
		if !expand || !Expands(source) {
			specifiers, entrants = append(specifiers, arg), append(entrants, placeInRun(source, suffix))
			continue
		}
		paths, err := checkpointsOf(source)
		if err != nil {
			return nil, nil, err
		}
		for _, path := range paths {
			entrant := placeInRun(path, suffix)
			entrant.Name = fmt.Sprintf("%s@%d%s", filepath.Base(source), entrant.Steps, suffix)
			specifiers, entrants = append(specifiers, path+suffix), append(entrants, entrant)
		}
	}
	switch {
	case len(specifiers) < 2:
		if _, err := spec.Parse(args[0]); err != nil {
			return nil, nil, err
		}
		return nil, nil, badinput.Errorf("%s is only one bot; add an opponent such as scripted, or name a run with several checkpoints", args[0])
	case len(specifiers) > eval.MaxBots:
		return nil, nil, badinput.Errorf("a tournament has at most %d bots, not %d; name fewer, such as some of a run's checkpoint files", eval.MaxBots, len(specifiers))
	}
	return specifiers, entrants, nil
}

// Expands tells whether Field would take a source for a folder. Only bots without a network win over one of their name.
func Expands(source string) bool {
	if info, err := os.Stat(source); err != nil || !info.IsDir() {
		return false
	}
	s, err := spec.Parse(source)
	return err != nil || s.Checkpoint != nil
}

// placeInRun tells from a checkpoint file which run it is of, and how far into it. Other sources get the zero Entrant.
func placeInRun(path, suffix string) Entrant {
	run, name := filepath.Dir(path)+suffix, filepath.Base(path)
	if match := stepFile.FindStringSubmatch(name); match != nil {
		steps, _ := strconv.ParseInt(match[1], 10, 64) // 18 digits always fit.
		return Entrant{Run: run, Steps: steps}
	}
	if name == policy.LatestName {
		if latest, err := policy.Load(path); err == nil { // Loading the bot reports the error.
			return Entrant{Run: run, Steps: latest.Origin.Steps}
		}
	}
	return Entrant{}
}

// checkpointsOf lists a run's periodic checkpoints, and the latest unless it is one of them.
func checkpointsOf(dir string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, badinput.Errorf("cannot list the run's checkpoints: %w", err)
	}
	for _, entry := range entries {
		if stepFile.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	path := filepath.Join(dir, policy.LatestName)
	if _, err := os.Stat(path); err == nil {
		latest := placeInRun(path, "")
		if !slices.ContainsFunc(paths, func(other string) bool { return placeInRun(other, "") == latest }) {
			paths = append(paths, path)
		}
	}
	bundled := filepath.Join(dir, policy.BundledName)
	if _, err := os.Stat(bundled); err == nil && len(paths) == 0 {
		if _, err := spec.Parse(dir + "/"); err != nil { // As a folder, a bundle is held to its manifest.
			return nil, err
		}
		paths = append(paths, bundled)
	}
	if len(paths) == 0 {
		return nil, badinput.Errorf("folder %s has no checkpoints; name a run's folder", dir)
	}
	return paths, nil
}
