package game

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/explain"
)

// Rehearse is Preview for a run of actions, of which the seat's own comes first. It returns the game after them, with the
// Events and the Ledger of the last. Any card that is drawn in it is made up.
func (v *View) Rehearse(actions ...int) (*Game, error) {
	g := v.stage(bestFaces{})
	if len(actions) > 0 && v.Seat != int(v.Mover) {
		return nil, g.refusal(actions[0])
	}
	for i, action := range actions {
		if i == len(actions)-1 {
			g.recording, g.Ledger = true, new(explain.Ledger)
		}
		if err := g.Step(action); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// stage lays the View in a game of its own, without the rival's face-down cards.
func (v *View) stage(dice Dice) *Game {
	g := &Game{Dice: dice}
	v.lay(g)
	if v.imagine(g); v.Read == NoCard {
		g.takeBackRead()
	}
	return g
}

type bestFaces struct{}

func (bestFaces) Roll(roll Roll) int { return int(roll.Sides) }

// Ends plays a legal card or Fundamental with every fall of its dice that matters, and sums up how it ends.
// The rival's face-down cards are left out. The result's type is not promised to stay.
func (v *View) Ends(action int) (ends explain.Ends) {
	a, dice := &v.Rules.Actions[action], &everyFall{rules: v.Rules}
	card, start := v.Rules.Played(a), v.stage(dice)
	if !card.IsReaction() {
		start.discard(start.Mover, a.Card)
	}
	var g Game
	for more := !card.FaceDown; more; more = dice.advance() {
		g, dice.thrown, dice.chance = *start, 0, 1
		play := g.attack
		if card.Defensive {
			play = g.defend
		}
		switch end := play(card, a); end.kind {
		case stopped:
			ends.Stopped += dice.chance
		case stolen:
			ends.Stolen += dice.chance
		case deflected:
			ends.Deflected += dice.chance
		case commonFoul:
			ends.Foul += dice.chance
		case shootingFoul:
			ends.ShootingFoul += dice.chance
		case goesOn:
			ends.Beaten += dice.chance * float64(one(card.Defensive && g.beaten()&^v.beaten() != 0))
		}
	}
	return ends
}

// everyFall walks the tree of an Action's rolls, depth first. Each branch is a run of faces that the rules treat alike.
type everyFall struct {
	rules *rules.Ruleset
	// path holds, for each roll so far, the bounds of the branches that are left: the first is above path[i][0], up to path[i][1].
	path   [][]int
	thrown int
	chance float64
}

func (d *everyFall) Roll(roll Roll) int {
	cuts := []int{0, int(roll.Need) - 1, d20}
	switch roll.Kind {
	case RollPass, RollScreen, RollFake, RollNoFoul, RollNoInterception:
	case RollSteal:
		cuts = append(cuts, d.rules.Rolls.Steal.FoulUpTo)
	case RollDrive:
		cuts = append(cuts, max(0, int(roll.Need)-d.rules.Rolls.Drive.StealMargin))
		for face := 1; face < d20 && roll.Need > d20; face++ { // The true need may be any higher.
			cuts = append(cuts, face)
		}
	default:
		return int(roll.Sides)
	}
	if d.thrown == len(d.path) {
		slices.Sort(cuts)
		d.path = append(d.path, slices.DeleteFunc(slices.Compact(cuts), func(face int) bool { return face > d20 }))
	}
	below, face := d.path[d.thrown][0], d.path[d.thrown][1]
	d.thrown, d.chance = d.thrown+1, d.chance*float64(face-below)/d20
	return face
}

func (d *everyFall) advance() bool {
	for last := len(d.path) - 1; last >= 0; last-- {
		if d.path[last] = d.path[last][1:]; len(d.path[last]) > 1 {
			return true
		}
		d.path = d.path[:last]
	}
	return false
}

// LineUp returns where an Offensive Scheme and a Defensive one put their players, by slot, when Half-Court Offense starts.
func LineUp(r *rules.Ruleset, offense, defense int) (attackers, defenders [rules.OnCourt]hex.Hex) {
	g := Game{Rules: r}
	g.attackers().Offense, g.defenders().Defense = uint8(offense), uint8(defense)
	g.arrange()
	for slot := range rules.OnCourt {
		attackers[slot], defenders[slot] = g.attackers().Players[slot].Hex, g.defenders().Players[slot].Hex
	}
	return attackers, defenders
}
