// Package rulegen makes random rulesets for training and for property tests. They use every block of the language,
// at strengths that a designer might try, so that each is a game that can be played and won.
package rulegen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// YAML returns the ruleset file of a seed. It is the same on every platform.
func YAML(seed uint64) []byte {
	g := &generator{Stream: rng.Stream(rng.Derive(seed, "ruleset"))}
	g.spread, g.richness = pick(g, 0, 15, 30, 60), pick(g, 0, 50, 100, 100, 100)
	sections := []string{"extends: standard", fmt.Sprint("name: generated-", seed)}
	sections = append(sections, g.numbers()...)
	g.nameThings()
	for _, section := range []func() string{g.customStatuses, g.roster, g.offenseSchemes, g.defenseSchemes, g.fundamentals, g.deck, g.teams} {
		sections = append(sections, section())
	}
	return []byte(strings.Join(slices.DeleteFunc(sections, func(s string) bool { return s == "" }), "\n") + "\n")
}

// New returns the ruleset of a seed.
func New(seed uint64) (*rules.Ruleset, error) {
	return rules.Parse(fmt.Sprint("generated-", seed), YAML(seed))
}

type generator struct {
	rng.Stream
	// spread is the percentage of standard numbers that change, and richness scales that of things with abilities.
	spread, richness                             int
	statuses, players, offenses, defenses, cards []string
	// stock holds the standard cards that stay, and invented the others.
	stock, invented []string
}

func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }

// rich is chance for a part that a plain ruleset lacks.
func (g *generator) rich(percent int) bool { return g.chance(percent * g.richness / 100) }

func (g *generator) between(low, high int) int { return low + g.IntN(high-low+1) }

// near returns a standard number, or at times one close to it.
func (g *generator) near(standard, by, low int) int {
	if g.chance(g.spread) {
		return max(low, standard+g.between(-by, by))
	}
	return standard
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

// some returns a number of a list's items, in a random order.
func some[T any](g *generator, count int, list []T) []T {
	list = slices.Clone(list)
	for i := range list {
		j := g.between(i, len(list)-1)
		list[i], list[j] = list[j], list[i]
	}
	return list[:min(count, len(list))]
}

// keys is a map in the making, as "key: value" pairs.
type keys []string

func (k *keys) set(key string, value any) { *k = append(*k, fmt.Sprint(key, ": ", value)) }

func (k *keys) setIf(condition bool, key string, value any) {
	if condition {
		k.set(key, value)
	}
}

func (k keys) String() string { return "{" + strings.Join(k, ", ") + "}" }

// section writes the map under a key, with a line for each entry. An empty one is left out.
func (k keys) section(key string) string {
	if len(k) == 0 {
		return ""
	}
	return key + ":\n  " + strings.Join(k, "\n  ")
}

func list[T any](items ...T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

func numbered(name string, count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprint(name, " ", i+1))
	}
	return names
}

// nameThings settles what there is, before anything refers to it.
func (g *generator) nameThings() {
	standard := rules.Standard()
	if g.rich(55) {
		g.statuses = numbered("Status", g.between(1, 3))
	}
	for _, player := range standard.Teams[0].Roster {
		g.players = append(g.players, player.Name)
	}
	g.players = append(g.players, numbered("Player", pick(g, 0, 0, 2, 6, 12, 20))...)
	kept := pick(g, 100, 100, 75, 40)
	for i := range standard.Offenses {
		if i == 0 || g.chance(kept) {
			g.offenses = append(g.offenses, standard.Offenses[i].Name)
		}
		if i == 0 || g.chance(kept) {
			g.defenses = append(g.defenses, standard.Defenses[i].Name)
		}
	}
	g.offenses, g.defenses = append(g.offenses, numbered("Offense", pick(g, 0, 0, 1, 2))...), append(g.defenses, numbered("Defense", pick(g, 0, 0, 1, 2))...)
	kept = pick(g, 100, 90, 70, 50, 20)
	for _, card := range standard.Cards {
		if !card.Fundamental && g.chance(kept) {
			g.stock = append(g.stock, card.Name)
		}
	}
	g.invented = numbered("Card", g.between(2, 8)+(100-kept)/7)
	g.cards = slices.Concat(g.stock, g.invented)
}
