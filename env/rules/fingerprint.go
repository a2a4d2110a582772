package rules

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// Fingerprint returns 12 hex digits that stand for all that affects play, the same on every platform.
// It does not depend on how the file is written, nor on the ruleset's name, texts and pictures, nor on the names of the players of a plain ruleset.
func (r *Ruleset) Fingerprint() string {
	if r.paired {
		return hash([]any{r.fingerprint, r.matchupForm()})
	}
	return r.fingerprint
}

// Version returns the oldest version of the file format that holds the ruleset.
func (r *Ruleset) Version() int {
	if r.paired {
		return max(1, r.version)
	}
	return r.version
}

// needsVersion notes that the file holds something that came with a version.
func (c compiler) needsVersion(version int, holds bool) {
	if holds {
		c.rules.version = max(c.rules.version, version)
	}
}

// InterfaceFingerprint returns 12 hex digits that stand for the names of the actions and for which
// cards are Fundamentals. Rulesets that share it have the same actions and observation layout.
func (r *Ruleset) InterfaceFingerprint() string { return r.interfaceFingerprint }

// hashPlay hashes the file form, with the teams spelled out in place of the keys that they come from.
func (r *Ruleset) hashPlay() string {
	form := *r.form
	form.Name, form.Players, form.Teams = "", nil, teamsForm{}
	form.Fundamentals = edited(form.Fundamentals, func(f *fundamentalForm) { f.Text, f.Picture = "", "" })
	form.Cards = edited(form.Cards, func(f *cardForm) { f.Copies, f.Text, f.Picture = 0, "", "" })
	form.Offenses = edited(form.Offenses, func(f *offenseForm) { f.Text = "" })
	form.Defenses = edited(form.Defenses, func(f *defenseForm) { f.Text = "" })
	form.CustomStatuses = edited(form.CustomStatuses, func(f *statusForm) { f.Text = "" })
	parts, teams := []any{form}, r.form.Teams.entries()
	for _, team := range r.AllTeams {
		parts = append(parts, team.Roster, team.Deck[:len(r.Cards)])
		every := team.Offenses == 1<<len(r.Offenses)-1 && team.Defenses == 1<<len(r.Defenses)-1
		if r.NamesTeams() || !every || team.Offense != 0 || team.Defense != 0 {
			parts = append(parts, team.Name, team.Offenses, team.Offense, team.Defenses, team.Defense)
		}
		if own := &teams[team.Index].Value; r.Book.Used {
			parts = append(parts, own.Modifiers, own.Triggers, r.Book.Teams[team.Index].Players)
		}
	}
	if r.Book.Used { // Abilities go with the players, and may name them.
		parts = append(parts, edited(r.form.Players, func(f *playerForm) { f.Text = "" }))
	}
	return hash(parts)
}

// edited returns a copy of a section with each entry changed.
func edited[T any](section yamlfile.Map[T], edit func(*T)) yamlfile.Map[T] {
	section = slices.Clone(section)
	for i := range section {
		edit(&section[i].Value)
	}
	return section
}

func (r *Ruleset) hashInterface() string {
	return hash([]any{r.actionNames(), r.form.Fundamentals.Names()})
}

func hash(value any) string {
	sum := sha256.Sum256([]byte(yamlfile.Inline(value)))
	return fmt.Sprintf("%x", sum[:6])
}

// InterfaceDiff returns "" if the two rulesets have the same interface fingerprint, or else names
// the first difference, as in `card "Lob" is only in house`.
func (r *Ruleset) InterfaceDiff(other *Ruleset) string {
	if r.interfaceFingerprint == other.interfaceFingerprint {
		return ""
	}
	ours, theirs := r.Name, other.Name
	if ours == theirs {
		ours, theirs = ours+" ("+r.fingerprint+")", theirs+" ("+other.fingerprint+")"
	}
	a, b := r.form, other.form
	for _, list := range []struct {
		what         string
		ours, theirs []string
	}{
		{"card", r.cardNames(), other.cardNames()},
		{"Fundamental", a.Fundamentals.Names(), b.Fundamentals.Names()},
		{"Offensive Scheme", a.Offenses.Names(), b.Offenses.Names()},
		{"Defensive Scheme", a.Defenses.Names(), b.Defenses.Names()},
	} {
		if diff := listDiff(list.what, list.ours, list.theirs, ours, theirs); diff != "" {
			return diff
		}
	}
	if r.RosterSize() != other.RosterSize() {
		return fmt.Sprintf("the longer roster has %d players in %s and %d in %s", r.RosterSize(), ours, other.RosterSize(), theirs)
	}
	return listDiff("action", r.actionNames(), other.actionNames(), ours, theirs)
}

// listDiff names the first difference between two lists of unique names, or returns "".
func listDiff(what string, a, b []string, ownerA, ownerB string) string {
	for _, name := range a {
		if !slices.Contains(b, name) {
			return fmt.Sprintf("%s %q is only in %s", what, name, ownerA)
		}
	}
	for _, name := range b {
		if !slices.Contains(a, name) {
			return fmt.Sprintf("%s %q is only in %s", what, name, ownerB)
		}
	}
	for i, name := range a {
		if name != b[i] {
			return fmt.Sprintf("%s %q is number %d in %s and number %d in %s", what, name, i+1, ownerA, slices.Index(b, name)+1, ownerB)
		}
	}
	return ""
}
