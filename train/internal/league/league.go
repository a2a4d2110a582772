// Package league is Halfcourt as the learner sees it: who plays whom, on which Schemes, and for what reward.
package league

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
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
	pool     *Pool
	practice Practice
	table    *Table
	game     *game.Game
	// agents holds one for each of the table's opponents, made when it is first drawn.
	agents  []agents.Agent
	pairing pairing
	turn    agents.Turn
	legal   []int
	luck    luck
}

// Practice holds shares of games.
type Practice struct {
	// Drills deal Schemes to all who learn, and Sparring to just one coach in self-play.
	Drills, Sparring float64
	// SelfPlay leaves a table's opponents out.
	SelfPlay float64
}

// pairing is who plays whom in the running game.
type pairing struct {
	OpponentSeed  uint64
	OpponentMoves uint32
	Opponent      uint8
	LearnerSeat   uint8
	// Drill marks a game in which the learner keeps to Schemes drawn at random.
	Drill bool
	// Free has a bit for a seat that chooses its own Schemes all the same.
	Free  uint8
	Table uint16
}

// nobody is the Opponent of a game of self-play at a table that has opponents.
const nobody = math.MaxUint8

func (p *pairing) stored() sealed.Fields {
	return func(version byte) []any {
		fields := []any{&p.OpponentSeed, &p.OpponentMoves, &p.Opponent, &p.LearnerSeat, &p.Drill}
		if version > 0 {
			fields = append(fields, &p.Free, &p.Table)
		}
		return fields
	}
}

func (p *pairing) isDealt(seat uint8) bool { return p.Drill && p.Free>>seat&1 == 0 }

// NewGame returns a game that draws its rulesets from a pool.
func NewGame(pool *Pool, practice Practice) *Game {
	return &Game{pool: pool, practice: practice, game: game.NewRecorded(rules.Standard(), 0)}
}

func (b *Game) sitAt(index uint16) error {
	table, err := b.pool.Table(int(index))
	if err == nil && table != b.table {
		b.table, b.game.Rules, b.agents = table, table.Rules, make([]agents.Agent, len(table.Opponents))
	}
	return err
}

func (b *Game) Reset(seed uint64) error {
	const tries = 100
	index := b.pool.draw(seed)
	if err := b.sitAt(index); err != nil {
		return err
	}
	for try := range tries {
		stream := rng.Stream(rng.Derive(seed, "pairing", try))
		b.pair(&stream, index)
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
func (b *Game) pair(stream *rng.Stream, table uint16) {
	b.pairing = pairing{
		OpponentSeed: stream.Uint64(), Opponent: uint8(stream.IntN(len(b.table.Opponents))), LearnerSeat: uint8(stream.IntN(2)),
		Table: table,
	}
	if b.practice.SelfPlay > 0 && stream.Float32() < float32(b.practice.SelfPlay) {
		b.pairing.Opponent = nobody
	}
	draw, drills := stream.Float32(), float32(b.practice.Drills)
	if b.pairing.Drill = draw < drills; !b.pairing.Drill && b.isSelfPlay() && draw < drills+float32(b.practice.Sparring) {
		b.pairing.Drill, b.pairing.Free = true, 1<<b.pairing.LearnerSeat
	}
}

// matchup seats the opponent's team, if it has one.
func (b *Game) matchup() (*rules.Ruleset, error) {
	var teams [2]string
	if !b.isSelfPlay() {
		teams[1-b.pairing.LearnerSeat] = b.table.Opponents[b.pairing.Opponent].Team
	}
	return b.table.Rules.Bring(teams[0], teams[1])
}

func (b *Game) drawSchemes(stream *rng.Stream) {
	for seat := range uint8(2) {
		if brought, team := &b.game.Rules.Teams[seat], &b.game.Teams[seat]; b.pairing.isDealt(seat) && b.learns(seat) {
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

func (b *Game) isSelfPlay() bool { return len(b.table.Opponents) == 0 || b.pairing.Opponent == nobody }

func (b *Game) learns(seat uint8) bool { return b.isSelfPlay() || seat == b.pairing.LearnerSeat }

// listLegal finds the learner's choices.
func (b *Game) listLegal() []int {
	b.legal = b.game.Legal(b.legal[:0])
	if b.pairing.isDealt(b.game.Mover) && b.game.Phase >= game.PhaseDeadBall {
		b.legal = slices.DeleteFunc(b.legal, func(action int) bool {
			kind := b.game.Rules.Actions[action].Kind
			return kind == rules.SetOffense || kind == rules.SetDefense
		})
	} else if b.game.Phase >= game.PhaseDeadBall {
		for _, held := range b.table.Held {
			b.holdTo(held)
		}
	}
	return b.legal
}

// holdTo switches to a Scheme at the first chance, and never away from it. A team without it chooses freely.
func (b *Game) holdTo(held int) {
	r := b.game.Rules
	if wanted := &r.Actions[held]; slices.Contains(b.legal, held) {
		b.legal = append(b.legal[:0], held)
	} else if r.Teams[b.game.Mover].HasScheme(wanted.Kind, int(wanted.Choice)) {
		b.legal = slices.DeleteFunc(b.legal, func(action int) bool { return r.Actions[action].Kind == wanted.Kind })
	}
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
		b.agents[which] = b.table.Opponents[which].New()
	}
	b.turn.Prepare(b.game, b.pairing.OpponentSeed, int(b.pairing.OpponentMoves))
	b.pairing.OpponentMoves++
	action, err := b.agents[which].Act(&b.turn)
	if err == nil {
		err = b.game.Step(action)
	}
	if err != nil {
		return fmt.Errorf("opponent %s: %w", b.table.Opponents[which].Name, err)
	}
	return nil
}

func (b *Game) Turn(obs []float32, legal []int, rows []float32) ppo.Turn {
	if obs != nil {
		b.game.ViewInto(int(b.game.Mover), &b.turn.View)
		rows = b.table.Observer.Observe(&b.turn.View, b.legal, obs, rows)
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

var gameFormat = sealed.Format{Kind: "training game", Version: 1}

// Save writes the oldest version that holds the game, so that the state of a plain run stays the same.
func (b *Game) Save() []byte {
	format := gameFormat
	if b.pairing.Free == 0 && b.pairing.Table == 0 {
		format.Version = 0
	}
	return format.Seal(b.pairing.stored(), b.game.Save())
}

func (b *Game) Restore(saved []byte) error {
	b.pairing = pairing{}
	state, err := gameFormat.Open(saved, b.pairing.stored())
	if err == nil {
		err = b.sitAt(b.pairing.Table)
	}
	if err == nil {
		err = b.game.Restore(state)
	}
	if err == nil && (b.game.Over() || !b.isSelfPlay() && int(b.pairing.Opponent) >= len(b.table.Opponents)) {
		err = badinput.Errorf("one of its games cannot go on")
	}
	b.listLegal()
	return err
}
