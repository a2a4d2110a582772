// Package explain holds what the engine tells a table beyond its events: the named parts of each roll, and the ways in which an Action can end.
package explain

// Ledger collects the rolls of one step. A game without one works none of this out.
type Ledger struct {
	Rolls []Roll
	// ActionEnd is the number of events when the step's Action had run, before what follows from it.
	ActionEnd int

	// Next is the roll to come, as far as it is known.
	Next Roll
	// Read names the face-down Read that the step has turned up. Open is the strength of those played face up,
	// against shots, passes and moves, and OpenRebound what they add to the defense's rebound.
	Read        string
	Open        [3]uint8
	OpenRebound int
}

// Roll is one throw of a d20.
type Roll struct {
	// Kind is a game.RollKind, and Event the index of the first event after the throw.
	Kind, Seat uint8
	Event      int
	// Need is the number that the engine rolled against. It is the sum of Parts, kept from Least to Most.
	Need, Least, Most int
	Parts             []Part
	Face, Points      int
	// Chance counts in a re-roll to come. Again marks the second throw.
	Chance float64
	Again  bool
}

// Part is one term of the number that a roll needs. With a Value of 0 it only tells of something.
type Part struct {
	Kind, Name string
	Value      int
	// Term is the card, Status, Scheme, player, team or rule to look up.
	Term string
	// OfRead marks what the face-down Read has brought.
	OfRead bool
}

// The kinds of Part.
const (
	Base     = "base"
	Rating   = "rating"
	Distance = "distance"
	Guard    = "guard"
	Status   = "status"
	Card     = "card"
	Read     = "read"
	Scheme   = "scheme"
	Star     = "star"
	Team     = "team"
	Rule     = "rule"
	Limit    = "limit"
)

// Add enters a part, unless it changes nothing.
func (r *Roll) Add(kind, name string, value int, term string) {
	if value != 0 || kind == Base {
		r.Parts = append(r.Parts, Part{Kind: kind, Name: name, Value: value, Term: term})
	}
}

// Sum adds up the parts.
func (r *Roll) Sum() (sum int) {
	for _, part := range r.Parts {
		sum += part.Value
	}
	return sum
}

// Bounded keeps a sum within the roll's limits.
func (r *Roll) Bounded(sum int) int { return max(r.Least, min(r.Most, sum)) }

// NeedWithoutRead is the number that the roll would have needed against no face-down Read.
func (r *Roll) NeedWithoutRead() int {
	sum := r.Sum()
	for _, part := range r.Parts {
		if part.OfRead {
			sum -= part.Value
		}
	}
	return r.Bounded(sum)
}

// Ends holds the chances of the ways in which an Action can end short of a shot. They exclude each other.
type Ends struct {
	Stopped, Stolen, Deflected, Foul, ShootingFoul float64
	// Beaten is the chance that a defensive Action leaves one of its own team Beaten, with the ball still live.
	Beaten float64
}
