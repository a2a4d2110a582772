package train

import (
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/recipe"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// heldActions returns the actions that switch to the Schemes that the learner is held to, where a ruleset has them.
// They are in the order in which the finished bot's handicaps take them.
func (s *Settings) heldActions(r *rules.Ruleset) (actions []int) {
	if i := suggest.Index(s.HeldDefense, recipe.SchemeNames(r, rules.SetDefense)); i >= 0 {
		actions = append(actions, r.First[rules.SetDefense]+i)
	}
	if i := suggest.Index(s.HeldOffense, recipe.SchemeNames(r, rules.SetOffense)); i >= 0 {
		actions = append(actions, r.First[rules.SetOffense]+i)
	}
	return actions
}

func (s *Settings) checkHeld(r *rules.Ruleset) error {
	check := func(key, name string, kind rules.ActionKind) error {
		if names := recipe.SchemeNames(r, kind); name != "" && suggest.Index(name, names) < 0 {
			return badinput.Errorf("%s: ruleset %q has no such Scheme as %.40q; %s", key, r.Name, name, suggest.Fix(name, names))
		}
		return nil
	}
	if err := check(recipe.HeldOffenseSetting, s.HeldOffense, rules.SetOffense); err != nil {
		return err
	}
	return check(recipe.HeldDefenseSetting, s.HeldDefense, rules.SetDefense)
}
