package block

import (
	"fmt"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// Roll is a kind of roll that a modifier can change.
type Roll uint8

// The rolls. Those before Rebound have Events, and are what AnyRoll stands for.
const (
	Shot Roll = iota
	FreeThrow
	Pass
	Drive
	Screen
	Fake
	Steal
	Rebound
	LooseBall
	StaminaRoll
	AnyRoll
)

type rollEntry struct {
	word, text string
	side       Side
	// face is roughly what +1 on each of a team's rolls of the kind is worth, in points a Possession.
	face float32
}

var rolls = []rollEntry{
	Shot:        {"shot", "shots", Offense, 0.1},
	FreeThrow:   {"free_throw", "Free Throws", Offense, 0.01},
	Pass:        {"pass", "passes", Offense, 0.04},
	Drive:       {"drive", "drives", Offense, 0.015},
	Screen:      {"screen", "screens", Offense, 0.004},
	Fake:        {"fake", "fakes", Offense, 0.003},
	Steal:       {"steal", "tries to steal", Defense, 0.015},
	Rebound:     {"rebound", "rebounds", EitherSide, 0.025},
	LooseBall:   {"loose_ball", "scrambles for a loose ball", EitherSide, 0.004},
	StaminaRoll: {"stamina", "stamina rolls", EitherSide, 0.003},
	AnyRoll:     {"any", "rolls", EitherSide, 0.19},
}

// Bits returns the roll as a set.
func (r Roll) Bits() uint64 {
	if r == AnyRoll {
		return 1<<Rebound - 1
	}
	return 1 << r
}

// MarshalFile implements yamlfile.Marshaler.
func (r Roll) MarshalFile() any { return rolls[r].word }

// UnmarshalFile implements yamlfile.Unmarshaler.
func (r *Roll) UnmarshalFile(value yamlfile.Value) error {
	index, err := choose(value, "roll", rolls, func(e rollEntry) string { return e.word }, rollSlips)
	*r = Roll(index)
	return err
}

// Event is a moment at which a trigger can fire.
type Event uint8

// Before returns the event of a roll that is about to be thrown.
func (r Roll) Before() Event { return Event(3 * r) }

// After returns the event of a roll that has succeeded or failed.
func (r Roll) After(succeeded bool) Event {
	if succeeded {
		return r.Before() + 1
	}
	return r.Before() + 2
}

// The events, after three for each roll. Those from PlaysCard on are a team's, and those from DeadBall on nobody's.
const (
	Catches Event = Event(3*Rebound) + iota
	Steals
	Rebounds
	Turnover
	Foul
	Fouled
	Enters
	Gains
	PlaysCard
	FastBreak
	HalfCourt
	Timeout
	DeadBall
	PossessionEnd
	PeriodStart
	PeriodEnd
)

type eventEntry struct {
	word, text string
	side       Side
	// rate is roughly how often a team brings it about in a Possession. leads marks one that a roll of the same Action may follow.
	rate  float32
	leads bool
}

var events = []eventEntry{
	{"shot", "shoots", Offense, 0.9, true}, {"make", "makes a shot", Offense, 0.45, false}, {"miss", "misses a shot", Offense, 0.45, true},
	{"free_throw", "takes a Free Throw", Offense, 0.2, true}, {"made_free_throw", "makes a Free Throw", Offense, 0.15, false},
	{"missed_free_throw", "misses a Free Throw", Offense, 0.05, true},
	{"pass", "passes", Offense, 1, true}, {"completed_pass", "completes a pass", Offense, 0.9, false}, {"failed_pass", "fails a pass", Offense, 0.1, true},
	{"drive", "drives at a defender", Offense, 0.4, true}, {"won_drive", "drives past a defender", Offense, 0.25, false},
	{"failed_drive", "fails a drive", Offense, 0.15, false},
	{"screen", "sets a screen", Offense, 0.15, true}, {"won_screen", "beats a defender with a screen", Offense, 0.1, false},
	{"failed_screen", "fails a screen", Offense, 0.05, false},
	{"fake", "fakes", Offense, 0.1, true}, {"won_fake", "beats a defender with a fake", Offense, 0.05, false}, {"failed_fake", "fails a fake", Offense, 0.05, false},
	{"reach", "tries to steal", Defense, 0.25, true}, {"won_reach", "pokes the ball away", Defense, 0.05, false},
	{"failed_reach", "fails to steal", Defense, 0.2, false},
	Catches:       {"catch", "catches a pass", Offense, 0.9, false},
	Steals:        {"steal", "steals the ball", Defense, 0.1, false},
	Rebounds:      {"rebound", "takes a rebound", EitherSide, 0.4, false},
	Turnover:      {"turnover", "turns the ball over", Offense, 0.15, false},
	Foul:          {"foul", "commits a foul", EitherSide, 0.15, false},
	Fouled:        {"fouled", "is fouled", Offense, 0.15, true},
	Enters:        {"enters", "comes on as a substitute", EitherSide, 0.1, false},
	Gains:         {"gains", "becomes", EitherSide, 0.2, false},
	PlaysCard:     {"card", "plays a card face up", EitherSide, 1, true},
	FastBreak:     {"fast_break", "calls a Fast Break", Offense, 0.2, false},
	HalfCourt:     {"half_court", "sets up its Half-Court Offense", Offense, 0.85, false},
	Timeout:       {"timeout", "calls a Timeout", EitherSide, 0.1, false},
	DeadBall:      {"dead_ball", "the ball is dead", EitherSide, 0.3, false},
	PossessionEnd: {"possession_end", "a Possession ends", EitherSide, 2, false},
	PeriodStart:   {"period_start", "a period starts", EitherSide, 0.13, false},
	PeriodEnd:     {"period_end", "a period ends", EitherSide, 0.13, false},
}

// MarshalFile implements yamlfile.Marshaler.
func (e Event) MarshalFile() any { return events[e].word }

// UnmarshalFile implements yamlfile.Unmarshaler.
func (e *Event) UnmarshalFile(value yamlfile.Value) error {
	index, err := choose(value, "event", events, func(e eventEntry) string { return e.word }, eventSlips)
	*e = Event(index)
	return err
}

// Unit is what a Span is counted in.
type Unit uint8

// The units. Actions are the offense's, whoever has the ball.
const (
	NoUnit Unit = iota
	Actions
	Possessions
	Periods
	Game
)

var unitWords = []string{Actions: "action", Possessions: "possession", Periods: "period", Game: "game"}

// MarshalFile implements yamlfile.Marshaler.
func (u Unit) MarshalFile() any { return unitWords[u] }

// UnmarshalFile reads what a limit of uses is counted over.
func (u *Unit) UnmarshalFile(value yamlfile.Value) error {
	index, err := value.Choice("span", unitWords[Possessions:])
	*u = Possessions + Unit(index)
	return err
}

// Span is how long something lasts. Count includes the running Possession or period, but not the running Action.
type Span struct {
	Unit  Unit
	Count int
}

const maxSpan = 20

// ThisAction lasts to the end of the offense's running Action, or of its next if none is running.
var ThisAction, NextAction = Span{Actions, 0}, Span{Actions, 1}

// MarshalFile implements yamlfile.Marshaler.
func (s Span) MarshalFile() any {
	switch {
	case s == NextAction:
		return "next_action"
	case s.Count > 1:
		return Count(s.Count, unitWords[s.Unit])
	}
	return unitWords[s.Unit]
}

// UnmarshalFile implements yamlfile.Unmarshaler.
func (s *Span) UnmarshalFile(value yamlfile.Value) error {
	var text string
	if err := value.Decode(&text); err != nil {
		return err
	}
	text = suggest.Fold(text)
	for unit := Actions; unit <= Game; unit++ {
		for count := 0; count <= maxSpan && (count < 2 || unit < Game); count++ {
			*s = Span{unit, count}
			numbered := fmt.Sprintf("%d_%s", count, unitWords[unit])
			if (count > 0 || unit == Actions) && (text == s.MarshalFile() || count > 0 && strings.TrimSuffix(text, "s") == numbered) {
				return nil
			}
		}
	}
	return value.Errorf("%.40q is no span; write action, next_action, possession, period or game, or up to %d of one, as in \"3 actions\"", text, maxSpan)
}
