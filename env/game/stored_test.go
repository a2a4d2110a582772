package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func fixturePosition(t *testing.T) *game.Game {
	g := game.NewRecorded(pinned(t, ""), 0)
	must(t, g.ResetTo(read(t, "testdata/position0.yaml"), 7))
	return g
}

// refused checks that an attempt fails as bad input, in one line that holds some words, and changes nothing.
func refused(t *testing.T, g *game.Game, words string, attempt func() error) {
	t.Helper()
	before := g.State
	err := attempt()
	if err == nil || !badinput.Is(err) || !strings.Contains(err.Error(), words) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v, want one line of bad input with %q", err, words)
	}
	if g.State != before {
		t.Errorf("the game changed despite %v", err)
	}
}

func TestVersion0PositionOpens(t *testing.T) {
	facts := describe(fixturePosition(t), nil)
	for key, want := range map[string]string{
		"phase": "offense", "ball": "A2", "period": "4", "game_clock": "9", "break": "2", "rhythm": "true", "read": "Block",
		"score": "51-50", "fouls": "5-0", "timeouts": "0-3", "home.cards": "hand 2, deck 35, discard 3",
		"H4.name": "Bench Big", "H1": "(11,7)", "A2": "(12,8)", "H1.is": "Beaten", "H2.is": "Tired", "A2.is": "Hot", "A5.is": "Cold",
	} {
		if facts[key] != want {
			t.Errorf("%s is %q, want %q", key, facts[key], want)
		}
	}
}

func TestPositionsAsPeopleWriteThem(t *testing.T) {
	r := pinned(t, "")
	plain := game.New(r, 0)
	must(t, plain.ResetTo([]byte("possession: away\nread: Box Out\nhome: {defense: 3-2 Zone}"), 3))
	if facts := describe(plain, nil); facts["away"] != postHexes || facts["home.cards"] != "hand 8, deck 32, discard 0" {
		t.Errorf("what is left out does not default to Schemes and full hands:\n%s", plain.View(0))
	}
	for _, text := range []string{
		"\ufeffPossession: AWAY\r\nread: box_out \r\nHome:\r\n  defense: 3-2 zone\r\n",
		`{"possession": "away", "read": "Box Out", "home": {"defense": "3-2 Zone"}}`,
	} {
		g := game.New(r, 9)
		if err := g.ResetTo([]byte(text), 3); err != nil || g.State != plain.State {
			t.Errorf("%q gives another game (%v)", text, err)
		}
	}
}

func TestBadPositions(t *testing.T) {
	const four = "[10, 8], [11, 3], [13, 15], [14, 0]"
	g := fixturePosition(t)
	for position, words := range map[string]string{
		"version: 2":                             "version",
		"[":                                      "position",
		"shotclock_: 3":                          "shot_clock",
		"phase: over":                            "dead_ball",
		"ball: 6":                                "ball",
		"period: 8":                              "from 1 to 7",
		"period: 0":                              "period",
		"game_clock: 49":                         "from 1 to 48",
		"game_clock: 0":                          "from 1 to 48",
		"{period: 5, game_clock: 17}":            "from 1 to 16",
		"shot_clock: 9":                          "from 1 to 8",
		"break_clock: 0":                         "break clock",
		"read: Shoot":                            "not a Read",
		"read: Blok":                             "Block",
		"{phase: defense, read: Deny}":           "only while the offense",
		"{read: Block, away: {hand: []}}":        "defense's hand",
		"home: {timeouts: 4}":                    "at most 3",
		"home: {score: -1}":                      "score",
		"home: {offense: Sprad}":                 "Spread",
		"away: {defense: Post}":                  "away.defense",
		"home: {hand: [Outlett]}":                "Outlet",
		"home: {hand: [Shoot]}":                  "Fundamental",
		"home: {beaten: [1]}":                    "only a defender",
		"home: {tired: [0]}":                     "tired",
		"home: {hexes: [" + four + "]}":          "hexes",
		"home: {lineup: [Center]}":               "lineup",
		"{phase: dead_ball, break_clock: 2}":     "no break",
		"home: {hexes: [" + four + ", [10, 9]]}": "not a hex",
		"home: {hexes: [" + four + ", [10, 8]]}": "two players stand on (10,8)",
		"home: {hand: [Slash], discard: [Slash, Slash]}":                                     "no more copies",
		"home: {lineup: [Center, Center, Center, Center, Center]}":                           "Center is in two slots",
		"home: {hand: [Block, Block, Block, Outlet, Outlet, Outlet, Slash, Slash, Post Up]}": "at most 8",
	} {
		t.Run(position, func(t *testing.T) {
			refused(t, g, words, func() error { return g.ResetTo([]byte(position), 1) })
		})
	}
}

