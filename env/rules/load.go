package rules

import (
	"io/fs"
	"slices"
	"sync"

	"github.com/halfcourt-rl/halfcourt/configs"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

const standardName = "standard"

// Load reads a built-in ruleset ("standard" or "mini", in any case) or a YAML or JSON file, with
// all that it extends and the CSV files that it names. An error is one line that names the file, line, key and fix.
func Load(nameOrPath string) (*Ruleset, error) {
	doc, err := yamlfile.Load(nameOrPath, builtins(), sheetSections...)
	if err != nil {
		return nil, err
	}
	return compile(doc)
}

// Parse is [Load] for a file in memory, which errors call name. It may extend only a built-in
// ruleset: Parse never touches the disk.
func Parse(name string, data []byte) (*Ruleset, error) {
	doc, err := yamlfile.ParseExtending(name, data, builtins(), sheetSections...)
	if err != nil {
		return nil, err
	}
	return compile(doc)
}

// Standard returns the standard ruleset. Every call returns the same one.
func Standard() *Ruleset { return standard() }

var standard = sync.OnceValue(func() *Ruleset {
	r, err := Load(standardName)
	if err != nil {
		panic(err)
	}
	return r
})

func builtins() fs.FS {
	folder, _ := fs.Sub(configs.FS, "rules") // Only a malformed path fails.
	return folder
}

// YAML returns the ruleset as a complete file that extends nothing. [Parse] reads it back to the
// same name and fingerprints.
func (r *Ruleset) YAML() []byte {
	form := *r.form
	form.Version, form.Matchup = r.Version(), r.matchupForm()
	return yamlfile.Format(form)
}

// compiler checks a decoded file and builds its Ruleset.
type compiler struct {
	doc   *yamlfile.Doc
	form  *fileForm
	rules *Ruleset
	// players holds the place of each in the file, by folded name.
	players   map[string]int
	appraiser *block.Appraiser
}

func compile(doc *yamlfile.Doc) (*Ruleset, error) {
	if err := doc.CheckVersion(formatVersion); err != nil {
		return nil, err
	}
	doc.Base = standardName
	form := new(fileForm)
	if err := doc.Decode(form); err != nil {
		return nil, err
	}
	form.Version = 0
	r := &Ruleset{
		Core: form.Core, Periods: form.Periods, Switches: form.Switches,
		Shots: form.Shots, Rolls: form.Rolls, Statuses: form.Statuses, form: form,
	}
	c := compiler{doc, form, r, map[string]int{}, new(block.Appraiser)}
	for _, step := range []func() error{c.names, c.statuses, c.offenses, c.defenses, c.freeThrow, c.holders, c.cards, c.teams, c.matchup, c.actions} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	if err := c.checkSize(); err != nil {
		return nil, err
	}
	c.needsVersion(1, r.Book.Used)
	r.fingerprint, r.interfaceFingerprint = r.hashPlay(), r.hashInterface()
	return r, nil
}

// at is a path of keys in the file.
func at(keys ...string) []string { return keys }

// under returns the path of keys below another.
func under(keyPath []string, keys ...string) []string { return slices.Concat(keyPath, keys) }
