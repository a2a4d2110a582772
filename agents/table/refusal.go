package table

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// refusal is game.ErrIllegal in a player's words.
type refusal struct {
	view   *game.View
	action int
}

func (refusal) Unwrap() error { return game.ErrIllegal }

func (f refusal) Error() string {
	return fmt.Sprintf("%s cannot be played now: %s", f.view.Rules.Actions[f.action].Name, f.cause())
}

func (f refusal) cause() string {
	v, action := f.view, &f.view.Rules.Actions[f.action]
	inUpkeep := action.Kind >= rules.Substitute
	switch {
	case action.Kind == rules.CallTimeout && v.Teams[v.Seat].Timeouts == 0:
		return "you have no Timeout left"
	case action.Kind == rules.CallTimeout && v.Phase != game.PhaseDefense:
		return "you have just called one"
	case v.Phase == game.PhaseBreakCall:
		return "you have won the ball, and must call a Fast Break or reset"
	case isUpkeep(v.Phase) && !inUpkeep:
		return "play has stopped for upkeep"
	case isUpkeep(v.Phase) && v.UpkeepDone>>action.Kind&1 != 0:
		return "each item of upkeep comes once"
	case isUpkeep(v.Phase):
		return "this upkeep does not offer it"
	case inUpkeep:
		return "upkeep comes at a Dead Ball or a Timeout"
	case action.Kind != rules.Play || v.Rules.Played(action).Defensive != (v.Phase == game.PhaseDefense):
		return "you are on " + v.Phase.String()
	case !v.Rules.Cards[action.Card].Fundamental && v.Hand[action.Card] == 0:
		return "it is not in your hand"
	}
	return fmt.Sprintf("its target or the court does not fit its text, %q", v.Rules.Played(action).Text())
}

func isUpkeep(phase game.Phase) bool {
	return phase == game.PhaseDeadBall || phase == game.PhaseTimeout
}
