package env_test

import (
	"testing"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func threeTeams() *rules.Ruleset { return ok(rules.Load("../eval/testdata/teams.yaml")) }

func seated(e *env.Env) [2]string { return e.View(0).Rules.SeatedTeams() }

func TestEachResetDrawsTheOpenSeats(t *testing.T) {
	r := threeTeams()
	for matchups, r := range map[int]*rules.Ruleset{6: r, 2: ok(r.Matchup("", "hawks")), 1: ok(r.Matchup("hawks", "hawks"))} {
		e, seen := ok(env.New(r, env.Options{})), map[[2]string]bool{}
		for seed := range uint64(60) {
			ok(e.Reset(seed))
			if seen[seated(e)] = true; seated(e) != r.DrawTeams(seed).SeatedTeams() {
				t.Fatalf("seed %d seats %q", seed, seated(e))
			}
		}
		if len(seen) != matchups {
			t.Errorf("%v were played; want %d matchups", seen, matchups)
		}
	}
}

func TestCopiesKeepTheMatchupAndStillDraw(t *testing.T) {
	r := threeTeams()
	for seed := range uint64(6) {
		e, restored := ok(env.New(r, env.Options{})), ok(env.New(r, env.Options{}))
		ok(e.Reset(seed))
		ok(restored.Restore(e.Save()))
		if _, err := e.ResetTo([]byte("ball: 9"), seed+1); err == nil {
			t.Fatal("a bad position was taken")
		}
		for _, other := range []*env.Env{e.Clone(), restored} {
			if seated(other) != r.DrawTeams(seed).SeatedTeams() || !sameTurn(other.Last(), e.Last()) {
				t.Errorf("a copy of %q has %q, or another observation", seated(e), seated(other))
			}
			if ok(other.Reset(seed + 1)); seated(other) != r.DrawTeams(seed+1).SeatedTeams() {
				t.Errorf("a copy's next game has %q", seated(other))
			}
		}
	}
}

func TestTheOpponentKeepsItsTeamInEitherSeat(t *testing.T) {
	first := opponent(func(turn *env.Turn) (int, error) { return turn.Legal[0], nil })
	for team, r := range map[string]*rules.Ruleset{"Hawks": threeTeams(), "home": mini()} {
		e := ok(env.New(r, env.Options{Opponent: first, OpponentTeam: team, Seat: env.EitherSeat}))
		for seed := range uint64(12) {
			if seat := ok(e.Reset(seed)).Seat; seated(e)[1-seat] != team || seated(e)[seat] == team {
				t.Errorf("the caller has seat %d of %q", seat, seated(e))
			}
		}
	}
	if _, err := env.New(mini(), env.Options{Opponent: first, OpponentTeam: "Hawks"}); err == nil {
		t.Error("an unknown team was taken")
	}
}
