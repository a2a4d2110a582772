package eval

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// short is a ruleset whose games take a few possessions, and may be drawn.
var short = func() *rules.Ruleset {
	r, err := rules.Parse("short", []byte("extends: standard\nperiods: {count: 1, seconds: 12, max_overtimes: 0}"))
	if err != nil {
		panic(err)
	}
	return r
}()

type agentFunc func(*agents.Turn) (int, error)

func (f agentFunc) Act(turn *agents.Turn) (int, error) { return f(turn) }

func botOf(name string, act agentFunc) agents.Bot {
	return agents.Bot{Name: name, ID: name, New: func() agents.Agent { return act }}
}

// randomAs plays at random under an ID of its own.
func randomAs(name string) agents.Bot { return botOf(name, agents.Random().New().Act) }

// flaky plays an illegal action in about one game of four.
var flaky = botOf("flaky", func(turn *agents.Turn) (int, error) {
	if turn.GameSeed%4 == 0 && turn.View.GameClock < 9 {
		return -1, nil
	}
	return turn.Legal[0], nil
})

func play(t *testing.T, m Match) Result {
	t.Helper()
	result, err := m.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestAMatchIsTheSameAtAnyNumberOfWorkers(t *testing.T) {
	m := Match{Rules: short, A: agents.Scripted(), B: flaky, Games: 101, Seed: 5, Workers: 1, Luck: true}
	want := play(t, m)
	if m.Workers = 5; play(t, m) != want || want.Games() != 102 {
		t.Errorf("five workers do not give %+v", want)
	}
	if m.Seed++; play(t, m) == want {
		t.Error("the seed changes nothing")
	}
}

func TestAMirrorMatchIsEvenWhenOneSeatIsBetter(t *testing.T) {
	awayGivesUp := botOf("homebody", func(turn *agents.Turn) (int, error) {
		if turn.View.Seat == 1 {
			return 0, errors.New("homesick")
		}
		return turn.Legal[0], nil
	})
	got := play(t, Match{Rules: short, A: awayGivesUp, B: awayGivesUp, Games: 20})
	if got.Pairs != (stats.Pairs{2: 10}) || got.BySeat != [2]Tally{{Wins: 10}, {Losses: 10}} || got.Forfeits != [2]int{10, 10} {
		t.Errorf("got %+v", got)
	}
}

func TestFaultsForfeitAndTheMatchGoesOn(t *testing.T) {
	for fault, act := range map[string]agentFunc{
		"no answer":      func(*agents.Turn) (int, error) { return 0, errors.New("no answer") },
		"illegal action": func(*agents.Turn) (int, error) { return 1 << 20, nil },
		"panic: boom":    func(*agents.Turn) (int, error) { panic("boom") },
	} {
		got := play(t, Match{Rules: short, A: agents.Random(), B: botOf("bad", act), Games: 10})
		if got.Pairs != (stats.Pairs{4: 5}) || got.Forfeits != [2]int{0, 10} || !strings.Contains(got.Faults[1], fault) || got.Box[0].Games != 0 {
			t.Errorf("%s: got %+v", fault, got)
		}
	}
}

func TestSPRTStopsAtItsFirstVerdict(t *testing.T) {
	test := stats.SPRT{Elo1: 30, Alpha: 0.05, Beta: 0.05}
	for want, bots := range map[stats.Verdict][2]agents.Bot{stats.AcceptH1: {agents.Scripted(), agents.Random()}, stats.AcceptH0: {agents.Random(), agents.Scripted()}} {
		m := Match{Rules: short, A: bots[0], B: bots[1], Games: 10_000, Workers: 3, SPRT: &test}
		got := play(t, m)
		m.Games = got.Games() - 2
		if test.Verdict(got.Pairs) != want || test.Verdict(play(t, m).Pairs) != stats.Undecided {
			t.Errorf("stopped at %v, which is not the first %s", got.Pairs, want)
		}
	}
	if _, err := (Match{Games: 2, SPRT: &stats.SPRT{}}).Play(t.Context()); !badinput.Is(err) {
		t.Errorf("a test without settings: got %v", err)
	}
}

func TestACancelledMatchReturnsWhatItHas(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	got, err := Match{Rules: short, A: agents.Random(), B: agents.Random(), Games: MaxGames, Progress: func(*Result) { cancel() }}.Play(ctx)
	if !errors.Is(err, context.Canceled) || got.Games() == 0 {
		t.Errorf("got %d games and %v", got.Games(), err)
	}
}

func TestMemoryDoesNotGrowWithGames(t *testing.T) {
	var heaps []int64
	play(t, Match{Rules: short, A: agents.Random(), B: agents.Random(), Games: 8000, Workers: 2, Progress: func(r *Result) {
		if r.Games() == 500 || r.Games() == 7900 {
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			heaps = append(heaps, int64(memory.HeapAlloc))
		}
	}})
	if grown := heaps[1] - heaps[0]; grown > 100<<10 {
		t.Errorf("the heap grew by %d bytes", grown)
	}
}

func replaysIn(t *testing.T, dir string) (replays []*game.Replay) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "*.json"))
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		replay, err := game.DecodeReplay(data)
		if err != nil {
			t.Fatal(err)
		}
		replays = append(replays, replay)
	}
	return replays
}

func TestReplaysAreTheGamesOfTheMatch(t *testing.T) {
	dir, b := t.TempDir(), randomAs("../b")
	m := Match{Rules: short, A: agents.Scripted(), B: b, Games: 6, Replays: &Replays{Dir: dir, Limit: 100}}
	result := play(t, m)
	var box game.Box
	for i, replay := range replaysIn(t, dir) {
		g, _ := replay.Play()
		if box.AddGame(g.Events(), i%2); replay.Bots[1-i%2] != b.Name {
			t.Errorf("game %d has bots %q", i, replay.Bots)
		}
	}
	if box != result.Box[0] {
		t.Errorf("the replays give %+v, the match %+v", box, result.Box[0])
	}
	for _, seed := range []uint64{0, 1} { // The same games add no file, and others replace none.
		m.Seed, m.Replays = seed, &Replays{Dir: dir, Limit: 3}
		if play(t, m); len(replaysIn(t, dir)) != 6+3*int(seed) {
			t.Errorf("seed %d leaves %d files", seed, len(replaysIn(t, dir)))
		}
	}
}

func TestTheFirstForfeitIsSavedBeyondTheLimit(t *testing.T) {
	dir := t.TempDir()
	play(t, Match{Rules: short, A: agents.Random(), B: flaky, Games: 60, Replays: &Replays{Dir: dir}})
	replays := replaysIn(t, dir)
	if len(replays) != 1 {
		t.Fatalf("got %d replays", len(replays))
	}
	if g, _ := replays[0].Play(); replays[0].Bots[g.Mover] != flaky.Name || !strings.Contains(replays[0].Forfeit, "illegal") {
		t.Errorf("got %+v", replays[0])
	}
}
