package game_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
)

func TestHiddenCardsLeaveNoTrace(t *testing.T) {
	lay := func(hand, read string) *game.Game {
		g, _ := scenario{top: "phase: dead_ball", away: "hand: [" + hand + "]",
			play: "upkeep:done; upkeep:draw; upkeep:done; Cut:2; " + read}.playOut(t)
		return g
	}
	one, other := lay("Block, Block, Block", "Block"), lay("Outlet", "Deny")
	if one.View(0) != other.View(0) {
		t.Errorf("home can tell\n%s\nfrom\n%s", one.View(0), other.View(0))
	}
	one, other = lay("Block, Block, Block", "Block"), lay("Outlet, Slash, Slash", "Deny")
	if !slices.Equal(one.History(0), other.History(0)) {
		t.Errorf("home's history gives cards away:\n%s", game.PlayByPlay(one.Rules, one.History(0)))
	}
	if !slices.Equal(one.History(1), one.Events()) || one.View(1).Read != one.Read {
		t.Error("away does not see its own cards")
	}
}

func TestDealVariesWhatIsHidden(t *testing.T) {
	g, _ := scenario{top: "read: Deny", away: "hand: [Outlet], discard: [Box Out, Box Out]"}.playOut(t)
	view, reads := g.View(0), map[string]bool{}
	for seed := range uint64(100) {
		reads[g.Rules.Cards[view.Deal(seed).Read].Name] = true
	}
	if len(reads) != 6 || reads["Box Out"] {
		t.Errorf("the dealt Reads are %v, want all but the used-up Box Out", reads)
	}
}

func TestPreview(t *testing.T) {
	g, _ := scenario{top: "read: Contest", home: "hand: [Slash]", at: "H1=10,4 A1=11,5"}.playOut(t)
	view, rival, slash := g.View(0), g.View(1), action(t, g.Rules, "Slash")
	var preview game.Preview
	must(t, view.Preview(slash, &preview))
	if got := describe(g, preview.Rolls)["rolls"]; got != "no_foul:3 drive:8 stamina:3 shot:4" || preview.Shot.Chance() != 0.85 {
		t.Errorf("the rolls are %s, and the shot %+v", got, preview.Shot)
	}
	if !errors.Is(rival.Preview(slash, &preview), game.ErrIllegal) || !errors.Is(view.Preview(-1, &preview), game.ErrIllegal) {
		t.Error("an illegal action has a Preview")
	}
	if allocations := testing.AllocsPerRun(10, func() { _ = view.Preview(slash, &preview) }); allocations > 0 {
		t.Errorf("a reused Preview allocates %v times", allocations)
	}
}

func TestDiceCanLeaveARollToTheGame(t *testing.T) {
	g, _ := scenario{at: open}.playOut(t)
	alone := g.Clone()
	g.Dice = passiveDice{}
	for range 50 {
		first := g.Legal(nil)[0]
		must(t, errors.Join(g.Step(first), alone.Step(first)))
	}
	if g.State != alone.State {
		t.Error("dice that show no face changed the game")
	}
}

type passiveDice struct{}

func (passiveDice) Roll(game.Roll) int { return 0 }

func TestBoxScore(t *testing.T) {
	g, _ := scenario{play: "Shoot @ shot=3 bounce=1,1 scramble=1,20; Deny; Shoot @ no_foul=1 free_throw=1,20;" +
		"call:timeout; upkeep:done; Drive @ drive=3; Cut Off; Drive @ drive=1; call:break; Shoot", top: "game_clock: 40"}.playOut(t)
	var home, away game.Box
	home.AddGame(g.Events(), 0)
	away.AddGame(g.Events(), 1)
	wantHome := game.Box{Games: 1, Points: 4, Possessions: 2, Shots: 2, ShotsMade: 1, Threes: 2, ThreesMade: 1, FreeThrowTrips: 1,
		FreeThrows: 2, FreeThrowsMade: 1, OffensiveRebounds: 1, ReboundChances: 1, Steals: 1, FastBreaks: 1}
	wantAway := game.Box{Games: 1, Possessions: 1, Turnovers: 1, Fouls: 1, Timeouts: 1}
	if home != wantHome || away != wantAway {
		t.Fatalf("got %+v and %+v from\n%s", home, away, game.PlayByPlay(g.Rules, g.Events()))
	}
	home.Add(away)
	want := game.Rates{PointsPerGame: 2, PointsPerPossession: 4.0 / 3, FieldGoalPct: 0.5, ThreeShare: 1, ThreePct: 0.5, FreeThrowPct: 0.5,
		TurnoverRate: 0.25, OffensiveReboundRate: 1, FastBreakCallRate: 1, TimeoutsPerGame: 0.5, FoulsPerGame: 0.5}
	if got := home.Rates(); got != want {
		t.Errorf("the rates of both are %+v", got)
	}
}
