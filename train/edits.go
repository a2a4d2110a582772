package train

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// settingsFile returns the text of settings.yaml. Together with the copies of the rulesets it repeats the run, from any folder.
func settingsFile(s Settings) []byte {
	s = s.portable()
	s.Rules, s.MoreRules = rulesName, slices.Clone(s.MoreRules)
	for i := range s.MoreRules {
		s.MoreRules[i] = copyName(i)
	}
	return yamlfile.Format(s)
}

// writeUnlessEdited writes a file that is missing, or that still holds what the run last wrote.
func writeUnlessEdited(path string, written, wanted []byte) (edited bool, err error) {
	found, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return false, err
	case bytes.Equal(found, wanted):
		return false, nil
	case !bytes.Equal(found, written):
		return true, nil
	}
	return false, safefile.Write(path, wanted)
}

// writeDescription brings settings.yaml and rules.yaml up to date. It leaves an edited one alone, and warns
// if the edit is more than a comment or the layout. saved is nil for a new run.
func (r *Run) writeDescription(saved *savedRun) error {
	var oldSettings, oldRules []byte
	if saved != nil {
		oldSettings, oldRules = settingsFile(saved.settings), []byte(saved.file.Metadata["ruleset"])
	}
	path := r.folder.path(rulesName)
	edited, err := writeUnlessEdited(path, oldRules, r.rules.YAML())
	if edited && saved != nil && !saved.isSame(rulesInput, path) {
		r.warnf("%s was edited, and the run goes on with the ruleset that it began with; to train on the edit, start a new run with --rules %s --init %s",
			path, userpath.Quote(path), userpath.Quote(r.Dir()))
	}
	if err == nil {
		err = r.writeCopies(saved != nil)
	}
	if err != nil {
		return err
	}
	path = r.folder.path(settingsName)
	if edited, err = writeUnlessEdited(path, oldSettings, settingsFile(r.settings)); edited && saved != nil {
		r.warnOfSettings(path, saved)
	}
	return err
}

func (r *Run) warnOfSettings(path string, saved *savedRun) {
	edited, err := LoadSettings(path)
	if err != nil {
		r.warnf("%s was edited and cannot be read (%v), and the run goes on with its saved settings; mend the file, or delete it to have it written anew", path, err)
		return
	}
	if userpath.Same(edited.Rules, r.folder.path(rulesName)) {
		edited.Rules = r.settings.Rules // That file has a warning of its own.
	}
	for i := range min(len(edited.MoreRules), len(r.more)) {
		if userpath.Same(edited.MoreRules[i], r.folder.path(copyName(i))) {
			edited.MoreRules[i] = r.settings.MoreRules[i]
		}
	}
	edited = saved.withOwnNames(edited).portable()
	inForce := r.settings.portable()
	now, was := inForce.List(), saved.settings.List()
	var keys []string
	fix := "stop, and resume with --config " + userpath.Quote(path)
	for i, setting := range edited.List() {
		if setting.Value != now[i].Value && setting.Value != was[i].Value {
			if keys = append(keys, setting.Key); !setting.resumable() {
				fix = fmt.Sprintf("start a new run with --config %s --init %s", userpath.Quote(path), userpath.Quote(r.Dir()))
			}
		}
	}
	if keys != nil {
		r.warnf("%s was edited, and the run goes on without the file's %s; to train with the edit, %s", path, strings.Join(keys, ", "), fix)
	}
}

// refuseForeignLatest keeps a resumed run from saving over a bot that it did not write. Its own may be
// ahead of the state, if the run was killed between the two writes.
func (t *Trainer) refuseForeignLatest(f *folder) error {
	path := f.path(policy.LatestName)
	if !isThere(path) {
		return nil
	}
	own := t.Checkpoint()
	if found, err := policy.Load(path); err == nil && found.Origin.Seed == own.Origin.Seed {
		if found.Origin.Steps == own.Origin.Steps && slices.Equal(found.Network.Params, own.Network.Params) {
			return nil
		}
		delete(found.Origin.Settings, "steps")
		delete(own.Origin.Settings, "steps")
		if found.Origin.Steps > own.Origin.Steps && maps.Equal(found.Origin.Settings, own.Origin.Settings) {
			return nil
		}
	}
	return badinput.Errorf("%s is not the bot that this run saved, and resuming would replace it; move it away to resume, or start a new run with --init %s",
		path, userpath.Quote(path))
}

func (t *Trainer) warnf(format string, args ...any) {
	t.warn(fmt.Sprintf(format, args...))
}

// warn adds the warnings that are new.
func (t *Trainer) warn(warnings ...string) {
	for _, warning := range warnings {
		if warning != "" && !slices.Contains(t.warnings, warning) {
			t.warnings = append(t.warnings, warning)
		}
	}
}
