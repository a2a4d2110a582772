package rules

// Card is a kind of Action: a card of the deck, or a Fundamental, which is always there.
type Card struct {
	Name        string
	Fundamental bool
	Effects     []Effect
	Needs       Needs

	// The rest follows from the effects.

	Defensive bool
	// FaceDown marks a Read: all its effects are reads.
	FaceDown bool
	// Screens tells whether the Action has a screen, which needs a Guarded holder and a teammate in reach.
	Screens bool
	Target  Target
	// FirstAction is the card's action with target 0. The other targets follow it.
	FirstAction int
}

// Target is what an Action is aimed at.
type Target uint8

// The targets. Teammates and defenders are picked by slot.
const (
	NoTarget Target = iota
	TargetTeammate
	TargetDefender
	TargetDirection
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

// Profile sums up the card's effects.
func (c *Card) Profile() (p Profile) {
	for _, e := range c.Effects {
		p.Bonus, p.Hexes = p.Bonus+e.Bonus, p.Hexes+e.Hexes
		effects[e.Kind].profile(e, &p)
	}
	return p
}
