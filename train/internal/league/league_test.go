package league

import (
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func TestEachOpponentCoachesItsOwnTeam(t *testing.T) {
	r, err := rules.Load("../../../eval/testdata/teams.yaml")
	if err != nil {
		t.Fatal(err)
	}
	opponents := []agents.Bot{agents.Random(), agents.Random()}
	opponents[0].Team, opponents[1].Team = r.AllTeams[1].Name, r.AllTeams[2].Name
	g, seen := NewGame(poolOf(Table{Rules: r, Opponents: opponents}), Practice{Drills: 0.5}), map[[2]string]bool{}
	for seed := range uint64(100) {
		if err := g.Reset(seed); err != nil {
			t.Fatal(err)
		}
		teams := g.game.Rules.SeatedTeams()
		if seen[teams] = true; teams[1-g.pairing.LearnerSeat] != opponents[g.pairing.Opponent].Team || g.game.Validate() != nil {
			t.Fatalf("%+v plays %q: %v", g.pairing, teams, g.game.Validate())
		}
	}
	if len(seen) != 6 {
		t.Errorf("only %v were played", seen)
	}
}

func TestAShareOfGamesLeavesTheOpponentsOut(t *testing.T) {
	r, err := rules.Load("mini")
	if err != nil {
		t.Fatal(err)
	}
	g, alone := NewGame(poolOf(Table{Rules: r, Opponents: []agents.Bot{agents.Random()}}), Practice{SelfPlay: 0.75}), 0
	for seed := range uint64(400) {
		if err := g.Reset(seed); err != nil {
			t.Fatal(err)
		}
		if g.learns(0) && g.learns(1) {
			alone++
		}
	}
	if alone < 270 || alone > 330 {
		t.Errorf("%d of 400 games were self-play, want about 300", alone)
	}
}

func poolOf(table Table) *Pool {
	return NewPool([]*rules.Ruleset{table.Rules}, 0, 0, func(*rules.Ruleset) (*Table, error) { return &table, nil })
}
