package server

import (
	"crypto/rand"
	mathrand "math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// liveGame is a game on the server. Each seat has either a bot or a token.
type liveGame struct {
	id     string
	bots   [2]*servedBot
	tokens [2]string

	// mu guards the table, and told: the number of events that each seat has been told of.
	mu    sync.Mutex
	table *table.Table
	told  [2]int
	// over repeats table.Over for the store, which must not wait for a bot to move.
	over atomic.Bool
	// used is guarded by the store's lock.
	used time.Time
}

// gameStore keeps a bounded number of games, in memory only.
type gameStore struct {
	most int
	idle time.Duration
	seed *uint64

	mu    sync.Mutex
	games map[string]*liveGame
	dealt int
}

func newGameStore(most int, idle time.Duration, seed *uint64) *gameStore {
	return &gameStore{most: most, idle: idle, seed: seed, games: map[string]*liveGame{}}
}

// add names a game, has it dealt, and keeps it.
func (s *gameStore) add(g *liveGame, deal func(seed uint64) *table.Table) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.makeRoom() {
		return tooManyGames.errorf("the server has its limit of %d running games; delete one, wait for one to end, or raise --max-games", s.most)
	}
	seed := mathrand.Uint64() // ChaCha8, seeded by the system: one game's replay tells nothing of the next.
	if s.seed != nil {
		seed = rng.Derive(*s.seed, "served game", s.dealt)
	}
	s.dealt++
	g.id, g.table, g.used = rand.Text(), deal(seed), time.Now()
	s.games[g.id] = g
	return nil
}

// makeRoom drops the idle games and then, if it must, the finished one that was called least lately.
func (s *gameStore) makeRoom() bool {
	var stalest *liveGame
	for id, g := range s.games {
		if time.Since(g.used) > s.idle {
			delete(s.games, id)
		} else if g.over.Load() && (stalest == nil || g.used.Before(stalest.used)) {
			stalest = g
		}
	}
	if len(s.games) >= s.most && stalest != nil {
		delete(s.games, stalest.id)
	}
	return len(s.games) < s.most
}

// find returns a game, and the seat that a token is for.
func (s *gameStore) find(id, token string) (*liveGame, int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := s.games[id]
	if g == nil || time.Since(g.used) > s.idle {
		delete(s.games, id)
		return nil, 0, unknownGame.errorf("there is no game %.40q; a game goes when it is deleted, after %s without a call, and when the server stops", id, s.idle)
	}
	for seat, secret := range g.tokens {
		if sameSecret(token, secret) {
			g.used = time.Now()
			return g, seat, nil
		}
	}
	return nil, 0, forbiddenSeat.errorf("the header %s is missing or is not for this game; send one of the tokens that POST /v1/games returned", seatHeader)
}

func (s *gameStore) remove(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.games, id)
}
