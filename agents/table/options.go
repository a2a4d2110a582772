package table

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Option is a legal action, with its target and its odds.
type Option struct {
	Action
	// Text says it in words: "Pass: Center".
	Text string `json:"text"`
	// Hex is where the target stands, or the first hex of a dribble. SecondHex is the same for a second target.
	Hex       *[2]int `json:"hex,omitempty"`
	SecondHex *[2]int `json:"second_hex,omitempty"`
	// Rolls lists the dice in order, as long as each succeeds. The rival's face-down cards are not counted in.
	Rolls []Roll `json:"rolls,omitempty"`
	// Chance is that of succeeding in each shot, pass, drive, screen, fake and steal of Rolls; nil without any.
	Chance *float64 `json:"chance,omitempty"`
	// Moves tells where an offensive Action without a shot takes the seat's players, if it succeeds.
	Moves []Move `json:"moves,omitempty"`

	// Summary is a few words for a button. Notes say what it does here, and then its risks.
	Summary string `json:"summary"`
	Notes   []Note `json:"notes,omitempty"`
	// Idle marks one that does nothing here. A Note says why.
	Idle bool `json:"idle,omitempty"`
	// Checks gives the parts of the rolls.
	Checks []Check `json:"checks,omitempty"`
	// Shifts tells where the Action itself takes the players of both teams, if it succeeds.
	Shifts []Shift `json:"shifts,omitempty"`
	// Formation shows a Scheme against the rival's present one.
	Formation *Formation `json:"formation,omitempty"`
}

// Roll is a d20 that an Option would throw.
type Roll struct {
	Kind string `json:"kind"`
	// Seat is the coach who wants it to succeed.
	Seat int `json:"seat"`
	// Need is the lowest face that succeeds.
	Need   int     `json:"need"`
	Chance float64 `json:"chance"`
	Points int     `json:"points,omitempty"`
	// Reroll is "failure" or "success" if the die is thrown again, once, after that. Chance counts it in.
	Reroll string `json:"reroll,omitempty"`
}

// Move is where the player of a slot ends up.
type Move struct {
	Slot int    `json:"slot"`
	Hex  [2]int `json:"hex"`
}

func options(v *game.View) []Option {
	list := []Option{}
	for _, index := range v.Legal(nil) {
		list = append(list, option(v, index))
	}
	return list
}

func option(v *game.View, index int) Option {
	action := &v.Rules.Actions[index]
	targets := targetsOf(v.Rules, action)
	o := Option{Action: describeAction(v.Rules, action), Text: actionText(v, action), Hex: targets[0].hex(v), SecondHex: targets[1].hex(v)}
	var preview game.Preview
	_ = v.Preview(index, &preview) // A legal action cannot fail.
	o.addRolls(preview.Rolls)
	if v.Phase == game.PhaseOffense && action.Kind == rules.Play && preview.Shot.Sides == 0 {
		o.addMoves(v, &preview)
	}
	o.explain(v, index)
	return o
}

var rerolls = [game.Rerolled + 1]string{game.RerollFailure: "failure", game.RerollSuccess: "success"}

func (o *Option) addRolls(rolls []game.Roll) {
	chance := 1.0
	for _, roll := range rolls {
		o.Rolls = append(o.Rolls, Roll{roll.Kind.String(), int(roll.Seat), int(roll.Need), rounded(roll.Chance()), int(roll.Points), rerolls[roll.Reroll]})
		switch roll.Kind {
		case game.RollShot, game.RollPass, game.RollDrive, game.RollScreen, game.RollFake, game.RollSteal:
			chance = rounded(chance * roll.Chance())
			o.Chance = &chance
		}
	}
}

func (o *Option) addMoves(v *game.View, preview *game.Preview) {
	var after game.View
	preview.After(v.Seat, &after)
	for slot, player := range after.Teams[v.Seat].Players {
		if player.Hex != v.Teams[v.Seat].Players[slot].Hex {
			o.Moves = append(o.Moves, Move{slot + 1, *coordinates(player.Hex)})
		}
	}
}

// target is one choice of an action: a slot or a direction.
type target struct {
	kind   rules.Target
	choice uint8
}

func targetsOf(r *rules.Ruleset, action *rules.Action) (both [2]target) {
	switch action.Kind {
	case rules.Play:
		card := r.Played(action)
		return [2]target{{card.Target, action.Target}, {card.Second, action.Second()}}
	case rules.Substitute:
		both[0] = target{rules.TargetTeammate, action.Target}
	}
	return both
}

func (t target) seat(v *game.View) int {
	if t.kind == rules.TargetRival {
		return 1 - v.Seat
	}
	return v.Seat
}

func (t target) hex(v *game.View) *[2]int {
	players := &v.Teams[t.seat(v)].Players
	switch t.kind {
	case rules.NoTarget:
		return nil
	case rules.TargetDirection:
		if next := players[v.Ball].Hex.Neighbour(hex.Direction(t.choice)); next != hex.Off {
			return coordinates(next)
		}
		return nil
	}
	return coordinates(players[t.choice].Hex)
}

func (t target) text(v *game.View) string {
	if t.kind == rules.TargetDirection {
		return bearings[t.choice]
	}
	seat := t.seat(v)
	name := v.Rules.Teams[seat].Roster[v.Teams[seat].Players[t.choice].Place].Name
	if seat != v.Seat {
		return "their " + name
	}
	return name
}

var plainActions = map[rules.ActionKind]string{
	rules.CallBreak: "Call a Fast Break", rules.CallReset: "Reset to Half-Court Offense", rules.CallTimeout: "Call a Timeout",
	rules.Reshuffle: "Shuffle the discards into the deck", rules.Draw: "Draw up to a full hand",
	rules.Redraw: "Trade the hand for a new one", rules.Done: "Play on",
}

// bearings names the directions from the attacker's side, so that they hold however a frontend turns the court.
var bearings = [hex.Directions]string{"to the left sideline", "forward left", "forward right", "to the right sideline", "back right", "back left"}

// actionText says an action of the View's seat in words.
func actionText(v *game.View, action *rules.Action) string {
	r, targets := v.Rules, targetsOf(v.Rules, action)
	switch action.Kind {
	case rules.Play:
		text := r.Cards[action.Card].Name
		if r.Cards[action.Card].Modes != nil {
			text += " (" + r.Played(action).Name + ")"
		}
		for i, joint := range []string{": ", ", then "} {
			if targets[i].kind != rules.NoTarget {
				text += joint + targets[i].text(v)
			}
		}
		return text
	case rules.Substitute:
		return "Bring on " + r.Teams[v.Seat].Roster[action.Choice].Name + " for " + targets[0].text(v)
	case rules.Done:
		if v.FreeThrows > 0 {
			return "Shoot the Free Throws"
		}
	case rules.SetOffense:
		return "Attack in " + r.Offenses[action.Choice].Name
	case rules.SetDefense:
		return "Defend in " + r.Defenses[action.Choice].Name
	}
	return plainActions[action.Kind]
}

func coordinates(h hex.Hex) *[2]int { return &[2]int{h.Column(), h.Row()} }

// rounded keeps a chance short in JSON.
func rounded(chance float64) float64 { return math.Round(chance*1e6) / 1e6 }
