package suite

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// PositionsFile has a Position as JSON on each line.
const PositionsFile = "positions.jsonl"

// Calls names the stages of the coaching track.
var Calls = [2]string{"break", "timeout"}

var callKinds = map[string]rules.ActionKind{Calls[0]: rules.CallBreak, Calls[1]: rules.CallTimeout}

// asks is how often each position is put to a bot, which may mix its choices.
const asks = 8

// Position is a decision under the standard rules at which a call is open.
type Position struct {
	Call string `json:"call"`
	// Gain is what making the call adds to the chance of winning, by rollouts, and Error its standard error.
	Gain  float64 `json:"gain"`
	Error float64 `json:"error"`
	// Game is from Game.Save. The bot sees only the mover's View.
	Game []byte `json:"game"`
}

func (p *Plan) addCoaching() error {
	text, err := data.ReadFile("v1/" + PositionsFile)
	byCall := map[string][]Position{}
	for line := range bytes.Lines(text) {
		var position Position
		err = cmp.Or(err, json.Unmarshal(line, &position))
		byCall[position.Call] = append(byCall[position.Call], position)
	}
	for _, call := range Calls {
		p.Stages = append(p.Stages, Stage{
			Track: Coaching, Name: call, Rules: rules.Standard(), Games: len(byCall[call]), seed: rng.Derive(Seed, call), positions: byCall[call],
		})
	}
	return err
}

// answer is how a bot did at one position.
type answer struct {
	// right is the share of its choices that the rollouts favour. A fault is a wrong one.
	right float64
	fault error
}

func (s *Stage) examine(ctx context.Context, e Entrant, part *Part) error {
	var answers []answer
	newWorker := func() func(int) answer {
		agent, g := e.Bot.WithContext(ctx).New(), game.New(s.Rules, 0)
		return func(number int) answer {
			defer e.Done()
			return s.ask(agent, g, number)
		}
	}
	err := parallel.Ordered(ctx, parallel.Workers(e.Workers), len(s.positions), newWorker, func(a answer) bool {
		if answers = append(answers, a); a.fault != nil {
			part.Forfeits, part.Fault = part.Forfeits+1, cmp.Or(part.Fault, fmt.Sprintf("%.300s", a.fault))
		}
		return true
	})
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	made, declined := s.share(answers, 1), s.share(answers, -1)
	part.Score, part.Positions, part.Seed, part.Made, part.Declined = mean(made, declined), len(answers), s.seed, &made, &declined
	return nil
}

func (s *Stage) ask(agent agents.Agent, g *game.Game, number int) (a answer) {
	position, turn := &s.positions[number], new(agents.Turn)
	if a.fault = g.Restore(position.Game); a.fault != nil {
		return a
	}
	for try := range asks {
		turn.Prepare(g, rng.Derive(s.seed, "ask", number, try), 0)
		action, err := agent.Act(turn)
		if err == nil {
			err = g.Check(action)
		}
		if a.fault = cmp.Or(a.fault, err); err == nil && (s.Rules.Actions[action].Kind == callKinds[s.Name]) == (position.Gain > 0) {
			a.right += 1.0 / asks
		}
	}
	return a
}

// share is the part that the bot took of all the chance of winning at stake, in the positions whose Gain has a sign.
// Its interval is Wilson's, for as many equal positions as these unequal ones are worth.
func (s *Stage) share(answers []answer, sign float64) Score {
	var taken, stakes, squares float64
	for i, position := range s.positions {
		stake := max(0, sign*position.Gain)
		taken, stakes, squares = taken+float64(stake*answers[i].right), stakes+stake, squares+float64(stake*stake)
	}
	value, worth := taken/stakes, math.Floor(stakes*stakes/squares)
	around := stats.Proportion(int(math.Round(value*worth)), int(worth))
	return Score{value, [2]float64{min(around.Low, value), max(around.High, value)}}
}
