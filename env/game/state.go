package game

import (
	"unsafe"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Phase is the kind of decision that the game waits for.
type Phase uint8

// The phases.
const (
	// PhaseOffense and PhaseDefense wait for an Action.
	PhaseOffense Phase = iota
	PhaseDefense
	// PhaseBreakCall waits for the choice between a Fast Break and a reset.
	PhaseBreakCall
	// PhaseDeadBall and PhaseTimeout wait for an item of upkeep, or Done.
	PhaseDeadBall
	PhaseTimeout
	PhaseOver
)

var phaseNames = []string{"offense", "defense", "break_call", "dead_ball", "timeout", "over"}

// String returns the phase's name in snake case.
func (p Phase) String() string { return phaseNames[p] }

// NoCard stands where there is no card, or one that the viewer may not see.
const NoCard = 255

// nobody stands where a slot could be named and none is.
const nobody = rules.OnCourt

// Pile counts cards by their index in Ruleset.Cards.
type Pile [rules.MaxCards]uint8

// Size returns the number of cards in the pile.
func (p *Pile) Size() int {
	size := 0
	for _, copies := range p {
		size += int(copies)
	}
	return size
}

// Player is the player in one slot.
type Player struct {
	// Place is the player's index in the team's roster.
	Place uint8
	// Hex is seen by the coach in Possession, who attacks hex.Basket.
	Hex    hex.Hex
	Status rules.Status
}

// Team is the public state of one coach.
type Team struct {
	Score    int32
	Fouls    uint16
	Timeouts uint8
	// HandSize includes a card that lies face down.
	HandSize uint8
	DeckSize uint8
	// Offense and Defense are the active Schemes.
	Offense, Defense uint8
	// CalledTimeout tells whether the coach has called one since the last offensive Action.
	CalledTimeout bool
	Players       [rules.OnCourt]Player
	Discard       Pile
	// Reacting tells whether a reaction lies face down. That card is in no pile meanwhile.
	Reacting bool
}

// Laid is a card that lies face down, in one of its modes. The zero value is none, since card 0 is a Fundamental.
type Laid struct{ Card, Mode uint8 }

// Board is all that both coaches can see. Seats are 0 (home) and 1 (away); slots count from 0.
//
// The clocks count the offensive Actions that are left, so they drop as soon as the offense has acted.
type Board struct {
	Phase Phase
	// Mover is the seat whose decision it is.
	Mover uint8
	// Possession is the seat that has the ball, and Ball the slot that holds it.
	Possession, Ball uint8
	// FirstPossession is the seat that won the tip-off.
	FirstPossession uint8
	// Period counts from 1, and goes on through overtime.
	Period    uint8
	GameClock uint16
	ShotClock uint8
	// BreakClock runs instead of the Shot Clock while OnBreak.
	BreakClock uint8
	OnBreak    bool
	// Rhythm and Set are the one-Action modifiers of the offense and the defense.
	Rhythm, Set bool
	// ReadDown tells whether a Read lies face down.
	ReadDown bool
	// MustArrange tells whether the teams take their Schemes when the current upkeep ends.
	MustArrange bool
	// UpkeepDone has bit 1<<kind set for each rules.ActionKind that the mover has used in this upkeep.
	UpkeepDone uint16
	Teams      [2]Team
	// FreeThrows counts those that wait while the offense may call a Timeout, in PhaseTimeout.
	FreeThrows uint8

	// then is the way on from those Free Throws.
	then sequel
	// openRead is what a Read that was played face up does to the next Action.
	openRead hindrance
	// addedSeconds counts those that effects have put on this period's clock.
	addedSeconds uint8
	ongoing      [2]ongoing
}

// State is a whole game, hidden parts included. It holds no pointer, so a copy is a clone.
type State struct {
	Board
	// Hands include a card that lies face down. A deck is whatever is in neither hand nor discard
	// pile; it has no order, since a card is picked only when it is drawn.
	Hands [2]Pile
	// Read is the face-down Action while ReadDown, else NoCard.
	Read uint8
	// ReadMode is its mode, and Reactions holds each seat's face-down reaction.
	ReadMode  uint8
	Reactions [2]Laid

	dice  rng.Stream
	decks [2]rng.Stream
}

// Over reports whether the game has ended.
func (b *Board) Over() bool { return b.Phase == PhaseOver }

// Lead returns a seat's score less the rival's.
func (b *Board) Lead(seat int) int { return int(b.Teams[seat].Score - b.Teams[1-seat].Score) }

// Result returns 1 if the seat has won, -1 if it has lost, and 0 for a draw or a game still running.
func (b *Board) Result(seat int) int {
	if !b.Over() {
		return 0
	}
	return max(-1, min(1, b.Lead(seat)))
}

// SecondsLeft returns the game seconds to the end of regulation, or of the current overtime.
func (b *Board) SecondsLeft(r *rules.Ruleset) int {
	return int(b.GameClock) + max(0, r.Periods.Count-int(b.Period))*r.Periods.Seconds
}

// ActionsLeft returns how many more Actions the offense has before the first running clock ends.
func (b *Board) ActionsLeft() int {
	if b.OnBreak {
		return min(int(b.BreakClock), int(b.GameClock))
	}
	return min(int(b.ShotClock), int(b.GameClock))
}

func (b *Board) periodSeconds(r *rules.Ruleset) int {
	if int(b.Period) > r.Periods.Count {
		return r.Periods.OvertimeSeconds
	}
	return r.Periods.Seconds
}

func (b *Board) attackers() *Team { return &b.Teams[b.Possession&1] }
func (b *Board) defenders() *Team { return &b.Teams[^b.Possession&1] }
func (b *Board) defending() uint8 { return b.Possession ^ 1 }
func (b *Board) holder() *Player  { return &b.attackers().Players[b.Ball] }

// plain views a Board without its last field, ongoing, which is over half of it and stays zero under a plain ruleset.
func (b *Board) plain() *[unsafe.Offsetof(Board{}.ongoing)]byte {
	return (*[unsafe.Offsetof(Board{}.ongoing)]byte)(unsafe.Pointer(b))
}

func (p *Player) has(status rules.Status) bool { return p.Status&status != 0 }

// Reseed gives the game fresh dice and draws, and changes nothing else.
func (s *State) Reseed(seed uint64) {
	s.dice = rng.Stream(rng.Derive(seed, "dice"))
	for seat := range s.decks {
		s.decks[seat] = rng.Stream(rng.Derive(seed, "deck", seat))
	}
}
