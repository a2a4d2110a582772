package world

import (
	"errors"
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// Outcome is one way in which a die or a card can fall.
type Outcome struct {
	// ID is the highest of a run of faces that the rules treat alike, or a card's place in the ruleset.
	ID     int     `json:"id"`
	Name   string  `json:"name"`
	Chance float64 `json:"chance"`
}

// Outcomes lists, by rising ID, what can fall next. It is nil when a seat is to move. Do not change it.
func (w *World) Outcomes() []Outcome { return w.outcomes }

// Begin plays an action up to its first die or card that can fall in more than one way.
func (w *World) Begin(action int) error {
	if w.outcomes != nil {
		return errChance
	}
	if err := w.game.Check(action); err != nil {
		return err
	}
	w.action = action
	return w.replay()
}

// Resolve goes on with one of the Outcomes, to the next chance or the action's end.
func (w *World) Resolve(id int) error {
	if w.outcomes == nil {
		return errors.New("nothing is to fall; begin an action first")
	}
	if !slices.ContainsFunc(w.outcomes, func(o Outcome) bool { return o.ID == id }) {
		return badinput.Errorf("%d is the id of none of the %d outcomes", id, len(w.outcomes))
	}
	w.fallen = append(w.fallen, uint8(id))
	return w.replay()
}

// replay plays the action on a copy with what has fallen so far, since the engine cannot stop half way through one.
// The copy becomes the game if nothing else was left to chance.
func (w *World) replay() error {
	trial, script := w.game.Clone(), &script{rules: w.game.Rules, fallen: w.fallen}
	trial.ClearEvents()
	if trial.Dice = script; w.action == tipOff {
		trial.Reset(w.seed)
	} else if err := trial.Step(w.action); err != nil {
		return err
	}
	if w.outcomes = script.next; w.outcomes == nil {
		mover := int(w.game.Mover)
		w.game, w.fallen, trial.Dice = trial, nil, nil
		w.remember(mover, w.action)
	}
	return nil
}

// script is game.Dice that gives what has fallen, and notes the outcomes of the first chance after that.
type script struct {
	rules  *rules.Ruleset
	fallen []uint8
	next   []Outcome
}

// fall returns the ID of one of the outcomes. Past the script any will do, since that game is thrown away.
func (s *script) fall(ids []int, describe func(place int) Outcome) int {
	switch {
	case len(ids) == 1 || s.next != nil:
	case len(s.fallen) > 0:
		id := s.fallen[0]
		s.fallen = s.fallen[1:]
		return int(id)
	default:
		for place := range ids {
			s.next = append(s.next, describe(place))
		}
	}
	return ids[len(ids)-1]
}

var seatNames = [2]string{"home", "away"}

func (s *script) Roll(roll game.Roll) int {
	tops := runs(s.rules, roll)
	return s.fall(tops, func(place int) Outcome {
		first, top := 1, tops[place]
		if place > 0 {
			first = tops[place-1] + 1
		}
		name := fmt.Sprintf("%s %s %d", seatNames[roll.Seat], roll.Kind, first)
		if top > first {
			name += fmt.Sprintf("-%d", top)
		}
		switch {
		case roll.Need == 0:
		case top >= int(roll.Need):
			name += " succeeds"
		default:
			name += " fails"
		}
		return Outcome{top, name, float64(top-first+1) / float64(roll.Sides)}
	})
}

// PickCard makes the engine ask for its random cards too.
func (s *script) PickCard(seat uint8, from game.Pile) uint8 {
	var cards []int
	for card, copies := range from {
		if copies > 0 {
			cards = append(cards, card)
		}
	}
	return uint8(s.fall(cards, func(place int) Outcome {
		card := cards[place]
		return Outcome{card, seatNames[seat] + " card " + s.rules.Cards[card].Name, float64(from[card]) / float64(from.Size())}
	}))
}

// runs splits a die into runs of faces that the rules treat alike, and returns the highest face of each.
func runs(r *rules.Ruleset, roll game.Roll) (tops []int) {
	need, sides := int(roll.Need), int(roll.Sides)
	switch tops = []int{need - 1, sides}; {
	// An ability may ask for any face or margin, and a Need past the die hides the true margin.
	case need == 0 || r.Book.Used || roll.Kind == game.RollDrive && need > sides:
		for face := range sides {
			tops = append(tops, face)
		}
	case roll.Kind == game.RollShot:
		tops = append(tops, r.Statuses.ColdUpTo, r.Statuses.HotFrom-1)
	case roll.Kind == game.RollSteal:
		tops = append(tops, r.Rolls.Steal.FoulUpTo)
	case roll.Kind == game.RollDrive:
		tops = append(tops, need-r.Rolls.Drive.StealMargin)
	}
	slices.Sort(tops)
	return slices.DeleteFunc(slices.Compact(tops), func(face int) bool { return face < 1 || face > sides })
}
