package train

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

// copyName names the run's copy of one of more_rules, both in its folder and in its state. The first ruleset is rules.yaml.
func copyName(index int) string { return fmt.Sprintf("rules-%d.yaml", index+2) }

// readCopies reads the copies of more_rules that the state holds.
func (run *savedRun) readCopies() error {
	for i := range run.settings.MoreRules {
		text := run.file.Bytes(copyName(i))
		if len(text) == 0 {
			break
		}
		r, err := rules.Parse(filepath.Join(run.settings.Out, stateName), text)
		if err != nil {
			return err
		}
		run.more = append(run.more, r)
	}
	return nil
}

// differs reports whether a name leads to a ruleset, and to another than some copy.
func differs(name string, own *rules.Ruleset) (loads, changed bool) {
	r, err := rules.Load(name)
	return err == nil, err == nil && r.Fingerprint() != own.Fingerprint()
}

// withOwnMoreRules puts the run's own text in the place of each name that is another path to the same ruleset.
func (run *savedRun) withOwnMoreRules(names Bots) Bots {
	names = slices.Clone(names)
	for i := range min(len(names), len(run.more)) {
		if own := run.settings.MoreRules[i]; names[i] != own {
			if loads, changed := differs(names[i], run.more[i]); loads && !changed {
				names[i] = own
			}
		}
	}
	return names
}

// writeCopies leaves an edited file alone. On resuming it warns of that, and of a changed original.
func (r *Run) writeCopies(resuming bool) error {
	for i, own := range r.more {
		path := r.folder.path(copyName(i))
		edited, err := writeUnlessEdited(path, nil, own.YAML())
		if err != nil {
			return err
		}
		if !resuming {
			continue
		}
		if edited {
			if loads, changed := differs(path, own); !loads || changed {
				r.warnf("%s was edited, and the run goes on with the ruleset that it began with; to train on the edit, start a new run with --init %s", path, userpath.Quote(r.Dir()))
			}
		}
		if _, changed := differs(r.settings.locate(r.settings.MoreRules[i]), own); changed {
			r.warnf("ruleset %s has changed, and the run goes on with its own copy; to train on the change, start a new run with --init %s",
				r.settings.MoreRules[i], userpath.Quote(r.Dir()))
		}
	}
	return nil
}

// describeMoreRules is what a checkpoint records, in place of paths that mean nothing on another machine.
func (t *Trainer) describeMoreRules() string {
	var lines []string
	for _, r := range t.more {
		lines = append(lines, fmt.Sprintf("%s (%s)", r.Name, r.Fingerprint()))
	}
	return strings.Join(lines, "\n")
}
