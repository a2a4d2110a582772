package rules

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

func (c compiler) actions() error {
	r := c.rules
	for i := range r.Cards {
		card := &r.Cards[i]
		card.FirstAction = len(r.Actions)
		if card.Fundamental {
			r.FundamentalSet |= 1 << i
		}
		if card.Defensive {
			r.DefensiveSet |= 1 << i
		}
		for target, name := range card.actionNames() {
			r.add(Action{Name: name, Kind: Play, Card: uint8(i), Target: uint8(target)})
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

func (c *Card) actionNames() []string {
	var names []string
	switch c.Target {
	case NoTarget:
		names = append(names, c.Name)
	case TargetDirection:
		for direction := range hex.Direction(hex.Directions) {
			names = append(names, c.Name+":"+direction.String())
		}
	case TargetTeammate, TargetDefender:
		for slot := range OnCourt {
			names = append(names, fmt.Sprintf("%s:%d", c.Name, slot+1))
		}
	}
	return names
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
