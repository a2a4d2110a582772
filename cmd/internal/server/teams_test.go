package server

import (
	"encoding/json"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func TestAGameHasTheTeamsAskedForAndDescribesThem(t *testing.T) {
	const bayCity = "Bay City, West"
	r := must(rules.Load("../../../eval/testdata/teams.yaml"))
	hawk := must(agents.Scripted().WithTeam(r, "hawks"))
	hawk.Name = "hawk"
	c := client{T: t, handler: must(New(Options{Rules: r, Bots: []agents.Bot{hawk}, CallerTeam: bayCity})), succeeded: map[string]bool{}}
	if all := ok[table.Description](c, "GET", "/v1/ruleset", ""); len(all.Teams) != 3 || all.Matchup != [2]string{} {
		t.Errorf("the ruleset has teams %v and matchup %q", all.Teams, all.Matchup)
	}
	for body, want := range map[string][2]string{
		`{"seats": [null, "hawk"]}`:                           {bayCity, "Hawks"},
		`{"seats": [null, "hawk"], "teams": ["HAWKS", null]}`: {"Hawks", "Hawks"},
		`{"seats": [null, null], "teams": [null, "hawks"]}`:   {bayCity, "Hawks"},
	} {
		made := ok[struct {
			ID            string
			Tokens, Teams [2]string
		}](c, "POST", "/v1/games", body)
		me, path := c.with(seatHeader, made.Tokens[0]), "/v1/games/"+made.ID
		described := ok[table.Description](me, "GET", path+"/ruleset", "")
		var view struct {
			Teams [2]struct {
				Team    string
				Players []struct{ Name string }
			}
		}
		_ = json.Unmarshal(ok[state](me, "GET", path, "").View, &view)
		for seat, team := range view.Teams {
			if made.Teams != want || described.Matchup != want || team.Team != want[seat] || described.Rosters[seat][0].Name != team.Players[0].Name {
				t.Errorf("%s made %q, described as %q, in which seat %d has %v", body, made.Teams, described.Matchup, seat, team)
			}
		}
	}
	c.refused("POST", "/v1/games", `{"seats": [null, "hawk"], "teams": ["Hawk", null]}`, badRequest, "did you mean")
	c.refused("POST", "/v1/games", `{"seats": [null, "hawk"], "teams": [null, "Bay City, West"]}`, badRequest, "coaches Hawks")
	c.refused("POST", "/v1/games", `{"seats": [null, "hawk"], "teams": ["Hawks"]}`, badRequest, "home and away")
}
