// Package sweep trains every combination of some settings under several seeds, rates each bot, and
// sums each combination up across its seeds.
package sweep

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/job"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rulelist"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
	"github.com/halfcourt-rl/halfcourt/train"
)

const (
	fileVersion = 0
	maxRuns     = 4096
	maxRivals   = 16
)

type file struct {
	Version  int                            `yaml:"version"`
	Config   string                         `yaml:"config"`
	Settings yamlfile.Map[yamlfile.Value]   `yaml:"settings"`
	Grid     yamlfile.Map[[]yamlfile.Value] `yaml:"grid"`
	Seeds    []uint64                       `yaml:"seeds"`
	Against  train.Bots                     `yaml:"against"`
	Games    int                            `yaml:"games" range:"1,1000000000"`
}

// listSettings may have a list as their value.
var listSettings = []string{"hidden", "opponent", "rules", "more_rules"}

// misplaced tells where the settings go that a sweep decides itself.
var misplaced = map[string]string{
	"seed":    "list seeds under the top-level key seeds",
	"out":     "name the sweep's folder with --out",
	"workers": "use --workers",
	"time":    "set steps, since runs cut off by the clock cannot be compared or repeated",
}

// Plan is a sweep file that has been checked: nothing in it can stop a run from starting.
type Plan struct {
	// Name is the file's, without its folder and extension.
	Name  string
	Seeds []uint64
	// Against names the bots that each run plays Games games against.
	Against []string
	Games   int
	// Settings holds each combination of the grid; the last key changes fastest.
	Settings []*Setting
	Warnings []string

	// rivals holds Against with its paths found.
	rivals []string
}

// Setting is one combination of the grid.
type Setting struct {
	// Values holds its value for each key of the grid.
	Values []Value
	Rules  *rules.Ruleset

	training train.Settings
	// jobs has a job for each seed.
	jobs []*job.Job
}

// Value is the value of a training setting, as the file has it.
type Value struct{ Key, Text string }

// Name lists the setting's values.
func (s *Setting) Name() string {
	var parts []string
	for _, value := range s.Values {
		parts = append(parts, value.Key+"="+value.Text)
	}
	return cmp.Or(strings.Join(parts, " "), "base")
}

// loader reads one file.
type loader struct {
	file
	doc  *yamlfile.Doc
	dir  string
	plan *Plan
}

// Load reads a sweep file, and all that it names. Paths in it are relative to the file.
func Load(ctx context.Context, path string) (*Plan, error) {
	l := loader{file: file{Config: "quick", Seeds: []uint64{1, 2, 3}, Against: train.Bots{"scripted"}, Games: 2000}, dir: filepath.Dir(userpath.Expand(path))}
	var err error
	if l.doc, err = yamlfile.Load(path, nil); err != nil {
		return nil, err
	}
	if err := l.doc.CheckVersion(fileVersion); err != nil {
		return nil, err
	}
	if err := l.doc.Decode(&l.file); err != nil {
		return nil, err
	}
	if err := l.checkSize(); err != nil {
		return nil, err
	}
	plan := &Plan{Name: l.doc.Name(), Seeds: l.Seeds, Against: l.Against, Games: l.Games}
	l.plan = plan
	for _, rival := range l.Against {
		plan.rivals = append(plan.rivals, l.locate("against", rival, l.doc.Dir("against")))
	}
	if plan.Settings, err = l.expand(); err != nil {
		return nil, err
	}
	return plan, l.prepare(ctx, plan)
}

func (l *loader) checkSize() error {
	switch {
	case !l.doc.Owns("grid") && !l.doc.Owns("seeds") && len(l.Grid) == 0:
		return l.doc.Errorf(nil, "there is nothing to sweep; add a grid, such as grid: {learning_rate: [0.001, 0.003]}, or a list of seeds")
	case len(l.Seeds) == 0 || len(l.Seeds) > maxRuns:
		return l.doc.Errorf([]string{"seeds"}, "there are %d; list from 1 to %d", len(l.Seeds), maxRuns)
	case len(l.Against) == 0 || len(l.Against) > maxRivals:
		return l.doc.Errorf([]string{"against"}, "there are %d bots; list from 1 to %d", len(l.Against), maxRivals)
	}
	for i, seed := range l.Seeds {
		if slices.Contains(l.Seeds[:i], seed) {
			return l.doc.Errorf([]string{"seeds", strconv.Itoa(i)}, "%d is listed twice, and would count one run as two; keep one", seed)
		}
	}
	runs := len(l.Seeds)
	for _, axis := range l.Grid {
		switch runs *= len(axis.Value); {
		case runs == 0:
			return l.doc.Errorf([]string{"grid", axis.Name}, "the list is empty; give it a value, or leave the key out")
		case runs > maxRuns:
			return l.doc.Errorf([]string{"grid"}, "with its seeds it makes more than %d runs; split the sweep", maxRuns)
		case suggest.Index(axis.Name, l.Settings.Names()) >= 0:
			return l.doc.Errorf([]string{"grid", axis.Name}, "it is under settings too; keep one")
		}
	}
	return nil
}

