package job

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/train"
)

// localSettings name a path, or belong to one machine. A job holds every setting but these.
var localSettings = []string{"rules", "more_rules", "init", "opponent", "out", "workers", "time"}

// Training is a run from its first step to its last.
type Training struct {
	// Settings holds text for train.Settings.Set, by key.
	Settings  map[string]string `json:"settings"`
	Init      *Bot              `json:"init,omitempty"`
	Opponents []Bot             `json:"opponents,omitempty"`
	MoreRules []Input           `json:"more_rules,omitempty"`
}

// Packer makes training jobs, which share one copy of each ruleset and bot. The zero value is ready to use.
type Packer struct {
	rulesets map[*rules.Ruleset]Input
	more     map[string]Input
	bots     map[string]Bot
}

func (p *Packer) moreRules(names []string) (inputs []Input, err error) {
	for _, name := range names {
		if _, known := p.more[name]; !known {
			r, err := rules.Load(name)
			if err != nil {
				return nil, err
			}
			p.more[name] = NewInput(r.YAML())
		}
		inputs = append(inputs, p.more[name])
	}
	return inputs, nil
}

func (p *Packer) bot(specifier string) (bot Bot, err error) {
	bot, known := p.bots[specifier]
	if !known {
		if bot, err = NewBot(specifier); err == nil {
			p.bots[specifier] = bot
		}
	}
	return bot, err
}

// Training returns a job for each seed, which trains with the settings on a ruleset.
func (p *Packer) Training(settings train.Settings, r *rules.Ruleset, seeds []uint64) ([]*Job, error) {
	if p.bots == nil {
		*p = Packer{map[*rules.Ruleset]Input{}, map[string]Input{}, map[string]Bot{}}
	}
	more, err := p.moreRules(settings.MoreRules)
	if err != nil {
		return nil, err
	}
	shared := Training{MoreRules: more}
	if settings.Init != "" {
		bot, err := p.bot(settings.Init)
		if err != nil {
			return nil, err
		}
		shared.Init = &bot
	}
	for _, specifier := range settings.Opponent {
		bot, err := p.bot(specifier)
		if err != nil {
			return nil, err
		}
		shared.Opponents = append(shared.Opponents, bot)
	}
	if _, known := p.rulesets[r]; !known {
		p.rulesets[r] = NewInput(r.YAML())
	}
	ruleset, jobs := p.rulesets[r], []*Job{}
	for _, settings.Seed = range seeds {
		t := shared
		t.Settings = map[string]string{}
		for _, setting := range settings.List() {
			// A job's name comes from its text, so of the empty settings it lists only those that version 0 did.
			if listed := setting.Value != "" || setting.Key == "init" || setting.Key == "opponent"; listed && !slices.Contains(localSettings, setting.Key) {
				t.Settings[setting.Key] = setting.Value
			}
		}
		jobs = append(jobs, &Job{Ruleset: ruleset, Training: &t})
	}
	return jobs, nil
}

// settings returns settings whose bots and further rulesets lie in the run's folder, wherever that is.
func (t *Training) settings() (s train.Settings, err error) {
	known := s.List()
	for key, text := range t.Settings {
		if slices.Contains(localSettings, key) || !slices.ContainsFunc(known, func(setting train.Setting) bool { return setting.Key == key }) {
			return s, fmt.Errorf("setting %.40q cannot be part of a job, which names no path", key)
		}
		if err := s.Set(key, text); err != nil {
			return s, fmt.Errorf("%s: %w", key, err)
		}
	}
	if t.Init != nil {
		s.Init = t.Init.specifier("")
	}
	for _, bot := range t.Opponents {
		s.Opponent = append(s.Opponent, bot.specifier(""))
	}
	for _, ruleset := range t.MoreRules {
		s.MoreRules = append(s.MoreRules, filepath.ToSlash(rulesetPath("", ruleset)))
	}
	return s, nil
}

func rulesetPath(dir string, ruleset Input) string {
	return filepath.Join(dir, inputsFolder, ruleset.Digest+".yaml")
}

// unpackRulesets puts the further rulesets in a run's folder.
func (t *Training) unpackRulesets(dir string) error {
	for _, ruleset := range t.MoreRules {
		if err := os.MkdirAll(filepath.Join(dir, inputsFolder), 0o755); err != nil {
			return err
		}
		if err := writeOnce(rulesetPath(dir, ruleset), ruleset.Data); err != nil {
			return err
		}
	}
	return nil
}

// openPatience is how long a run may go on opening once it is no longer wanted.
const openPatience = 500 * time.Millisecond

// open starts the job's run in a folder, or goes on with the one that is there. Either deals the first games,
// which takes long against a slow opponent. If that is given up, no run is made, and a saved one stays whole.
func (j *Job) open(ctx context.Context, dir string, cores int) (*train.Run, error) {
	settings, err := j.Training.settings()
	if err != nil {
		return nil, err
	}
	settings.Out, settings.Workers = dir, cores
	if err := j.unpackBots(dir, writeOnce); err != nil {
		return nil, err
	}
	if err := j.Training.unpackRulesets(dir); err != nil {
		return nil, err
	}
	if !savedAt(dir).IsZero() {
		return parallel.Await(ctx, openPatience, func() (*train.Run, error) {
			run, err := train.Resume(settings)
			if err == nil && ctx.Err() != nil { // There may be no one left to close it.
				return nil, cmp.Or(run.Close(), ctx.Err())
			}
			return run, err
		})
	}
	r, err := j.rules()
	if err != nil {
		return nil, err
	}
	trainer, err := parallel.Await(ctx, 0, func() (*train.Trainer, error) { return train.NewTrainer(settings, r) })
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	return trainer.Start()
}

// savedAt is zero for a folder without a run.
func savedAt(dir string) time.Time {
	info, err := os.Stat(filepath.Join(dir, StateName))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// Train trains in the host's folder, from where the run in it stands.
func (j *Job) Train(ctx context.Context, host Host) error {
	run, err := j.open(ctx, host.Dir, host.Cores)
	if err != nil {
		return err
	}
	defer run.Close()
	kept := savedAt(host.Dir)
	keep := func() {
		if host.Keep == nil || run.Done() {
			return
		}
		if saved := savedAt(host.Dir); !saved.Equal(kept) {
			// A snapshot only saves time. If the folder is unreadable, the result will say so.
			if snapshot, err := pack(host.Dir, false); err == nil {
				kept = saved
				host.Keep(snapshot)
			}
		}
	}
	err = run.Train(ctx, func(steps int64) {
		keep()
		if host.Progress != nil {
			host.Progress(steps)
		}
	})
	keep()
	return err
}

// Standing is how far a run is.
type Standing struct {
	Steps int64
	Done  bool
	// Metrics are as they were written.
	Metrics []train.Metrics
	// Edits has a warning for each of the run's files whose changes the run does not follow.
	Edits []string
}

// Inspect reads the job's run in a folder.
func (j *Job) Inspect(ctx context.Context, dir string) (Standing, error) {
	if savedAt(dir).IsZero() {
		return Standing{}, nil
	}
	run, err := j.open(ctx, dir, 1)
	if err != nil {
		return Standing{}, err
	}
	edits := slices.DeleteFunc(slices.Clone(run.Warnings()), func(warning string) bool { return !strings.HasPrefix(warning, filepath.Clean(dir)) })
	return Standing{run.Steps(), run.Done(), run.Metrics(), edits}, run.Close()
}
