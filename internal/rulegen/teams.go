package rulegen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func (g *generator) customStatuses() string {
	var all keys
	for _, name := range g.statuses {
		status := keys{"modifiers: " + g.modifier(owner{personal: true}, g.chance(45))}
		status.setIf(g.chance(25), "triggers", g.trigger(owner{personal: true}))
		status.setIf(g.chance(70), "until", list(some(g, g.between(1, 2), []string{"timeout", "completed_pass", "make", "miss", "possession_end", "period_end", "dead_ball"})...))
		all.set(name, status)
	}
	return all.section("custom_statuses")
}

// carry gives a player, a Scheme or a team abilities, each at some percentage.
func (g *generator) carry(k *keys, o owner, percent int) {
	if g.rich(percent) {
		k.set("modifiers", g.modifier(o, g.chance(90)))
	}
	if g.rich(percent / 2) {
		k.set("triggers", g.trigger(o))
	}
}

func (g *generator) roster() string {
	var all keys
	stock := rules.Standard().Teams[0].Roster
	for i, name := range g.players {
		p, spread := stock[i%len(stock)], g.spread
		if i >= len(stock) {
			g.spread = 70
		}
		by := pick(g, 1, 1, 2)
		player := keys{fmt.Sprintf("speed: %d, finishing: %d, shooting: %d, passing: %d, defense: %d, rebounding: %d, stamina: %d",
			g.near(p.Speed, 1, 2), g.near(p.Finishing, by, 0), g.near(p.Shooting, by, 0), g.near(p.Passing, by, 0), g.near(p.Defense, by, 0), g.near(p.Rebounding, by, 0), g.near(p.Stamina, 2, 0))}
		g.spread = spread
		g.carry(&player, owner{personal: true}, 18)
		all.set(name, player)
	}
	return all.section("players")
}

// hexes returns five different ones, each at a distance from the basket within its bounds.
func (g *generator) hexes(bounds [rules.OnCourt][2]int) string {
	var taken hex.Set
	var places []string
	for _, bound := range bounds {
		for ring := hex.Ring(g.between(bound[0], bound[1])); ; {
			if at := pick(g, ring...); at.InHalfCourt() && !taken.Has(at) {
				taken, places = taken.With(at), append(places, list(at.Column(), at.Row()))
				break
			}
		}
	}
	return list(places...)
}

func (g *generator) offenseSchemes() string {
	var all keys
	for _, scheme := range rules.Standard().Offenses {
		all.setIf(!slices.Contains(g.offenses, scheme.Name), scheme.Name, "null")
	}
	for _, name := range g.offenses {
		var scheme keys
		fresh := strings.HasPrefix(name, "Offense")
		scheme.setIf(fresh || g.chance(g.spread), "pace", g.between(2, 6))
		scheme.setIf(fresh || g.chance(g.spread), "rebounds", g.between(-2, 3))
		scheme.setIf(fresh && g.chance(30), "ball_handler", g.between(1, 3))
		scheme.setIf(fresh, "hexes", g.hexes([rules.OnCourt][2]int{{4, 5}, {4, 5}, {3, 5}, {2, 4}, {2, 4}}))
		g.carry(&scheme, owner{side: "offense"}, 22)
		all.setIf(scheme != nil, name, scheme)
	}
	return all.section("offenses")
}

func (g *generator) defenseSchemes() string {
	var all keys
	for _, scheme := range rules.Standard().Defenses {
		all.setIf(!slices.Contains(g.defenses, scheme.Name), scheme.Name, "null")
	}
	for _, name := range g.defenses {
		var scheme keys
		fresh := strings.HasPrefix(name, "Defense")
		if fresh && g.chance(70) {
			scheme.set("style: zone, anchors", g.hexes([rules.OnCourt][2]int{{2, 4}, {2, 4}, {2, 3}, {2, 3}, {1, 1}}))
		} else if fresh {
			scheme.set("style: man, sag", g.chance(50))
		}
		scheme.setIf(fresh || g.chance(g.spread), "pressure", g.between(-1, 3))
		scheme.setIf(fresh || g.chance(g.spread), "rebounds", g.between(-2, 2))
		g.carry(&scheme, owner{side: "defense"}, 22)
		all.setIf(scheme != nil, name, scheme)
	}
	return all.section("defenses")
}

func (g *generator) teams() string {
	names := numbered("Team", g.between(2, 5))
	if g.chance(50) {
		if names = []string{"home", "away"}; len(g.players) <= rules.MaxRoster && g.chance(70) {
			return ""
		}
	}
	var all keys
	for _, name := range names {
		// The order of the file runs from guards to big players, eight at a time, and so does a roster's.
		roster := some(g, g.between(rules.OnCourt, 9), g.players)
		slices.SortStableFunc(roster[:rules.OnCourt], func(a, b string) int { return g.size(a) - g.size(b) })
		var team, deck keys
		for _, card := range some(g, g.between(0, 6), g.cards) {
			deck.set(card, g.between(0, 4))
		}
		team.set("roster", list(roster...))
		team.setIf(deck != nil, "deck", deck)
		team.setIf(g.chance(50), "offenses", list(some(g, g.between(1, 3), g.offenses)...))
		team.setIf(g.chance(50), "defenses", list(some(g, g.between(1, 3), g.defenses)...))
		g.carry(&team, owner{}, 10)
		all.set(name, team)
	}
	return all.section("teams")
}

func (g *generator) size(player string) int {
	sizes := [...]int{0, 1, 2, 3, 4, 0, 2, 4}
	return sizes[slices.Index(g.players, player)%len(sizes)]
}
