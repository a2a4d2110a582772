package game_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

var update = flag.Bool("update", false, "rewrite the golden files and the tables of docs/rules.md")

// scenario is a position, some actions with their dice, and what must then be true.
type scenario struct {
	name string
	// rules is YAML laid over testdata/pinned.yaml.
	rules string
	// top, home and away are keys of the written position. A hand that is left out is empty.
	top, home, away string
	// at places players, "H1=12,8 A1=13,7", and parks the rest at the far end. Empty means the Schemes.
	at string
	// play lists actions, each with the faces of its dice: "Shoot @ shot=3 bounce=1,2; call:break".
	// A die that is not listed shows its highest face.
	play string
	// want lists keys of describe, "phase=defense; H1=(13,7)", and also "can=ACTION" and "cannot=ACTION".
	want string
}

func run(t *testing.T, scenarios ...scenario) {
	t.Helper()
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			g, rolls := s.playOut(t)
			facts := describe(g, rolls)
			for _, claim := range split(s.want, ";") {
				key, want, _ := strings.Cut(claim, "=")
				if key == "can" || key == "cannot" {
					if err := g.Check(action(t, g.Rules, want)); (err == nil) != (key == "can") {
						t.Errorf("want %s; Check says %v", claim, err)
					}
				} else if got, known := facts[key]; !known || got != want {
					t.Errorf("%s is %q, want %q", key, got, want)
				}
			}
			if t.Failed() {
				t.Logf("\n%s\n%s", game.PlayByPlay(g.Rules, g.Events()), g.View(int(g.Possession)))
			}
		})
	}
}

// playOut returns the game after the scenario's actions, and the rolls of the last one.
func (s scenario) playOut(t *testing.T) (*game.Game, []game.Roll) {
	t.Helper()
	g := game.NewRecorded(pinned(t, s.rules), 1)
	position := fmt.Sprintf("{home: {%s}, away: {%s}, %s}", s.team("H", 0, s.home), s.team("A", 2, s.away), s.top)
	must(t, g.ResetTo([]byte(position), 1))
	dice := &scriptedDice{}
	for _, move := range split(s.play, ";") {
		name, faces, _ := strings.Cut(move, " @ ")
		dice = &scriptedDice{faces: map[string][]string{}}
		for _, entry := range strings.Fields(faces) {
			kind, list, _ := strings.Cut(entry, "=")
			dice.faces[kind] = split(list, ",")
		}
		g.Dice = dice
		must(t, g.Step(action(t, g.Rules, name)))
		must(t, g.Validate())
		for kind, left := range dice.faces {
			if len(left) > 0 {
				t.Errorf("%s did not roll %s %v", name, kind, left)
			}
		}
	}
	return g, dice.rolls
}

func (s scenario) team(letter string, parkingColumn int, keys string) string {
	if !strings.Contains(keys, "hand:") {
		keys = "hand: [], " + keys
	}
	if s.at == "" {
		return keys
	}
	var hexes []string
	for slot := range rules.OnCourt {
		place := fmt.Sprintf("%d,%d", parkingColumn, 2*slot)
		if _, rest, found := strings.Cut(s.at, fmt.Sprintf("%s%d=", letter, slot+1)); found {
			place = strings.Fields(rest)[0]
		}
		hexes = append(hexes, "["+place+"]")
	}
	return "hexes: [" + strings.Join(hexes, ", ") + "], " + keys
}

type scriptedDice struct {
	faces map[string][]string
	rolls []game.Roll
}

func (d *scriptedDice) Roll(roll game.Roll) int {
	d.rolls = append(d.rolls, roll)
	faces := d.faces[roll.Kind.String()]
	if len(faces) == 0 {
		return int(roll.Sides)
	}
	d.faces[roll.Kind.String()] = faces[1:]
	face, _ := strconv.Atoi(faces[0])
	return face
}

