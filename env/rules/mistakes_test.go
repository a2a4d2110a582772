package rules

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if !badinput.Is(err) || strings.ContainsAny(err.Error(), "\n\x1b") {
		t.Fatalf("want one line of bad input with %q, got %v", parts, err)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%q lacks %q", err, part)
		}
	}
}

// many writes count entries with the same value.
func many(section string, count int, value string) string {
	text := section + ": {"
	for i := range count {
		text += fmt.Sprintf("N%d: %s, ", i, value)
	}
	return text + "}"
}

func TestMistakesNameFileLineKeyAndFix(t *testing.T) {
	card := func(body string) string { return "cards: {X: {copies: 1, " + body + "}}" }
	hexes := func(last string) string {
		return "offenses: {Post: {hexes: [[10, 8], [11, 3], [13, 15], [14, 0], " + last + "]}}"
	}
	const shot = "{copies: 1, effects: [shoot]}"
	for text, want := range map[string]string{
		"core: {shot_clok: 8}":                 `core.shot_clok: unknown key; did you mean "shot_clock"?`,
		"core: {shot_clock: long}":             `core.shot_clock: found "long"; write a whole number from 1 to 60`,
		"core: {shot_clock: 0}":                "from 1 to 60",
		"core: {shot_clock: null}":             "core.shot_clock: cannot be null",
		"periods: {seconds: 0}":                "from 1 to 720",
		"shots: {points: [2, 3]}":              "exactly 7",
		"shots: {points: [2,2,2,2,3,3,5]}":     "shots.points.6:",
		"statuses: {tired_penalty: -2}":        "from 0 to 20",
		"version: 2\nnovelty: true":            "version 2 is newer",
		"players: {Rookie: {speed: 3}}":        "players.Rookie.finishing: missing; add it",
		"players: {Center: {speed: 0}}":        "from 1 to 10",
		many("players", 9, ratings):            "a team holds at most 16",
		many("cards", 37, shot):                "cards: found 53; list from 0 to 52",
		many("defenses", 13, "{style: man}"):   "from 1 to 16",
		"cards: {Block: {copies: 100}}":        "the home deck has 137 cards",
		"cards: {Blok: null}":                  `did you mean "Block"?`,
		"cards: {X: {effects: [shoot]}}":       "cards.X.copies: missing",
		"fundamentals: {Shoot: {copies: 1}}":   "unknown key",
		`name: "a\e[2J"`:                       "control character",
		`cards: {"a\u202eb": ` + shot + "}":    "control character",
		`cards: {" - ": ` + shot + "}":         "the name is empty",
		"name: " + strings.Repeat("x", 41):     "40 characters",
		"cards: {cut-off: " + shot + "}":       "a Fundamental has the same name",
		`cards: {"pass:1": ` + shot + "}":      "cards.pass:1: two actions",
		`cards: {"Call:Break": ` + shot + "}":  "cards.Call:Break: two actions",
		"cards: {A B: " + shot + ", a-b: {}}":  `repeats "A B"`,
		hexes("[15, 9]"):                       "offenses.Post.hexes.4: [15, 9] is off the court",
		hexes("[12, 9]"):                       "try [12, 8]",
		hexes("[7, 9]"):                        "outside the Half-Court",
		hexes("[10, 8]"):                       "uses [10, 8] twice",
		"offenses: {Post: {ball_handler: 0}}":  "from 1 to 5",
		"defenses: {X: {style: zone}}":         "defenses.X.anchors: missing",
		"defenses: {2-3 Zone: {sag: true}}":    "only a man defense",
		"defenses: {X: {style: box}}":          "use one of: man, zone",
		"free_throw_scheme: {shooter: [7, 7]}": "outside the Half-Court",

		"defenses: {Man: null, Press: null, 2-3 Zone: null, 3-2 Zone: null}": "defenses: found 0",
		"free_throw_scheme: {defense: [[12,8],[8,0],[8,2],[8,4],[8,6]]}":     "uses [12, 8] twice",
		"fundamentals: {Shoot: null, Pass: {effects: [cut, pass]}}":          "the offense could be left",
		"fundamentals: {Contest: null, Deny: null, Cut Off: null}":           "the defense could be left",

		"matchup: {home: visitors}":                                         "use one of: home, away",
		"teams: {home: {roster: []}}":                                       "from 5 to 16",
		"teams: {away: {roster: [Centre, a, b, c, d]}}":                     `teams.away.roster.0: unknown player "Centre"; did you mean "Center"?`,
		"teams: {away: {roster: [Center, center, b, c, d]}}":                "twice",
		"teams: {home: {deck: {Blok: 1}}}":                                  `did you mean "Block"?`,
		"teams: {home: {deck: {Shoot: 1}}}":                                 "a Fundamental",
		"teams: {home: {deck: {Block: 256}}}":                               "from 0 to 128",
		"teams: {away: {deck: {Block: 128}}}":                               "teams.away.deck: the away deck has 165",
		card("effects: [shot]"):                                             `cards.X.effects.0: unknown effect "shot"; did you mean "shoot"?`,
		card("effects: [{bonus: 1}]"):                                       "effect: missing",
		card("effects: []"):                                                 "from 1 to 6",
		card("effects: [cut, cut, cut, cut, cut, cut, cut]"):                "from 1 to 6",
		card("effects: [drive, steal]"):                                     "mixes offense and defense",
		card("effects: [shoot, drive]"):                                     "put it last",
		card("effects: [foul, help]"):                                       "put it last",
		card("effects: [read]"):                                             "guess is missing",
		card("effects: [{effect: read, guess: shot}]"):                      "strength is missing",
		card("effects: [{effect: read, guess: null, strength: null}]"):      "null",
		card("effects: [{effect: clear, statuses: []}]"):                    "removes nothing",
		card("effects: [{effect: clear, statuses: [tird]}]"):                `did you mean "tired"?`,
		card("effects: [{effect: cut, bonus: 0}]"):                          "cut does not take bonus",
		card("effects: [{effect: foul, bonus: 1}]"):                         "no parameters",
		card("effects: [{effect: shoot, bonus: 21}]"):                       "from -20 to 20",
		card("effects: [shoot], needs: {teammate_reaches_rim: true}"):       "aimed at a teammate",
		card("effects: [pass], needs: {defender_within: 2}"):                "aimed at a defender",
		card("effects: [shoot], needs: {min_distance: 3, max_distance: 2}"): "above max_distance",

		card("effects: [{effect: read, guess: shot, strength: 1, intercepts: true}]"): "intercepts goes only",
		card("effects: [{effect: read, guess: pass, strength: 1, charges: true}]"):    "charges goes only",
		card("effects: [{effect: read, guess: move, strength: 1, rebound: 2}]"):       "rebound goes only",
	} {
		t.Run(text, func(t *testing.T) {
			_, err := Parse("house.yaml", []byte("extends: standard\n"+text))
			wantError(t, err, "house.yaml:2: ", want, "; ")
		})
	}
}

func TestMistakesAcrossFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"a.yaml":      "extends: b.yaml",
		"b.yaml":      "extends: a.yaml",
		"alone.yaml":  "periods: {count: 2, seconds: 9, overtime_seconds: 9, max_overtimes: 1}",
		"child.yaml":  "extends: parent.yaml\ncards: {X: {copies: 2}}",
		"parent.yaml": "extends: mini\ncards:\n  X:\n    copies: 1\n    effects: [shoot, drive]",
		"man.yaml":    "extends: mini\ndefenses: {2-3 Zone: {style: man}}",
		"huge.yaml":   strings.Repeat("#", 1<<20+1),
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{
		"a.yaml":     "b.yaml:1: extends: a loop: a.yaml -> b.yaml -> a.yaml",
		"alone.yaml": `alone.yaml:1: core: missing; add it, or start the file with "extends: standard"`,
		"child.yaml": "parent.yaml:5: cards.X.effects.0: shoot ends the Action",
		"man.yaml":   `write "anchors: null"`,
		"huge.yaml":  "larger than the limit",
		"standrad":   `did you mean "standard"?`,
	} {
		_, err := Load(name)
		wantError(t, err, want)
	}
	_, err := Parse("embedded", []byte("extends: parent.yaml"))
	wantError(t, err, "not a built-in")
}
