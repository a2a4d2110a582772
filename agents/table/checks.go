package table

import (
	"fmt"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/explain"
)

// Check is one d20, with all that makes up its number.
type Check struct {
	// Kind and Seat are as in a Roll, and Label is the kind in words.
	Kind   string  `json:"kind"`
	Seat   int     `json:"seat"`
	Label  string  `json:"label"`
	Need   int     `json:"need"`
	Chance float64 `json:"chance"`
	// Face and Made are set once the die is thrown.
	Face int   `json:"face,omitempty"`
	Made *bool `json:"made,omitempty"`
	// Parts add up to Need, so a negative one helps Seat.
	Parts []Part `json:"parts"`
	Text  string `json:"text"`
}

// Part is one term of a Check. With a Value of 0 it only tells of something, such as a Read that is out of range.
type Part struct {
	// Kind is "base", "rating", "distance", "guard", "status", "card", "read", "scheme", "star", "team", "rule" or "limit".
	Kind  string `json:"kind"`
	Name  string `json:"name"`
	Value int    `json:"value"`
	// Term names an entry of the Description's Glossary.
	Term string `json:"term,omitempty"`
}

// Note is a sentence or two about an Option or an Event.
type Note struct {
	// Kind is "does", "risk" or "idle" for an Option. For an Event it is "right_guess", "wrong_guess",
	// "idle_guess" (right, but it changed nothing), "status", "read", "break", "clock" or "info".
	Kind string `json:"kind"`
	Text string `json:"text"`
}

func note(kind, format string, args ...any) Note {
	return Note{kind, block.Sentence(fmt.Sprintf(format, args...))}
}

var rollLabels = [game.RollScramble + 1]string{
	game.RollShot: "shot", game.RollFreeThrow: "Free Throw", game.RollPass: "pass", game.RollDrive: "drive", game.RollScreen: "screen",
	game.RollFake: "fake", game.RollSteal: "steal", game.RollStamina: "stamina", game.RollScramble: "offense's try for the ball",
	game.RollNoFoul: "foul check", game.RollNoInterception: "interception check", game.RollInBounds: "bounce",
}

// mishaps holds what a failure means, for the rolls to which nothing is added.
var mishaps = [game.RollScramble + 1]string{game.RollNoFoul: "a foul", game.RollNoInterception: "a steal", game.RollInBounds: "out of bounds"}

func capital(clause string) string { return strings.TrimSuffix(block.Sentence(clause), ".") }

func checkOf(roll *explain.Roll, thrown bool) Check {
	c := Check{Kind: game.RollKind(roll.Kind).String(), Seat: int(roll.Seat), Label: capital(rollLabels[roll.Kind]), Need: roll.Need, Chance: rounded(roll.Chance)}
	for _, part := range roll.Parts {
		c.Parts = append(c.Parts, Part{part.Kind, part.Name, part.Value, part.Term})
	}
	if sum := roll.Sum(); roll.Bounded(sum) != sum {
		c.Parts = append(c.Parts, Part{Kind: explain.Limit, Name: limitName(roll, sum), Value: roll.Bounded(sum) - sum})
	}
	rolled, needs := "", "needs"
	if thrown {
		c.Face, c.Made = roll.Face, new(roll.Face >= roll.Need)
		rolled, needs = fmt.Sprintf("rolled %d, ", roll.Face), "needed"
	}
	if c.Text = fmt.Sprintf("%s: %s%s %d (%s).", c.Label, rolled, needs, c.Need, terms(c.Parts)); mishaps[roll.Kind] != "" {
		c.Text = fmt.Sprintf("%s: %s%d or less is %s.", c.Label, strings.Replace(rolled, ",", ";", 1), c.Need-1, mishaps[roll.Kind])
	}
	return c
}

func terms(parts []Part) string {
	var sum, remarks []string
	for i, part := range parts {
		switch {
		case i == 0:
			sum = append(sum, fmt.Sprintf("%d %s", part.Value, part.Name))
		case part.Value == 0:
			remarks = append(remarks, part.Name)
		default:
			sum = append(sum, fmt.Sprintf("%+d %s", part.Value, part.Name))
		}
	}
	return strings.Join(append([]string{strings.Join(sum, ", ")}, remarks...), "; ")
}

func limitName(roll *explain.Roll, sum int) string {
	switch {
	case sum > faces && roll.Most > faces:
		return "as no face is enough"
	case sum > faces:
		return "as a 20 always succeeds"
	case roll.Least == 1:
		return "as any face is enough"
	case game.RollKind(roll.Kind) == game.RollSteal:
		return fmt.Sprintf("as %d or less is a foul", roll.Least-1)
	}
	return "as a 1 always misses"
}

func percent(chance float64) string {
	if chance > 0 && chance < 0.005 {
		return "under 1%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

func hexes(n int) string { return block.Amount(n, "hex") }