// describe puts a game into words. A roll reads "shot:12" with the face that it needs, or "bounce/6" with its sides.
func describe(g *game.Game, rolls []game.Roll) map[string]string {
	seats := []string{"home", "away"}
	home, away := &g.Teams[0], &g.Teams[1]
	facts := map[string]string{
		"phase": g.Phase.String(), "mover": seats[g.Mover], "ball": fmt.Sprintf("%c%d", "HA"[g.Possession], g.Ball+1),
		"possession": seats[g.Possession], "period": fmt.Sprint(g.Period), "game_clock": fmt.Sprint(g.GameClock),
		"shot_clock": fmt.Sprint(g.ShotClock), "break": "no", "read": "", "rhythm": fmt.Sprint(g.Rhythm), "set": fmt.Sprint(g.Set),
		"score": fmt.Sprint(home.Score, "-", away.Score), "fouls": fmt.Sprint(home.Fouls, "-", away.Fouls),
		"timeouts": fmt.Sprint(home.Timeouts, "-", away.Timeouts), "result": fmt.Sprint(g.Result(0)),
	}
	if g.OnBreak {
		facts["break"] = fmt.Sprint(g.BreakClock)
	}
	if g.ReadDown {
		facts["read"] = g.Rules.Cards[g.Read].Name
	}
	written, _ := json.Marshal(g.View(0))
	facts["running"] = fmt.Sprint(bytes.Count(written, []byte(`"left":`)))
	var thrown []string
	for _, roll := range rolls {
		if roll.Need == 0 {
			thrown = append(thrown, fmt.Sprintf("%s/%d", roll.Kind, roll.Sides))
		} else {
			thrown = append(thrown, fmt.Sprintf("%s:%d", roll.Kind, roll.Need))
			facts["need."+roll.Kind.String()] = fmt.Sprint(roll.Need)
		}
	}
	facts["rolls"] = strings.Join(thrown, " ")
	for seat, team := range g.Teams {
		var hexes []string
		for slot, player := range team.Players {
			key := fmt.Sprintf("%c%d", "HA"[seat], slot+1)
			facts[key], facts[key+".is"] = player.Hex.String(), strings.Join(g.StatusNames(g.Rules, seat, slot), " ")
			facts[key+".name"] = g.Rules.Teams[seat].Roster[player.Place].Name
			facts[key+".distance"] = fmt.Sprint(player.Hex.ToBasket())
			hexes = append(hexes, facts[key])
		}
		facts[seats[seat]] = strings.Join(hexes, " ")
		facts[seats[seat]+".cards"] = fmt.Sprintf("hand %d, deck %d, discard %d", team.HandSize, team.DeckSize, team.Discard.Size())
		facts[seats[seat]+".held"], facts[seats[seat]+".reaction"] = fmt.Sprint(team.HandSize), ""
		if team.Reacting {
			facts[seats[seat]+".reaction"] = g.Rules.Cards[g.Reactions[seat].Card].Name
		}
	}
	return facts
}

var parsed = map[string]*rules.Ruleset{}

// pinned returns testdata/pinned.yaml with some changes.
func pinned(t *testing.T, changes string) *rules.Ruleset {
	t.Helper()
	if parsed[changes] == nil {
		base, err := filepath.Abs("testdata/pinned.yaml")
		must(t, err)
		path := filepath.Join(t.TempDir(), "pinned.yaml")
		must(t, os.WriteFile(path, fmt.Appendf(nil, "extends: %q\n%s", base, changes), 0o600))
		parsed[changes], err = rules.Load(path)
		must(t, err)
	}
	return parsed[changes]
}

func action(t *testing.T, r *rules.Ruleset, name string) int {
	t.Helper()
	index, err := r.ActionIndex(name)
	must(t, err)
	return index
}

func split(text, separator string) (parts []string) {
	for part := range strings.SplitSeq(text, separator) {
		if part = strings.TrimSpace(part); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func readText(t *testing.T, path string) string {
	t.Helper()
	return string(bytes.ReplaceAll(read(t, path), []byte("\r\n"), []byte("\n")))
}

func golden(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		must(t, os.WriteFile(path, []byte(got), 0o644))
	}
	if got != readText(t, path) {
		t.Errorf("%s is out of date; run go test ./env/game -update and read the diff", path)
	}
}
