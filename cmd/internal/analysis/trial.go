package analysis

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Coach puts one bot under any ruleset.
type Coach func(*rules.Ruleset) (agents.Bot, error)

// Inquiry is the setting of questions about worth. One seed gives one answer, at any number of workers.
type Inquiry struct {
	Rules *rules.Ruleset
	Coach Coach
	// Expert, if set, gives a second opinion of a card that the Coach leaves in the hand.
	Expert Coach
	// Within is how near to its estimate the ends of a 95% interval must come, as a share of the games. 0 is DefaultWithin.
	Within float64
	// Games is the most for one measurement; 0 is MaxGames.
	Games   int
	Seed    uint64
	Workers int
	// Progress, if set, is told what is being measured, and how many of its games have been played. The total is a guess.
	Progress func(task string, done, total int)

	// played counts the games of all measurements. Copies of the Inquiry share it.
	played *int
	// variant tells Progress how Rules differs from the designer's.
	variant string
}

// DefaultWithin is three quarters of a point of win rate, so an answer is off by a whole point once in a hundred.
const DefaultWithin = 0.0075

func (q Inquiry) within() float64 { return cmp.Or(q.Within, DefaultWithin) }
func (q Inquiry) mostGames() int  { return cmp.Or(q.Games, MaxGames) }

// fresh returns the inquiry with deals that have nothing to do with its present ones.
func (q Inquiry) fresh(purpose string, indexes ...int) Inquiry {
	q.Seed = rng.Derive(q.Seed, "inquiry: "+purpose, indexes...)
	return q
}

// arena is a ruleset with the bot of each side.
type arena struct {
	rules *rules.Ruleset
	bots  [2]agents.Bot
}

func (q Inquiry) arena(r *rules.Ruleset) (*arena, error) {
	bot, err := q.Coach(r)
	return &arena{r, [2]agents.Bot{bot, bot}}, err
}

// pairing is what a pair of games is played with. The teams are the arena's, but their decks may hold other cards.
type pairing struct {
	*arena
	teams [2]rules.Team
	// factors has a 1 for each thing that only side 0 has, and a -1 for each that only side 1 has.
	factors []float64
}

// trial plays pairs of games until it knows what some factors add to side 0's score.
type trial struct {
	// task names it, and gives it deals of its own.
	task    string
	factors int
	pair    func(number int, stream *rng.Stream) pairing
	// It ends when most factors are known to within this, or after games.
	within float64
	games  int
	// wantsMore, if set, keeps it going past within, and settled ends it before.
	wantsMore func([]stats.Estimate, *fit) bool
	settled   func(stats.Estimate) bool
	// known, if set, is an earlier estimate of the one factor, to pool with its own.
	known *stats.Estimate
	// before and after, if set, count what is asked about besides.
	before func(s *sitting, action int)
	after  func(s *sitting)
}

// outcome is what a trial has shown.
type outcome struct {
	effects []stats.Estimate
	counts  ledger
	games   int
}

// A trial looks at its intervals every lookEvery pairs. It trusts their width from settledPairs on.
const lookEvery, settledPairs = 8, 32

func (q Inquiry) run(ctx context.Context, t trial) (outcome, error) {
	result, sums := outcome{counts: ledger{}}, newFit(t.factors)
	most, seed := min(cmp.Or(t.games, q.mostGames()), MaxGames), rng.Derive(q.Seed, "trial: "+t.task)
	var failure error
	newWorker := func() func(int) playedPair {
		s := &sitting{ctx: ctx, trial: &t, seed: seed, game: game.NewRecorded(q.Rules, 0), hired: map[*arena][2]agents.Agent{}}
		return s.playPair
	}
	err := parallel.Ordered(ctx, parallel.Workers(q.Workers), (most+1)/2, newWorker, func(p playedPair) bool {
		if failure = p.err; failure != nil {
			return false
		}
		sums.add(p.factors, &p.luck, p.score)
		for k, counted := range p.counts {
			result.counts.addPair(k, counted)
		}
		if result.games += 2; sums.pairs%lookEvery != 0 || sums.pairs < settledPairs {
			return true
		}
		effects := t.effects(sums)
		excess := usualReach(effects) / t.within
		goesOn := excess > 1 && (t.settled == nil || !t.settled(effects[0]))
		if excess <= 1 && t.wantsMore != nil {
			goesOn, excess = t.wantsMore(effects, sums), max(excess/finest, 1.05)
		}
		if q.Progress != nil {
			q.Progress(t.task+q.variant, result.games, int(min(float64(most), float64(result.games)*max(1, excess*excess))))
		}
		return goesOn
	})
	result.effects = t.effects(sums)
	*q.played += result.games
	return result, cmp.Or(err, failure)
}

