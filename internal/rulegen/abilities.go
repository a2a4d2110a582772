package rulegen

import (
	"fmt"
	"slices"
	"strings"
)

// owner is what a condition, an ability or a step of bookkeeping is written for.
type owner struct {
	// side is "offense", "defense", or empty for both.
	side             string
	personal, onCard bool
	// rolled tells whether there is a last roll to ask about.
	rolled bool
}

func (g *generator) status() string {
	return pick(g, append([]string{"tired", "cold", "hot", "hot"}, slices.Concat(g.statuses, g.statuses)...)...)
}

// test returns one key of a condition.
func (g *generator) test(o owner) string {
	bound := func(key string, low, high int) string {
		return fmt.Sprint(pick(g, "min_", "max_"), key, ": ", g.between(low, high))
	}
	if o.rolled && g.chance(50) {
		return pick(g, "succeeded: true", "succeeded: true", "succeeded: false", bound("natural", 6, 17))
	}
	switch g.IntN(10) {
	case 0, 1:
		return fmt.Sprint(pick(g, "on_break", "on_break", "zone", "rhythm", "set", "attacking"), ": ", g.chance(75))
	case 2, 3:
		return pick(g, "at_rim: true", "three: true", "three: false", bound("distance", 2, 4), "not: {guarded: true}")
	case 4:
		return pick(g, bound("shot_clock", 2, 6), bound("shot_clock", 2, 6), bound("game_clock", 8, 24), bound("seconds_left", 8, 60), bound("period", 2, 3), bound("break_clock", 1, 3))
	case 5:
		return pick(g, bound("lead", -4, 4), bound("lead", -4, 4), bound("hand", 2, 5), bound("rival_hand", 2, 5), bound("discards", 1, 6),
			bound("fouls", 1, 4), bound("rival_fouls", 1, 4), bound("timeouts", 1, 2), bound("pass_length", 2, 5))
	case 6:
		return fmt.Sprint(pick(g, "scheme", "rival_scheme", "rival_scheme"), ": ", list(some(g, 3, slices.Concat(g.offenses, g.defenses))...))
	case 7:
		return "status: " + g.status()
	case 8:
		return pick(g, "player: "+list(some(g, 3, g.players)...), bound("slot", 2, 4), bound("speed", 2, 3),
			bound(pick(g, "finishing", "shooting", "passing", "defense", "rebounding", "stamina"), 1, 3))
	}
	who := pick(g, "ball_defender", "receiver", "actor", "opponent", "team", "rivals", "anyone")
	if o.personal && g.chance(50) {
		who = pick(g, "this_player", "teammates")
	}
	return fmt.Sprintf("all: [{who: %s, %s}]", who, pick(g, "status: "+g.status(), bound("to_ball", 1, 3), "at_rim: true", "guarded: false", "is: ball_handler"))
}

func (g *generator) condition(o owner) string {
	switch g.IntN(12) {
	case 0:
		return fmt.Sprintf("{not: {%s}}", g.test(o))
	case 1:
		return fmt.Sprintf("{any: [{%s}, {%s}]}", g.test(o), g.test(o))
	case 2:
		return fmt.Sprintf("{all: [{%s}, {%s}]}", g.test(o), g.test(o))
	}
	return "{" + g.test(o) + "}"
}

// modifier returns one that helps its owner, or else hurts.
func (g *generator) modifier(o owner, helps bool) string { return g.modifierKeys(o, helps).String() }

