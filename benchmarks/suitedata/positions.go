package main

import (
	"context"
	"log"
	"math"
	"slices"
	"sync/atomic"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/belief"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/suite"
)

const (
	// mostGames bounds the search. Each game gives one candidate at most.
	mostGames = 200_000
	// closeGame is the widest lead of a candidate, in points.
	closeGame = 5
	// dyingClock is the highest Shot Clock of a Timeout's candidate. With more left, it can as well wait.
	dyingClock = 2
	// finalRollouts of each choice are played afresh for a candidate that passes the screens, and only they are stored.
	finalRollouts = 1000
	// finalErrors is how many standard errors the two choices must then lie apart.
	finalErrors = 3
)

// A screen drops a candidate whose choices lie fewer standard errors apart after so many rollouts of each.
var screens = []struct {
	rollouts int
	errors   float64
}{{16, 0.5}, {48, 1}, {160, 1.7}}

var calls = [2]rules.ActionKind{rules.CallBreak, rules.CallTimeout}

// quota counts the positions that are still wanted, by call and then by whether to make it.
type quota [2][2]atomic.Int32

func (q *quota) of(call int, gain float64) *atomic.Int32 {
	if gain > 0 {
		return &q[call][1]
	}
	return &q[call][0]
}

// findPositions takes the first positions that pass, so the workers change nothing: they only skip what is no longer wanted.
func findPositions(seed uint64, each, workers int) (found []suite.Position, err error) {
	hard, err := spec.Load("hard", rules.Standard())
	if err != nil {
		return nil, err
	}
	var wanted quota
	for i := range 4 {
		wanted[i/2][i%2].Store(int32(each))
	}
	newWorker := func() func(int) *suite.Position {
		s := &scout{coach: hard.New(), game: game.NewRecorded(rules.Standard(), 0), wanted: &wanted}
		return func(number int) *suite.Position { return s.try(number%2, rng.Derive(seed, "candidate", number)) }
	}
	tried := 0
	err = parallel.Ordered(context.Background(), parallel.Workers(workers), mostGames, newWorker, func(p *suite.Position) bool {
		if tried++; p != nil {
			if left := wanted.of(slices.Index(suite.Calls[:], p.Call), p.Gain); left.Load() > 0 {
				left.Add(-1)
				found = append(found, *p)
				log.Printf("game %d: position %d, a %s that gains %+.3f", tried, len(found), p.Call, p.Gain)
			}
		}
		return len(found) < 4*each
	})
	return found, err
}

type scout struct {
	coach  agents.Agent
	game   *game.Game
	turn   agents.Turn
	wanted *quota
}

func (s *scout) try(call int, seed uint64) *suite.Position {
	if s.wanted[call][0].Load()+s.wanted[call][1].Load() == 0 {
		return nil
	}
	stream := rng.Stream(seed)
	candidate := s.candidate(calls[call], &stream)
	if candidate == nil {
		return nil
	}
	view := candidate.View(int(candidate.Mover))
	var gain stats.Mean
	for _, screen := range screens {
		if s.measure(&gain, screen.rollouts, &view, calls[call], &stream); apart(gain) < screen.errors || s.wanted.of(call, gain.Average).Load() == 0 {
			return nil
		}
	}
	var final stats.Mean
	if s.measure(&final, finalRollouts, &view, calls[call], &stream); apart(final) < finalErrors || final.Average*gain.Average < 0 {
		return nil
	}
	round := func(x float64) float64 { return math.Round(x*1e4) / 1e4 }
	return &suite.Position{Call: suite.Calls[call], Gain: round(final.Average), Error: round(standardError(final)), Game: candidate.Save()}
}

func standardError(m stats.Mean) float64 { return math.Sqrt(m.Variance() / float64(m.N)) }

func apart(m stats.Mean) float64 { return math.Abs(m.Average) / max(standardError(m), 1e-9) }

// candidate draws evenly among the decisions of one game's close second half at which a call is open. What the coach chose plays no part.
func (s *scout) candidate(call rules.ActionKind, stream *rng.Stream) (chosen *game.Game) {
	g, r, seen := s.game, s.game.Rules, 0
	// The coach spends its Timeouts so well that another seldom pays, so in half of the games it keeps them.
	hoards := call == rules.CallTimeout && stream.IntN(2) == 0
	for g.Reset(stream.Uint64()); !g.Over(); {
		s.turn.Prepare(g, stream.Uint64(), 0)
		late := 2*g.SecondsLeft(r) <= r.Periods.Count*r.Periods.Seconds
		open := len(s.turn.Legal) > 1 && slices.Contains(s.turn.Legal, r.First[call])
		if late && open && (call != rules.CallTimeout || g.ShotClock <= dyingClock) && max(g.Lead(0), g.Lead(1)) <= closeGame {
			if seen++; stream.IntN(seen) == 0 {
				chosen = g.Clone()
			}
		}
		if hoards && open {
			s.turn.Legal = slices.DeleteFunc(s.turn.Legal, func(action int) bool { return action == r.First[call] })
		}
		s.play()
	}
	return chosen
}

// play makes the coach's choice among the turn's legal actions. A network neither fails nor picks an illegal one.
func (s *scout) play() {
	action, _ := s.coach.Act(&s.turn)
	_ = s.game.Step(action)
}

// measure adds rollouts up to a total. Both choices meet the same hidden cards, dice and samples.
func (s *scout) measure(gain *stats.Mean, total int, view *game.View, call rules.ActionKind, stream *rng.Stream) {
	for gain.N < total {
		s.turn.Seed = stream.Uint64()
		dealt, _ := belief.Deal(view, stream.Uint64(), &s.turn, s.coach.Act)
		seed, action := stream.Uint64(), view.Rules.First[call]
		made := s.rollOut(dealt, seed, func(other int) bool { return other != action })
		gain.Add(made - s.rollOut(dealt, seed, func(other int) bool { return other == action }))
	}
}

// rollOut returns the mover's chance of winning, less a constant and the luck of the shots, if some first actions are barred.
func (s *scout) rollOut(dealt *game.Game, seed uint64, barred func(action int) bool) (result float64) {
	g := s.game
	g.State = dealt.State
	for move := 0; !g.Over(); move++ {
		mark := policy.MarkOf(g)
		if s.turn.Prepare(g, seed, move); move == 0 {
			s.turn.Legal = slices.DeleteFunc(s.turn.Legal, barred)
		}
		s.play()
		result += float64(mark.Rewards(g)[policy.OutcomeValue])
	}
	return result * (0.5 - float64(dealt.Mover))
}
