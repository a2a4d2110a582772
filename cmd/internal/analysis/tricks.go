package analysis

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// trick is a coach with one fixed habit: a handicap, or else a filter. It knows effects, never a card's name.
type trick struct {
	name            string
	handicap, value string
	keep            agents.Filter
}

func tricksOf(r *rules.Ruleset, coach agents.Bot) []trick {
	tricks := []trick{
		{name: "always break", handicap: "breaks", value: "always"},
		{name: "never break", handicap: "breaks", value: "never"},
		{name: "Timeouts at once", keep: func(_ *agents.Turn, a *rules.Action) bool { return a.Kind == rules.CallTimeout }},
		{name: "Timeouts on a dying clock", keep: timeoutOnDyingClock},
		{name: "no Timeouts", handicap: "timeouts", value: "never"},
		{name: "Fundamentals only", handicap: "cards", value: "never"},
		{name: "no Substitutions", handicap: "subs", value: "never"},
		{name: "shoot at once", keep: func(t *agents.Turn, a *rules.Action) bool { return !t.View.OnBreak && does(t, a, rules.Shoot) }},
		{name: "always foul", keep: func(t *agents.Turn, a *rules.Action) bool { return does(t, a, rules.Foul) }},
		{name: "always go for the steal", keep: func(t *agents.Turn, a *rules.Action) bool { return does(t, a, rules.Steal) }},
		{name: "farm Dead Balls", keep: farmDeadBalls},
		{name: "stall on any lead", keep: stall},
	}
	for _, card := range r.Cards {
		if card.Fundamental && slices.ContainsFunc(card.Ways(), func(mode rules.Card) bool { return mode.FaceDown }) {
			tricks = append(tricks, trick{name: "Read: always " + card.Name, handicap: "read", value: card.Name})
		}
	}
	teams := teamsOf(r, coach)
	for i, scheme := range r.Offenses {
		if teams.have(rules.SetOffense, i) {
			tricks = append(tricks, trick{name: "offense: always " + scheme.Name, handicap: "offense", value: scheme.Name})
		}
	}
	for i, scheme := range r.Defenses {
		if teams.have(rules.SetDefense, i) {
			tricks = append(tricks, trick{name: "defense: always " + scheme.Name, handicap: "defense", value: scheme.Name})
		}
	}
	return tricks
}

func (t trick) teach(coach agents.Bot, r *rules.Ruleset) (agents.Bot, error) {
	if t.keep != nil {
		return agents.Narrow(coach, t.name, t.keep), nil
	}
	return agents.Handicap(coach, r, t.handicap, t.value)
}

// does reports whether an action plays a card or a Fundamental with an effect.
func does(turn *agents.Turn, action *rules.Action, kind rules.EffectKind) bool {
	return action.Kind == rules.Play &&
		slices.ContainsFunc(turn.View.Rules.Played(action).Effects, func(e rules.Effect) bool { return e.Kind == kind })
}

func timeoutOnDyingClock(turn *agents.Turn, action *rules.Action) bool {
	v := &turn.View
	dying := v.Phase == game.PhaseOffense && !v.OnBreak && v.ShotClock == 1 && v.GameClock > 1
	return (action.Kind == rules.CallTimeout) == dying
}

// lastSeconds is the end of a clock, which a wasteful trick keeps for a shot.
const lastSeconds = 2

func stall(turn *agents.Turn, action *rules.Action) bool {
	v := &turn.View
	if v.Lead(v.Seat) <= 0 {
		return true
	}
	return action.Kind != rules.CallBreak && (v.ActionsLeft() <= lastSeconds || !does(turn, action, rules.Shoot))
}

// farmDeadBalls, once half the hand is spent, throws the plain pass that is likeliest to be deflected out.
func farmDeadBalls(turn *agents.Turn, action *rules.Action) bool {
	v := &turn.View
	if v.OnBreak || v.ActionsLeft() <= lastSeconds || 2*int(v.Teams[v.Seat].HandSize) > v.Rules.Core.HandSize ||
		!does(turn, action, rules.Pass) || !v.Rules.Cards[action.Card].Fundamental {
		return false
	}
	played := v.Rules.Played(action)
	if played.Target != rules.TargetTeammate || played.Second != rules.NoTarget {
		return false
	}
	var preview game.Preview
	first, likeliest, highest := played.FirstAction, -1, 0.0
	for slot := range rules.OnCourt {
		if v.Preview(first+slot, &preview) != nil {
			continue
		}
		if chance := chanceOut(v, slot, preview.Rolls); chance > highest {
			likeliest, highest = slot, chance
		}
	}
	return int(action.Target) == likeliest
}

// chanceOut is the chance that a pass fails, is not stolen, and bounces over a line.
func chanceOut(v *game.View, slot int, rolls []game.Roll) float64 {
	pass := slices.IndexFunc(rolls, func(roll game.Roll) bool { return roll.Kind == game.RollPass })
	if pass < 0 {
		return 0
	}
	numbers, receiver := &v.Rules.Rolls.Pass, v.Teams[v.Seat].Players[slot].Hex
	waysOut, loose := 0, 20
	for direction := range hex.Direction(hex.Directions) {
		at := receiver
		for step := 0; step < numbers.DeflectedHexes && at != hex.Off; step++ {
			at = at.Neighbour(direction)
		}
		waysOut += one(at == hex.Off)
	}
	if slices.ContainsFunc(v.Teams[1-v.Seat].Players[:], func(p game.Player) bool {
		return p.Status&rules.Beaten == 0 && p.Hex.Distance(receiver) <= numbers.StealRange
	}) {
		loose -= numbers.StealUpTo
	}
	return (1 - rolls[pass].Chance()) * float64(loose*waysOut) / (20 * hex.Directions)
}
