package rules

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// maxPlays is the most actions that play a card or a Fundamental.
const maxPlays = 2048

func (c compiler) actions() error {
	r := c.rules
	for i := range r.Cards {
		card := &r.Cards[i]
		first := len(r.Actions)
		if card.Fundamental {
			r.FundamentalSet |= 1 << i
		}
		if card.Defensive {
			r.DefensiveSet |= 1 << i
		}
		if card.Side() == "either" {
			r.Book.BothSides |= 1 << i
		}
		for mode := range uint8(max(1, len(card.Modes))) {
			r.addPlays(uint8(i), mode)
		}
		if card.FirstAction, card.ActionCount = first, len(r.Actions)-first; len(r.Actions) > maxPlays {
			return c.doc.Errorf(card.keyPath(), "with their modes and targets the cards make more than %d actions; use fewer of those", maxPlays)
		}
	}
	r.add(Action{Name: "call:break", Kind: CallBreak})
	r.add(Action{Name: "call:reset", Kind: CallReset})
	r.add(Action{Name: "call:timeout", Kind: CallTimeout})
	for slot := range uint8(OnCourt) {
		for place := range uint8(r.RosterSize()) {
			r.add(Action{Name: fmt.Sprintf("substitute:%d:%d", slot+1, place+1), Kind: Substitute, Target: slot, Choice: place})
		}
	}
	for i, scheme := range r.Offenses {
		r.add(Action{Name: "offense:" + scheme.Name, Kind: SetOffense, Choice: uint8(i)})
	}
	for i, scheme := range r.Defenses {
		r.add(Action{Name: "defense:" + scheme.Name, Kind: SetDefense, Choice: uint8(i)})
	}
	r.add(Action{Name: "upkeep:reshuffle", Kind: Reshuffle})
	r.add(Action{Name: "upkeep:draw", Kind: Draw})
	r.add(Action{Name: "upkeep:redraw", Kind: Redraw})
	r.add(Action{Name: "upkeep:done", Kind: Done})
	return c.checkActionNames()
}

// add appends an action. Actions must come in the order of their kinds.
func (r *Ruleset) add(action Action) {
	if last := len(r.Actions) - 1; last >= 0 && r.Actions[last].Kind != action.Kind {
		r.First[action.Kind] = len(r.Actions)
	}
	r.Actions = append(r.Actions, action)
}

// addPlays adds an action for each choice of a mode's targets.
func (r *Ruleset) addPlays(index, mode uint8) {
	card := &r.Cards[index]
	played, name := card.Mode(mode), card.Name
	if card.Modes != nil {
		name += ":" + played.Name
	}
	played.FirstAction = len(r.Actions)
	for target, first := range played.Target.suffixes() {
		for other, second := range played.Second.suffixes() {
			if played.Second != TargetOther || other != target {
				r.add(Action{Name: name + first + second, Kind: Play, Card: index, Target: uint8(target), Choice: mode<<modeShift | uint8(other)})
			}
		}
	}
	played.ActionCount = len(r.Actions) - played.FirstAction
}

// suffixes returns what each choice of the target adds to an action's name.
func (t Target) suffixes() (list []string) {
	switch t {
	case NoTarget:
		return []string{""}
	case TargetDirection:
		for direction := range hex.Direction(hex.Directions) {
			list = append(list, ":"+direction.String())
		}
	default:
		for slot := range OnCourt {
			list = append(list, fmt.Sprintf(":%d", slot+1))
		}
	}
	return list
}

// checkActionNames catches a card named like another action, such as "Pass:1" or "call:break".
// Only a card can clash, and cards come first.
func (c compiler) checkActionNames() error {
	seen := make(map[string]Action, len(c.rules.Actions))
	for _, action := range c.rules.Actions {
		folded := suggest.Fold(action.Name)
		if culprit, clash := seen[folded]; clash {
			if action.Kind == Play {
				culprit = action
			}
			return c.doc.Errorf(c.rules.Cards[culprit.Card].keyPath(), "two actions would be named %q; rename this card", action.Name)
		}
		seen[folded] = action
	}
	return nil
}
