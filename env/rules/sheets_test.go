package rules

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

const (
	playerHeader = "name,speed,finishing,shooting,passing,defense,rebounding,stamina\n"
	playerSheet  = playerHeader + "Center,,4,,,,,\nNiño,3,1,2,3,2,0,2\n007,2,2,0,0,2,3,3\n"
	cardSheet    = "name,copies,needs,effects\nHeave,2,min_distance: 5,\"pass, {effect: shoot, bonus: -2}\"\nnull,1,,shoot\n"
	bothSheets   = "extends: mini\nplayers: players.csv\ncards: cards.csv"
	bothWritten  = `extends: mini
players:
  Center: {finishing: 4}
  Niño: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  "007": {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3}
cards:
  Heave: {copies: 2, needs: {min_distance: 5}, effects: [pass, {effect: shoot, bonus: -2}]}
  "null": {copies: 1, effects: [shoot]}`
)

// loadFolder writes files, given as names and contents, over the clean ones, and loads house.yaml.
func loadFolder(t *testing.T, files ...string) (*Ruleset, error) {
	t.Helper()
	dir := t.TempDir()
	files = append([]string{"house.yaml", bothSheets, "players.csv", playerSheet, "cards.csv", cardSheet}, files...)
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(dir, files[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(files[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Load(filepath.Join(dir, "house.yaml"))
}

func wantSameAs(t *testing.T, written string, files ...string) {
	t.Helper()
	want, err := Parse("house", []byte(written))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := loadFolder(t, files...); err != nil {
		t.Errorf("%q: %v", files, err)
	} else if !bytes.Equal(got.YAML(), want.YAML()) {
		t.Errorf("%q gives another ruleset than its YAML", files)
	}
}

func TestSheetsOpenAsSpreadsheetsSaveThem(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(playerSheet) }
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(swap(",", "\t", "\n", "\r\n"))
	for _, sheet := range []string{
		playerSheet, "\ufeff" + swap("\n", "\r\n"), swap("\n", "\r"), wide, swap("ñ", "n\u0303"), swap(",", ";"), "sep=;\n" + swap(",", ";"),
		swap("name,speed", " Name , SPEED"), swap("\n", ",,\n\n,,,\n"), swap("\n", "\n,"), strings.TrimSpace(playerSheet),
		"Name,\"My \"\"league\"\"\"\n\n" + playerSheet, swap(",3", ",3.0", ",2", ",'+2"), swap(",3", ";3,0", ",", ";"),
		swap("stamina", "stamina,Notes,# cost", "0,2\n", "0,2,6'2\" tall,\xe9\n# Bigs\n"),
	} {
		if strings.HasSuffix(sheet, "\n,") {
			sheet = "," + sheet
		}
		wantSameAs(t, bothWritten, "players.csv", sheet)
	}
}

func TestCellsHoldYAMLAsADesignerTypesIt(t *testing.T) {
	for written, cells := range map[string][]string{
		"effects: [pass, {effect: shoot, bonus: -2}]": {
			"[pass, {effect: shoot, bonus: -2}]", "pass, effect: shoot, bonus: -2", "Pass\n{effect: shoot,\nbonus: -2}", "pass,\n{effect: “shoot”, bonus: –2},",
			"'- pass\n- effect: ‘shoot’\n  bonus: -2", "effect: pass\neffect: shoot, bonus: -2", "– pass\n– {effect: shoot, bonus: -2}",
		},
		"effects: [{effect: shoot, bonus: 2}]":          {"effect: shoot, bonus: +2", "effect: shoot\nbonus: 2", "{effect: shoot, bonus: 2}"},
		"effects: [{effect: clear, statuses: [tired]}]": {"effect: clear\nstatuses:\n  - tired"},
		"needs: {guarded: true, max_distance: 3}":       {"guarded: TRUE, max distance: 3", "guarded: true\nmax_distance: 3", "{guarded: yes, max_distance: 3.0}"},
		"needs: null": {"NULL"},
	} {
		key, _, _ := strings.Cut(written, ":")
		for _, cell := range cells {
			wantSameAs(t, "extends: mini\ncards: {Post Up: {"+written+"}}",
				"house.yaml", "extends: mini\ncards: cards.csv", "cards.csv", "name,"+key+"\npost up,\""+cell+"\"\n")
		}
	}
}

func TestSheetsMergeInTheLayerThatNamesThem(t *testing.T) {
	wantSameAs(t, strings.Replace(bothWritten, "{finishing: 4}", "{finishing: 4, speed: 1}\n  Bench Big: null", 1),
		"house.yaml", "extends: base/base.yaml\nplayers: [more.csv, {Bench Big: null}]\ncards: [cards.csv]",
		"base/base.yaml", `{extends: mini, players: 'sheets\all.csv'}`, "base/sheets/all.csv", playerSheet, "more.csv", "speed,name\n1,center\n")
}

func TestAMistakeInASheetNamesItsCell(t *testing.T) {
	const cards = "name,copies,effects\n"
	for _, c := range []struct{ file, text, place, cause string }{
		{"players.csv", playerHeader + "\n,,\nAl,11,1,1,1,1,1,1", "players.csv, row 4, column B (speed)", "from 1 to 10"},
		{"players.csv", playerHeader + "Al,1,1,1,,1,1,1", "row 2, column E (passing)", "missing"},
		{"players.csv", "name,speed\nAl,1", `row 2, which has no column "finishing"`, "missing"},
		{"players.csv", "name;speed\nCenter;2,5", "row 2, column B (speed)", "whole number"},
		{"players.csv", "name;speed\nCenter;3,000", "row 2, column B (speed)", "ambiguous"},
		{"players.csv", "Title\nname,Sped\n", "row 2, column B (Sped)", `did you mean "speed"`},
		{"players.csv", "name,speed,Speed\n", "row 1, column C (Speed)", "column B"},
		{"players.csv", "speed,stamina\n1,1", "players.csv, row 1", `headed "name"`},
		{"players.csv", "name,speed\nCenter,1\ncenter,2", "row 3, column A (name)", "row 2"},
		{"players.csv", "speed,name\n1,", "row 2, column B (name)", "empty"},
		{"players.csv", "name,speed\nNi\xf1o,1", "row 2, column A (name)", "CSV UTF-8"},
		{"players.csv", playerHeader + strings.Repeat("x", 41) + ",1,1,1,1,1,1,1", "row 2, column A (name)", "too long"},
		{"players.csv", "", "players.csv", "no header"},
		{"players.csv", "PK\x03\x04\x00", "players.csv", "CSV UTF-8"},
		{"players.csv", "name\n" + strings.Repeat("Al\n", 10_001), "row 10002", "limit of 10000 rows"},
		{"players.csv", strings.Repeat("\n", 4<<20+1), "players.csv", "limit of 4096 KiB"},
		{"cards.csv", cards + "A,1,\"pass\nshoot\"\nB,1,shot", "cards.csv, row 3, column C (effects)", `did you mean "shoot"`},
		{"cards.csv", cards + "A,1,\"shoot, steal\"", "row 2, column C (effects)", "cards.A.effects"},
		{"cards.csv", cards + "A,1,pass, shoot", "row 2, column D", "no header"},
		{"cards.csv", cards + "A,1,\"pass\nB,1,shoot", "row 2, column C (effects)", "quote"},
		{"cards.csv", cards + "A,1,{effect: pass", "row 2, column C (effects)", "not valid YAML"},
		{"cards.csv", cards + "A,1,pass] [shoot", "row 2, column C (effects)", "not valid YAML"},
		{"cards.csv", cards + "A,1,\"effect: pass, effect: shoot\"", "row 2, column C (effects)", "twice"},
		{"cards.csv", cards + "Pass,1,pass", "row 2, column A (name)", "Fundamental"},
		{"house.yaml", "cards: gone.csv", "house.yaml:1: cards", "cannot read"},
		{"house.yaml", "cards: cards.xlsx", "house.yaml:1: cards", "CSV UTF-8"},
		{"house.yaml", "cards: [cards.csv, cards.csv]", "row 2, column A (name)", "repeats"},
	} {
		if _, err := loadFolder(t, c.file, c.text); !badinput.Is(err) || !strings.Contains(err.Error(), c.place) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.80q: got %v; want %s and %s", c.text, err, c.place, c.cause)
		}
	}
}

func TestParseReadsNoSheet(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("cards.csv", []byte(cardSheet), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Parse("house", []byte("extends: mini\ncards: cards.csv")); err == nil || !strings.Contains(err.Error(), "none can be read here") {
		t.Errorf("got %v", err)
	}
}

func TestTheMostPlayersFitInACheckpoint(t *testing.T) {
	var sheet strings.Builder
	for i := range maxPlayers - len(Standard().form.Players) {
		fmt.Fprintf(&sheet, "A player with a name of forty places %03x,10,10,10,10,10,10,10\n", i)
	}
	const roster = "{roster: [Point Guard, Shooting Guard, Small Forward, Power Forward, Center]}"
	r, err := loadFolder(t, "house.yaml", bothSheets+"\nteams: {home: "+roster+", away: "+roster+"}", "players.csv", playerHeader+sheet.String())
	if err != nil {
		t.Fatal(err)
	}
	if back, err := Parse("back", r.YAML()); err != nil || len(back.form.Players) != maxPlayers {
		t.Errorf("read back: %v", err)
	}
}

func TestARulesetTooLargeToReadBackIsRefused(t *testing.T) {
	teams := "\nteams:\n  First: {roster: &five [Point Guard, Shooting Guard, Small Forward, Power Forward, Center]}"
	for i := range 100 {
		teams += fmt.Sprintf("\n  T%d: {roster: *five, text: %s}", i, strings.Repeat("😀", 200))
	}
	var sheet strings.Builder
	for i := range 4000 {
		fmt.Fprintf(&sheet, "%s%03x,1,1,1,1,1,1,1\n", strings.Repeat("😀", 37), i)
	}
	_, err := loadFolder(t, "house.yaml", bothSheets+teams, "players.csv", playerHeader+sheet.String())
	if err == nil || !strings.Contains(err.Error(), "too large for a checkpoint") {
		t.Errorf("got %v", err)
	}
}
