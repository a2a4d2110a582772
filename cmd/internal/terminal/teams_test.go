package terminal

import (
	"strings"
	"testing"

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