func (t *trial) effects(sums *fit) []stats.Estimate {
	effects := sums.effects()
	if t.known != nil {
		effects[0] = pool(*t.known, effects[0])
	}
	return effects
}

// usualReach is one that three quarters of the intervals keep to.
func usualReach(effects []stats.Estimate) float64 {
	reaches := []float64{0}
	for _, e := range effects {
		reaches = append(reaches, reach(e))
	}
	slices.Sort(reaches)
	return reaches[(3*len(effects)+3)/4]
}

// playedPair is what a worker hands back. Its score is side 0's, less a half.
type playedPair struct {
	factors []float64
	luck    [luckTerms]float64
	score   float64
	counts  map[key]tally
	err     error
}

// sitting is one worker's table, with the game that is being played on it.
type sitting struct {
	pairing
	*watcher
	ctx   context.Context
	trial *trial
	seed  uint64
	hired map[*arena][2]agents.Agent
	game  *game.Game
	// seat is that of side 0, and asides is for what is played beside the game.
	seat   int
	asides rng.Stream
	turn   agents.Turn
}

func (s *sitting) playPair(number int) playedPair {
	s.asides = rng.Stream(rng.Derive(s.seed, "asides", number))
	s.pairing, s.watcher = s.trial.pair(number, &s.asides), newWatcher(false)
	if s.hired[s.arena][0] == nil {
		s.hired[s.arena] = [2]agents.Agent{s.bots[0].WithContext(s.ctx).New(), s.bots[1].WithContext(s.ctx).New()}
	}
	played := playedPair{factors: s.factors, counts: s.pair}
	for s.seat = 0; s.seat < 2 && played.err == nil; s.seat++ {
		seats := [2]rules.Team{s.teams[s.seat], s.teams[1-s.seat]}
		matchup, _ := s.rules.Matchup(seats[0].Name, seats[1].Name) // The names are its own.
		seated := *matchup
		seated.Teams = seats
		s.game.Rules, s.game.Dice = &seated, nil
		s.game.Reset(rng.Derive(s.seed, "deal", number))
		dice := &luckDice{game: s.game, seat: uint8(s.seat), stream: rng.Stream(rng.Derive(s.seed, "dice", number, s.seat))}
		s.game.Dice = dice
		played.err = s.playGame(number)
		played.score += float64(s.game.Result(s.seat)) / 4
		for i, term := range dice.terms {
			played.luck[i] += term / 2
		}
	}
	return played
}

func (s *sitting) playGame(pair int) error {
	seeds := [2]uint64{rng.Derive(s.seed, "bot", pair, s.seat, 0), rng.Derive(s.seed, "bot", pair, s.seat, 1)}
	for number := 0; !s.game.Over(); number++ {
		s.turn.Prepare(s.game, seeds[s.game.Mover], number)
		action, err := s.ask(s.game)
		if err != nil {
			return err
		}
		if s.trial.before != nil {
			s.trial.before(s, action)
		}
		_ = s.game.Step(action) // ask has checked it.
	}
	if s.trial.after != nil {
		s.trial.after(s)
	}
	return nil
}

// ErrCoachFailed is in the error of an Inquiry whose coach gave an error or an illegal action.
var ErrCoachFailed = errors.New("cannot play on")

// ask puts the prepared Turn to the mover's coach.
func (s *sitting) ask(g *game.Game) (int, error) {
	side := int(g.Mover) ^ s.seat
	action, err := s.hired[s.arena][side].Act(&s.turn)
	if err = cmp.Or(err, g.Check(action)); err != nil {
		return 0, fmt.Errorf("bot %s %w: %w", s.bots[side].Name, ErrCoachFailed, err)
	}
	return action, nil
}
