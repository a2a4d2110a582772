package eval

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

func smallTournament(t *testing.T) Tournament {
	return Tournament{Rules: short, Bots: []agents.Bot{randomAs("z"), flaky, randomAs("a")}, Games: 40, Seed: 9, Workers: 2,
		Results: t.TempDir(), Warn: func(err error) { t.Error(err) }}
}

// hold plays a tournament, compares it with one that is not saved, and returns the number of games played.
func hold(t *testing.T, tournament Tournament) int {
	t.Helper()
	got, err := tournament.Play(t.Context())
	tournament.Results, tournament.Workers, tournament.Replays = "", 1, nil
	want, freshErr := tournament.Play(t.Context())
	if err != nil || freshErr != nil || !reflect.DeepEqual(got.Matches, want.Matches) {
		t.Errorf("got %+v (%v), want %+v (%v)", got, err, want, freshErr)
	}
	return got.Played
}

func TestOnlyMissingGamesArePlayed(t *testing.T) {
	mini, _ := rules.Load("mini")
	for name, c := range map[string]struct {
		change func(*Tournament)
		played int
	}{
		"the same":      {func(*Tournament) {}, 0},
		"more games":    {func(t *Tournament) { t.Games = 50 }, 3 * 10},
		"fewer games":   {func(t *Tournament) { t.Games = 2 }, 0},
		"another order": {func(t *Tournament) { slices.Reverse(t.Bots) }, 0},
		"a gauntlet":    {func(t *Tournament) { t.Gauntlet = true }, 0},
		"a new name":    {func(t *Tournament) { t.Bots[0].Name = "y" }, 0},
		"a new bot":     {func(t *Tournament) { t.Bots = append(t.Bots, randomAs("m")) }, 3 * 40},
		"a bot twice":   {func(t *Tournament) { t.Bots = append(t.Bots, flaky) }, 3 * 40},
		"retrained":     {func(t *Tournament) { t.Bots[0].ID = "zz" }, 2 * 40},
		"another seed":  {func(t *Tournament) { t.Seed++ }, 3 * 40},
		"unpaired":      {func(t *Tournament) { t.Unpaired = true }, 3 * 40},
		"other rules":   {func(t *Tournament) { t.Rules = mini }, 3 * 40},
	} {
		t.Run(name, func(t *testing.T) {
			tournament := smallTournament(t)
			hold(t, tournament)
			c.change(&tournament)
			if played := hold(t, tournament); played != c.played {
				t.Errorf("played %d games, want %d", played, c.played)
			}
		})
	}
}

func TestTotalsDoNotDependOnTheOrderOfTheBots(t *testing.T) {
	tournament := smallTournament(t)
	forward, _ := tournament.Play(t.Context())
	slices.Reverse(tournament.Bots)
	backward, _ := tournament.Play(t.Context())
	got, want := backward.Totals(), forward.Totals()
	if slices.Reverse(got); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if want[0].Forfeits+want[2].Forfeits != 0 || want[1].Forfeits == 0 || !strings.Contains(want[1].Fault, "illegal") || want[1].Pairs.Count() != 40 {
		t.Errorf("the forfeits are not those of the flaky bot: %+v", want)
	}
}

func TestAnInterruptedTournamentGoesOn(t *testing.T) {
	tournament := smallTournament(t)
	tournament.Bots, tournament.Games = tournament.Bots[:2], 2*sheetPairs+200
	ctx, cancel := context.WithCancel(t.Context())
	interrupted, before := tournament, 0
	interrupted.Progress = func(played, _ int) {
		if before = played; played == 30 {
			cancel()
		}
	}
	if _, err := interrupted.Play(ctx); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	if after := hold(t, tournament); before+after != tournament.Games {
		t.Errorf("played %d and %d of %d games", before, after, tournament.Games)
	}
}

func TestADamagedFileCostsOnlyItsOwnGames(t *testing.T) {
	tournament := smallTournament(t)
	hold(t, tournament)
	paths, _ := filepath.Glob(filepath.Join(tournament.Results, "*.results0"))
	data, _ := os.ReadFile(paths[0])
	for _, damaged := range []string{"", string(data[:len(data)/2]), strings.Replace(string(data), "d", "w", 3)} {
		var warnings []error
		tournament.Warn = func(err error) { warnings = append(warnings, err) }
		if err := os.WriteFile(paths[0], []byte(damaged), 0o644); err != nil {
			t.Fatal(err)
		}
		if played := hold(t, tournament); played != 40 || len(warnings) != 1 || hold(t, tournament) != 0 {
			t.Errorf("played %d games, with warnings %v", played, warnings)
		}
	}
}

func TestTournamentsShareAFolder(t *testing.T) {
	tournament := smallTournament(t)
	var group sync.WaitGroup
	for _, games := range []int{40, 10, 30} {
		rival := tournament
		rival.Games = games
		group.Go(func() { hold(t, rival) })
	}
	group.Wait()
	if played := hold(t, tournament); played != 0 {
		t.Errorf("%d games were lost", played)
	}
}

func TestAShorterSheetNeverReplacesALonger(t *testing.T) {
	dir := t.TempDir()
	for _, s := range []sheet{{Games: "wwll"}, {Games: "ww"}} {
		if err := s.save(t.Context(), dir); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := loadSheet(dir, sheetKey{}); got.Games != "wwll" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestABotWithoutAnIDIsNotSaved(t *testing.T) {
	tournament := smallTournament(t)
	tournament.Bots[0].ID = ""
	if first, second := hold(t, tournament), hold(t, tournament); first != 120 || second != 80 {
		t.Errorf("played %d games and then %d", first, second)
	}
}

func TestSavedMatchesStillGiveReplays(t *testing.T) {
	tournament := smallTournament(t)
	tournament.Bots[1] = randomAs("m")
	hold(t, tournament)
	tournament.Replays = &Replays{Dir: t.TempDir(), Limit: 6}
	hold(t, tournament)
	seatings := map[[2]string]bool{}
	for _, replay := range replaysIn(t, tournament.Replays.Dir) {
		seatings[replay.Bots] = true
	}
	if len(seatings) != 6 || tournament.Replays.Saved != 6 {
		t.Errorf("%d replays show %v", tournament.Replays.Saved, seatings)
	}
}

func TestStoredResultsOpen(t *testing.T) {
	key := sheetKey{Halfcourt: "0.1.0", Ruleset: "034f565a8417", Seed: 1<<64 - 1, Bots: [2]string{"a #1", "b #1"}}
	s, err := loadSheet("testdata", key)
	var got Result
	for n := range s.pairs() {
		records := s.records(n)
		got.count(&records)
	}
	want := Result{Pairs: stats.Pairs{1, 0, 0, 1, 1}, BySeat: [2]Tally{{Wins: 2, Losses: 1}, {Wins: 1, Draws: 1, Losses: 1}},
		Forfeits: [2]int{1, 1}, Faults: [2]string{"late", "illegal"}}
	if err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}
