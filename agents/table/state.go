package table

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// State is all that one seat may know of the game.
type State struct {
	Seat  int       `json:"seat"`
	Names [2]string `json:"names"`
	Mover int       `json:"mover"`
	Over  bool      `json:"over"`
	// Winner is nil until the game is over, and after a draw.
	Winner *int `json:"winner"`
	// Forfeit, unless empty, is why the Mover lost the game.
	Forfeit string    `json:"forfeit,omitempty"`
	View    game.View `json:"view"`
	// InForce says, a sentence each, what each seat has lying or running, and which of its abilities are used up.
	InForce [2][]string `json:"in_force"`
	// Legal is empty unless the seat is to move.
	Legal []Option `json:"legal"`
	// Events are those asked for, and Next is the number of all so far: the "since" that gets only newer ones.
	Events []Event `json:"events"`
	Next   int     `json:"next"`
	Box    [2]Box  `json:"box"`
	// Step is the number of decisions so far.
	Step int `json:"step"`
	// Clock says, in live play, what happens when the first running clock ends.
	Clock string `json:"clock,omitempty"`
	// BreakOver marks a break that a Timeout has ended. The View shows it until upkeep is done.
	BreakOver bool `json:"break_over,omitempty"`
	// Routine names, in the seat's upkeep, the steps that fill its hand and play on, in the order to take them.
	Routine []string `json:"routine,omitempty"`
}

// Seat returns what a seat may know, leaving out the first "since" events, or all for math.MaxInt.
func (t *Table) Seat(seat, since int) (*State, error) {
	if err := checkSeat(seat); err != nil {
		return nil, err
	}
	history := t.game.Events()
	if since == math.MaxInt {
		since = len(history)
	}
	if since < 0 || since > len(history) {
		return nil, badinput.Errorf("since is %d, and the game has %d events; use 0 to %[2]d", since, len(history))
	}
	state := &State{
		Seat: seat, Names: t.record.Bots, Mover: t.Mover(), Over: t.Over(), Winner: t.winner(), Forfeit: t.record.Forfeit,
		View: t.game.View(seat), Legal: []Option{}, Step: len(t.record.Actions),
		Events: t.tell(seat, seenBy(seat, history[since:])), Next: len(history), Box: t.tally.boxes(t.game.Rules, history),
	}
	if state.InForce = inForce(&state.View); !state.Over {
		v := &state.View
		state.Legal, state.Clock, state.BreakOver, state.Routine = options(v), clockText(v), breakOver(v), routine(v)
	}
	return state, nil
}

func inForce(v *game.View) [2][]string {
	return [2][]string{append([]string{}, v.InForce(0)...), append([]string{}, v.InForce(1)...)}
}

func (t *Table) winner() *int {
	for seat := range 2 {
		if t.game.Result(seat) > 0 || t.record.Forfeit != "" && seat != t.Mover() {
			return &seat
		}
	}
	return nil
}
