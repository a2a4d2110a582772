package table

import (
	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// forecaster is a Judge that also tells the points that the viewer will yet gain on the rival.
type forecaster interface {
	Prospects(view *game.View) (winChance, points float64)
}

// memory is a coach that works out each View once. The deals of one decision lead to the same Views again and again.
type memory struct {
	bot   agents.Bot
	judge agents.Judge
	// forecaster is nil for a judge that is none.
	forecaster forecaster
	odds       map[game.View][]float32
	prospects  map[game.View][2]float64
}

func newMemory(coach agents.Bot) *memory {
	agent := coach.New()
	coach.New = func() agents.Agent { return agent }
	m := &memory{bot: coach, judge: policy.Scoreboard{}, odds: map[game.View][]float32{}, prospects: map[game.View][2]float64{}}
	if coach.NewJudge != nil {
		m.judge = coach.NewJudge()
	}
	m.forecaster, _ = m.judge.(forecaster)
	return m
}

func (m *memory) forget() {
	clear(m.odds)
	clear(m.prospects)
}

func (m *memory) act(turn *agents.Turn) (int, error) {
	odds := m.odds[turn.View]
	if len(odds) != len(turn.Legal) { // A guess at the rival's Read offers only some of the actions.
		advice, err := m.bot.Advise(turn)
		if odds = advice.Probabilities; odds == nil {
			return advice.Action, err
		}
		m.odds[turn.View] = odds
	}
	stream := rng.Stream(turn.Seed)
	return turn.Legal[policy.Sample(odds, stream.Float32())], nil
}

// expect returns the viewer's win chance in a running game, and the points that it will yet gain on the rival.
func (m *memory) expect(view *game.View) (winChance, points float64) {
	if m.forecaster == nil {
		return m.judge.WinChance(view), ballWorth * signOf(view.Seat == int(view.Possession))
	}
	both, known := m.prospects[*view]
	if !known {
		both[0], both[1] = m.forecaster.Prospects(view)
		m.prospects[*view] = both
	}
	return both[0], both[1]
}
