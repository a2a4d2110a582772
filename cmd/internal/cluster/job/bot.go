package job

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// inputsFolder is where package train finds the bots that belong to a run's folder.
const inputsFolder = ".inputs"

// Bot is a bot specifier with a checkpoint's content in place of its path.
type Bot struct {
	// Name is random or scripted, for a bot without a Checkpoint.
	Name       string   `json:"name,omitempty"`
	Checkpoint *Input   `json:"checkpoint,omitempty"`
	Options    []string `json:"options,omitempty"`
}

// NewBot reads the bot that a specifier names on this machine.
func NewBot(specifier string) (Bot, error) {
	s, err := spec.Parse(specifier)
	if err != nil {
		return Bot{}, err
	}
	_, options := spec.Split(specifier)
	for i, option := range options {
		if name, _, _ := strings.Cut(option, "="); suggest.Fold(name) == "team" && strings.ContainsAny(option, `/\`) {
			options[i] = spellTeam(s.Team)
		}
	}
	bot := Bot{Name: s.Source, Options: options}
	if s.Checkpoint != nil {
		data, err := s.Checkpoint.Encode()
		if err != nil {
			return Bot{}, err
		}
		bot.Name, bot.Checkpoint = "", new(NewInput(data))
	}
	return bot, bot.check()
}

// spelledTeam matches what spellTeam writes, which can lead to no other folder.
var spelledTeam = regexp.MustCompile(`^team="(\\U[0-9a-f]{8})+"$`)

// spellTeam writes the option for a team whose name has a slash, with every character as its number.
func spellTeam(name string) string {
	var spelled strings.Builder
	for _, r := range name {
		fmt.Fprintf(&spelled, `\U%08x`, r)
	}
	return `team="` + spelled.String() + `"`
}

func (b *Bot) check() error {
	if builtin := b.Name == agents.Random().Name || b.Name == agents.Scripted().Name; !builtin && (b.Name != "" || b.Checkpoint == nil) {
		return badinput.Errorf("bot %.200q cannot be part of a job, which names no path and no address; use random, scripted or a trained bot", b.Name)
	}
	for _, option := range b.Options {
		if strings.ContainsAny(option, `/\`) && !spelledTeam.MatchString(option) || strings.ContainsFunc(option, unicode.IsControl) {
			return badinput.Errorf("option %.80q cannot be part of a job, which names no path; leave out its slashes", option)
		}
	}
	return nil
}

// specifier names the bot as it lies in a folder, once unpackBots has put it there.
func (b *Bot) specifier(dir string) string {
	source := b.Name
	if b.Checkpoint != nil {
		source = filepath.ToSlash(b.path(dir))
	}
	return strings.Join(append([]string{source}, b.Options...), ",")
}

func (b *Bot) path(dir string) string {
	return filepath.Join(dir, inputsFolder, b.Checkpoint.Digest+".safetensors")
}

// unpackBots puts the job's checkpoints in a folder.
func (j *Job) unpackBots(dir string, write func(path string, data []byte) error) error {
	for _, bot := range j.bots() {
		if bot.Checkpoint == nil {
			continue
		}
		if err := os.MkdirAll(filepath.Dir(bot.path(dir)), 0o755); err != nil {
			return err
		}
		if err := write(bot.path(dir), bot.Checkpoint.Data); err != nil {
			return err
		}
	}
	return nil
}

// writeScratch does not wait for the disk.
func writeScratch(path string, data []byte) error { return os.WriteFile(path, data, 0o600) }

// writeOnce refuses to replace a file that holds something else.
func writeOnce(path string, data []byte) error {
	there, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return safefile.Write(path, data)
	case err == nil && !bytes.Equal(there, data):
		return badinput.Errorf("%s is not the file that this run has there, and would be replaced; move it away", path)
	}
	return err
}
