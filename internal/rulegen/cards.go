package rulegen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func (g *generator) fundamentals() string {
	var all keys
	for _, read := range []struct {
		name, guess string
		strength    int
	}{{"Contest", "shot", 4}, {"Deny", "pass", 5}, {"Cut Off", "move", 5}} {
		all.setIf(g.chance(g.spread), read.name, fmt.Sprintf("{effects: [{effect: read, guess: %s, strength: %d}]}", read.guess, read.strength+g.between(-2, 2)))
	}
	for _, name := range []string{"Cut", "Screen", "Help", "Reach", "Foul"} {
		all.setIf(g.chance(g.spread/8), name, "null")
	}
	all.setIf(g.chance(g.spread/5), "Fake", "{needs: {guarded: true}, effects: [fake]}")
	all.setIf(g.rich(6), "Pop", "{effects: [{effect: cut, to: arc}]}")
	return all.section("fundamentals")
}

func (g *generator) deck() string {
	var all keys
	for _, card := range rules.Standard().Cards {
		if !card.Fundamental && !slices.Contains(g.stock, card.Name) {
			all.set(card.Name, "null")
		} else if !card.Fundamental && g.chance(g.spread) {
			all.set(card.Name, fmt.Sprintf("{copies: %d}", g.between(1, 4)))
		}
	}
	for _, name := range g.invented {
		card := keys{fmt.Sprint("copies: ", g.between(1, 3))}
		switch side := g.side(); {
		case g.rich(10):
			var modes keys
			for _, mode := range numbered("Mode", g.between(2, 3)) {
				modes.set(mode, g.mode(pick(g, side, side, g.side())))
			}
			card.set("modes", modes)
		case g.rich(3):
			card = append(card, "side: either", "free: true", "effects: "+list(g.bookkeeping(owner{}, false, true)))
		default:
			card = append(card, g.mode(side)...)
		}
		all.set(name, card)
	}
	return all.section("cards")
}

func (g *generator) side() string {
	return pick(g, "offense", "offense", "offense", "defense", "defense")
}

func (g *generator) mode(side string) keys {
	k, o := keys{"side: " + side}, owner{side: side, onCard: true}
	var effects []keys
	needs, reads := "", false
	switch {
	case g.rich(12):
		k.setIf(g.chance(60+30*one(side == "offense")), "free", true)
		return append(k, g.response(o, true)...)
	case g.rich(18):
		k.setIf(g.chance(45+35*one(side == "offense")), "free", true)
		if g.chance(45) {
			modifier := g.modifierKeys(o, true)
			if g.chance(15) {
				modifier[1] = "by: " + pick(g, "chosen_rival", map[string]string{"offense": "teammate", "defense": "defender"}[side], "ball_handler")
			}
			k.set("modifiers", modifier)
			return k
		}
		effects = append(effects, g.bookkeeping(o, true, true))
		if g.chance(12) {
			effects[0] = keys{"effect: give", "statuses: " + pick(g, "tired", "cold", g.status()), "who: chosen_rival"}
		}
	case side == "offense":
		effects, needs = g.attack()
		k.setIf(g.rich(7) && len(effects) == 1, "free", true)
	default:
		effects, needs, reads = g.defense()
	}
	if g.rich(12) {
		effects = slices.Insert(effects, one(reads), g.bookkeeping(o, false, g.chance(40)))
	}
	if o.rolled = !reads; g.rich(25) && len(effects) < 6 {
		step := g.bookkeeping(o, false, g.chance(85))
		step.setIf(g.chance(55), "if", g.condition(o))
		effects = append(effects, step)
	}
	if o.rolled = false; needs == "" && g.rich(22) {
		needs = "{all: [" + g.condition(o) + "]}"
	}
	k.setIf(needs != "", "needs", needs)
	k.set("effects", list(effects...))
	if g.rich(12) {
		k.set("modifiers", g.modifier(o, true))
	}
	if g.rich(6) {
		k.set("triggers", g.trigger(o))
	}
	return k
}

// attacks holds the orders of effects that make a play. A 2 marks the second target.
var attacks = []string{
	"shoot", "shoot", "shoot", "pass", "pass", "drive", "drive", "pass shoot", "pass shoot", "drive shoot", "fake", "fake shoot", "fake drive",
	"dribble shoot", "dribble", "cut pass", "cut pass shoot", "screen", "screen cut", "screen shoot", "screen drive", "screen cut pass", "pass cut",
	"pass cut pass", "drive pass", "drive pass shoot", "pass drive", "cut", "pass screen",
}

