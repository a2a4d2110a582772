package league

import (
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func TestAHeldLearnerPlaysOnlyItsSchemes(t *testing.T) {
	r := rules.Standard()
	g := NewGame(poolOf(Table{Rules: r, Held: []int{r.First[rules.SetDefense] + 2, r.First[rules.SetOffense] + 1}}), Practice{})
	if err := g.Reset(1); err != nil {
		t.Fatal(err)
	}
	for step := 0; !g.game.Over(); step++ {
		if team := g.game.Teams[g.game.Mover]; g.game.Phase < game.PhaseDeadBall && (team.Offense != 1 || team.Defense != 2) {
			t.Fatalf("step %d is played on Schemes %d and %d", step, team.Offense, team.Defense)
		}
		if _, err := g.Step(g.legal[step%len(g.legal)]); err != nil {
			t.Fatal(err)
		}
	}
}
