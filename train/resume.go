package train

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/kernel"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/tensorfile"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

const maxStateSize = 256 << 20

// stateFormat is the one file that a resumed run needs: weights, optimiser, running games, settings and ruleset.
var stateFormat = tensorfile.Format{Kind: "training state", Version: 0}

func (r *Run) saveState() error {
	file := r.learner.State()
	maps.Copy(file.Metadata, map[string]string{
		"settings": string(yamlfile.Format(r.portableSettings())), "ruleset": string(r.rules.YAML()),
		"opponents": r.opponentIDs(), "kernel": kernel.Name(),
	})
	data, err := stateFormat.Encode(file)
	if err != nil {
		return err
	}
	return safefile.Write(r.folder.path(stateName), data)
}

// portableSettings leaves out what belongs to one sitting on one machine.
func (r *Run) portableSettings() Settings {
	s := r.settings
	s.Workers, s.Time, s.Out = 0, 0, ""
	return s
}

func (t *Trainer) opponentIDs() string {
	var ids []string
	for _, bot := range t.opponents {
		ids = append(ids, bot.ID)
	}
	return strings.Join(ids, "\n")
}

func readState(dir string) (file *tensorfile.File, s Settings, err error) {
	path := filepath.Join(dir, stateName)
	if !isRun(dir) {
		return nil, s, badinput.Errorf("%s holds no run to resume; check --out, or leave out --resume to start one", dir)
	}
	data, err := safefile.Read(path, maxStateSize)
	if err != nil {
		return nil, s, err
	}
	if file, err = stateFormat.Decode(data); err != nil {
		return nil, s, fmt.Errorf("%s: %w", path, err)
	}
	doc, err := yamlfile.Parse(path, []byte(file.Metadata["settings"]))
	if err == nil {
		err = doc.Decode(&s)
	}
	s.Out = dir
	return file, s, err
}

// SavedSettings returns the settings of the run in a folder, with Out set to it, to change and hand
// to Resume. Without a folder it takes the run under checkpoints/ that was saved last.
func SavedSettings(dir string) (s Settings, err error) {
	if dir == "" {
		if dir, err = newestRun(); err != nil {
			return s, err
		}
	}
	_, s, err = readState(dir)
	return s, err
}

// Resume opens the run in settings.Out where it was last saved. With the same Steps it ends in the
// same weights as an unbroken run. Only Steps, and the settings that do not change the weights, may differ.
func Resume(settings Settings) (run *Run, err error) {
	if _, _, err := readState(settings.Out); err != nil {
		return nil, err
	}
	f, err := lockFolder(settings.Out)
	if err != nil {
		return nil, err
	}
	if run, err = resumeIn(f, settings); err != nil {
		return nil, errors.Join(err, f.lock.Close())
	}
	return run, nil
}

func resumeIn(f *folder, settings Settings) (*Run, error) {
	file, saved, err := readState(f.dir) // Again, since another trainer may have held the folder until now.
	if err != nil {
		return nil, err
	}
	ruleset, err := rules.Parse(f.path(stateName), []byte(file.Metadata["ruleset"]))
	if err != nil {
		return nil, err
	}
	if saved.Init != "" {
		settings.Hidden = saved.Hidden
	}
	was := saved.List()
	for i, now := range settings.List() {
		if !now.free && now.Key != "steps" && now.Value != was[i].Value {
			return nil, badinput.Errorf("%s was started with %s %q and cannot go on with %q; drop that setting, or start a new run with --init %[1]s",
				f.dir, now.Key, was[i].Value, now.Value)
		}
	}
	trainer, err := newTrainer(settings, ruleset, "")
	if err != nil {
		return nil, err
	}
	if trainer.opponentIDs() != file.Metadata["opponents"] {
		return nil, badinput.Errorf("an opponent of %s is no longer the bot that it was; put it back, or start a new run with --init %[1]s", f.dir)
	}
	if err := trainer.learner.Restore(file); err != nil {
		return nil, fmt.Errorf("%s: %w", f.path(stateName), err)
	}
	if was := file.Metadata["kernel"]; was != kernel.Name() {
		trainer.warnings = append(trainer.warnings, fmt.Sprintf("the run began on the %s kernel and goes on with %s, which rounds differently", was, kernel.Name()))
	}
	if now, err := rules.Load(settings.Rules); err == nil && now.Fingerprint() != ruleset.Fingerprint() {
		trainer.warnings = append(trainer.warnings, fmt.Sprintf(
			"ruleset %s has changed, and the run goes on with its own copy; to train on the change, start a new run with --init %s", settings.Rules, f.dir))
	}
	return openRun(trainer, f)
}
