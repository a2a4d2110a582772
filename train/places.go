package train

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/checkpoints"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

// places tells where a run's inputs were last seen. Its settings keep each path as it was typed, since checkpoints
// record them, and that path holds only in the folder where it was typed.
type places struct {
	// Paths holds for each of Settings.inputs its text as seen from the run's folder, or nothing if it is no file.
	Paths []string `json:"paths"`
	// Start is the ID of the bot that the run began as, if it has an init.
	Start string `json:"start,omitempty"`
}

// placesOf notes the inputs of settings whose paths hold here.
func placesOf(dir string, s Settings, start string) places {
	p := places{Start: start}
	for _, in := range s.inputs() {
		path, options := in.split()
		relative, err := filepath.Rel(userpath.Resolve(dir), userpath.Resolve(path))
		if path == "" || err != nil || !in.isAt(path) || userpath.Same(path, dir) {
			relative, options = "", ""
		}
		p.Paths = append(p.Paths, filepath.ToSlash(relative)+options)
	}
	return p
}

// encode returns nothing if there is nothing to note.
func (p places) encode() string {
	if p.Start == "" && strings.Join(p.Paths, "") == "" {
		return ""
	}
	text, _ := json.Marshal(p) // Strings always encode.
	return string(text)
}

// candidates lists the existing files that an input may be now, the likeliest first. Without a noted place,
// as in an older state, the path was most likely typed in a folder above the run.
func (p places) candidates(run *savedRun, index int) (texts []string) {
	in := run.settings.inputs()[index]
	path, options := in.split()
	if path == "" {
		return []string{run.settings.locate(*in.text)}
	}
	add := func(dir, path, options string) {
		if text, exists := in.under(dir, path, options); exists && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	dir := userpath.Resolve(run.settings.Out)
	if index < len(p.Paths) && p.Paths[index] != "" {
		add(dir, p.Paths[index], "")
	}
	add("", path, options)
	if index != rulesInput && slices.Contains(checkpoints.Names(), strings.ToLower(path)) {
		texts = append(texts, shipped.Source(strings.ToLower(path))+options)
	}
	// Only a bot's ID can vouch for a file that shares no more than the end of the path.
	tails := strings.Split(filepath.ToSlash(path), "/")
	if index == rulesInput || index == initInput && p.Start == "" {
		tails = []string{path}
	}
	for ; len(tails) > 0; tails = tails[1:] {
		for above := dir; above != filepath.Dir(above); {
			above = filepath.Dir(above)
			add(above, strings.Join(tails, "/"), options)
		}
	}
	return texts
}

// find returns the text under which an input of the run is now at hand, if it is. A bot must be the one that it was.
func (run *savedRun) find(index int) (text string, found bool) {
	for _, text := range run.places.candidates(run, index) {
		if index == rulesInput || run.isSame(index, text) {
			return text, true
		}
	}
	return "", false
}

// isSame reports whether a text names the ruleset or the bot that an input was, as far as the run can tell.
func (run *savedRun) isSame(index int, text string) bool {
	switch index {
	case rulesInput:
		r, err := rules.Load(text)
		return err == nil && r.Fingerprint() == run.rules.Fingerprint()
	case initInput:
		bot, err := startingBot(text, run.rules)
		return err == nil && (run.places.Start == "" || bot.ID == run.places.Start)
	}
	ids, which := strings.Split(run.file.Metadata["opponents"], "\n"), index-firstOpponentInput
	bot, err := spec.Load(text, run.rules)
	// An http:// bot has no ID, and is known by its address alone.
	return err == nil && which < len(ids) && bot.ID == ids[which] && (bot.ID != "" || text == run.settings.Opponent[which])
}

// startingBot returns the bot that a run with this init is before its first step.
func startingBot(init string, r *rules.Ruleset) (agents.Bot, error) {
	_, model, err := loadInputs(Settings{Hidden: []int{1}}, r, init)
	if err != nil {
		return agents.Bot{}, err
	}
	return agents.Neural(init, model.Network, r, 1)
}

// repointInputs lets a settings file in a run's folder find the bots that it names as the run does.
func (s *Settings) repointInputs(dir string) {
	run, err := readRun(dir)
	if err != nil {
		return // The file is then one like any other.
	}
	saved := run.settings.inputs()
	for i, in := range s.inputs() {
		if path, _ := in.split(); i == rulesInput || i >= len(saved) || path == "" || *in.text != *saved[i].text || run.isSame(i, *in.text) {
			continue
		}
		if text, found := run.find(i); found {
			*in.text = text
		}
	}
}
