package rules

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const ratings = "{speed: 1, finishing: 2, shooting: 3, passing: 4, defense: 5, rebounding: 6, stamina: 7}"

var comments = regexp.MustCompile(`(?m)^ *#.*\n`)

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// variant loads changes to the standard ruleset, and checks that it can be written and read back.
func variant(t *testing.T, changes string) *Ruleset {
	t.Helper()
	r, err := Parse("house.yaml", []byte("extends: standard\n"+changes))
	if err != nil {
		t.Fatal(err)
	}
	checkRoundTrip(t, r)
	return r
}

func checkRoundTrip(t *testing.T, r *Ruleset) {
	t.Helper()
	again, err := Parse("other.yaml", r.YAML())
	if err != nil || !reflect.DeepEqual(again, r) {
		t.Fatalf("read back as another ruleset (%v):\n%s", err, r.YAML())
	}
}

func TestStandardIsWrittenAsItsFile(t *testing.T) {
	_, want, _ := strings.Cut(readFile(t, "../../configs/rules/standard.yaml"), "\n")
	if got := string(Standard().YAML()); comments.ReplaceAllString(got, "") != comments.ReplaceAllString(want, "") {
		t.Errorf("got:\n%s", got)
	}
}

func TestBuiltinsShareAnInterface(t *testing.T) {
	mini, err := Load("MINI")
	if err != nil {
		t.Fatal(err)
	}
	if diff := mini.InterfaceDiff(Standard()); diff != "" || mini.Name != "mini" || mini.Fingerprint() == Standard().Fingerprint() {
		t.Errorf("%s has the fingerprint %s and the difference %q", mini.Name, mini.Fingerprint(), diff)
	}
	if warnings := append(mini.Warnings(), Standard().Warnings()...); len(warnings) > 0 {
		t.Error(warnings)
	}
}

// Checkpoints and replays store these fingerprints, so they must never change for this file.
func TestVersion0(t *testing.T) {
	r, err := Load("testdata/version0.yaml")
	if err != nil {
		t.Fatal(err)
	}
	checkRoundTrip(t, r)
	if got := r.Fingerprint() + " " + r.InterfaceFingerprint(); got != "6f13af0719eb 42931d33d604" {
		t.Errorf("the fingerprints are %s", got)
	}
	home, away, horns := r.Teams[0], r.Teams[1], r.Offenses[0]
	if len(home.Roster) != 6 || len(away.Roster) != 5 || away.Roster[0] != (Player{"007", 1, 2, 3, 4, 5, 6, 7}) {
		t.Errorf("rosters: %v and %v", home.Roster, away.Roster)
	}
	if !slices.Equal(home.Deck[:5], []uint8{0, 0, 5, 4, 0}) || !slices.Equal(away.Deck[:5], []uint8{0, 0, 9, 4, 0}) || away.DeckSize != 13 {
		t.Errorf("decks: %v and %v", home.Deck, away.Deck)
	}
	if horns.BallHandler != 1 || horns.Hexes[4].String() != "(12,10)" || !r.Defenses[1].Zone || r.FreeThrow.Defense[4].String() != "(11,5)" {
		t.Errorf("Schemes: %v, %v, %v", horns, r.Defenses, r.FreeThrow)
	}
}

func TestActionList(t *testing.T) {
	r, err := Load("testdata/version0.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for index, want := range map[int]Action{
		0:  {"Shoot", Play, 0, 0, 0},
		1:  {"Deny", Play, 1, 0, 0},
		2:  {"Step Back:n", Play, 2, 0, 0},
		7:  {"Step Back:nw", Play, 2, 5, 0},
		12: {"Trap:5", Play, 3, 4, 0},
		13: {"call:break", CallBreak, 0, 0, 0},
		14: {"call:reset", CallReset, 0, 0, 0},
		15: {"call:timeout", CallTimeout, 0, 0, 0},
		24: {"substitute:2:3", Substitute, 0, 1, 2},
		46: {"offense:Horns", SetOffense, 0, 0, 0},
		48: {"defense:Box", SetDefense, 0, 0, 1},
		49: {"upkeep:reshuffle", Reshuffle, 0, 0, 0},
		50: {"upkeep:draw", Draw, 0, 0, 0},
		51: {"upkeep:redraw", Redraw, 0, 0, 0},
		52: {"upkeep:done", Done, 0, 0, 0},
	} {
		if found, err := r.ActionIndex(strings.ToUpper(want.Name)); err != nil || found != index || r.Actions[index] != want {
			t.Errorf("action %d is %v, and %q is found at %d, %v", index, r.Actions[index], want.Name, found, err)
		}
	}
	if r.First != (ActionOffsets{0, 13, 14, 15, 16, 46, 47, 49, 50, 51, 52}) || r.Cards[3].FirstAction != 8 || len(r.Actions) != 53 {
		t.Errorf("offsets %v, %d actions", r.First, len(r.Actions))
	}
	_, err = r.ActionIndex("call:timout")
	wantError(t, err, `did you mean "call:timeout"?`)
	_, err = r.CardIndex("Trip")
	wantError(t, err, `did you mean "Trap"?`)
}

