package table

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

const (
	// mixedShare is the share of the hint's probability from which an action is part of the coach's own mix.
	mixedShare = 0.25
	// longestUpkeep bounds a coach's plan. Each item comes once, or twice with a Timeout.
	longestUpkeep = 16
)

// decision is a play that departs from the coach's hint: one action, or the rest of an upkeep.
type decision struct {
	frame          int
	view           *game.View
	played, better []int
	// first is measured before any decision is picked out, so it may be summed. rough ranks the suspects, and final is reported.
	first, rough, final comparison
}

// departure returns the decision that the table's mover starts with the actions to come, or nil if the coach might have played so too.
func (t *Table) departure(coach agents.Bot, coming []int) (*decision, error) {
	r, view := t.Rules(), t.game.View(t.Mover())
	if len(view.Legal(nil)) == 1 {
		return nil, nil
	}
	hint, err := t.Hint(view.Seat, coach)
	liking := hint.Probabilities[r.Actions[coming[0]].Name]
	if err != nil || hint.Action == r.Actions[coming[0]].Name || liking > mixedShare*hint.Probabilities[hint.Action] {
		return nil, err
	}
	better, _ := r.ActionIndex(hint.Action)
	d := &decision{frame: len(t.record.Actions), view: &view, played: coming[:1], better: []int{better}}
	if !isUpkeep(view.Phase) {
		return d, nil
	}
	done := r.First[rules.Done]
	if !slices.Contains(coming, done) { // The game was given up during this upkeep.
		return nil, nil
	}
	d.played = coming[:slices.Index(coming, done)+1]
	d.better, err = t.hintedUpkeep(coach)
	return d, err
}

// hintedUpkeep returns the steps that following each hint would take, up to playing on.
func (t *Table) hintedUpkeep(coach agents.Bot) (plan []int, err error) {
	r, seat := t.Rules(), t.Mover()
	branch := &Table{game: t.game.Clone(), record: t.record}
	branch.record.Actions = slices.Clip(t.record.Actions)
	for len(plan) < longestUpkeep {
		hint, err := branch.Hint(seat, coach)
		if err != nil {
			return nil, err
		}
		action, _ := r.ActionIndex(hint.Action)
		if action == r.First[rules.Done] {
			break
		}
		plan = append(plan, action)
		_ = branch.step(action) // A hint is legal.
	}
	return append(plan, r.First[rules.Done]), nil
}

// afterUpkeep returns the seat's team as a plan leaves it.
func afterUpkeep(v *game.View, plan []int) game.Team {
	g := v.Deal(0)
	for _, action := range plan[:len(plan)-1] {
		_ = g.Step(action) // As in a trial.
	}
	return g.Teams[v.Seat]
}

// onlyReordered reports two upkeeps that come to the same.
func (d *decision) onlyReordered() bool {
	return isUpkeep(d.view.Phase) && slices.Equal(slices.Sorted(slices.Values(d.played)), slices.Sorted(slices.Values(d.better))) &&
		afterUpkeep(d.view, d.played).HandSize == afterUpkeep(d.view, d.better).HandSize
}

// followsRoutine reports an upkeep that was played as State.Routine advised.
func (d *decision) followsRoutine() bool {
	return slices.EqualFunc(d.played, routine(d.view), func(action int, name string) bool { return d.view.Rules.Actions[action].Name == name })
}

// closing reports the game's last two Possessions or so, when points no longer stand for the chance to win.
func (d *decision) closing() bool {
	return d.view.SecondsLeft(d.view.Rules) <= 2*d.view.Rules.Core.ShotClock
}

// cost returns the win chance that a comparison finds was given up, and its margin.
func (d *decision) cost(c *comparison) (cost, noise float64) {
	if d.closing() {
		return c.winChance.mean(), margin(c.winChance.variance())
	}
	return c.points.mean() * pointWorth(d.view), margin(c.points.variance()) * pointWorth(d.view)
}
