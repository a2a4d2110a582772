package server

import (
	"container/list"
	"crypto/rand"
	"fmt"
	"math"
	mathrand "math/rand/v2"
	"sync"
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

	// The store's lock guards these: when the game was last called, and its place in one of the store's queues.
	used  time.Time
	queue *list.List
	place *list.Element
}

// gameStore keeps a bounded number of games, in memory only.
type gameStore struct {
	most int
	idle time.Duration
	seed *uint64

	mu    sync.Mutex
	games map[string]*liveGame
	dealt int
	// Each game is in one queue, with the one that was called least lately in front.
	running, finished list.List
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
	g.id, g.table = rand.Text(), deal(seed)
	s.games[g.id] = g
	g.enqueue(&s.running)
	return nil
}

// makeRoom drops the idle games and then, if it must, the finished one that was called least lately.
func (s *gameStore) makeRoom() bool {
	for _, queue := range []*list.List{&s.running, &s.finished} {
		for g := stalest(queue); g != nil && time.Since(g.used) > s.idle; g = stalest(queue) {
			s.drop(g)
		}
	}
	if len(s.games) >= s.most {
		s.drop(stalest(&s.finished))
	}
	return len(s.games) < s.most
}

// find returns a game, and the seat that a token is for.
func (s *gameStore) find(id, token string) (*liveGame, int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := s.games[id]
	if g == nil || time.Since(g.used) > s.idle {
		s.drop(g)
		idle := fmt.Sprintf(", after %s without a call,", s.idle)
		if s.idle == math.MaxInt64 {
			idle = ""
		}
		return nil, 0, unknownGame.errorf("there is no game %.40q; a game goes when it is deleted%s and when the server stops", id, idle)
	}
	for seat, secret := range g.tokens {
		if sameSecret(token, secret) {
			g.enqueue(g.queue)
			return g, seat, nil
		}
	}
	return nil, 0, forbiddenSeat.errorf("the header %s is missing or is not for this game; send one of the tokens that POST /v1/games returned", seatHeader)
}

// finish lets a game make room for a new one.
func (s *gameStore) finish(g *liveGame) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.games[g.id] == g {
		g.enqueue(&s.finished)
	}
}

func (s *gameStore) remove(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.drop(s.games[id])
}

func (s *gameStore) drop(g *liveGame) {
	if g != nil {
		delete(s.games, g.id)
		g.queue.Remove(g.place)
	}
}

// enqueue marks a game as just called.
func (g *liveGame) enqueue(queue *list.List) {
	if g.queue != nil {
		g.queue.Remove(g.place)
	}
	g.used, g.queue, g.place = time.Now(), queue, queue.PushBack(g)
}

func stalest(queue *list.List) *liveGame {
	if queue.Len() == 0 {
		return nil
	}
	return queue.Front().Value.(*liveGame)
}
