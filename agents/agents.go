// Package agents holds the bots: random, scripted and neural, a neural bot's levels and styles, and the handicaps that any of them can play under.
//
// Package spec makes them from the text that the command line takes.
package agents

import (
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Agent chooses actions for one seat. See env.Agent for its contract.
type Agent = env.Agent

// Turn is what an Agent is given for one decision.
type Turn = env.Turn

// Judge estimates the chance of winning from one seat's View, a draw counting as a half.
// It is most accurate for the seat to move. One Judge is used by one goroutine at a time.
type Judge interface {
	WinChance(view *game.View) float64
}

// Bot is a named way of playing. It is safe for concurrent use, since each user makes an Agent of its own.
type Bot struct {
	Name string
	// ID changes whenever the bot's play would, so that saved results can be matched to it.
	ID  string
	New func() Agent
	// NewJudge is nil for a bot without a value head.
	NewJudge func() Judge
	// Team, unless empty, names the team that the bot coaches in either seat. [Bot.WithTeam] sets it.
	Team string
}

// Random returns the bot that picks evenly among the legal actions.
func Random() Bot {
	return Bot{Name: "random", ID: "random", New: func() Agent { return random{} }}
}

type random struct{}

func (random) Act(turn *Turn) (int, error) {
	stream := rng.Stream(turn.Seed)
	return turn.Legal[stream.IntN(len(turn.Legal))], nil
}
