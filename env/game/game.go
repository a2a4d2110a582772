// Package game is the rules engine: state, legal actions, dice, each seat's View, and events.
//
// The rules use integers only, so one seed and one list of actions give the same game on every platform.
// docs/rules.md states them as a player would read them.
package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/explain"
)

// ErrIllegal is wrapped by the error of an action that may not be played.
var ErrIllegal = errors.New("illegal action")

// Game is a State under a ruleset. It is not safe for concurrent use.
type Game struct {
	State
	Rules *rules.Ruleset
	// Dice, when set, supplies every roll in place of the state's own stream.
	Dice Dice
	// Ledger, when set, is told the parts of every roll. Its type is not promised to stay.
	Ledger *explain.Ledger

	play play
	// unseen marks a seat of a preview whose hand has yet to be made up.
	unseen    [2]bool
	recording bool
	events    []Event
}

// New starts a game. The seed fixes the dice and both decks.
func New(r *rules.Ruleset, seed uint64) *Game {
	g := &Game{Rules: r}
	g.Reset(seed)
	return g
}

// NewRecorded is New for a game that keeps its Events.
func NewRecorded(r *rules.Ruleset, seed uint64) *Game {
	g := &Game{Rules: r, recording: true}
	g.Reset(seed)
	return g
}

// Reset starts a new game in place.
func (g *Game) Reset(seed uint64) {
	g.setUp(seed)
	for seat := range uint8(2) {
		g.drawUp(seat)
	}
	g.FirstPossession = uint8(g.roll(Roll{Kind: RollTipOff, Sides: 2}) - 1)
	g.startPeriod()
	g.tidy()
}

// setUp lays out the teams and full decks, before any card is drawn.
func (g *Game) setUp(seed uint64) {
	g.State, g.play = State{Read: NoCard}, play{aims: noAims}
	g.Reseed(seed)
	g.ClearEvents()
	for seat := range g.Teams {
		team := &g.Teams[seat]
		team.Timeouts = uint8(g.Rules.Core.Timeouts)
		brought := &g.Rules.Teams[seat]
		team.DeckSize, team.Offense, team.Defense = uint8(brought.DeckSize), brought.Offense, brought.Defense
		for slot := range team.Players {
			team.Players[slot].Place = uint8(slot)
		}
	}
	g.arrange()
}

// Clone returns a game that goes on identically and independently. Only Dice, if set, is shared.
func (g *Game) Clone() *Game {
	clone := *g
	clone.events, clone.Ledger = slices.Clone(g.events), nil
	return &clone
}

// Step plays an action for the seat to move. An illegal action returns an error and changes nothing.
func (g *Game) Step(action int) error {
	if err := g.Check(action); err != nil {
		return err
	}
	if g.Rules.Book.Used {
		g.play = play{aims: noAims}
	}
	switch a := &g.Rules.Actions[action]; a.Kind {
	case rules.Play:
		if g.Phase == PhaseOffense {
			g.playOffense(a)
		} else {
			g.playDefense(a)
		}
	case rules.CallBreak:
		g.startBreak()
	case rules.CallReset:
		g.emit(Event{Kind: EventReset, Seat: g.Mover})
		g.enterHalfCourt()
	case rules.CallTimeout:
		g.callTimeout()
	case rules.Done:
		g.finishUpkeep()
	default:
		g.doUpkeep(a)
	}
	if g.Rules.Book.Used {
		g.tidy()
	}
	return nil
}

// Check returns the error that Step would, and plays nothing.
func (g *Game) Check(action int) error {
	if g.allows(g.Rules, &g.Hands[g.Mover], action) {
		return nil
	}
	return g.refusal(action)
}

func (g *Game) refusal(action int) error {
	switch {
	case g.Over():
		return fmt.Errorf("%w: the game is over", ErrIllegal)
	case action < 0 || action >= len(g.Rules.Actions):
		return fmt.Errorf("%w: %d is not between 0 and %d", ErrIllegal, action, len(g.Rules.Actions)-1)
	}
	return fmt.Errorf("%w: %q (%d) cannot be played now, in the %s phase", ErrIllegal, g.Rules.Actions[action].Name, action, g.Phase)
}

// Legal appends the mover's legal actions to list, in rising order. There is at least one until the game is over.
func (g *Game) Legal(list []int) []int {
	return g.legal(g.Rules, &g.Hands[g.Mover], list)
}
