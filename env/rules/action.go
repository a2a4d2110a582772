package rules

// ActionKind sorts the decisions of the game.
type ActionKind uint8

// The kinds of action, in the order in which they stand in Ruleset.Actions.
const (
	// Play plays Action.Card at Action.Target.
	Play ActionKind = iota
	CallBreak
	CallReset
	CallTimeout
	// Substitute puts roster player Action.Choice into slot Action.Target.
	Substitute
	// SetOffense and SetDefense make Scheme Action.Choice the active one.
	SetOffense
	SetDefense
	Reshuffle
	Draw
	Redraw
	Done
)

// Action is one decision. Its indexes count from 0; its name counts slots and roster places from 1.
type Action struct {
	// Name is stable and readable: "Shoot", "Pass:3", "Dribble:ne", "call:timeout", "substitute:2:7".
	Name string
	Kind ActionKind
	// Card is an index into Ruleset.Cards.
	Card uint8
	// Target is a slot or a direction.
	Target uint8
	// Choice is a place in the roster, or a Scheme. For a Play it holds Mode and Second.
	Choice uint8
}

const modeShift = 3

// Mode returns the place in its card's Modes of a Play.
func (a *Action) Mode() uint8 { return a.Choice >> modeShift }

// Second returns the second target of a Play that has two.
func (a *Action) Second() uint8 { return a.Choice % (1 << modeShift) }

// Played returns what an action of the kind Play does: its card, or one of that card's Modes.
func (r *Ruleset) Played(action *Action) *Card { return r.Cards[action.Card].Mode(action.Mode()) }

// ActionOffsets holds the index of the first action of each kind.
// Substitutions run by slot and then by roster place, over the longest roster.
type ActionOffsets [Done + 1]int

// RosterSize returns the length of the longest roster.
func (r *Ruleset) RosterSize() int { return r.rosterSize }
