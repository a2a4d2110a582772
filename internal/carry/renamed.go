package carry

import (
	"reflect"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// renaming is a card or Scheme that has another name in the new ruleset.
type renaming struct{ now, was string }

type renamings struct{ cards, offenses, defenses []renaming }

// item is a card or a Scheme. Its traits are ways to know it under another name, the surest first.
type item struct {
	name   string
	traits [3]any
}

func findRenamed(old, r *rules.Ruleset) renamings {
	return renamings{pair(cardItems(old), cardItems(r)), pair(offenseItems(old), offenseItems(r)), pair(defenseItems(old), defenseItems(r))}
}

func cardItems(r *rules.Ruleset) []item {
	plays := make([][]any, len(r.Cards))
	for i := range r.Actions {
		if action := &r.Actions[i]; action.Kind == rules.Play {
			mode := r.Played(action)
			plays[action.Card] = append(plays[action.Card], mode.Defensive, mode.Target, mode.Effects)
		}
	}
	var items []item
	for i, card := range r.Cards {
		name := card.Name
		card.Name, card.FirstAction = "", 0
		items = append(items, item{name, [3]any{suggest.Fold(name), card, plays[i]}})
	}
	return items
}

func offenseItems(r *rules.Ruleset) (items []item) {
	for _, scheme := range r.Offenses {
		name := scheme.Name
		scheme.Name = ""
		items = append(items, item{name, [3]any{suggest.Fold(name), scheme, scheme.Hexes}})
	}
	return items
}

func defenseItems(r *rules.Ruleset) (items []item) {
	for _, scheme := range r.Defenses {
		name := scheme.Name
		scheme.Name = ""
		items = append(items, item{name, [3]any{suggest.Fold(name), scheme, scheme}})
	}
	return items
}

// pair matches items that are new with items that are gone, one to one.
func pair(old, now []item) (found []renaming) {
	gone, added := without(old, now), without(now, old)
	for trait := range len(item{}.traits) {
		added = slices.DeleteFunc(added, func(a item) bool {
			i := slices.IndexFunc(gone, func(g item) bool { return reflect.DeepEqual(g.traits[trait], a.traits[trait]) })
			if i >= 0 {
				found = append(found, renaming{a.name, gone[i].name})
				gone = slices.Delete(gone, i, i+1)
			}
			return i >= 0
		})
	}
	return found
}

func without(items, others []item) []item {
	return slices.DeleteFunc(slices.Clone(items), func(a item) bool {
		return slices.ContainsFunc(others, func(b item) bool { return a.name == b.name })
	})
}

func oldName(list []renaming, name string) string {
	for _, r := range list {
		if r.now == name {
			return r.was
		}
	}
	return name
}

// oldActions returns the names of a ruleset's actions as they were before the renamings.
func (n renamings) oldActions(r *rules.Ruleset) (names []string) {
	for _, action := range r.Actions {
		switch action.Kind {
		case rules.Play:
			card := r.Cards[action.Card].Name
			action.Name = oldName(n.cards, card) + strings.TrimPrefix(action.Name, card)
		case rules.SetOffense:
			action.Name = "offense:" + oldName(n.offenses, r.Offenses[action.Choice].Name)
		case rules.SetDefense:
			action.Name = "defense:" + oldName(n.defenses, r.Defenses[action.Choice].Name)
		default:
		}
		names = append(names, action.Name)
	}
	return names
}

// oldFeatures is oldActions for features.
func (n renamings) oldFeatures(features []string) []string {
	groups := map[string][]renaming{
		"hand": n.cards, "rival_discard": n.cards,
		"own_offense": n.offenses, "rival_offense": n.offenses, "own_defense": n.defenses, "rival_defense": n.defenses,
	}
	names := slices.Clone(features)
	for i, feature := range features {
		if group, subject := splitFeature(feature); groups[group] != nil {
			names[i] = group + "[" + oldName(groups[group], subject) + "]"
		}
	}
	return names
}

// splitFeature takes "hand[Block]" apart.
func splitFeature(name string) (group, subject string) {
	group, subject, _ = strings.Cut(name, "[")
	return group, strings.TrimSuffix(subject, "]")
}
