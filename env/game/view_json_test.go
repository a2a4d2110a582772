package game_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func TestEveryViewSurvivesJSON(t *testing.T) {
	for name, r := range variants(t) {
		visits := 0
		playRandomly(t, r, 5, func(g *game.Game) {
			if visits++; visits%7 != 0 && g.Phase != game.PhaseTimeout && !g.Over() {
				return
			}
			for seat := range 2 {
				view := g.View(seat)
				data, _ := json.Marshal(view)
				if got, err := game.DecodeView(r, data); err != nil || *got != view {
					t.Errorf("%s: %v\n%s", name, err, data)
				}
			}
		})
	}
}

func storedView(t testing.TB) string {
	data, err := os.ReadFile("testdata/view0.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheVersion0ViewOpens(t *testing.T) {
	v, err := game.DecodeView(rules.Standard(), []byte("\uFEFF"+strings.ReplaceAll(storedView(t), "\n", "\r\n")))
	if err != nil || v.Lead(0) != -2 || v.Ball != 1 || !v.ReadDown || v.Read != game.NoCard || v.Teams[0].Players[1].Status != rules.Hot {
		t.Fatalf("%v\n%v", err, v)
	}
}

func TestImpossibleViewsAreRefused(t *testing.T) {
	for _, c := range [][3]string{
		{`"version": 0`, `"version": 2`, "upgrade"},
		{`"seat": 0,`, ``, "seat"},
		{`"seat": 0`, `"seat": 2`, "seat"},
		{`"mover": 0`, `"mover": 1`, "the wrong seat is to move"},
		{`"shot_clock": 8`, `"shot_clock": 9`, "the shot clock must be"},
		{`"shot_clock"`, `"shotclock"`, `did you mean "shot_clock"`},
		{`"read": null`, `"read": "Block"`, "the offense cannot see"},
		{`"hand": ["Step Back"]`, `"hand": ["Step Bak"]`, `did you mean "Step Back"`},
		{`"hand": ["Step Back"]`, `"hand": ["Shoot"]`, "is a Fundamental"},
		{`"hand": ["Step Back"]`, `"hand": []`, "hand lists 0 cards"},
		{`"hand_size": 2`, `"hand_size": 100`, "outside the discard pile"},
		{`"hand_size": 2`, `"hand_size": 12`, "a hand holds at most"},
		{`"hand_size": 2`, `"hand_size": 2, "deck_size": 1`, "deck_size"},
		{`"discard": []`, `"discard": [` + strings.Repeat(`"Block",`, 30) + `"Block"]`, "no more copies"},
		{`"Point Guard"`, `""`, `unknown name ""`},
		{`"Man"`, `""`, `unknown name ""`},
		{`["hot"]`, `["beaten"]`, "only a defender can be Beaten"},
		{`[9, 7]`, `[9, 8]`, "is not a hex"},
		{`[9, 7]`, `[10, 8]`, "two players stand on"},
	} {
		changed := strings.Replace(storedView(t), c[0], c[1], 1)
		if _, err := game.DecodeView(rules.Standard(), []byte(changed)); !badinput.Is(err) || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want %q", c[1], err, c[2])
		}
	}
}

func FuzzDecodeView(f *testing.F) {
	r := rules.Standard()
	f.Add(storedView(f))
	f.Fuzz(func(t *testing.T, data string) {
		v, err := game.DecodeView(r, []byte(data))
		if err != nil {
			if !badinput.Is(err) {
				t.Fatal(err)
			}
			return
		}
		game.NewScout(r).Facts(v, &game.Facts{})
		for _, action := range v.Legal(nil) {
			g := v.Deal(1)
			if err := g.Step(action); err != nil || g.Validate() != nil {
				t.Fatalf("after %s: %v, %v", r.Actions[action].Name, err, g.Validate())
			}
		}
	})
}
