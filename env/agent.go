package env

import (
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Agent chooses actions for one seat.
//
// An agent keeps nothing from one Turn to the next and takes all its randomness from the Turn's
// seeds. That is what lets a seed fix a whole match, and a game be copied or saved with its opponent.
// One Agent is used by one goroutine at a time.
type Agent interface {
	// Act returns one of turn.Legal. It must not keep the Turn.
	Act(turn *Turn) (int, error)
}

// Turn is all that an Agent is given for one decision.
type Turn struct {
	View game.View
	// Legal lists the actions to choose from, in rising order. It is never empty.
	Legal []int
	// GameSeed is the agent's own seed for this game, and Seed one for this decision alone.
	// Neither tells anything about the cards or the dice.
	GameSeed, Seed uint64

	game *game.Game
}

// Prepare fills the Turn for the mover of a game. The number tells the game's decisions apart.
func (t *Turn) Prepare(g *game.Game, gameSeed uint64, number int) {
	g.ViewInto(int(g.Mover), &t.View)
	t.Legal = g.Legal(t.Legal[:0])
	stream := rng.Stream(gameSeed + uint64(number))
	t.GameSeed, t.Seed, t.game = gameSeed, stream.Uint64(), g
}

// History returns the game's events as the seat saw them. It is empty if the game records none.
func (t *Turn) History() []game.Event {
	if t.game == nil {
		return nil
	}
	return t.game.History(t.View.Seat)
}
