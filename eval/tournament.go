package eval

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// MaxBots is the most bots in one tournament.
const MaxBots = 256

const saveEvery = time.Second

// Tournament is a match between every two bots of a field.
//
// Each match has deals of its own, which follow from the Seed and the two bots' IDs. So its result
// is the same in any field, in any order of the bots, at any number of workers, saved or played anew.
type Tournament struct {
	Rules *rules.Ruleset
	Bots  []agents.Bot
	// Gauntlet plays only the matches of the first bot.
	Gauntlet bool
	// Games is the length of each match, rounded up to whole pairs.
	Games int
	Seed  uint64
	// Unpaired is as in a Match.
	Unpaired bool
	// Workers is the number of goroutines; 0 is one a core.
	Workers int
	// Results, if set, is a folder where results are saved as they come. Games found there are not
	// played again. Processes may share it. The games of a bot without an ID are never saved.
	Results string
	// Replays, if set, saves the first games of each match, which are played even if their results are saved.
	Replays *Replays
	// Farm is as in a Match. With one, Progress and Warn are called from several goroutines, one at a time.
	Farm *Farm
	// Progress, if set, is told how many games were played so far, and how many are to play in all.
	Progress func(played, total int)
	// Warn, if set, is told of results that could not be read or saved. Neither stops the tournament.
	Warn func(error)
}

// Play plays the tournament. If the context ends first, it saves what it has and returns the context's error.
func (t Tournament) Play(ctx context.Context) (Standings, error) {
	if len(t.Bots) < 2 || len(t.Bots) > MaxBots {
		return Standings{}, badinput.Errorf("a tournament has from 2 to %d bots, not %d", MaxBots, len(t.Bots))
	}
	if err := checkGames(t.Games); err != nil {
		return Standings{}, err
	}
	for _, bot := range t.Bots {
		if _, err := t.Rules.Matchup(bot.Team, ""); err != nil {
			return Standings{}, fmt.Errorf("bot %s: %w", bot.Name, err)
		}
	}
	d := director{Tournament: t, ids: distinctIDs(t.Bots), standings: Standings{Bots: len(t.Bots)}}
	for a := range t.Bots {
		if err := ctx.Err(); err != nil {
			return Standings{}, err
		}
		for b := a + 1; b < len(t.Bots) && (a == 0 || !t.Gauntlet); b++ {
			d.standings.Matches = append(d.standings.Matches, Meeting{A: a, B: b})
			d.toPlay += d.missingGames(a, b)
		}
	}
	if t.Farm != nil && t.Replays == nil {
		return d.meetAtOnce(ctx)
	}
	for i := range d.standings.Matches {
		if err := d.meet(ctx, &d.standings.Matches[i], t.Replays.share(len(d.standings.Matches)-i)); err != nil {
			return Standings{}, err
		}
	}
	return d.standings, nil
}

// meetAtOnce plays many matches side by side, since one is too little to keep a Farm busy.
func (d *director) meetAtOnce(outer context.Context) (Standings, error) {
	ctx, stop := context.WithCancelCause(outer)
	defer stop(nil)
	err := parallel.Each(farmedMatches, len(d.standings.Matches), func(_, i int) error {
		err := d.meet(ctx, &d.standings.Matches[i], nil)
		if err != nil {
			stop(err)
		}
		return err
	})
	if err != nil {
		return Standings{}, cmp.Or(outer.Err(), context.Cause(ctx))
	}
	return d.standings, nil
}

// distinctIDs tells copies of a bot apart, so that they do not count the same games twice.
func distinctIDs(bots []agents.Bot) []string {
	ids, copies := make([]string, len(bots)), map[string]int{}
	for i, bot := range bots {
		if bot.Team != "" { // It may have been set without a new ID.
			bot.ID += fmt.Sprintf(" of %q", bot.Team)
		}
		copies[bot.ID]++
		ids[i] = fmt.Sprintf("%s #%d", bot.ID, copies[bot.ID])
	}
	return ids
}

// director runs one tournament.
type director struct {
	Tournament
	ids []string
	// mutex guards the rest, and the calls of Progress and Warn.
	mutex     sync.Mutex
	standings Standings
	toPlay    int
	// cannotSave is set by the first save that fails.
	cannotSave bool
}