func TestSavedAndClonedGamesGoOnIdentically(t *testing.T) {
	eachVariant(t, func(t *testing.T, r *rules.Ruleset) {
		restored := game.New(r, 99)
		playRandomly(t, r, 1, func(g *game.Game) {
			before, events := g.State, len(g.Events())
			must(t, restored.Restore(g.Save()))
			clone := g.Clone()
			if legal := g.Legal(nil); len(legal) > 0 {
				must(t, clone.Step(legal[0]))
				must(t, restored.Step(legal[0]))
			}
			if clone.State != restored.State || g.State != before || len(g.Events()) != events {
				t.Error("the copies differ, or moved the original")
			}
		})
	})
}

// The fixture is never rewritten: it stands for the files that users have.
func TestVersion0SaveOpens(t *testing.T) {
	g := game.New(pinned(t, ""), 0)
	must(t, g.Restore(read(t, "testdata/game0.bin")))
	if want := fixturePosition(t); g.State != want.State {
		t.Errorf("got\n%s\nwant\n%s", g.View(0), want.View(0))
	}
}

func TestDamagedSavesAreRefused(t *testing.T) {
	g, good := game.New(pinned(t, ""), 1), fixturePosition(t).Save()
	restore := func(data []byte) func() error { return func() error { return g.Restore(data) } }
	for i := range good {
		altered := slices.Clone(good)
		altered[i] ^= 1
		refused(t, g, "saved", restore(altered))
		refused(t, g, "saved", restore(good[:i]))
	}
	refused(t, g, "saved", restore(append(slices.Clone(good), 0)))
	refused(t, g, "saved under ruleset", restore(game.New(pinned(t, shortGame), 1).Save()))
	for _, spoil := range []func(*game.Game){
		func(g *game.Game) { g.Mover = 2 },
		func(g *game.Game) { g.Phase = 9 },
		func(g *game.Game) { g.Read = 63 },
		func(g *game.Game) { g.Hands[0][63]++ },
		func(g *game.Game) { g.Teams[1].DeckSize++ },
		func(g *game.Game) { g.Teams[0].Offense = 4 },
		func(g *game.Game) { g.Teams[0].Players[0].Hex = 200 },
		func(g *game.Game) { g.Teams[0].Players[0].Place = 16 },
	} {
		impossible := fixturePosition(t)
		spoil(impossible)
		refused(t, g, "impossible", restore(impossible.Save()))
	}
}

// If the play itself changes here, and not just its wording, EngineVersion must change too.
func TestGoldenPlaythrough(t *testing.T) {
	var text strings.Builder
	told, steps := 0, 0
	playRandomly(t, pinned(t, shortGame), 3, func(g *game.Game) {
		if steps%40 == 0 || g.Over() {
			fmt.Fprintf(&text, "%s\n%s\n", game.PlayByPlay(g.Rules, g.Events()[told:]), g.View(int(g.Mover)))
			told = len(g.Events())
		}
		steps++
	})
	golden(t, "testdata/playthrough.txt", text.String())
}
