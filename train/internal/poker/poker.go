// Package poker has Kuhn and Leduc poker: two games with hidden cards that are small enough to
// solve, so that a learner's distance from perfect play can be measured exactly.
package poker

// The actions. Call also checks, and Raise also bets.
const (
	Fold = iota
	Call
	Raise
	// Actions is their number.
	Actions
)

const (
	ranks     = 3
	maxRounds = 2
	// maxMoves is the longest betting round: check, bet, raise, call.
	maxMoves = 4
	// lines is the number of ways in which a round's betting can stand: with or without a first check, and with up to two raises.
	lines = 6
)

// Variant is a kind of poker for two players, with an ante of 1 and one private card each.
// A second round shows a public card, and pairing it beats any high card.
type Variant struct {
	Name string
	// Situations is the number of information states once suits, which decide nothing, are left out.
	Situations int
	suits      int
	// bets holds the size of a raise in each round.
	bets      []int
	maxRaises int
}

// The two games.
var (
	Kuhn  = &Variant{Name: "kuhn", Situations: 12, suits: 1, bets: []int{1}, maxRaises: 1}
	Leduc = &Variant{Name: "leduc", Situations: 288, suits: 2, bets: []int{2, 4}, maxRaises: 2}
)

// Deals returns the start of every hand. All are equally likely.
func (v *Variant) Deals() (deals []Hand) {
	size := ranks * v.suits
	for first := range size {
		for second := range size {
			for public := range size {
				if first != second && public != first && public != second { // Kuhn's third card is never shown.
					deals = append(deals, Hand{variant: v, private: [2]int{first, second}, public: public, staked: [2]int{1, 1}})
				}
			}
		}
	}
	return deals
}

// Hand is one hand in progress. Copying it clones it.
type Hand struct {
	variant      *Variant
	private      [2]int
	public       int
	staked       [2]int
	moves        [maxRounds][maxMoves]uint8 // Zero is no move yet, since nothing follows a Fold.
	round, turn  int
	raises       int
	folded, over bool
}

// Over reports whether the hand has ended.
func (h *Hand) Over() bool { return h.over }

// Seat returns the player to move, 0 or 1.
func (h *Hand) Seat() int { return h.turn % 2 }

// Legal appends the mover's actions.
func (h *Hand) Legal(actions []int) []int {
	if h.raises > 0 {
		actions = append(actions, Fold)
	}
	if actions = append(actions, Call); h.raises < h.variant.maxRaises {
		actions = append(actions, Raise)
	}
	return actions
}

// After returns the hand after a legal action.
func (h *Hand) After(action int) Hand {
	next, seat := *h, h.Seat()
	if action == Fold {
		next.folded, next.over = true, true
		return next
	}
	next.moves[h.round][h.turn], next.staked[seat] = uint8(action), h.staked[1-seat]
	next.turn++
	switch {
	case action == Raise:
		next.staked[seat] += h.variant.bets[h.round]
		next.raises++
	case h.turn == 0: // A first check leaves the rival a move.
	case h.round+1 < len(h.variant.bets):
		next.round, next.turn, next.raises = h.round+1, 0, 0
	default:
		next.over = true
	}
	return next
}

// Winnings returns the chips that seat 0 has won in a hand that is over.
func (h *Hand) Winnings() int {
	lead := h.strength(0) - h.strength(1)
	if h.folded {
		lead = 2*h.Seat() - 1
	}
	switch {
	case lead > 0:
		return h.staked[1]
	case lead < 0:
		return -h.staked[0]
	}
	return 0
}

func (h *Hand) strength(seat int) int {
	if h.round > 0 && h.private[seat]%ranks == h.public%ranks {
		return ranks
	}
	return h.private[seat] % ranks
}

// Info is all that the mover knows. It can be a map's key.
type Info struct {
	// public is -1 until the card is shown.
	private, public int
	moves           [maxRounds][maxMoves]uint8
}

// Info returns the mover's information state.
func (h *Hand) Info() Info {
	info := Info{private: h.private[h.Seat()], public: -1, moves: h.moves}
	if h.round > 0 {
		info.public = h.public
	}
	return info
}

// Situation numbers the information state, up to suits, from 0 to Variant.Situations - 1.
func (i Info) Situation() int {
	betting := line(i.moves[0])
	if i.public >= 0 { // Line 0, in which nobody has moved, cannot end the first round.
		betting = lines*(1+(betting-1)*ranks+i.public%ranks) + line(i.moves[1])
	}
	return betting*ranks + i.private%ranks
}

func line(moves [maxMoves]uint8) (number int) {
	for turn, move := range moves {
		if move == Raise {
			number += 2
		} else if move == Call && turn == 0 {
			number++
		}
	}
	return number
}
