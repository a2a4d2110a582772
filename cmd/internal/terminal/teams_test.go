package terminal

import (
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func TestTheTeamsAreShownByName(t *testing.T) {
	r, err := rules.Load("../../../eval/testdata/teams.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	options := standardGame()
	options.Rules, options.Team, options.Bot.Team = r, "bay city, west", "Hawks"
	options.In, options.Out = strings.NewReader("teams\n"), &out
	if err := Play(t.Context(), options); err != nil {
		t.Fatal(err)
	}
	wantParts(t, out.String(), "You coach Bay City, West", "Bay City, West 0, Hawks 0", "[1]  Bench Guard", "Post (yours)", "Spread (theirs)")
	if strings.Contains(out.String(), "Elbow") {
		t.Error("a Scheme that neither team has is shown")
	}
}

func TestLeagueShowsStarsModesSecondTargetsAndReactions(t *testing.T) {
	r, err := rules.Parse("drill", []byte(`extends: league
periods: {count: 2}
core: {hand_size: 24}
matchup: {home: Comets, away: Anvils}
teams: {Comets: {deck: {Triple Threat: 20, Pin Down: 20, Chase-Down Block: 20}}}`))
	if err != nil {
		t.Fatal(err)
	}
	typed := "teams\n" + strings.Repeat("chase-down block\npin down 2 3\npin down 3 2\ndraw\ntriple threat shoot\ndone\n1\n", 400)
	wantParts(t, transcript(t, Options{Rules: r, Bot: agents.Scripted(), Seed: 1}, typed),
		"Anvils's The Wall: ", " Rattled ", " Triple Threat", "   Shoot ", "[2] [3]", "You play Pin Down", "You play Triple Threat (Shoot)",
		"Yours: Chase-Down Block lies face down as a reaction.", "Final: ")
}
