package train

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// ownInputs starts the path of a bot or a ruleset in the run's own folder, so that such a run can move between machines.
const ownInputs = ".inputs/"

func (s *Settings) locate(bot string) string {
	if !strings.HasPrefix(bot, ownInputs) {
		return bot
	}
	return filepath.Join(s.Out, bot)
}

// input is a setting that may name a file.
type input struct {
	key  string
	text *string
}

// The order of Settings.inputs.
const (
	rulesInput = iota
	initInput
	firstOpponentInput
)

func (s *Settings) inputs() []input {
	list := []input{rulesInput: {"rules", &s.Rules}, initInput: {"init", &s.Init}}
	for i := range s.Opponent {
		list = append(list, input{"opponent", &s.Opponent[i]})
	}
	return list
}

// split parts the text into its path and a bot's options. The path is empty if it names no file of the user's.
func (in input) split() (path, options string) {
	path = strings.TrimSpace(*in.text)
	if !in.namesRuleset() {
		text := path
		path, _ = spec.Split(text)
		options = text[len(path):]
	}
	if in.builtIn(path) || strings.Contains(path, "://") || strings.HasPrefix(path, ownInputs) {
		return "", ""
	}
	return path, options
}

func (in input) builtIn(name string) bool {
	if in.namesRuleset() {
		return shipped.IsRuleset(name)
	}
	return shipped.IsBot(name)
}

// under returns the text for a path and its options as seen from a folder, and whether that file exists.
func (in input) under(dir, path, options string) (text string, exists bool) {
	if path = filepath.Join(dir, path); in.builtIn(path) {
		path = "./" + path
	}
	if in.namesRuleset() {
		return path, in.isAt(path)
	}
	source, _ := spec.Split(path + options)
	return path + options, isThere(source)
}

// isAt reports whether something that the input could be lies at a path. A folder is no ruleset.
func (in input) isAt(path string) bool {
	if in.namesRuleset() {
		return isFile(path)
	}
	return isThere(path)
}

func (in input) namesRuleset() bool { return in.key == "rules" || in.key == "more_rules" }

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func isThere(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// anchorPaths expands "~", and points each input that exists beside the settings file, or beside the
// extended file that names it, there.
func (s *Settings) anchorPaths(file string, doc *yamlfile.Doc) {
	s.Out = userpath.Expand(s.Out)
	inputs := s.inputs()
	for i := range s.MoreRules {
		inputs = append(inputs, input{"more_rules", &s.MoreRules[i]})
	}
	for _, in := range inputs {
		in.anchor(filepath.Dir(file), doc.Dir(in.key))
	}
}

// anchor points the input at the first of the folders that has it.
func (in input) anchor(dirs ...string) {
	*in.text = userpath.Expand(*in.text)
	path, options := in.split()
	if path == "" || filepath.IsAbs(path) || !strings.ContainsAny(*in.text, `./\`) && in.isAt(path) {
		return
	}
	for _, dir := range dirs {
		if text, exists := in.under(dir, path, options); exists {
			*in.text = text
			break
		}
	}
}