func (l *loader) expand() ([]*Setting, error) {
	base, err := train.LoadSettings(l.locate("config", l.Config, l.doc.Dir("config")))
	if err != nil {
		return nil, l.doc.Errorf([]string{"config"}, "%v", err)
	}
	if base.Time > 0 {
		l.plan.warn(fmt.Sprintf("the time of %s in config %s has no effect, and each run trains all its steps; %s", base.Time, l.Config, misplaced["time"]))
	}
	base.Out, base.Time, base.Workers = "", 0, 1
	for _, entry := range l.Settings {
		if _, err := l.set(&base, entry.Name, entry.Value); err != nil {
			return nil, err
		}
	}
	settings := []*Setting{{training: base}}
	for _, axis := range l.Grid {
		var crossed []*Setting
		for _, setting := range settings {
			for _, written := range axis.Value {
				next := *setting
				value, err := l.set(&next.training, axis.Name, written)
				if err != nil {
					return nil, err
				}
				next.Values = append(slices.Clip(next.Values), value)
				crossed = append(crossed, &next)
			}
		}
		settings = crossed
	}
	return settings, nil
}

// set takes a value as a settings file does: one word or number, or a list of them.
func (l *loader) set(settings *train.Settings, name string, written yamlfile.Value) (Value, error) {
	key, items := suggest.Fold(name), []string{""}
	if fix := misplaced[key]; fix != "" {
		return Value{}, written.Errorf("a sweep does not take this setting; %s", fix)
	}
	if err := written.Decode(&items[0]); err != nil && (!slices.Contains(listSettings, key) || written.Decode(&items) != nil) {
		return Value{}, err
	}
	value := Value{key, cmp.Or(strings.Join(items, ","), "none")}
	text := strings.Join(items, ",")
	if key == "rules" && len(items) == 1 {
		items = rulelist.Split(items[0], written.Dir(), l.dir)
	}
	if key == "rules" && len(items) > 1 && suggest.Index("more_rules", append(l.Settings.Names(), l.Grid.Names()...)) >= 0 {
		return Value{}, written.Errorf("a list here sets more_rules, which the sweep sets too; keep one")
	}
	if isBuiltIn[key] != nil {
		for i := range items {
			items[i] = l.locate(key, items[i], written.Dir())
		}
		text = strings.Join(items, "\n")
	} else if key != "hidden" { // As text, a number has lost what stood beside it in its list.
		if err := written.CheckAsField(reflect.TypeFor[train.Settings](), key); err != nil {
			return Value{}, err
		}
	}
	if err := settings.Set(name, text); err != nil {
		return Value{}, written.Errorf("%v", err)
	}
	return value, nil
}

// prepare makes the jobs, and finds now whatever would otherwise fail hours later.
func (l *loader) prepare(ctx context.Context, plan *Plan) error {
	var checker train.Checker
	var packer job.Packer
	names, rated := map[string]string{}, map[*rules.Ruleset]bool{}
	for _, s := range plan.Settings {
		if err := ctx.Err(); err != nil {
			return err
		}
		inForce, r, warnings, err := checker.Check(s.training)
		if s.Rules = r; err == nil {
			s.jobs, err = packer.Training(inForce, r, plan.Seeds)
		}
		if err != nil {
			return l.doc.Errorf(nil, "%s cannot be trained: %v", s.Name(), err)
		}
		plan.warn(warnings...)
		id := job.Digest(s.jobs[0].Encode())
		if twin, seen := names[id]; seen {
			return l.doc.Errorf([]string{"grid"}, "%s and %s are the same run; keep one", twin, s.Name())
		}
		names[id] = s.Name()
		if !rated[r] {
			rated[r] = true
			if err := l.checkRivals(ctx, plan, s.Rules); err != nil {
				return cmp.Or(ctx.Err(), err)
			}
		}
	}
	return nil
}

func (l *loader) checkRivals(ctx context.Context, plan *Plan, r *rules.Ruleset) error {
	for i, rival := range plan.rivals {
		s, err := spec.Parse(rival)
		warning := ""
		if err == nil {
			_, warning, err = s.BotContext(ctx, r)
		}
		if err == nil {
			_, err = job.NewBot(rival)
		}
		if err != nil {
			return l.doc.Errorf([]string{"against", strconv.Itoa(i)}, "%v", err)
		}
		plan.warn(warning)
	}
	return nil
}

func (p *Plan) warn(warnings ...string) {
	for _, warning := range warnings {
		if warning != "" && !slices.Contains(p.Warnings, warning) {
			p.Warnings = append(p.Warnings, warning)
		}
	}
}
