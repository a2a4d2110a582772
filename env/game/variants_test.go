package game_test

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const shortGame = "periods: {count: 2, seconds: 20, overtime_seconds: 5, max_overtimes: 2}\n"

const oddActions = `
fundamentals:
  Hack: {effects: [foul]}
  Swipe: {needs: {or_beaten_defender: true}, effects: [steal, help, steal, foul]}
  Weave: {effects: [pass, pass, screen, drive, pass, shoot]}
  Teleport: {effects: [{effect: dribble, hexes: 14}, fake, {effect: drive, hexes: 14, bonus: -20}, drive]}
  Picks: {effects: [fake, screen, screen, {effect: cut, hexes: 14}]}
  Breather: {effects: [{effect: clear, statuses: [tired, hot]}]}
  Recover: {needs: {or_beaten_defender: true}, effects: [{effect: clear, statuses: [beaten, tired]}]}
cards:
  Oracle:
    copies: 60
    effects: [{effect: read, guess: shot, strength: 20, rebound: -20}, {effect: read, guess: pass, strength: 20, intercepts: true},
      {effect: read, guess: move, strength: 20, charges: true}]
offenses:
  Huddle: {pace: 20, ball_handler: 5, hexes: [[13, 7], [13, 9], [14, 6], [14, 10], [14, 8]]}
defenses:
  Corner: {style: zone, pressure: -20, anchors: [[8, 0], [8, 2], [9, 1], [13, 7], [14, 8]]}
`

// variants returns named rulesets, from the pinned one to the edges of what a file may say.
func variants(t *testing.T) map[string]*rules.Ruleset {
	base := pinned(t, "")
	var giants, noCards string
	for i := range rules.MaxRoster - len(base.Teams[0].Roster) {
		rating := 10 * (i % 2)
		giants += fmt.Sprintf("  P%d: {speed: %d, finishing: %[3]d, shooting: %[3]d, passing: %[3]d, defense: %[3]d, rebounding: %[3]d, stamina: %[3]d}\n", i, max(1, rating), rating)
	}
	for _, card := range base.Cards {
		if !card.Fundamental && card.Name != "Block" {
			noCards += card.Name + ": 0, "
		}
	}
	all := map[string]*rules.Ruleset{
		"pinned":      base,
		"odd Actions": pinned(t, shortGame+oddActions),
		"16 and 5 players": pinned(t, shortGame+"players:\n"+giants+
			"teams: {away: {roster: [P1, P2, P3, P4, Center]}}"),
		"tiny and empty decks": pinned(t, shortGame+"teams: {home: {deck: {"+noCards+"Block: 1}}, away: {deck: {"+noCards+"Block: 0}}}"),
		"no cards":             pinned(t, shortGame+"cards: null"),
		"one second":           pinned(t, "periods: {count: 1, seconds: 1, overtime_seconds: 1, max_overtimes: 10}"),
	}
	stream := rng.Stream(1)
	for name, pick := range map[string]func() int{"lowest": func() int { return 0 }, "highest": func() int { return 1 }} {
		all[name] = pinned(t, shortGame+extremes(pick))
	}
	for i := range 12 {
		all[fmt.Sprint("mixed ", i)] = pinned(t, shortGame+oddActions+extremes(func() int { return stream.IntN(2) }))
	}
	return all
}

func eachVariant(t *testing.T, test func(t *testing.T, r *rules.Ruleset)) {
	all := variants(t)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		t.Run(name, func(t *testing.T) { test(t, all[name]) })
	}
}

// extremes writes every number and switch at the low (0) or high (1) end of its range, as pick says.
func extremes(pick func() int) string {
	type sections struct {
		Core     rules.Core
		Switches rules.Switches
		Shots    rules.Shots
		Rolls    rules.Rolls
		Statuses rules.Statuses
	}
	return strings.Join(extremeFields(reflect.TypeFor[sections](), pick), "\n")
}

func extremeFields(section reflect.Type, pick func() int) (entries []string) {
	for field := range section.Fields() {
		ends := strings.Split(field.Tag.Get("range"), ",")
		var value string
		switch field.Type.Kind() {
		case reflect.Struct:
			value = "{" + strings.Join(extremeFields(field.Type, pick), ", ") + "}"
		case reflect.Bool:
			value = strconv.FormatBool(pick() == 1)
		case reflect.Array:
			for range field.Type.Len() {
				value += ends[pick()] + ", "
			}
			value = "[" + value + "]"
		default:
			value = ends[pick()]
		}
		entries = append(entries, strings.ToLower(wordStart.ReplaceAllString(field.Name, "${1}_$2"))+": "+value)
	}
	return entries
}

var wordStart = regexp.MustCompile(`(.)([A-Z])`)