// fixture is a match of a tournament, with its bots in the order of their IDs.
type fixture struct {
	Match
	swapped bool
	// dir is empty if the match is not saved.
	dir string
	key sheetKey
}

func (d *director) fixture(a, b int) fixture {
	f := fixture{swapped: d.ids[a] > d.ids[b]}
	if f.swapped {
		a, b = b, a
	}
	f.key = sheetKey{Halfcourt: sameGamesSince, Engine: game.EngineVersion, Ruleset: d.Rules.Fingerprint(), Seed: d.Seed, Bots: [2]string{d.ids[a], d.ids[b]}, Unpaired: d.Unpaired}
	f.Match = Match{Rules: d.Rules, A: d.Bots[a], B: d.Bots[b], Unpaired: d.Unpaired, Workers: d.Workers, Farm: d.Farm, boxless: true,
		Seed: rng.Derive(d.Seed, fmt.Sprintf("match %q", f.key.Bots))}
	if f.A.ID != "" && f.B.ID != "" {
		f.dir = d.Results
	}
	return f
}

func (f *fixture) sheet(firstPair int) (sheet, error) {
	key := f.key
	key.FirstPair = firstPair
	if f.dir == "" {
		return sheet{Key: key}, nil
	}
	return loadSheet(f.dir, key)
}

func (d *director) missingGames(a, b int) (games int) {
	f, pairs := d.fixture(a, b), pairsOf(d.Games)
	for first := 0; first < pairs; first += sheetPairs {
		s, _ := f.sheet(first) // meet warns of it.
		if s.pairs() == 0 {
			return games + 2*(pairs-first) // Later sheets are rare, and this is only for Progress.
		}
		games += 2 * max(0, min(sheetPairs, pairs-first)-s.pairs())
	}
	return games
}

func (d *director) meet(ctx context.Context, meeting *Meeting, replays *replayShare) error {
	f, pairs := d.fixture(meeting.A, meeting.B), pairsOf(d.Games)
	var result Result
	for first := 0; first < pairs; first += sheetPairs {
		if err := ctx.Err(); err != nil {
			return err
		}
		s, err := f.sheet(first)
		if err != nil {
			d.mutex.Lock()
			d.warn(fmt.Errorf("%w; its games are played again", err))
			d.mutex.Unlock()
		}
		wanted := min(sheetPairs, pairs-first)
		if again := min(replays.pairs()-first, s.pairs(), wanted); again > 0 {
			if err := f.playPairs(ctx, first, first+again, replays, func(*playedPair) bool { return true }); err != nil {
				return err
			}
		}
		if s.pairs() < wanted {
			if err := d.fill(ctx, &f, &s, wanted, replays); err != nil {
				return err
			}
		}
		for n := range wanted {
			records := s.records(n)
			result.count(&records)
		}
	}
	if meeting.Result = result; f.swapped {
		meeting.Result = result.reversed()
	}
	return nil
}

// fill plays until a sheet holds the wanted number of pairs, and saves it now and then.
func (d *director) fill(ctx context.Context, f *fixture, s *sheet, wanted int, replays *replayShare) error {
	defer d.save(ctx, f, s)
	saved := time.Now()
	return f.playPairs(ctx, s.Key.FirstPair+s.pairs(), s.Key.FirstPair+wanted, replays, func(pair *playedPair) bool {
		s.add(&pair.records)
		if time.Since(saved) >= saveEvery {
			d.save(ctx, f, s)
			saved = time.Now()
		}
		d.mutex.Lock()
		defer d.mutex.Unlock()
		d.standings.Played += len(pair.records)
		if d.Progress != nil {
			d.Progress(d.standings.Played, max(d.toPlay, d.standings.Played))
		}
		return true
	})
}

func (d *director) save(ctx context.Context, f *fixture, s *sheet) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if f.dir == "" || d.cannotSave {
		return
	}
	if err := s.save(ctx, f.dir); err != nil {
		d.cannotSave = true
		d.warn(fmt.Errorf("results are no longer saved: %w", err))
	}
}

func (d *director) warn(err error) {
	if d.Warn != nil {
		d.Warn(err)
	}
}
