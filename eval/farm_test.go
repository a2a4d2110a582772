package eval

import (
	"context"
	"errors"
	"reflect"
	"sync/atomic"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// nearFarm plays its batches in this process, and counts their pairs.
func nearFarm(pairs *atomic.Int64) *Farm {
	return &Farm{Pairs: 7, Play: func(ctx context.Context, b Batch) ([]byte, error) {
		pairs.Add(int64(b.Pairs))
		return b.Play(ctx)
	}}
}

func TestAFarmChangesNoResultOfAMatch(t *testing.T) {
	flaky := botOf("flaky", func(turn *agents.Turn) (int, error) {
		if turn.Seed%40 == 0 {
			return 0, errors.New("tripped")
		}
		return turn.Legal[0], nil
	})
	for name, m := range map[string]Match{
		"forfeits": {B: flaky},
		"unpaired": {B: agents.Random(), Unpaired: true},
		"luck":     {B: agents.Random(), Luck: true, NewJudge: wrongJudge},
		"sprt":     {B: flaky, SPRT: &stats.SPRT{Elo1: 200, Alpha: 0.05, Beta: 0.05}},
	} {
		m.Rules, m.A, m.Games, m.Seed = short, agents.Scripted(), 101, 3
		want := play(t, m)
		if m.Farm = nearFarm(new(atomic.Int64)); play(t, m) != want {
			t.Errorf("%s: a farm gives %+v, want %+v", name, play(t, m), want)
		}
		if name == "forfeits" && want.Forfeits[1] == 0 || name == "sprt" && want.Games() > 100 {
			t.Errorf("%s did not come into play: %+v", name, want)
		}
	}
}

func TestAFarmPlaysOnlyTheMissingGamesOfATournament(t *testing.T) {
	tournament := Tournament{Rules: short, Bots: []agents.Bot{agents.Scripted(), agents.Random(), agents.Random()}, Games: 60, Seed: 2}
	want, err := tournament.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var pairs atomic.Int64
	tournament.Results, tournament.Games = t.TempDir(), 20
	if _, err := tournament.Play(t.Context()); err != nil {
		t.Fatal(err)
	}
	tournament.Games, tournament.Farm = 60, nearFarm(&pairs)
	got, err := tournament.Play(t.Context())
	if err != nil || !reflect.DeepEqual(got.Matches, want.Matches) || pairs.Load() != 3*20 {
		t.Errorf("got %+v, %v after %d pairs; want %+v after 60", got, err, pairs.Load(), want)
	}
}

func TestAFailingFarmEndsATournamentWithItsError(t *testing.T) {
	broken := errors.New("broken")
	for want, play := range map[error]func(context.Context, Batch) ([]byte, error){
		errOutcome: func(context.Context, Batch) ([]byte, error) { return []byte("noise"), nil },
		broken: func(ctx context.Context, b Batch) ([]byte, error) {
			if b.First == 0 && b.Match.B.ID == b.Match.A.ID {
				return nil, broken
			}
			<-ctx.Done()
			return nil, ctx.Err()
		},
	} {
		tournament := Tournament{Rules: short, Bots: []agents.Bot{agents.Scripted(), agents.Random(), agents.Random()}, Games: 60, Farm: &Farm{Pairs: 7, Play: play}}
		if _, err := tournament.Play(t.Context()); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
