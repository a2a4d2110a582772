package train

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/kernel"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/tensorfile"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

const maxStateSize = 256 << 20

// stateFormat is the one file that a resumed run needs: weights, optimiser, running games, settings and rulesets.
var stateFormat = tensorfile.Format{Kind: "training state", Version: 0}

func (r *Run) saveState() error {
	file := r.learner.State()
	maps.Copy(file.Metadata, map[string]string{
		"settings": string(yamlfile.Format(r.settings.portable())), "ruleset": string(r.rules.YAML()),
		"opponents": r.opponentIDs(), "kernel": kernel.Name(),
	})
	for i, ruleset := range r.more {
		file.PutBytes(copyName(i), ruleset.YAML())
	}
	if places := r.places.encode(); places != "" {
		file.Metadata["places"] = places
	}
	data, err := stateFormat.Encode(file)
	if err != nil {
		return err
	}
	return safefile.Write(r.folder.path(stateName), data)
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

// savedRun is a run as its state describes it.
type savedRun struct {
	file     *tensorfile.File
	settings Settings
	rules    *rules.Ruleset
	more     []*rules.Ruleset
	places   places
}

func readRun(dir string) (run *savedRun, err error) {
	run = &savedRun{}
	if run.file, run.settings, err = readState(dir); err != nil {
		return nil, err
	}
	_ = json.Unmarshal([]byte(run.file.Metadata["places"]), &run.places) // Without them the inputs are searched for.
	if run.rules, err = rules.Parse(filepath.Join(dir, stateName), []byte(run.file.Metadata["ruleset"])); err != nil {
		return nil, err
	}
	return run, run.readCopies()
}

// withOwnNames puts the run's own text in the place of each input that is another path to the same thing.
func (run *savedRun) withOwnNames(s Settings) Settings {
	s.Opponent, s.MoreRules = slices.Clone(s.Opponent), run.withOwnMoreRules(s.MoreRules)
	own := run.settings.inputs()
	for i, in := range s.inputs() {
		if i >= len(own) || *in.text == *own[i].text || *in.text == "" || *own[i].text == "" || !run.isSame(i, *in.text) {
			continue
		}
		if i == initInput && run.places.Start == "" && !run.couldBeInit(*in.text) {
			continue
		}
		*in.text = *own[i].text
	}
	if run.settings.Init != "" {
		s.adopt(run.settings.shape())
	}
	return s
}

// couldBeInit compares a bot with the init of a state that has not noted its ID, if that init is still there.
func (run *savedRun) couldBeInit(text string) bool {
	old, found := run.find(initInput)
	if !found {
		return true
	}
	was, _ := startingBot(old, run.rules) // Both have been read just now.
	now, _ := startingBot(text, run.rules)
	return was.ID == now.ID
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
// A ruleset or a bot may have a new path. Edits to the folder's files stay, and Warnings tells of them.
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

func resumeIn(f *folder, asked Settings) (*Run, error) {
	saved, err := readRun(f.dir) // Again, since another trainer may have held the folder until now.
	if err != nil {
		return nil, err
	}
	settings, was := saved.withOwnNames(asked), saved.settings.List()
	for i, now := range settings.List() {
		if !now.resumable() && now.Value != was[i].Value {
			return nil, badinput.Errorf("%s was started with %s %q and cannot go on with %q; drop that setting, or start a new run with --init %s",
				f.dir, now.Key, was[i].Value, now.Value, userpath.Quote(f.dir))
		}
	}
	located, err := saved.locateInputs(settings, asked)
	if err != nil {
		return nil, err
	}
	trainer, err := newTrainer(located, saved.rules, true, saved.more...)
	if err != nil {
		return nil, err
	}
	trainer.settings = settings
	if err := trainer.learner.Restore(saved.file); err != nil {
		return nil, fmt.Errorf("%s: %w", f.path(stateName), err)
	}
	if err := trainer.refuseForeignLatest(f); err != nil {
		return nil, err
	}
	if was := saved.file.Metadata["kernel"]; was != kernel.Name() {
		trainer.warnf("the run began on the %s kernel and goes on with %s, which rounds differently", was, kernel.Name())
	}
	if now, err := rules.Load(located.Rules); err == nil && now.Fingerprint() != saved.rules.Fingerprint() {
		trainer.warnf("ruleset %s has changed, and the run goes on with its own copy; to train on the change, start a new run with --init %s",
			located.Rules, userpath.Quote(f.dir))
	}
	run := &Run{Trainer: trainer, folder: f, init: located.Init, places: placesOf(f.dir, located, saved.places.Start)}
	for i, old := range saved.places.Paths[:min(len(saved.places.Paths), len(run.places.Paths))] {
		run.places.Paths[i] = cmp.Or(run.places.Paths[i], old) // What is away today may be back tomorrow.
	}
	return run, run.open(saved)
}

// locateInputs returns the settings with the paths that hold here: those asked for if they are new, and else those
// that can be found. Only the opponents are needed. A ruleset or an init that is gone is left empty.
func (run *savedRun) locateInputs(s, asked Settings) (Settings, error) {
	s.Opponent = slices.Clone(s.Opponent)
	for i, in := range s.inputs() {
		own := *in.text
		if *in.text = *asked.inputs()[i].text; *in.text != own || own == "" {
			continue
		}
		var found bool
		if *in.text, found = run.find(i); !found && i >= firstOpponentInput {
			return s, run.missingOpponent(i, own)
		}
		if strings.HasPrefix(own, ownInputs) && i >= firstOpponentInput {
			*in.text = own // The Trainer locates it.
		}
	}
	return s, nil
}

func (run *savedRun) missingOpponent(index int, name string) error {
	problem, dir := "cannot be found", run.settings.Out
	for _, text := range slices.Backward(run.places.candidates(run, index)) {
		if _, err := spec.Load(text, run.rules); err != nil {
			problem = fmt.Sprintf("cannot be loaded (%v)", err)
		} else {
			problem = "is no longer the bot that it was"
		}
	}
	return badinput.Errorf("opponent %s of %s %s; put it back, give the path of the same bot with --opponent, or start a new run with --init %s",
		name, dir, problem, userpath.Quote(dir))
}