func TestCardsFollowFromTheirEffects(t *testing.T) {
	type traits struct {
		defensive, faceDown, screens bool
		target                       Target
		text                         string
	}
	const tired, beaten = "{effect: clear, statuses: [tired]}", "{effect: Clear, statuses: [BEATEN]}"
	for effects, want := range map[string]traits{
		tired:                               {text: "Clear Tired from the Ball Handler."},
		beaten:                              {defensive: true, target: TargetDefender, text: "Clear Beaten from a defender."},
		tired + ", foul":                    {defensive: true, target: TargetDefender, text: "Clear Tired from a defender, then foul the Ball Handler."},
		"{effect: drive, hexes: 1}, shoot":  {text: "Drive toward the basket (1 hex farther), then shoot."},
		"fake, {effect: dribble, hexes: 2}": {target: TargetDirection, text: "Fake to beat the ball's defender, then dribble 2 hexes."},
		"help, {effect: steal, safe: yes}": {
			defensive: true, target: TargetDefender, text: "A defender runs to help, then that defender tries to steal (not Beaten on a failure).",
		},
		"{effect: screen, bonus: 5}": {
			screens: true, target: TargetTeammate,
			text: "A teammate screens the ball's defender (+5). Needs a Guarded Ball Handler and the teammate within a run of the ball's defender.",
		},
		"{effect: read, guess: shot, strength: 2, rebound: 8}": {
			defensive: true, faceDown: true, text: "Face down: a shot in the next Action gets -2, and the defense gets +8 on its rebound.",
		},
	} {
		r := variant(t, "cards: {X: {copies: 1, effects: ["+effects+"]}}")
		card := r.Cards[len(r.Cards)-1]
		if got := (traits{card.Defensive, card.FaceDown, card.Screens, card.Target, card.Text()}); got != want {
			t.Errorf("%s: got %+v, want %+v", effects, got, want)
		}
	}
}

func TestNamesSurvive(t *testing.T) {
	for _, name := range []string{"007", "J.R. McNabb", "Zoë Ñandú", "No", "Null", "1e3", "a: b, #c", "<b>", "灌篮 🏀"} {
		key := `"` + name + `"`
		r := variant(t, "name: "+key+"\nplayers: {"+key+": "+ratings+"}\ncards: {"+key+": {copies: 1, effects: [shoot]}}")
		index, err := r.CardIndex(strings.ToLower(name))
		if roster := r.Teams[1].Roster; err != nil || r.Name != name || r.Cards[index].Name != name || roster[len(roster)-1].Name != name {
			t.Errorf("%q did not survive (%v):\n%s", name, err, r.YAML())
		}
	}
}

func TestNameComesFromTheFile(t *testing.T) {
	for file, want := range map[string]string{"dir/My Rules.v2.json": "My Rules.v2", "": "unnamed", "a\nb.yaml": "ab", strings.Repeat("é", 50): strings.Repeat("é", 40)} {
		if r, err := Parse(file, []byte(`{"extends": "mini"}`)); err != nil || r.Name != want {
			t.Errorf("%q did not give the name %q (%v)", file, want, err)
		}
	}
}

func TestFingerprintIgnoresHowAFileIsWritten(t *testing.T) {
	want := variant(t, "cards: {Block: {copies: 1}}").Fingerprint()
	for _, changes := range []string{
		"name: other\nCARDS: {block: {Copies: '01'}}",
		"teams: {home: {deck: {Block: 1}}, away: {deck: {block: 1}}}",
		"cards: {Block: {copies: 1}}\nfundamentals: {Shoot: {needs: {min_distance: 0}, effects: [{effect: shoot, bonus: 0}]}}",
	} {
		if got := variant(t, changes).Fingerprint(); got != want {
			t.Errorf("%q gave %s, want %s", changes, got, want)
		}
	}
}

