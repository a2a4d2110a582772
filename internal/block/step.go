package block

import (
	"cmp"
	"fmt"
)

// Deed is a kind of bookkeeping: an effect that either side may have, and that moves nobody.
type Deed uint8

// The deeds.
const (
	NoDeed Deed = iota
	Give
	Clear
	MoveCards
	ChangeClock
	AwardFreeThrows
)

// Pile is where a coach's cards lie.
type Pile uint8

// The piles.
const (
	InDeck Pile = iota
	InHand
	InDiscards
)

// wholePile is a count that no pile exceeds.
const wholePile = 128

// PileWords holds the piles as a file writes them, and PileNames as English does.
var PileWords, PileNames = []string{"deck", "hand", "discards"}, []string{"deck", "hand", "discard pile"}

// Goal is where a run leads.
type Goal uint8

// The goals.
const (
	UsualGoal Goal = iota
	ToBasket
	ToTheBall
	ToArc
	Away
)

// GoalWords holds the goals as a file writes them, and GoalTexts as English does.
var (
	GoalWords = []string{ToBasket: "basket", ToTheBall: "ball", ToArc: "arc", Away: "away"}
	GoalTexts = []string{ToBasket: "toward the basket", ToTheBall: "toward the ball", ToArc: "to the arc", Away: "away from the basket"}
)

// Step is what an effect holds beyond a plain one.
type Step struct {
	If *Condition
	// AsksAboutRoll tells whether If does. Such bookkeeping runs even if that roll has ended the Action.
	AsksAboutRoll bool
	// Who is the player who runs, receives or steals, or to whom a Deed is done. For is the one whom a screen frees.
	Who, For Who
	To       Goal
	// Reroll and Points act as on a modifier.
	Reroll bool
	Points int

	Deed Deed
	// Statuses has the bits of a rules.Status, and above them one for each of the designer's own.
	Statuses    uint32
	StatusNames []string
	// Rival tells whether the cards or Free Throws are the rival's, and Count is how many.
	Rival      bool
	Count      int
	From, Into Pile
	// Card is the only kind that is moved, unless it is 0, which is a Fundamental.
	Card     uint8
	CardName string
	// Seconds are added to the game clock if OfGame, and else to the running Shot Clock or break clock.
	Seconds int
	OfGame  bool
}

// DeedText says the Deed in English.
func (s *Step) DeedText() string {
	switch s.Deed {
	case Give:
		return s.Who.Text() + " becomes " + Join(s.StatusNames, "and")
	case Clear:
		return s.Who.Text() + " is no longer " + Join(s.StatusNames, "or")
	case MoveCards:
		return s.moveText()
	case ChangeClock:
		clock, change := "the Shot Clock (on a Fast Break, its clock)", " gains "
		if s.OfGame {
			clock = "the game clock"
		}
		if s.Seconds < 0 {
			change = " loses "
		}
		return clock + change + Count(max(s.Seconds, -s.Seconds), "second")
	}
	taker := "your team"
	if s.Rival {
		taker = "the rival"
	}
	return cmp.Or(s.Who.Text(), taker) + " takes " + Count(s.Count, "Free Throw")
}

func (s *Step) moveText() string {
	subject, ending, whose, cards, how := "", "", "your", Count(s.Count, "card"), " at random"
	if s.Rival {
		subject, ending, whose = "the rival ", "s", "their"
	}
	if s.Card != 0 {
		cards, how = cards+" named "+s.CardName, ""
	}
	switch {
	case s.Count >= wholePile && s.Card == 0:
		return fmt.Sprintf("%smove%s all cards from %s %s to %[3]s %[5]s", subject, ending, whose, PileNames[s.From], PileNames[s.Into])
	case s.From == InDeck && s.Into == InHand && s.Card == 0:
		return subject + "draw" + ending + " " + cards
	case s.From == InHand && s.Into == InDiscards:
		return subject + "discard" + ending + " " + cards + how
	}
	return fmt.Sprintf("%smove%s %s%s from %s %s to %[5]s %[7]s", subject, ending, cards, how, whose, PileNames[s.From], PileNames[s.Into])
}

// Conditioned puts a step's condition, if it has one, before the text of what it does.
func (s *Step) Conditioned(text string) string {
	if s == nil || s.If == nil {
		return text
	}
	return "if " + s.If.Text() + ", " + text
}
