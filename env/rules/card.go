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

// EffectKind is one of the things that the engine knows how to do.
type EffectKind uint8

// The effects.
const (
	Shoot EffectKind = iota
	Pass
	Dribble
	Drive
	Cut
	Screen
	Fake
	Clear
	Read
	Help
	Steal
	Foul
)

// Guess is the kind of roll that a Read hinders.
type Guess uint8

// The guesses. Drives, screens and fakes are moves.
const (
	GuessShot Guess = iota
	GuessPass
	GuessMove
)

// Status is a set of a player's Statuses.
type Status uint8

// The Statuses of a player.
const (
	Tired Status = 1 << iota
	Cold
	Hot
	Beaten
)

// Effect is one step of an Action. Only the fields that its kind takes are set.
type Effect struct {
	Kind EffectKind
	// Bonus is added to the roll of a shoot, pass, drive, screen, fake or steal.
	Bonus int
	// Hexes is added to the run of a drive, cut or help. For a dribble it is the exact length;
	// a dribble without it goes one hex, or a full run on a break.
	Hexes int
	// Statuses are those that a clear removes.
	Statuses Status
	// Safe spares the defender from being Beaten after a failed steal.
	Safe bool

	// Guess and Strength define a read.
	Guess    Guess
	Strength int
	// Intercepts makes a failed pass a steal with no further roll, if a defender is in range.
	Intercepts bool
	// Charges makes a failed drive or screen an offensive foul.
	Charges bool
	// Rebound is added to the defense's roll for the rebound of the hindered shot.
	Rebound int
}