func (g *generator) modifierKeys(o owner, helps bool) (k keys) {
	roll := pick(g, "shot", "shot", "shot", "shot", "pass", "pass", "drive", "drive", "rebound", "steal",
		pick(g, "screen", "fake", "free_throw", "stamina", "loose_ball", "any", "[drive, screen, fake]"))
	own := o.side == "" && g.chance(75) || o.side != "" && (o.side == "defense") == (roll == "steal")
	by, sign := pick(g, "team", "team", "team", "anyone"), 1
	switch {
	case !own && o.personal:
		by = pick(g, "opponent", "opponent", "opponent", "rivals")
	case !own:
		by = "rivals"
	case o.personal:
		by = pick(g, "this_player", "this_player", "this_player", "this_player", "teammates")
	}
	if own != helps {
		sign = -1
	}
	k.set("roll", roll)
	k.set("by", by)
	strong := true
	switch {
	case helps && g.chance(12):
		k.set("reroll", true)
	case roll == "shot" && g.chance(10):
		k.set("points", sign)
	case roll == "shot" || roll == "any":
		k.set("bonus", sign*g.between(1, 2+2*one(o.onCard)))
		strong = false
	default:
		k.set("bonus", sign*g.between(1, 4+2*one(o.onCard)))
		strong = false
	}
	k.setIf(g.chance(55), "if", g.condition(owner{personal: o.personal}))
	switch {
	case o.onCard:
		k.setIf(g.chance(75), "lasts", pick(g, "possession", "possession", "possession", "next_action", "3 actions", "2 possessions", "period", "period"))
		k.setIf(strong || g.chance(15), "uses", 1)
	case strong || g.chance(10):
		k.set("uses", g.between(1, 2))
		k.set("per", pick(g, "period", "period", "game", pick(g, "period", "possession")))
	}
	return k
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// The events that an owner's own team brings about, the likelier ones first and twice.
var (
	offenseEvents = []string{"make", "make", "miss", "miss", "completed_pass", "catch", "won_drive", "fast_break", "shot", "pass", "drive", "fouled", "turnover",
		"half_court", "failed_pass", "failed_drive", "screen", "won_screen", "failed_screen", "fake", "won_fake", "failed_fake", "free_throw", "made_free_throw", "missed_free_throw"}
	defenseEvents = []string{"steal", "steal", "rebound", "rebound", "reach", "won_reach", "failed_reach", "foul"}
	otherEvents   = []string{"timeout", "enters", "gains", "card", "dead_ball", "possession_end", "period_start", "period_end"}
)

func (g *generator) trigger(o owner) string {
	k := g.response(o, false)
	if o.onCard {
		k.set("lasts", pick(g, "action", "possession", "possession", "period", "game"))
		k.set("uses", g.between(1, 2))
	} else {
		k.setIf(g.chance(70), "uses", g.between(1, 2))
		k.set("per", pick(g, "period", "period", "period", "game", "possession"))
	}
	return k.String()
}

// response returns the keys that a trigger and a reaction share. Only a reaction is used up, so only that may do much.
func (g *generator) response(o owner, reaction bool) (k keys) {
	events, by := offenseEvents, "team"
	switch {
	case g.chance(12):
		events = otherEvents
	case o.side == "defense" && g.chance(65):
		by = "rivals"
	case o.side == "defense" || o.side == "" && g.chance(35):
		events = defenseEvents
	}
	if o.personal && by == "team" {
		by = "this_player"
	}
	event := pick(g, events...)
	if roll := pick(g, "shot", "shot", "pass", "drive", "miss"); reaction && o.side != "" && g.chance(55) {
		k.set("when", roll)
		k.setIf(g.chance(50), "if", g.condition(owner{}))
		change := fmt.Sprint("bonus: ", g.between(3, 9)*(1-2*one(o.side == "defense" && roll != "miss")))
		k.set("modifiers", fmt.Sprintf("{roll: %s, %s}", strings.Replace(roll, "miss", "rebound", 1), pick(g, change, change, change, "reroll: true")))
		return k
	}
	k.set("when", event)
	k.setIf(event == "gains", "statuses", g.status())
	k.set("by", by)
	inner := owner{side: o.side, personal: o.personal, rolled: event == "make" || event == "miss"}
	k.setIf(g.chance(30), "if", g.condition(inner))
	if g.chance(30) {
		k.set("modifiers", g.modifier(owner{side: o.side, personal: o.personal, onCard: true}, true))
	} else {
		k.set("effects", list(g.bookkeeping(inner, reaction, g.chance(90))))
	}
	return k
}

// bookkeeping returns a step that helps its owner, or else is a cost. Only a generous one awards Free Throws.
func (g *generator) bookkeeping(o owner, generous, helps bool) keys {
	own, rival := "ball_handler", "ball_defender"
	if o.side == "defense" {
		own, rival = rival, own
	}
	if o.side == "" {
		own, rival = "team", "opponent"
	}
	if o.personal {
		own = "this_player"
	}
	coach := func(rivals bool) string { return "coach: " + []string{"own", "rival"}[one(rivals)] }
	count := fmt.Sprint("count: ", pick(g, 1, 1, 1, 2, 2+one(generous)))
	switch g.IntN(12) {
	case 0, 1, 2:
		return keys{"effect: draw", count, coach(!helps)}
	case 3, 4:
		return keys{"effect: discard", count, coach(helps)}
	case 5:
		piles := pick(g, "from: discards, to: hand", "from: discards, to: deck", "from: deck, to: hand, card: "+pick(g, g.cards...), "from: hand, to: deck", "from: deck, to: discards")
		return keys{"effect: move", piles, count}
	case 6, 7, 8:
		status := g.status()
		if g.chance(10) {
			return keys{"effect: give", "statuses: beaten", "who: ball_defender"}
		}
		return keys{"effect: give", "statuses: " + status, "who: " + []string{rival, own}[one(helps == (status == "hot" || slices.Contains(g.statuses, status) && g.chance(50)))]}
	case 9:
		if g.chance(35) {
			return keys{"effect: clear", "statuses: hot", "who: " + pick(g, rival, "rivals")}
		}
		return keys{"effect: clear", "statuses: " + list(append([]string{"tired", "cold"}, g.statuses...)...), "who: " + pick(g, own, "team")}
	case 10:
		if generous && g.chance(50) || g.chance(8) {
			return keys{"effect: free_throw", coach(!helps)}
		}
	}
	seconds := g.between(1, 3) * (1 - 2*one(helps == (o.side == "defense")))
	return keys{"effect: clock", fmt.Sprint("seconds: ", seconds), "clock: " + pick(g, "shot", "shot", "shot", "shot", "game")}
}
