package recipe

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// OptionsSetting is the key, among a checkpoint's settings, of the Options that it was exported with, as JSON.
const OptionsSetting = "exported_options"

// Options are those of a bot that a bundle or a site keeps. Each is empty if it was not given.
type Options struct {
	Temperature *float64 `json:"temperature,omitempty"`
	Search      *int     `json:"search,omitempty"`
	Level       *int     `json:"level,omitempty"`
	Style       *string  `json:"style,omitempty"`
	// Handicaps holds each as NAME=VALUE.
	Handicaps []string `json:"handicaps,omitempty"`
}

// Exported returns the Options that a checkpoint was exported with.
func Exported(c *policy.Checkpoint) (o Options, err error) {
	if c == nil || c.Origin.Settings[OptionsSetting] == "" {
		return o, nil
	}
	if json.Unmarshal([]byte(c.Origin.Settings[OptionsSetting]), &o) != nil {
		return o, badinput.Errorf("the checkpoint's %s are not readable; export the bot again", OptionsSetting)
	}
	return o, nil
}

// Over fills in, from earlier Options, those that were not given.
func (o Options) Over(earlier Options) Options {
	return Options{
		cmp.Or(o.Temperature, earlier.Temperature), cmp.Or(o.Search, earlier.Search), cmp.Or(o.Level, earlier.Level), cmp.Or(o.Style, earlier.Style),
		append(slices.DeleteFunc(slices.Clone(earlier.Handicaps), func(handicap string) bool { return overrules(o.Handicaps, handicap) }), o.Handicaps...),
	}
}

// overrules reports whether one of some handicaps has the name of another.
func overrules(handicaps []string, other string) bool {
	nameOf := func(handicap string) string {
		name, _, _ := strings.Cut(handicap, "=")
		return suggest.Fold(strings.TrimSpace(name))
	}
	return slices.ContainsFunc(handicaps, func(handicap string) bool { return nameOf(handicap) == nameOf(other) })
}

// withExported adds the checkpoint's own Options. It warns of a handicap that it leaves out, since the ruleset lacks its Scheme or Read.
func (p Recipe) withExported(r *rules.Ruleset) (_ Recipe, warning string, err error) {
	own, err := Exported(p.Checkpoint)
	own.Handicaps = slices.DeleteFunc(own.Handicaps, func(handicap string) bool {
		name, value, _ := strings.Cut(handicap, "=")
		if overrules(p.Handicaps, handicap) || !overrules([]string{"read", "offense", "defense"}, name) {
			return false
		}
		_, unfit := agents.Handicap(agents.Random(), r, name, value)
		if unfit != nil {
			warning += fmt.Sprintf("; its handicap %.80q does not fit ruleset %q, so it plays without", handicap, r.Name)
		}
		return unfit != nil
	})
	if p.Temperature == nil && own.Temperature != nil {
		p.Base.Name += fmt.Sprintf(",temperature=%v", *own.Temperature)
	}
	if p.Search == nil && own.Search != nil {
		p.Base.Name += fmt.Sprintf(",search=%d", *own.Search)
	}
	all := Options{p.Temperature, p.Search, p.Level, p.Style, p.Handicaps}.Over(own)
	p.Temperature, p.Search, p.Level, p.Style, p.Handicaps = all.Temperature, all.Search, all.Level, all.Style, all.Handicaps
	return p, warning, err
}