var twoTargetAttacks = []string{"screen2 pass2", "screen2 pass2 shoot", "pass pass2", "cut cut2", "cut pass2", "dribble pass"}

func (g *generator) attack() (effects []keys, needs string) {
	plan := pick(g, attacks...)
	if g.rich(7) {
		plan = pick(g, twoTargetAttacks...)
	}
	words := strings.Fields(plan)
	for _, word := range words {
		kind, second := strings.CutSuffix(word, "2")
		k, most := keys{"effect: " + kind}, map[string]int{"shoot": 4, "pass": 5, "drive": 6, "screen": 10, "fake": 8}[kind]
		k.setIf(most > 0 && g.chance(75), "bonus", g.between(-1, max(1, most+1-len(words))))
		k.setIf(most > 0 && g.rich(6), "reroll", true)
		k.setIf(kind == "shoot" && g.rich(5), "points", 1)
		k.setIf((kind == "cut" || kind == "drive" || kind == "dribble") && g.chance(25), "hexes", g.between(1, 2))
		k.setIf(kind == "cut" && g.rich(30), "to", pick(g, "arc", "arc", "away", "ball", "basket"))
		k.setIf(kind == "dribble" && g.rich(30), "to", pick(g, "arc", "away"))
		k.setIf(second, map[string]string{"screen": "for", "pass": "to", "cut": "who"}[kind], "second")
		k.setIf(len(effects) > 0 && g.rich(6), "if", g.condition(owner{rolled: true}))
		effects = append(effects, k)
	}
	switch first := words[0]; {
	case first == "drive":
		needs = "{min_distance: 2}"
	case first == "fake":
		needs = "{guarded: true}"
	case first == "shoot" && g.chance(40):
		needs = pick(g, "{max_distance: 2}", "{min_distance: 4}", "{guarded: true}", "{max_distance: 1}")
	case first == "cut" && g.chance(40):
		needs = pick(g, "{teammate_reaches_rim: true}", "{teammate_min_distance: 2}")
	case first == "pass" && g.rich(15):
		needs = "{who: teammate, " + pick(g, "guarded: false", "three: true", "max_distance: 2", "min_shooting: 2") + "}"
	}
	return effects, needs
}

// defense also tells whether the effects have a read.
func (g *generator) defense() (effects []keys, needs string, reads bool) {
	read := func(guess string, most int) keys {
		k := keys{"effect: read", "guess: " + guess, fmt.Sprint("strength: ", g.between(most/2, most))}
		k.setIf(g.chance(30), map[string]string{"shot": "rebound", "pass": "intercepts", "move": "charges"}[guess], []any{true, g.between(3, 10)}[one(guess == "shot")])
		return k
	}
	guesses := some(g, 2, []string{"shot", "shot", "pass", "move"})
	help, steal := keys{"effect: help"}, keys{"effect: steal", fmt.Sprint("bonus: ", g.between(0, 4)), fmt.Sprint("safe: ", g.chance(50))}
	help.setIf(g.chance(60), "hexes", g.between(1, 3))
	help.setIf(g.rich(15), "to", pick(g, "basket", "ball"))
	steal.setIf(g.rich(10), "reroll", true)
	switch g.IntN(11) {
	case 0, 1:
		return []keys{read(guesses[0], 6), read(guesses[1], 6)}, "", true
	case 2:
		return []keys{help, steal}, "{defender_within: 3}", false
	case 3:
		return []keys{steal}, "{defender_within: 1}", false
	case 4:
		return []keys{{"effect: clear", "statuses: [beaten]"}, help}, "{defender_off_ball: true, or_beaten_defender: true}", false
	case 5:
		if g.rich(80) {
			return []keys{help, read(guesses[0], 5)}, "{defender_off_ball: true}", true
		}
	case 6:
		if g.rich(25) {
			return []keys{help, {"effect: help", "who: second"}}, "{defender_off_ball: true}", false
		} else if g.chance(15) {
			return []keys{{"effect: foul"}}, "", false
		}
	}
	return []keys{read(guesses[0], 11)}, "", true
}