func TestEveryNumberIsInTheFingerprint(t *testing.T) {
	r, err := Load("testdata/version0.yaml")
	if err != nil {
		t.Fatal(err)
	}
	text, loaded := comments.ReplaceAllString(string(r.YAML()), ""), 0
	for _, span := range regexp.MustCompile(`(\d|true|false)[,\]}\n]`).FindAllStringSubmatchIndex(text, -1) {
		// Steps of two keep a hex a hex.
		other := strings.NewReplacer("true", "false", "false", "true", "0", "2", "1", "3", "2", "4", "3", "1", "4", "2", "5", "3", "6", "4", "7", "5", "8", "6", "9", "7")
		changed, err := Parse("x", []byte(text[:span[2]]+other.Replace(text[span[2]:span[3]])+text[span[3]:]))
		if err != nil {
			continue
		}
		loaded++
		if changed.Fingerprint() == r.Fingerprint() {
			t.Errorf("the fingerprint misses the value after %q", text[span[2]-40:span[2]])
		}
	}
	if loaded < 150 {
		t.Errorf("only %d changed files loaded", loaded)
	}
}

func TestInterfaceDiff(t *testing.T) {
	for changes, want := range map[string]string{
		"cards: {Block: {copies: 0}}":          "",
		"cards: {Block: null}":                 `card "Block" is only in standard`,
		"defenses: {Soft: {style: man}}":       `Defensive Scheme "Soft" is only in house`,
		"offenses: {Post: null}":               `Offensive Scheme "Post" is only in standard`,
		"players: {Center: null}":              "the longer roster has 7 players in house and 8 in standard",
		"cards: {Post Up: {effects: [pass]}}":  `action "Post Up:1" is only in house`,
		"name: standard\ncards: {Block: null}": `card "Block" is only in standard (` + Standard().Fingerprint() + ")",

		"cards: {Catch and Shoot: null}\nfundamentals: {Catch and Shoot: {effects: [pass, shoot]}}": `Fundamental "Catch and Shoot" is only in house`,
		"cards: {Outlet: null}\nfundamentals: {Outlet: {effects: [pass]}}":                          `card "Outlet" is number 13 in house and number 16 in standard`,
	} {
		r := variant(t, changes)
		if got := r.InterfaceDiff(Standard()); got != want || (r.InterfaceFingerprint() == Standard().InterfaceFingerprint()) != (want == "") {
			t.Errorf("%q: got %q, want %q", changes, got, want)
		}
	}
}

func TestWarnings(t *testing.T) {
	for changes, want := range map[string]string{
		"core: {shot_clock: 12}":                   "core.shot_clock is 12, but the core rules say 8",
		"cards: {Block: {copies: 0}}":              `card "Block" is in no deck`,
		"cards: null":                              "the away deck holds 0, fewer cards than a hand of 8",
		"cards: null\nfundamentals: {Shoot: null}": "no Fundamental or card in a deck can shoot",

		"cards: {Slash: {effects: [{effect: clear, statuses: [beaten]}, drive]}}":                         `card "Slash" clears Beaten on offense, but only defenders are Beaten`,
		"teams: {home: &t {roster: [Center, Bench Big, Bench Wing, Bench Guard, Point Guard]}, away: *t}": `players "Shooting Guard", "Small Forward" and "Power Forward" are in no roster`,
	} {
		if got := variant(t, changes).Warnings(); !slices.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", changes, got, want)
		}
	}
}

func TestDamagedFilesLoadOrAreRefused(t *testing.T) {
	words := regexp.MustCompile(`\w+|[^\w]`).FindAllString(string(variant(t, "teams: {home: {deck: {Block: 1}}}").YAML()), -1)
	debris := []string{"", "null", "~", "[]", "{}", "-1", "300", "\n", "*a", "read", "clear", `""`, "? "}
	random := rng.Stream(1)
	for range 400 {
		damaged := slices.Clone(words)
		damaged[random.IntN(len(words))] = debris[random.IntN(len(debris))]
		if r, err := Parse("x.yaml", []byte(strings.Join(damaged, ""))); err != nil {
			wantError(t, err, "x.yaml:")
		} else {
			checkRoundTrip(t, r)
		}
	}
}
