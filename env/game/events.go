package game

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// EventKind tells what happened.
type EventKind uint8

// The kinds of event. Each comment names the fields that are set besides Seat, the clocks and the score.
const (
	EventPeriod         EventKind = iota // Seat has the first Possession
	EventDeadBall                        // Seat is in Possession
	EventHalfCourt                       // the teams are arranged; Player has the ball
	EventFastBreak                       // Player, Hex; Value is the Pace
	EventReset                           // a break is declined
	EventBreakEnd                        // a break gives way to the Shot Clock
	EventPlay                            // an offensive Action: Card; Player has the ball on Hex
	EventDefend                          // an open defensive Action: Card
	EventRead                            // a Read is laid: Card, hidden from the rival
	EventReveal                          // a Read is turned up and spent: Card
	EventMove                            // Player goes to Hex
	EventDribbleStopped                  // Player
	EventPass                            // Player to Other on Hex; a roll
	EventDrive                           // Player against Other; a roll
	EventScreen                          // Player on Other; a roll, unless the way was blocked
	EventFake                            // Player against Other; a roll
	EventReach                           // Player against Other; a roll
	EventShot                            // Player from Hex, for Value points, Contested or not; a roll
	EventLineUp                          // Player will take Value Free Throws
	EventFreeThrow                       // Player; a roll
	EventRebound                         // Player gets a ball that came down on Hex
	EventLooseBall                       // Player gets a ball that was deflected to Hex
	EventOut                             // the ball is out; Seat keeps it
	EventSteal                           // Player takes the ball from Other
	EventViolation                       // Seat let the Shot Clock run out
	EventFoul                            // a common foul by Player
	EventShootingFoul                    // by Player
	EventOffensiveFoul                   // by Player
	EventStatus                          // Player gains the rules.Status in Value
	EventTimeout                         // Seat calls one
	EventSubstitution                    // Player comes on for Other
	EventOffenseScheme                   // Value is the Scheme
	EventDefenseScheme                   // Value is the Scheme
	EventReshuffle                       // Value cards go from the discard pile into the deck
	EventRedraw                          // Value cards go from the hand into the deck
	EventDraw                            // Card, hidden from the rival
	EventFinal                           // the game is over
	EventLay                             // a reaction is laid: Card, hidden from the rival
	EventTakeBack                        // it goes back to the hand: Card, hidden from the rival
	EventReact                           // it is turned up and spent: Card
	EventTrigger                         // Ability fires
	EventModifier                        // Ability changes the next roll
	EventReroll                          // the die of a roll is thrown again, by Ability or else the card; the roll that is dropped
	EventGain                            // an effect gives Player a Status; Value is its place in Ruleset.StatusNames
	EventLoss                            // an effect clears one
	EventCardMoves                       // Card goes from pile Value to pile Other (deck, hand, discards); hidden from the rival unless one is the discards
	EventClock                           // Change seconds go on clock Value: the Shot Clock, the break clock or the game clock
)

// Event is one thing that happened.
type Event struct {
	Kind EventKind
	// Seat is the coach who acted, or whose player did.
	Seat uint8
	// Player and Other are places in a roster.
	Player, Other uint8
	Card          uint8
	Value         uint8
	// Hex is seen by the coach in Possession.
	Hex hex.Hex
	// Face is what the d20 showed and Need what it had to reach; both are 0 without a roll.
	Face, Need uint8
	Contested  bool
	// Mode is that of Card. Reroll is the one that the roll had, whether it came to it or not.
	Mode   uint8
	Reroll Reroll
	// Change is the part of a shot's Value that is extra points.
	Change int8
	// Ability stands for one of the ruleset's modifiers and triggers; 0 is none.
	Ability uint16

	Possession uint8
	Period     uint8
	ShotClock  uint8
	GameClock  uint16
	Score      [2]int32
}

// Succeeded reports whether the event had a roll that reached its number.
func (e *Event) Succeeded() bool { return e.Face > 0 && e.Face >= e.Need }

// IsSecret reports whether only the event's Seat may see its Card.
func (e *Event) IsSecret() bool {
	return e.Kind == EventDraw || e.Kind == EventRead || e.Kind == EventLay || e.Kind == EventTakeBack ||
		e.Kind == EventCardMoves && block.Pile(max(e.Value, e.Other)) != block.InDiscards
}

// Events returns all that has happened since Reset or ClearEvents in a game from NewRecorded, hidden
// cards included. The slice is valid until the game next changes.
func (g *Game) Events() []Event { return g.events }

// ClearEvents forgets the events so far, and keeps their memory for the next.
func (g *Game) ClearEvents() { g.events = g.events[:0] }

// History returns a copy of Events as one seat saw them: the rival's secret ones have NoCard.
func (g *Game) History(seat int) []Event {
	history := append([]Event(nil), g.events...)
	for i := range history {
		if e := &history[i]; int(e.Seat) != seat && e.IsSecret() {
			e.Card, e.Mode = NoCard, 0
		}
	}
	return history
}

func (g *Game) emit(e Event) {
	if g.recording {
		g.record(e)
	}
}

func (g *Game) emitThrow(e Event, t throw) {
	e.Face, e.Need = uint8(t.face), uint8(onDie(t.need))
	g.emit(e)
}

func (g *Game) record(e Event) {
	e.Possession, e.Period, e.ShotClock, e.GameClock = g.Possession, g.Period, g.ShotClock, g.GameClock
	e.Score = [2]int32{g.Teams[0].Score, g.Teams[1].Score}
	g.events = append(g.events, e)
}
