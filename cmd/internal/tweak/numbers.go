package tweak

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// Number is one of a ruleset's numbers. Given to Apply, it is a change.
type Number struct {
	// Path holds keys, and places in lists from 0, as the reader's messages do.
	Path  []string
	Value int
	// Written is false for a number that the file leaves at its default.
	Written bool

	// aliases has, for each step of Path, the word of the effect there, if no other in its list has that word.
	aliases []string
}

// Key returns the Path as users type it.
func (n Number) Key() string { return strings.Join(n.Path, ".") }

// ShortKey is Key for a reader: it names an effect by its word, and leaves out the section of a card or a player.
func (n Number) ShortKey() string {
	var steps []string
	for i, step := range n.Path {
		switch {
		case i == 0 && (step == "cards" || step == "players"), i+1 < len(n.aliases) && n.aliases[i+1] != "":
		case i < len(n.aliases) && n.aliases[i] != "":
			steps = append(steps, n.aliases[i])
		default:
			steps = append(steps, step)
		}
	}
	return strings.Join(steps, ".")
}

// Leaf returns the last key of the Path.
func (n Number) Leaf() string { return n.Path[len(n.Path)-1] }

// Under reports whether the Path starts with some keys.
func (n Number) Under(keys ...string) bool {
	return len(n.Path) >= len(keys) && slices.Equal(n.Path[:len(keys)], keys)
}

// Set returns the number with another value.
func (n Number) Set(value int) Number {
	n.Value = value
	return n
}

// unwritten lists the numbers that a file may leave out, with their defaults, by the effect or the section that has them.
var unwritten = map[string]map[string]int{
	"shoot": {"bonus": 0, "points": 0}, "pass": {"bonus": 0}, "drive": {"bonus": 0, "hexes": 0}, "screen": {"bonus": 0}, "fake": {"bonus": 0},
	"steal": {"bonus": 0}, "cut": {"hexes": 0}, "help": {"hexes": 0}, "dribble": {"hexes": 0}, "read": {"rebound": 0},
	"draw": {"count": 1}, "discard": {"count": 1}, "move": {"count": 1}, "free_throw": {"count": 1},
	"modifiers": {"bonus": 0, "points": 0, "uses": 0}, "triggers": {"uses": 0},
	"offenses": {"rebounds": 0}, "defenses": {"rebounds": 0, "pressure": 0}, "cards": {"needs.min_distance": 0, "needs.max_distance": 0},
}

// Numbers lists all that can be set in a ruleset, in the order of its file.
func Numbers(r *rules.Ruleset) (list []Number) {
	root := treeOf(r)
	for section, node := range entries(without(root, "version")) {
		list = appendNumbers(list, node, Number{Path: []string{section}, aliases: []string{""}})
	}
	for _, team := range r.AllTeams {
		deck := at(root, "teams", team.Name, "deck")
		for i, card := range r.Cards {
			if !card.Fundamental && at(deck, card.Name) == nil {
				list = append(list, Number{Value: int(team.Deck[i])}.below("teams", team.Name, "deck", card.Name))
			}
		}
	}
	return list
}

func (n Number) below(keys ...string) Number {
	n.Path, n.aliases = slices.Concat(n.Path, keys), slices.Concat(n.aliases, make([]string, len(keys)))
	return n
}

func appendNumbers(list []Number, node *yaml.Node, place Number) []Number {
	if value, err := strconv.Atoi(node.Value); err == nil && node.Tag == "!!int" {
		place.Value, place.Written = value, true
		return append(list, place)
	}
	for key, child := range entries(node) {
		inner, kind := place.below(key), place.Leaf()
		if kind == "effects" && node.Kind == yaml.SequenceNode {
			kind = cmp.Or(at(child, "effect"), child).Value
			if countEffects(node, kind) == 1 {
				inner.aliases[len(place.Path)] = kind
			}
		} else if len(place.Path) > 1 && (node.Kind != yaml.SequenceNode || child.Kind != yaml.MappingNode) {
			kind = ""
		}
		list = appendNumbers(list, child, inner)
		first := len(list)
		for name, value := range unwritten[kind] {
			if keys := strings.Split(name, "."); at(child, keys...) == nil {
				list = append(list, inner.below(keys...).Set(value))
			}
		}
		slices.SortFunc(list[first:], func(a, b Number) int { return strings.Compare(a.Leaf(), b.Leaf()) })
	}
	return list
}

