package block

import "slices"

// Ability is a modifier, which changes Rolls, or a trigger, which does something When an event comes.
type Ability struct {
	// Source names the card, player, Status, Scheme or team that has it, and Index is its place in Book.Abilities.
	Source string
	Index  uint16
	// On has a bit for each of its Rolls or events. By is whose they must be.
	On uint64
	By Who
	If *Condition
	// Uses is how often it works in each Per, or while it Lasts; 0 is no limit. Lasts is zero unless a card or a trigger starts it.
	Uses  int
	Per   Unit
	Lasts Span

	Rolls         []Roll
	Bonus, Points int
	// Reroll throws the die again, once, if it fell badly for the ability's owner.
	Reroll bool
	// Bands has a bit for each distance of the ball, up to "6 or more", at which If may hold. With OnlyBands it then does.
	Bands     uint8
	OnlyBands bool

	When []Event
	// Gained holds the Statuses that the event Gains waits for.
	Gained      uint32
	GainedNames []string
	Steps       []*Step
	// Starts holds the modifiers that the trigger sets running.
	Starts []*Ability

	// Worth is a rough guess for bots, in points a Possession, of what it gives its owner.
	Worth float32
	// each is what one firing gives.
	each float32
}

// IsTrigger reports whether the ability waits for an event.
func (a *Ability) IsTrigger() bool { return a.When != nil }

// Side returns the only side that brings about all the ability's rolls or events, if there is one.
func (a *Ability) Side() Side {
	var sides []Side
	for _, roll := range a.Rolls {
		sides = append(sides, rolls[roll].side)
	}
	for _, event := range a.When {
		sides = append(sides, events[event].side)
	}
	if slices.Min(sides) != slices.Max(sides) {
		return EitherSide
	}
	return sides[0]
}

// Leads reports whether a roll of the same Action may follow each of a trigger's events.
func (a *Ability) Leads() bool {
	return !slices.ContainsFunc(a.When, func(e Event) bool { return !events[e].leads })
}

// Holder is a player, a Scheme, a team or a designer's Status, with its abilities.
type Holder struct {
	Name string
	// Note is the designer's own text.
	Note      string
	Abilities []*Ability
	// Until is the trigger that ends a Status; nil if only a Substitution or an effect does.
	Until *Ability
	// Worth is that of the Abilities together.
	Worth float32
}

// HolderKind tells when a Standing ability is in force.
type HolderKind uint8

// The kinds of holder.
const (
	OfTeam HolderKind = iota
	OfPlayer
	OfOffense
	OfDefense
	OfStatus
)

// Standing is an ability that a team has whenever its holder is in play.
type Standing struct {
	Ability *Ability
	// On repeats the ability's, to spare a look at it.
	On   uint64
	Kind HolderKind
	// Which is the holder's place in the roster, among the Schemes or among the Statuses. Counter counts a limit of uses.
	Which, Counter uint8
}

// The capacities of a game state.
const (
	// BuiltInStatuses is the number of Statuses that every ruleset has, and MaxStatuses of those that it may add.
	BuiltInStatuses, MaxStatuses = 4, 16
	// MaxCounters is the most abilities with a limit of uses that one team can bring, and MaxUses the highest limit.
	MaxCounters, MaxUses = 32, 20
)

// Lineup is what one team brings.
type Lineup struct {
	Holder
	// Players holds each roster player's place in Book.Players, and PlayerWorth that one's Worth.
	Players             []int
	PlayerWorth         []float32
	Modifiers, Triggers []Standing
	// Counted holds the Standing ability of each Counter.
	Counted []Standing
}

// Add enters a holder's abilities.
func (l *Lineup) Add(h *Holder, kind HolderKind, which int) {
	for _, a := range append(slices.Clip(h.Abilities), h.Until) {
		if a == nil {
			continue
		}
		standing := Standing{a, a.On, kind, uint8(which), uint8(len(l.Counted))}
		if a.Uses > 0 {
			l.Counted = append(l.Counted, standing)
		}
		if a.IsTrigger() {
			l.Triggers = append(l.Triggers, standing)
		} else {
			l.Modifiers = append(l.Modifiers, standing)
		}
	}
}

// Book holds all the abilities of a ruleset.
type Book struct {
	// Used is false for a ruleset of plain cards, for which the engine skips all of this.
	Used bool
	// Rolls and Events have a bit for each that any ability is on.
	Rolls, Events uint64
	// CountsCards tells whether a modifier's condition looks at a hand or a discard pile.
	CountsCards bool
	// BothSides has a bit for each card with modes of both sides.
	BothSides uint64
	// Abilities starts with a nil, so that an index of 0 is none.
	Abilities                             []*Ability
	Players, Offenses, Defenses, Statuses []Holder
	Teams                                 []Lineup
	// StatusWorth is a rough guess for bots of what each Status gives its bearer, in points a Possession.
	StatusWorth [BuiltInStatuses + MaxStatuses]float32
}

// Script is what a card or a mode holds beyond a plain one.
type Script struct {
	// Needs may ask about the Action's targets only if PerTarget.
	Needs     *Condition
	PerTarget bool
	// Free marks an Action after which the same coach acts again, and OnCourt one with an effect that is no bookkeeping.
	Free, OnCourt bool
	// Abilities start when the card is played or turned up.
	Abilities []*Ability
	// Reaction is the trigger for which the card waits face down. It holds all that the card does.
	Reaction *Ability
	// Worth is a rough guess for bots of what all this gives, in points, and Risk is the part that hangs on a failed roll.
	Worth, Risk float32
}
