// Package eval pits bots against each other on paired deals: every deal is played from both seats.
package eval

import (
	"cmp"
	"context"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
)

// MaxGames is the most games in one match.
const MaxGames = 1_000_000_000

// Match is a series of games between two bots. One seed gives one Result, at any number of workers.
//
// A bot's Team changes seats with it, and a rival without one keeps, for a pair, the team that it is dealt.
// If neither has one, the teams stay in their seats, so each bot coaches both. Open seats are drawn for each pair.
type Match struct {
	Rules *rules.Ruleset
	A, B  agents.Bot
	// Games is rounded up to whole pairs.
	Games int
	Seed  uint64
	// Unpaired gives each game a deal of its own, for a bot that could remember one. A pair is then
	// a home game and an away game, and still the sample that intervals rest on.
	Unpaired bool
	// Workers is the number of goroutines; 0 is one a core.
	Workers int
	// NewWatcher, if set, is called once for each worker, before any game.
	NewWatcher func() Watcher
	// Progress, if set, is called after each pair, in order, on the caller's goroutine.
	Progress func(*Result)
	// SPRT, if set, ends the match at its first verdict, and makes Games a cap.
	SPRT *stats.SPRT
	// Luck fills Result.Adjusted. It changes no game.
	Luck bool
	// NewJudge, if set, lets Luck see more than the scoreboard. A poor Judge adds no bias.
	NewJudge func() agents.Judge
	// Replays, if set, saves the first games.
	Replays *Replays
	// Farm, if set, plays the games instead of Workers. It allows no NewWatcher and no Replays.
	Farm *Farm

	// boxless spares a Farm the box scores, which a tournament does not keep.
	boxless bool
}

// Result is what a match has shown so far. Arrays of two hold bot A's entry, then B's.
type Result struct {
	// Pairs counts A's results by pair.
	Pairs stats.Pairs `json:"pairs"`
	// BySeat holds A's results in the home seat and in the away seat.
	BySeat [2]Tally `json:"by_seat"`
	// Box leaves out forfeited games.
	Box [2]game.Box `json:"box"`
	// Forfeits counts the games that a bot lost by an error or an illegal action, and Faults holds its first.
	Forfeits [2]int    `json:"forfeits"`
	Faults   [2]string `json:"faults"`
	// Adjusted holds A's pair scores less the luck of the dice and the draws. It is empty without Match.Luck.
	Adjusted stats.Mean `json:"adjusted"`
}

// Tally counts games by their result.
type Tally struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Plus returns the games of both tallies.
func (t Tally) Plus(other Tally) Tally {
	return Tally{t.Wins + other.Wins, t.Draws + other.Draws, t.Losses + other.Losses}
}

func (t Tally) reversed() Tally { return Tally{t.Losses, t.Draws, t.Wins} }

// Score returns the share of points won, a draw counting as a half. With no games it is 1/2.
func (t Tally) Score() float64 {
	return 0.5 + float64(t.Wins-t.Losses)/float64(2*max(1, t.Wins+t.Draws+t.Losses))
}

// Games returns the number of games played.
func (r *Result) Games() int { return 2 * r.Pairs.Count() }

// AdjustedScore estimates the score from Adjusted. However alike the pairs were, the interval leaves
// room for an upset that has not come up yet.
func (r *Result) AdjustedScore() stats.Estimate {
	score := r.Adjusted.Score()
	room := (1 - stats.Pairs{4: r.Adjusted.Count()}.Score().Low) / 2 // An upset costs one game of a pair.
	score.Low, score.High = min(score.Low, max(0, score.Value-room)), max(score.High, min(1, score.Value+room))
	return score
}

// GamesSaved returns how many times more games the plain score needs for an interval as narrow as
// that of Adjusted. It is 0 where that cannot be told, as after a sweep.
func (r *Result) GamesSaved() float64 {
	var sum, squares float64
	for quarters, count := range r.Pairs {
		score := float64(quarters) / 4
		sum, squares = sum+float64(count)*score, squares+float64(count)*score*score
	}
	if r.Adjusted.Squares <= 0 {
		return 0
	}
	return max(0, squares-sum*sum/float64(r.Pairs.Count())) / r.Adjusted.Squares
}

// playedPair is what a worker hands back.
type playedPair struct {
	records [2]Record
	box     [2]game.Box
	luck    luckTerms
}

// Play plays the match. If the context ends first, it drops the games under way, and returns the
// result so far and the context's error. See [agents.Bot.WithContext] for a bot whose single decisions take long.
func (m Match) Play(ctx context.Context) (Result, error) {
	var result Result
	if err := checkGames(m.Games); err != nil {
		return result, err
	}
	if m.SPRT != nil {
		if err := m.SPRT.Validate(); err != nil {
			return result, err
		}
	}
	fit := luckFit{weights: priorWeights}
	replays := m.Replays.share(1)
	err := m.playPairs(ctx, 0, pairsOf(m.Games), replays, func(pair *playedPair) bool {
		result.count(&pair.records)
		for side := range result.Box {
			result.Box[side].Add(pair.box[side])
		}
		if m.Luck {
			result.Adjusted.Add(fit.adjust(float64(quartersOf(&pair.records))/4, pair.luck))
		}
		if m.Progress != nil {
			m.Progress(&result)
		}
		return m.SPRT == nil || m.SPRT.Verdict(result.Pairs) == stats.Undecided
	})
	return result, err
}

func checkGames(games int) error {
	if games < 1 || games > MaxGames {
		return badinput.Errorf("a match has from 1 to %d games, not %d", MaxGames, games)
	}
	return nil
}

func pairsOf(games int) int { return (games + 1) / 2 }

// quartersOf returns A's share of a pair's points, in quarters.
func quartersOf(records *[2]Record) int { return 2 + records[0].Result + records[1].Result }

// playPairs plays pairs first to end-1 and hands them to take, in order, until it returns false.
func (m Match) playPairs(ctx context.Context, first, end int, replays *replayShare, take func(*playedPair) bool) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	seating, err := m.seating()
	if err != nil {
		return err
	}
	if m.Farm != nil {
		return m.farmPairs(ctx, first, end, replays, take)
	}
	var saveErr error
	newWorker := func() func(int) playedPair {
		t := newTable(ctx, &m, seating)
		return func(job int) playedPair { return t.playPair(first+job, replays != nil) }
	}
	err = parallel.Ordered(ctx, parallel.Workers(m.Workers), end-first, newWorker, func(pair playedPair) bool {
		saveErr = replays.offer(&m, &pair.records)
		return take(&pair) && saveErr == nil
	})
	return cmp.Or(saveErr, err)
}

// count adds the results of a pair.
func (r *Result) count(records *[2]Record) {
	r.Pairs[quartersOf(records)]++
	for seat := range records {
		record, tally := &records[seat], &r.BySeat[seat]
		*[3]*int{&tally.Losses, &tally.Draws, &tally.Wins}[record.Result+1]++
		if record.Fault != nil {
			loser := record.loser()
			if r.Forfeits[loser]++; r.Faults[loser] == "" {
				r.Faults[loser] = record.reason()
			}
		}
	}
}

// reversed returns the counts from B's side.
func (r *Result) reversed() Result {
	return Result{
		Pairs: r.Pairs.Reversed(), BySeat: [2]Tally{r.BySeat[1].reversed(), r.BySeat[0].reversed()},
		Forfeits: [2]int{r.Forfeits[1], r.Forfeits[0]}, Faults: [2]string{r.Faults[1], r.Faults[0]},
	}
}