func countEffects(list *yaml.Node, word string) (count int) {
	for _, effect := range list.Content {
		if cmp.Or(at(effect, "effect"), effect).Value == word {
			count++
		}
	}
	return count
}

var brackets = regexp.MustCompile(`\[(\d+)\]`)

// Find returns the number that a key means. The key may skip steps of the path, and call an effect by its word.
// Of several that fit it takes the one with the very path, else one below the keys of near, else one that is written.
func Find(r *rules.Ruleset, key string, near ...string) (Number, error) {
	all := Numbers(r)
	typed := strings.Split(brackets.ReplaceAllString(key, ".$1"), ".")
	fits := slices.DeleteFunc(slices.Clone(all), func(n Number) bool { return !n.answersTo(typed, 0) })
	for _, preferred := range []func(Number) bool{
		func(n Number) bool { return suggest.Fold(n.Key()) == suggest.Fold(strings.Join(typed, ".")) },
		func(n Number) bool { return suggest.Fold(n.ShortKey()) == suggest.Fold(key) },
		func(n Number) bool { return n.Under(near...) },
		func(n Number) bool { return len(n.Path) > 1 && suggest.Fold(n.Path[1]) == suggest.Fold(typed[0]) },
		func(n Number) bool { return n.Written },
	} {
		if slices.ContainsFunc(fits, preferred) {
			fits = slices.DeleteFunc(fits, func(n Number) bool { return !preferred(n) })
		}
	}
	if len(fits) == 1 {
		return fits[0], nil
	}
	if len(fits) == 0 {
		return Number{}, badinput.Errorf("the ruleset has no number %.100q; %s", key, nearest(all, key, len(typed), near))
	}
	const mostNamed = 4
	var keys []string
	for _, n := range fits[:min(len(fits), mostNamed)] {
		keys = append(keys, strconv.Quote(n.ShortKey()))
	}
	if len(fits) > mostNamed {
		keys = append(keys, fmt.Sprintf("%d more", len(fits)-mostNamed))
	}
	return Number{}, badinput.Errorf("%.100q could be several numbers; write one of: %s", key, strings.Join(keys, ", "))
}

// nearest compares a key with the ends of the paths that are as long, or lists the numbers below near.
func nearest(all []Number, key string, steps int, near []string) string {
	var keys []string
	for _, n := range all {
		if len(near) == 0 || steps > 1 {
			keys = append(keys, n.Key(), strings.Join(n.Path[max(0, len(n.Path)-steps):], "."))
		} else if n.Under(near...) {
			keys = append(keys, strings.Join(n.Path[len(near):], "."))
		}
	}
	return suggest.Fix(key, keys)
}

// answersTo reports whether the typed parts name steps of the Path from one on, in order and up to its last. A name may hold dots.
func (n Number) answersTo(typed []string, step int) bool {
	if step == len(n.Path) || len(typed) == 0 {
		return step == len(n.Path) && len(typed) == 0
	}
	for _, name := range []string{n.Path[step], n.aliases[step]} {
		parts := 1 + strings.Count(name, ".")
		if name != "" && parts <= len(typed) && suggest.Fold(strings.Join(typed[:parts], ".")) == suggest.Fold(name) && n.answersTo(typed[parts:], step+1) {
			return true
		}
	}
	return n.answersTo(typed, step+1)
}

func changedTree(r *rules.Ruleset, changes []Number) *yaml.Node {
	root := treeOf(r)
	for _, change := range changes {
		*reach(root, change.Path...) = *nodeOf(change.Value)
	}
	return root
}

// Apply returns the ruleset with some numbers changed.
func Apply(r *rules.Ruleset, changes ...Number) (*rules.Ruleset, error) {
	return compile(changedTree(r, changes))
}

// Extension returns a file that extends the ruleset's own, which it calls base, and changes some numbers.
// A list cannot be changed in part, so it is written whole. Without a base the file is complete.
func Extension(r *rules.Ruleset, base, comment string, changes ...Number) []byte {
	root := changedTree(r, changes)
	file := without(root, "name")
	if base != "" {
		file = with(nil, "extends", nodeOf(base))
		for _, change := range changes {
			depth := 1
			for at(root, change.Path[:depth]...).Kind == yaml.MappingNode {
				depth++
			}
			*reach(file, change.Path[:depth]...) = *at(root, change.Path[:depth]...)
		}
	}
	file.Content[0].HeadComment = comment
	return encode(file)
}
