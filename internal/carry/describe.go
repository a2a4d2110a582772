package carry

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

const mostNamed = 3

// designedParts words the groups of features that come with a designer's abilities.
var designedParts = map[string]string{
	"reacting": "reactions", "reaction": "reactions", "running": "abilities", "abilities": "abilities",
	"statuses": "the ruleset's own Statuses", "free_throws": "the pause before Free Throws",
}

// describe words what a network misses. It takes the old places of the features, and of the actions without and with their models.
func (m Move) describe(renamed renamings, features, known, actions []int) string {
	r, old := m.to.rules, m.from.rules
	var unseen, guessed, unplayed, schemes, others, renames, gone []string
	for i, action := range r.Actions {
		switch {
		case known[i] >= 0:
		case action.Kind == rules.Play && actions[i] >= 0:
			guessed = add(guessed, r.Cards[action.Card].Name)
		case action.Kind == rules.Play:
			unplayed = add(unplayed, r.Cards[action.Card].Name)
		case action.Kind == rules.SetOffense:
			schemes = add(schemes, r.Offenses[action.Choice].Name)
		case action.Kind == rules.SetDefense:
			schemes = add(schemes, r.Defenses[action.Choice].Name)
		}
	}
	for i, feature := range m.to.features {
		switch group, subject := splitFeature(feature); {
		case features[i] >= 0:
		case group == "hand":
			unseen = add(unseen, subject)
		case !slices.Contains([]string{"rival_discard", "own_offense", "rival_offense", "own_defense", "rival_defense", "fielded"}, group):
			if part := cmp.Or(designedParts[group], fmt.Sprintf("feature %q", feature)); !slices.Contains(others, part) {
				others = append(others, part)
			}
		}
	}
	all := slices.Concat(renamed.cards, renamed.offenses, renamed.defenses)
	for _, name := range all {
		renames = append(renames, fmt.Sprintf("%q for %q", name.now, name.was))
	}
	for _, lost := range slices.Concat(without(cardItems(old), cardItems(r)), without(offenseItems(old), offenseItems(r)), without(defenseItems(old), defenseItems(r))) {
		if !slices.ContainsFunc(all, func(name renaming) bool { return name.was == lost.name }) {
			gone = add(gone, lost.name)
		}
	}

	var parts []string
	say := func(format string, names []string) {
		if len(names) > 0 {
			parts = append(parts, fmt.Sprintf(format, list(names)))
		}
	}
	if len(unseen) > 0 && slices.Equal(unseen, guessed) {
		say("it cannot see %s in a hand or a discard pile, and plays a new card as the old one most like it", unseen)
	} else {
		say("it cannot see %s in a hand or a discard pile", unseen)
		say("it plays %s as the old card most like it", slices.DeleteFunc(guessed, func(name string) bool { return slices.Contains(unseen, name) }))
	}
	say("it knows nothing like %s, and leaves that unplayed", unplayed)
	say("it cannot see, and never picks, Scheme %s", schemes)
	if r.RosterSize() > old.RosterSize() {
		parts = append(parts, fmt.Sprintf("it cannot see, and never fields, the bench past place %d of the roster", old.RosterSize()))
	}
	if len(others) > 0 {
		parts = append(parts, "it cannot see "+block.Join(others, "or")+", but for what they do to the odds")
	}
	if len(parts) == 0 {
		parts = append(parts, "nothing is new to it")
	}
	say("it takes %s", renames)
	say("it does without %s", gone)
	if r.RosterSize() < old.RosterSize() {
		parts = append(parts, fmt.Sprintf("it does without the bench past place %d of the roster", r.RosterSize()))
	}
	return strings.Join(parts, "; ")
}

// add appends a name in quotes, once.
func add(names []string, name string) []string {
	if quoted := strconv.Quote(name); !slices.Contains(names, quoted) {
		return append(names, quoted)
	}
	return names
}

// list names a few and counts the rest.
func list(names []string) string {
	last := len(names) - 1
	switch {
	case last == 0:
		return names[0]
	case len(names) > mostNamed:
		return fmt.Sprintf("%s and %d more", strings.Join(names[:mostNamed], ", "), len(names)-mostNamed)
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
