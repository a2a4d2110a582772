package block

import (
	"cmp"

	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// Who selects players. The zero value leaves the choice to where it stands.
type Who uint8

// The selectors. Those from Teammate to ChosenRival are an Action's targets.
const (
	Unsaid Who = iota
	BallHandler
	BallDefender
	Teammate
	Defender
	Second
	ChosenRival
	ThisPlayer
	Actor
	Opponent
	Receiver
	Team
	Teammates
	Rivals
	Anyone
)

type whoEntry struct {
	// all names the players as the object of an effect, and one as the subject of a condition, if that differs. none denies one.
	word, all, one, none string
	// share is the part of a team that it stands for, and side is 1 for the owner's and -1 for the rival's, where that is fixed.
	share float32
	side  int
}

var whos = []whoEntry{
	BallHandler:  {word: "ball_handler", all: "the Ball Handler", share: 0.3},
	BallDefender: {word: "ball_defender", all: "the ball's defender", share: 0.3},
	Teammate:     {word: "teammate", all: "the chosen teammate", share: 0.3, side: 1},
	Defender:     {word: "defender", all: "the chosen defender", share: 0.3, side: 1},
	Second:       {word: "second", all: "the second chosen player", share: 0.3, side: 1},
	ChosenRival:  {word: "chosen_rival", all: "the chosen rival", share: 0.3, side: -1},
	ThisPlayer:   {word: "this_player", all: "this player", share: 0.3, side: 1},
	Actor:        {word: "actor", all: "the player who acts", share: 0.3},
	Opponent:     {word: "opponent", all: "the opposing player", share: 0.3, side: -1},
	Receiver:     {word: "receiver", all: "the receiver", share: 0.3},
	Team:         {"team", "each of your players", "one of your players", "none of your players", 1, 1},
	Teammates:    {"teammates", "each teammate of this player", "a teammate of this player", "no teammate of this player", 0.7, 1},
	Rivals:       {"rivals", "each rival player", "a rival player", "no rival player", 1, -1},
	Anyone:       {"anyone", "every player", "any player", "no player", 1, 0},
}

// Chosen reports whether the coach picks the player when playing the Action.
func (w Who) Chosen() bool { return w >= Teammate && w <= ChosenRival }

// Or returns the selector, or another if it is Unsaid.
func (w Who) Or(other Who) Who { return cmp.Or(w, other) }

// String returns the selector's word.
func (w Who) String() string { return whos[w].word }

// Text names the players in English.
func (w Who) Text() string { return whos[w].all }

func (w Who) one() string { return cmp.Or(whos[w].one, whos[w].all) }

// Side returns the side that the owner of a card is on, if the selector and the side of its player tell.
func (w Who) Side(players Side) Side {
	switch {
	case players == EitherSide || whos[w].side == 0:
		return EitherSide
	case whos[w].side < 0:
		return Offense + Defense - players
	}
	return players
}

// MarshalFile implements yamlfile.Marshaler.
func (w Who) MarshalFile() any { return w.String() }

// UnmarshalFile implements yamlfile.Unmarshaler.
func (w *Who) UnmarshalFile(value yamlfile.Value) error {
	index, err := choose(value, "player", whos, func(e whoEntry) string { return e.word }, whoSlips)
	*w = Who(index)
	return err
}

// Side is offense or defense.
type Side uint8

// The sides.
const (
	EitherSide Side = iota
	Offense
	Defense
)
