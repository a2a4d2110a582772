package analysis

import (
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func TestTheFiguresOfStyleAgreeWithTheBoardsOfAGame(t *testing.T) {
	r, agent := rules.Standard(), agents.Scripted().New()
	for seed := range uint64(10) {
		g := game.NewRecorded(r, seed)
		var turn agents.Turn
		var seconds, breakPoints [2]int
		for number := 0; !g.Over(); number++ {
			turn.Prepare(g, seed, number)
			v, action := &turn.View, must(agent.Act(&turn))
			must(0, g.Step(action))
			if v.Phase == game.PhaseOffense && r.Actions[action].Kind == rules.Play {
				seconds[v.Seat]++
			}
			if v.OnBreak {
				breakPoints[v.Possession] += int(g.Teams[v.Possession].Score - v.Teams[v.Possession].Score)
			}
		}
		for seat := range 2 {
			if b := boxScoreOf(g, seat); b.seconds != seconds[seat] || b.breakPoints != breakPoints[seat] || b.rimShots > b.Shots-b.Threes || b.earlyShots >= b.Shots {
				t.Errorf("game %d, seat %d: %+v; want %d seconds and %d points on the break", seed, seat, b, seconds[seat], breakPoints[seat])
			}
		}
	}
}
