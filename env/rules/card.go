package rules

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// Card is a kind of Action: a card of the deck, or a Fundamental, which is always there.
type Card struct {
	Name        string
	Fundamental bool
	Effects     []Effect
	Needs       Needs
	// Modes holds the ways to play a card that has several, each under its own name. The card's other fields are then the first's.
	Modes []Card
	// Script is nil for a plain card. Its type is not promised to stay.
	Script *block.Script
	// Note is the designer's own text. Picture is the path of an image; it is empty unless the ruleset came from the disk.
	Note, Picture string

	// The rest follows from the effects.

	Defensive bool
	// FaceDown marks a Read: it starts with a read, and has no target and no other effect on the court.
	FaceDown bool
	// Screens tells whether the Action has a screen, which needs a Guarded holder and a teammate in reach.
	Screens bool
	Target  Target
	// Second is the second target, if there is one.
	Second Target
	// FirstAction is the card's action with target 0. The other targets follow it, ActionCount in all.
	FirstAction, ActionCount int
}

// Mode returns one of the card's Modes, or the card itself if it has none.
func (c *Card) Mode(mode uint8) *Card {
	if c.Modes == nil {
		return c
	}
	return &c.Modes[mode]
}

// Ways returns the card's Modes, or else the card alone.
func (c *Card) Ways() []Card {
	if c.Modes == nil {
		return []Card{*c}
	}
	return c.Modes
}

// IsReaction reports whether the card or mode lies face down until its trigger fires.
func (c *Card) IsReaction() bool { return c.Script != nil && c.Script.Reaction != nil }

// IsFree reports whether the same coach acts again after the card or mode.
func (c *Card) IsFree() bool { return c.Script != nil && c.Script.Free }

// Side returns "offense", "defense", or "either" for a card with modes of both sides.
func (c *Card) Side() string {
	switch {
	case slices.ContainsFunc(c.Modes, func(mode Card) bool { return mode.Defensive != c.Defensive }):
		return "either"
	case c.Defensive:
		return "defense"
	}
	return "offense"
}

// Target is what an Action is aimed at.
type Target uint8

// The targets. Teammates and defenders are picked by slot.
const (
	NoTarget Target = iota
	TargetTeammate
	TargetDefender
	TargetDirection
	// TargetOther is one more of the coach's own players, and TargetRival one of the rival's.
	TargetOther
	TargetRival
)

// Needs are the conditions under which an Action may be played. The zero value asks for nothing.
type Needs struct {
	// MinDistance and MaxDistance bound the holder's distance to the basket. A MaxDistance of 0 is no bound.
	MinDistance int `yaml:",omitempty" range:"0,14"`
	MaxDistance int `yaml:",omitempty" range:"0,14"`
	// Guarded asks for an un-Beaten defender next to the holder.
	Guarded bool `yaml:",omitempty"`
	// TeammateMinDistance is the teammate's least distance to the basket.
	TeammateMinDistance int `yaml:",omitempty" range:"0,14"`
	// TeammateReachesRim asks for a teammate within one run, plus one hex, of the basket.
	TeammateReachesRim bool `yaml:",omitempty"`
	// DefenderWithin is the defender's greatest distance to the ball; 0 is no bound.
	DefenderWithin int `yaml:",omitempty" range:"0,14"`
	// DefenderOffBall asks, except on a break, for a defender who is not next to the ball.
	DefenderOffBall bool `yaml:",omitempty"`
	// OrBeatenDefender also allows any Beaten defender, wherever that player stands.
	OrBeatenDefender bool `yaml:",omitempty"`
}

// Guess is the kind of roll that a Read hinders.
type Guess uint8

// The guesses. Drives, screens and fakes are moves.
const (
	GuessShot Guess = iota
	GuessPass
	GuessMove
)

var guessWords = []string{GuessShot: "shot", GuessPass: "pass", GuessMove: "move"}

// Word returns the guess as a ruleset file writes it.
func (g Guess) Word() string { return guessWords[g] }

// Profile tells a bot what an Action does, in terms that every kind of effect shares. Each field is a sum over the effects.
type Profile struct {
	// Rolls counts the rolls that a Read of each Guess would hinder, and Bonus is what the Action adds to its rolls.
	Rolls [GuessMove + 1]int
	Bonus int
	// Carries counts the runs with the ball, Runs those without it, and Hexes is what the Action adds to them.
	Carries, Runs, Hexes int
	// Beats counts the tries to leave a defender Beaten, and Clears the Statuses removed.
	Beats, Clears int
	// Hinders is what it takes off the rival's rolls, and Punishes counts the failures that it turns into turnovers.
	Hinders           [GuessMove + 1]int
	Punishes, Rebound int
	// Steals counts the tries for the ball, Gambles those that leave the defender Beaten, and Fouls the sure fouls.
	Steals, Gambles, Fouls int
}

// Profile sums up the card's effects, or those of its first mode.
func (c *Card) Profile() (p Profile) {
	for _, e := range c.Effects {
		p.Bonus, p.Hexes = p.Bonus+e.Bonus, p.Hexes+e.Hexes
		if profile := effects[e.Kind].profile; profile != nil {
			profile(e, &p)
		}
	}
	return p
}
