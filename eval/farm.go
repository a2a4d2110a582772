package eval

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"errors"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
)

// farmedMatches is the number of a tournament's matches that wait for a Farm at one time.
const farmedMatches = 256

// Farm has the games of a Match or a Tournament played elsewhere. It changes no result.
type Farm struct {
	// Pairs is the most pairs in one Batch.
	Pairs int
	// Play returns what Batch.Play gives for a batch, under the same version of Halfcourt.
	// Many goroutines call it at once.
	Play func(context.Context, Batch) ([]byte, error)
}

// Batch is a run of consecutive pairs of a match.
type Batch struct {
	// Match gives Rules, A, B, Seed, Unpaired, Luck, NewJudge and Workers. Its other fields are not read.
	Match        Match
	First, Pairs int
	// Box asks for box scores too.
	Box bool
}

// farmedPair is what a Result needs of a playedPair. Gob leaves out what is zero.
type farmedPair struct {
	Results [2]int
	Faults  [2]string
	Box     *[2]game.Box
	Luck    *luckTerms
}

// Play plays the batch here, and returns its outcome for a Farm to hand back. The bytes are not for keeping.
func (b Batch) Play(ctx context.Context) ([]byte, error) {
	m, pairs := b.Match, []farmedPair{}
	m.Farm, m.NewWatcher = nil, nil
	err := m.playPairs(ctx, b.First, b.First+b.Pairs, nil, func(played *playedPair) bool {
		var pair farmedPair
		for i := range played.records {
			if pair.Results[i] = played.records[i].Result; played.records[i].Fault != nil {
				pair.Faults[i] = played.records[i].reason()
			}
		}
		if b.Box {
			pair.Box = &played.box
		}
		if m.Luck {
			pair.Luck = &played.luck
		}
		pairs = append(pairs, pair)
		return true
	})
	if err != nil {
		return nil, err
	}
	var outcome bytes.Buffer
	err = gob.NewEncoder(&outcome).Encode(pairs)
	return outcome.Bytes(), err
}

var errOutcome = errors.New("the farm returned something other than the games that it was asked for")

func (f *Farm) fetch(ctx context.Context, b Batch) ([]playedPair, error) {
	outcome, err := f.Play(ctx, b)
	if err != nil {
		return nil, err
	}
	var pairs []farmedPair
	if gob.NewDecoder(bytes.NewReader(outcome)).Decode(&pairs) != nil || len(pairs) != b.Pairs {
		return nil, errOutcome
	}
	played := make([]playedPair, len(pairs))
	for n, pair := range pairs {
		for i, result := range pair.Results {
			if result < -1 || result > 1 {
				return nil, errOutcome
			}
			if played[n].records[i].Result = result; pair.Faults[i] != "" {
				played[n].records[i].Fault = errors.New(pair.Faults[i])
			}
		}
		played[n].box, played[n].luck = *cmp.Or(pair.Box, &played[n].box), *cmp.Or(pair.Luck, &played[n].luck)
	}
	return played, nil
}

// farmPairs is playPairs on the Farm. Batches start at multiples of their size, so that a match that
// goes on after a break asks for the same ones.
func (m Match) farmPairs(ctx context.Context, first, end int, replays *replayShare, take func(*playedPair) bool) error {
	if replays != nil || m.NewWatcher != nil {
		return badinput.Errorf("games on a farm can be neither watched nor saved as replays")
	}
	type fetched struct {
		pairs []playedPair
		err   error
	}
	wanted, stop := context.WithCancel(ctx)
	defer stop()
	size := max(1, m.Farm.Pairs)
	fetch := func(n int) fetched {
		start := (first/size + n) * size
		from, to := max(first, start), min(end, start+size)
		pairs, err := m.Farm.fetch(wanted, Batch{Match: m, First: from, Pairs: to - from, Box: !m.boxless})
		return fetched{pairs, err}
	}
	var failure error
	batches := (end+size-1)/size - first/size
	err := parallel.Ordered(ctx, min(batches, parallel.MaxWorkers), batches, func() func(int) fetched { return fetch }, func(batch fetched) bool {
		failure = batch.err
		more := failure == nil
		for n := 0; more && n < len(batch.pairs); n++ {
			more = take(&batch.pairs[n])
		}
		if !more {
			stop()
		}
		return more
	})
	return cmp.Or(failure, err)
}
