package main

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const threeTeams = "../../eval/testdata/teams.yaml"

type teamsOutput struct {
	Bots, Teams []string
	TeamsDrawn  bool `json:"teams_drawn"`
	Forfeits    any
	Tricks      []struct{ Name string }
	Cards       []struct {
		Name   string
		Copies float64
	}
}

func underThreeTeams(t *testing.T, args ...string) (out teamsOutput) {
	t.Helper()
	stdout, stderr, status := halfcourt(t, append(args, "--rules", threeTeams, "--games", "4", "--json")...)
	if err := json.Unmarshal([]byte(stdout), &out); status != 0 || err != nil {
		t.Fatalf("%q: status %d, %v: %s", args, status, err, stderr)
	}
	return out
}

func TestEvalSaysWhichTeamsPlayed(t *testing.T) {
	for _, c := range []struct {
		bots, teams []string
		drawn       bool
	}{
		{[]string{"scripted,team=hawks", "hard,TEAM = bay_city, west,search=2"}, []string{"Hawks", "Bay City, West"}, false},
		{[]string{"random", `scripted,team="a/b, search=\"x\"",breaks=never`}, []string{`A/B, search="x"`}, true},
		{[]string{"hard,search=2", "scripted,offense=Post"}, nil, true},
	} {
		out := underThreeTeams(t, "eval", c.bots[0], c.bots[1], "--luck")
		if forfeits, _ := json.Marshal(out.Forfeits); !slices.Equal(out.Teams, c.teams) || out.TeamsDrawn != c.drawn || string(forfeits) != "[0,0]" {
			t.Errorf("%q gave %+v", c.bots, out)
		}
	}
	wantRefusal(t, []string{"eval", "scripted,team=Hawk", "random", "--rules", threeTeams}, `did you mean "Hawks"`)
	wantRefusal(t, []string{"eval", "scripted,offense=Post,team=Hawks", "random", "--rules", threeTeams}, "Post", "Hawks does not have")
	wantRefusal(t, []string{"play", "--team", "Hawk", "--rules", threeTeams}, "--team", `did you mean "Hawks"`)
}

func TestBalanceStudiesWhatTheTeamsHave(t *testing.T) {
	for bot, want := range map[string]struct {
		schemes  int
		hasSlash bool
	}{"scripted": {6, true}, "scripted,team=Bay City, West": {3, false}} {
		out, schemes, hasSlash := underThreeTeams(t, "balance", "--bot", bot), 0, false
		for _, trick := range out.Tricks {
			schemes += strings.Count(trick.Name, "fense: always")
		}
		for _, card := range out.Cards {
			hasSlash = hasSlash || card.Name == "Slash"
		}
		if schemes != want.schemes || hasSlash != want.hasSlash {
			t.Errorf("%s was studied with %+v", bot, out)
		}
	}
}

func TestABundleKeepsItsTeam(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "bundle")
	if _, stderr, status := halfcourt(t, "export", "easy,team=hawks", "--rules", threeTeams, "--out", dir, "--cases", "5"); status != 0 {
		t.Fatal(stderr)
	}
	if out := underThreeTeams(t, "eval", dir, dir+",team=Bay City, West"); !slices.Equal(out.Teams, []string{"Hawks", "Bay City, West"}) {
		t.Errorf("the bundle played as %+v", out)
	}
	if _, stderr, status := halfcourt(t, "eval", dir+",team=Hawks", "random,team=Bay City, West", "--games", "2"); status != 0 || strings.Contains(stderr, "warning") {
		t.Errorf("under its own ruleset: status %d, %s", status, stderr)
	}
	if _, stderr, status := halfcourt(t, "eval", dir, "random", "--rules", "mini", "--games", "2"); status != 0 || !strings.Contains(stderr, "brings none") {
		t.Errorf("under a ruleset without its team: status %d, %s", status, stderr)
	}
}
