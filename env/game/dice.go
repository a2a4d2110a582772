package game

// RollKind tells what a roll decides.
type RollKind uint8

// The kinds of roll.
const (
	RollTipOff RollKind = iota
	RollShot
	RollFreeThrow
	RollPass
	RollDrive
	RollScreen
	RollFake
	RollSteal
	RollStamina
	// RollNoFoul comes before a drive roll or a Contested shot; a failure is a foul by the defense.
	RollNoFoul
	// RollNoInterception follows a failed pass; a failure is a steal.
	RollNoInterception
	// RollInBounds follows a missed shot; a failure sends the ball out.
	RollInBounds
	// RollBounce picks a distance, a hex or a direction for the ball.
	RollBounce
	// RollScramble is for a rebound or a loose ball: the defense rolls first, and the offense must beat it.
	RollScramble
)

var rollNames = [...]string{"tip_off", "shot", "free_throw", "pass", "drive", "screen", "fake", "steal", "stamina",
	"no_foul", "no_interception", "in_bounds", "bounce", "scramble"}

// String returns the kind's name in snake case.
func (k RollKind) String() string { return rollNames[k] }

// Roll describes a die about to be thrown. A high face is always good for Seat.
type Roll struct {
	Kind  RollKind
	Seat  uint8
	Sides uint8
	// Need is the lowest face that succeeds, with all ratings and modifiers counted in; Sides + 1 if none does.
	// It is 0 for a roll that neither succeeds nor fails.
	Need uint8
	// Points is what a shot or a Free Throw is worth.
	Points uint8
	Reroll Reroll
}

// Reroll tells whether a die is thrown again, once.
type Reroll uint8

// The kinds of Reroll. Rerolled marks the second throw, which stands.
const (
	NoReroll Reroll = iota
	RerollFailure
	RerollSuccess
	Rerolled
)

// rerolled returns the chance of success in the end, from that of one throw.
func rerolled[T float32 | float64](r Reroll, chance T) T {
	switch r {
	case RerollFailure:
		return chance * (2 - chance)
	case RerollSuccess:
		return chance * chance
	}
	return chance
}

// Chance returns the probability that the roll succeeds, with its re-roll if it has one to come.
func (r Roll) Chance() float64 {
	return rerolled(r.Reroll, float64(int(r.Sides)+1-max(1, int(r.Need)))/float64(r.Sides))
}

// Dice supplies rolls from outside. Card draws are not rolls.
type Dice interface {
	// Roll returns a face from 1 to roll.Sides. Any other number leaves this roll to the game's own stream.
	Roll(roll Roll) int
}

// dealer is Dice that also supply the cards that are picked at random, from a pile that is not empty.
type dealer interface {
	PickCard(seat uint8, from Pile) (card uint8)
}

// pickFrom has a dealer pick from a pile that is given as the copies of each card.
func (g *Game) pickFrom(d dealer, seat uint8, copies func(card uint8) int) uint8 {
	var pile Pile
	for card := range uint8(len(g.Rules.Cards)) {
		pile[card] = uint8(copies(card))
	}
	return d.PickCard(seat, pile)
}

const d20 = 20

func (g *Game) roll(roll Roll) int {
	if g.Dice != nil {
		if face := g.Dice.Roll(roll); face >= 1 && face <= int(roll.Sides) {
			return face
		}
	}
	return 1 + g.dice.IntN(int(roll.Sides))
}

// throw is a d20 that has been rolled against a number.
type throw struct{ face, need int }

func (t throw) succeeds() bool { return t.face >= t.need }

// check rolls a d20 that succeeds on need or more.
func (g *Game) check(kind RollKind, seat uint8, need int) throw {
	roll := Roll{Kind: kind, Seat: seat, Sides: d20, Need: uint8(onDie(need))}
	t := throw{g.roll(roll), need}
	if g.Ledger != nil {
		g.enterPlain(roll, t)
	}
	return t
}

// pick returns one of n choices for the ball, counted from 0.
func (g *Game) pick(n int) int {
	return g.roll(Roll{Kind: RollBounce, Seat: g.Possession, Sides: uint8(n)}) - 1
}

// onDie narrows a needed face to 1 (certain) through 21 (impossible).
func onDie(need int) int { return max(1, min(d20+1, need)) }
