// Package league is Halfcourt as the learner sees it: who plays whom, on which Schemes, and for what reward.
package league

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/sealed"
	"github.com/halfcourt-rl/halfcourt/train/internal/ppo"
)

// DecisionKinds names the kinds of decision, which are the game's phases.
var DecisionKinds = []string{"offense", "defense", "break_call", "dead_ball", "timeout"}

// Game is a ppo.Game. Forced moves, which teach nothing, and a fixed opponent's are played inside.
type Game struct {
	rules    *rules.Ruleset
	game     *game.Game
	observer *env.Observer
	drills   float32
	// opponents is empty in self-play. Each agent is made when it is first drawn.
	opponents []agents.Bot
	agents    []agents.Agent
	pairing   pairing
	turn      agents.Turn
	legal     []int
	luck      luck
}

// pairing is who plays whom in the running game.
type pairing struct {
	OpponentSeed  uint64
	OpponentMoves uint32
	Opponent      uint8
	LearnerSeat   uint8
	// Drill marks a game in which the learner keeps to Schemes drawn at random.
	Drill bool
}

// NewGame takes no opponents for self-play, and the share of games that are drills.
func NewGame(r *rules.Ruleset, observer *env.Observer, opponents []agents.Bot, drills float64) *Game {
	return &Game{rules: r, game: game.NewRecorded(r, 0), observer: observer, drills: float32(drills), opponents: opponents, agents: make([]agents.Agent, len(opponents))}
}

func (b *Game) Reset(seed uint64) error {
	const tries = 100
	for try := range tries {
		stream := rng.Stream(rng.Derive(seed, "pairing", try))
		b.pair(&stream)
		r, err := b.matchup()
		if err != nil {
			return err
		}
		b.game.Rules = r.DrawTeams(seed)
		b.game.Reset(seed + uint64(try))
		b.drawSchemes(&stream)
		if err := b.advance(); err != nil || !b.game.Over() {
			return err
		}
	}
	return badinput.Errorf("ruleset %q leaves a coach nothing to decide", b.game.Rules.Name)
}

// pair draws the opponent, and whether the game is a drill. Without drills a coach settles on the first
// Schemes that work, and never learns to play the others, or to play against them.
func (b *Game) pair(stream *rng.Stream) {
	b.pairing = pairing{
		OpponentSeed: stream.Uint64(), Opponent: uint8(stream.IntN(len(b.opponents))), LearnerSeat: uint8(stream.IntN(2)),
		Drill: stream.Float32() < b.drills,
	}
}

// matchup seats the opponent's team, if it has one.
func (b *Game) matchup() (*rules.Ruleset, error) {
	var teams [2]string
	if len(b.opponents) > 0 {
		teams[1-b.pairing.LearnerSeat] = b.opponents[b.pairing.Opponent].Team
	}
	return b.rules.Bring(teams[0], teams[1])
}

func (b *Game) drawSchemes(stream *rng.Stream) {
	for seat := range uint8(2) {
		if brought, team := &b.game.Rules.Teams[seat], &b.game.Teams[seat]; b.pairing.Drill && b.learns(seat) {
			team.Offense, team.Defense = drawBit(brought.Offenses, stream), drawBit(brought.Defenses, stream)
		}
	}
}

// drawBit returns the place of one of a set's bits.
func drawBit(set uint16, stream *rng.Stream) uint8 {
	for range stream.IntN(bits.OnesCount16(set)) {
		set &= set - 1
	}
	return uint8(bits.TrailingZeros16(set))
}

func (b *Game) learns(seat uint8) bool {
	return len(b.opponents) == 0 || seat == b.pairing.LearnerSeat
}

// listLegal finds the learner's choices.
func (b *Game) listLegal() []int {
	b.legal = b.game.Legal(b.legal[:0])
	if b.pairing.Drill && b.game.Phase >= game.PhaseDeadBall {
		b.legal = slices.DeleteFunc(b.legal, func(action int) bool {
			kind := b.game.Rules.Actions[action].Kind
			return kind == rules.SetOffense || kind == rules.SetDefense
		})
	}
	return b.legal
}

// advance plays on until the learner has a real choice, or the game is over.
func (b *Game) advance() error {
	for !b.game.Over() {
		var err error
		if !b.learns(b.game.Mover) {
			err = b.playOpponent()
		} else if len(b.listLegal()) == 1 {
			err = b.game.Step(b.legal[0])
		} else {
			break
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *Game) playOpponent() error {
	which := b.pairing.Opponent
	if b.agents[which] == nil {
		b.agents[which] = b.opponents[which].New()
	}
	b.turn.Prepare(b.game, b.pairing.OpponentSeed, int(b.pairing.OpponentMoves))
	b.pairing.OpponentMoves++
	action, err := b.agents[which].Act(&b.turn)
	if err == nil {
		err = b.game.Step(action)
	}
	if err != nil {
		return fmt.Errorf("opponent %s: %w", b.opponents[which].Name, err)
	}
	return nil
}

func (b *Game) Turn(obs []float32, legal []int, rows []float32) ppo.Turn {
	if obs != nil {
		b.game.ViewInto(int(b.game.Mover), &b.turn.View)
		rows = b.observer.Observe(&b.turn.View, b.legal, obs, rows)
	}
	return ppo.Turn{Seat: int(b.game.Mover), Kind: int(b.game.Phase), Legal: append(legal, b.legal...), Rows: rows}
}

func (b *Game) Step(action int) (payoff ppo.Payoff, err error) {
	mark := policy.MarkOf(b.game)
	b.luck.start()
	if err = b.game.Step(action); err == nil {
		err = b.advance()
	}
	return ppo.Payoff{Rewards: b.luck.takeFrom(mark.Rewards(b.game)), Over: b.game.Over()}, err
}

var gameFormat = sealed.Format{Kind: "training game", Version: 0}

func (b *Game) Save() []byte { return gameFormat.Seal(&b.pairing, b.game.Save()) }

func (b *Game) Restore(saved []byte) error {
	state, err := gameFormat.Open(saved, &b.pairing)
	if err == nil {
		err = b.game.Restore(state)
	}
	if err == nil && (b.game.Over() || int(b.pairing.Opponent) >= max(1, len(b.opponents))) {
		err = badinput.Errorf("one of its games cannot go on")
	}
	b.listLegal()
	return err
}
