package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func matchup(t *testing.T, r *Ruleset, home, away string) *Ruleset {
	t.Helper()
	seated, err := r.Matchup(home, away)
	if err != nil {
		t.Fatal(err)
	}
	return seated
}

func TestSixtyFourTeamsOfSixteen(t *testing.T) {
	var teams strings.Builder
	for team := range 64 {
		fmt.Fprintf(&teams, "\n  T%d: {deck: {Block: %d}, offenses: [Elbow, Post], roster: [", team, team)
		for place := range MaxRoster {
			fmt.Fprintf(&teams, "N%d, ", team*MaxRoster+place)
		}
		teams.WriteString("]}")
	}
	r := variant(t, many("players", 1024, ratings)+"\nteams:"+teams.String())
	seated := matchup(t, r, "t63", "T7")
	block, _ := r.CardIndex("Block")
	if home := seated.Teams[0]; home.Roster[15].Name != "N1023" || home.Deck[block] != 63 || seated.Teams[1].Deck[block] != 7 ||
		r.Offenses[home.Offense].Name != "Elbow" || home.HasScheme(SetOffense, 1) {
		t.Errorf("home is %+v", home)
	}
}

func TestMatchupsShareAnInterfaceAndReadBack(t *testing.T) {
	r, err := Load("league")
	if err != nil {
		t.Fatal(err)
	}
	if len(r.AllTeams) != 6 || !r.DrawsTeams() || len(r.Warnings()) > 0 {
		t.Errorf("league has the teams %q, and warns %q", r.TeamNames(), r.Warnings())
	}
	names, seen := r.TeamNames(), map[string]bool{}
	for _, pair := range [][2]string{{"", ""}, {names[0], ""}, {"", names[0]}, {names[0], names[1]}, {names[1], names[0]}, {names[2], names[2]}} {
		seated := matchup(t, r, pair[0], pair[1])
		checkRoundTrip(t, seated)
		if seated.SeatedTeams() != pair || seen[seated.Fingerprint()] || !seated.SameGame(r) || seated.InterfaceFingerprint() != r.InterfaceFingerprint() {
			t.Errorf("%q seats %q, with the fingerprint %s", pair, seated.SeatedTeams(), seated.Fingerprint())
		}
		seen[seated.Fingerprint()] = true
	}
	drawn := map[[2]string]bool{}
	for seed := range uint64(400) {
		pair := r.DrawTeams(seed).SeatedTeams()
		if drawn[pair] = true; pair[0] == pair[1] || matchup(t, r, "", names[3]).DrawTeams(seed).Teams[1].Name != names[3] {
			t.Fatalf("seed %d draws %q, or moves a seated team", seed, pair)
		}
	}
	if len(drawn) != 6*5 {
		t.Errorf("%d matchups were drawn", len(drawn))
	}
	_, err = r.Matchup(names[0]+"s", "")
	wantError(t, err, "did you mean")
}

func TestHomeAndAwayAreSeats(t *testing.T) {
	r := variant(t, "teams: {AWAY: {deck: {Block: 1}}, home: {deck: {Block: 2}}}")
	block, _ := r.CardIndex("Block")
	if r.NamesTeams() || r.DrawTeams(1) != r || r.Teams[0].Deck[block] != 2 || r.Teams[1].Deck[block] != 1 || !slices.Equal(r.TeamNames(), teamKeys[:]) {
		t.Errorf("got the teams %+v", r.Teams)
	}
	if mixed := variant(t, "teams: {home: {}, Visitors: {}}"); len(mixed.Warnings()) != 1 {
		t.Errorf("home beside another name warns %q", mixed.Warnings())
	}
}

func TestTheFingerprintCoversAbilitiesAndNotWords(t *testing.T) {
	const star = "modifiers: {roll: shot, bonus: 1}"
	seen := map[string]string{}
	for _, text := range []string{
		"", center(star), center("modifiers: {roll: shot, bonus: 2}"), center("modifiers: {roll: shot, bonus: 1, if: {set: true}}"),
		"players: {Bench Big: {" + star + "}}", "offenses: {Post: {" + star + "}}", "teams: {home: {" + star + "}}", "teams: {away: {" + star + "}}",
		"teams: {home: {offenses: [Elbow]}}", "teams: {A: {}, B: {}}", "teams: {A: {}, C: {}}", "switches: {timeout_keeps_read: true}",
	} {
		fingerprint := variant(t, text).Fingerprint()
		if other, clash := seen[fingerprint]; clash {
			t.Errorf("%q has the fingerprint of %q", text, other)
		}
		seen[fingerprint] = text
	}
	if worded := variant(t, center(star+", text: Tall")+"\ncards: {Block: {text: No, picture: a.png}}"); seen[worded.Fingerprint()] != center(star) {
		t.Error("text or a picture changes the fingerprint")
	}
}
