package rules

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

const (
	maxNameLength = 40
	maxPlayers    = 4096
	maxTeams      = 256
	maxTextLength = 400
)

// ActionIndex returns the index in Actions of a name such as "Pass:3". Letter case does not matter,
// and spaces, hyphens and underscores count as the same. The error suggests the nearest name.
func (r *Ruleset) ActionIndex(name string) (int, error) {
	if index := slices.IndexFunc(r.Actions, func(a Action) bool { return a.Name == name }); index >= 0 {
		return index, nil
	}
	return lookUp("action", name, r.actionNames())
}

// CardIndex returns the index in Cards of a card or Fundamental, matched as by [Ruleset.ActionIndex].
func (r *Ruleset) CardIndex(name string) (int, error) {
	return lookUp("card", name, r.cardNames())
}

func lookUp(what, name string, names []string) (int, error) {
	index := suggest.Index(name, names)
	if index < 0 {
		return -1, badinput.Errorf("unknown %s %.60q; %s", what, name, suggest.Fix(name, names))
	}
	return index, nil
}

func (r *Ruleset) actionNames() []string {
	names := make([]string, len(r.Actions))
	for i, action := range r.Actions {
		names[i] = action.Name
	}
	return names
}

func (r *Ruleset) cardNames() []string {
	return append(r.form.Fundamentals.Names(), r.form.Cards.Names()...)
}

// names checks the ruleset's name, and the number and names of the entries of each section.
func (c compiler) names() error {
	form := c.form
	if !c.doc.Owns("name") {
		form.Name = nameFromFile(c.doc.Name())
	}
	c.rules.Name = form.Name
	c.needsVersion(1, len(form.Players) > 64 || !form.Switches.areFirst())
	for i, entry := range form.Players {
		c.players[suggest.Fold(entry.Name)] = i
	}
	if err := c.checkName(at("name"), form.Name); err != nil {
		return err
	}
	for _, section := range []struct {
		key         string
		names       []string
		least, most int
	}{
		{"players", form.Players.Names(), OnCourt, maxPlayers},
		{"teams", form.Teams.named.Names(), 0, maxTeams},
		{"custom_statuses", form.CustomStatuses.Names(), 0, block.MaxStatuses},
		{"offenses", form.Offenses.Names(), 1, MaxSchemes},
		{"defenses", form.Defenses.Names(), 1, MaxSchemes},
		{"fundamentals", form.Fundamentals.Names(), 2, MaxCards},
		{"cards", form.Cards.Names(), 0, MaxCards - len(form.Fundamentals)},
	} {
		if count := len(section.names); count < section.least || count > section.most {
			return c.doc.Errorf(at(section.key), "found %d; list from %d to %d", count, section.least, section.most)
		}
		for _, name := range section.names {
			if err := c.checkName(at(section.key, name), name); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c compiler) checkName(keyPath []string, name string) error {
	switch {
	case suggest.Fold(name) == "":
		return c.doc.Errorf(keyPath, "the name is empty; write one with a letter or digit")
	case utf8.RuneCountInString(name) > maxNameLength:
		return c.doc.Errorf(keyPath, "the name is too long; shorten it to %d characters", maxNameLength)
	case strings.ContainsFunc(name, isControl):
		return c.doc.Errorf(keyPath, "the name holds a control character; remove it")
	}
	return nil
}

// checkText checks a designer's own words, which may span lines.
func (c compiler) checkText(keyPath []string, text string) error {
	c.needsVersion(1, text != "")
	switch {
	case utf8.RuneCountInString(text) > maxTextLength:
		return c.doc.Errorf(keyPath, "the text is too long; shorten it to %d characters", maxTextLength)
	case strings.ContainsFunc(text, func(r rune) bool { return isControl(r) && r != '\n' }):
		return c.doc.Errorf(keyPath, "the text holds a control character; remove it")
	}
	return nil
}

// isControl reports whether a character could break a line, or steer a terminal or the direction of text.
func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// nameFromFile makes a valid name of any file's name.
func nameFromFile(file string) string {
	var name []rune
	for _, r := range strings.TrimLeft(file, " _-") {
		if !isControl(r) && len(name) < maxNameLength {
			name = append(name, r)
		}
	}
	if suggest.Fold(string(name)) == "" {
		name = nil
	}
	return cmp.Or(strings.TrimSpace(string(name)), "unnamed")
}
