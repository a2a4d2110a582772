// Package world is a game to search on. Its hidden cards and dice are made up from one seat's View, so nothing
// that is done with it can tell of the real ones.
package world

import (
	"errors"
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/belief"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// tipOff stands for the start of a game, in place of an action.
const tipOff = -1

var errChance = errors.New("a die or a card is still to fall; resolve one of the outcomes first")

// World is not safe for concurrent use.
type World struct {
	// game stands before an action until all its chances have fallen. Its events are those of the last action.
	game   *game.Game
	events []game.Event
	// recall sums up, for each seat, all that it has done and seen.
	recall [2]uint64

	// While there are outcomes, action has been begun, and fallen holds those that were chosen for it so far.
	outcomes []Outcome
	action   int
	fallen   []uint8
	// seed fixes the dice after the tip-off.
	seed uint64
}

// New returns a world before the opening hands and the tip-off.
func New(r *rules.Ruleset, seed uint64) (*World, error) {
	if r.DrawsTeams() {
		return nil, badinput.Errorf("ruleset %s draws its teams; name the home and the away team", r.Name)
	}
	w := &World{game: game.NewRecorded(r, 0), action: tipOff, seed: seed}
	w.putCardsBack()
	return w, w.replay()
}

func (w *World) putCardsBack() {
	w.game.Hands = [2]game.Pile{}
	for seat := range w.game.Teams {
		team := &w.game.Teams[seat]
		team.HandSize, team.DeckSize = 0, team.DeckSize+team.HandSize
	}
}

// Deal returns a world that fits a View. Unless it is nil, the coach picks the rival's face-down Read from the dealt hand.
func Deal(view *game.View, seed uint64, coach env.Agent) (w *World, err error) {
	var dealt *game.Game
	if coach == nil {
		dealt = view.Deal(seed)
	} else if dealt, err = belief.Deal(view, seed, &env.Turn{GameSeed: rng.Derive(seed, "coach"), Seed: rng.Derive(seed, "read")}, coach.Act); err != nil {
		return nil, fmt.Errorf("the coach failed: %w", err)
	}
	w = &World{game: game.NewRecorded(view.Rules, 0)}
	w.game.State = dealt.State
	return w, nil
}

// Redeal is Deal from a seat's View of this world. That seat keeps its Key.
func (w *World) Redeal(seat int, seed uint64, coach env.Agent) (*World, error) {
	if w.outcomes != nil {
		return nil, errChance
	}
	dealt, err := Deal(w.View(seat), seed, coach)
	if err == nil {
		dealt.recall[seat] = w.recall[seat]
	}
	return dealt, err
}

// Clone returns a world that goes on identically and independently.
func (w *World) Clone() *World {
	clone := *w
	clone.game, clone.events, clone.fallen = w.game.Clone(), slices.Clip(w.events), slices.Clip(w.fallen)
	return &clone
}

// Board returns what both seats see.
func (w *World) Board() *game.Board { return &w.game.Board }

// View returns what one seat sees.
func (w *World) View(seat int) *game.View { return new(w.game.View(seat)) }

// History returns the events since the deal, as a seat saw them.
func (w *World) History(seat int) []game.Event {
	history := make([]game.Event, len(w.events))
	for i, event := range w.events {
		history[i] = seenBy(seat, event)
	}
	return history
}

func seenBy(seat int, event game.Event) game.Event {
	if int(event.Seat) != seat && event.IsSecret() {
		event.Card, event.Mode = game.NoCard, 0
	}
	return event
}

// Legal lists the mover's actions. There are none at a chance.
func (w *World) Legal() []int {
	if w.outcomes != nil {
		return nil
	}
	return w.game.Legal(make([]int, 0, 64))
}

// Step plays an action with the world's own dice.
func (w *World) Step(action int) error {
	if w.outcomes != nil {
		return errChance
	}
	mover := int(w.game.Mover)
	w.game.ClearEvents()
	err := w.game.Step(action)
	if err == nil {
		w.remember(mover, action)
	}
	return err
}

// Play has an agent play both seats, for a number of moves or to the end.
func (w *World) Play(agent env.Agent, seed uint64, moves uint32) error {
	if w.outcomes != nil {
		return errChance
	}
	var turn env.Turn
	seeds := [2]uint64{rng.Derive(seed, "bot", 0), rng.Derive(seed, "bot", 1)}
	for move := uint32(0); move < moves && !w.game.Over(); move++ {
		turn.Prepare(w.game, seeds[w.game.Mover], int(move))
		action, err := agent.Act(&turn)
		if err == nil {
			err = w.Step(action)
		}
		if err != nil {
			return fmt.Errorf("the bot failed: %v", err) //nolint:errorlint // The caller gave no action.
		}
	}
	return nil
}
