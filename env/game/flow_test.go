package game_test

import (
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
)

func TestTired(t *testing.T) {
	const tired = "tired: [1, 5], hand: [Pump Fake]"
	run(t,
		scenario{name: "from a drive", at: guarded, play: "Drive @ stamina=2", want: "H1.is=Tired"},
		scenario{name: "or not", at: guarded, play: "Drive @ stamina=3", want: "H1.is="},
		scenario{name: "from a reach", top: defending, at: guarded, play: "Reach:1 @ stamina=2", want: "A1.is=Tired Beaten"},
		scenario{name: "from calling a break", top: "phase: break_call", play: "call:break @ stamina=6,7,7,7,8",
			want: "rolls=stamina:7 stamina:7 stamina:7 stamina:8 stamina:8; H1.is=Tired; H2.is=; H4.is=Tired; H5.is=; game_clock=48"},
		scenario{name: "a reset is free", top: "phase: break_call", play: "call:reset", want: "rolls="},
		scenario{name: "shot", home: tired, at: open, play: "Shoot", want: "rolls=shot:8"},
		scenario{name: "pass", home: tired, at: "H1=10,8 H2=12,6", play: "Pass:2", want: "rolls=pass:2"},
		scenario{name: "drive, but not stamina", home: tired, at: guarded, play: "Drive", want: "rolls=no_foul:3 drive:10 stamina:3"},
		scenario{name: "fake", home: tired, at: guarded, play: "Pump Fake", want: "rolls=fake:10"},
		scenario{name: "screen", home: tired, at: "H1=10,4 A1=11,5 H5=11,9", play: "Screen:5", want: "rolls=screen:14"},
		scenario{name: "Free Throw", home: tired, at: guarded, play: "Shoot @ no_foul=1", want: "need.free_throw=8"},
		scenario{name: "run", home: tired, at: "H1=9,3", play: "Drive", want: "H1=(11,5)"},
		scenario{name: "run on a break", top: "break_clock: 2", home: tired, at: "H1=6,0", play: "Drive", want: "H1=(10,4)"},
		scenario{name: "defense", away: tired, at: guarded, play: "Shoot", want: "need.shot=11"},
		scenario{name: "steal, counted once", top: defending + ", ball: 5", away: tired, at: "H5=12,6 A5=13,7", play: "Reach:5", want: "need.steal=19"},
		scenario{name: "outlasts a Dead Ball", top: "phase: dead_ball", home: tired, play: "upkeep:done; upkeep:done", want: "H1.is=Tired"},
		scenario{name: "ends on the bench", top: "phase: dead_ball", home: tired + ", hot: [1]",
			play: "substitute:1:6; upkeep:done; upkeep:done; Cut:2; Deny; call:timeout; substitute:1:1", want: "H1.name=Point Guard; H1.is="},
	)
}

func TestHotAndCold(t *testing.T) {
	const hot, cold = "hot: [1]", "cold: [1]"
	run(t,
		scenario{name: "a 19 is Hot", at: open, play: "Shoot @ shot=19", want: "H1.is=Hot"},
		scenario{name: "an 18 is not", at: open, play: "Shoot @ shot=18", want: "H1.is="},
		scenario{name: "nor a 19 that misses", at: "H1=8,2", play: "Shoot @ shot=19", want: "H1.is="},
		scenario{name: "a 2 is Cold", at: open, play: "Shoot @ shot=2", want: "H1.is=Cold"},
		scenario{name: "a miss ends Hot", home: hot, at: open, play: "Shoot @ shot=3", want: "need.shot=4; H1.is="},
		scenario{name: "a make ends Cold", home: cold, at: open, play: "Shoot @ shot=8", want: "need.shot=8; H1.is="},
		scenario{name: "Free Throws keep Cold", home: cold, at: guarded, play: "Shoot @ no_foul=1", want: "need.free_throw=8; H1.is=Cold"},
		scenario{name: "and Hot", home: hot, at: guarded, play: "Shoot @ no_foul=1 free_throw=1,1", want: "need.free_throw=4; H1.is=Hot"},
	)
}

func TestOneActionStatuses(t *testing.T) {
	const fake, rhythm, set = "hand: [Pump Fake]", "rhythm: true", "set: true"
	run(t,
		scenario{name: "Beaten: no Reach, Foul or Help", home: fake, at: guarded, play: "Pump Fake", want: "cannot=Reach:1; cannot=Foul; cannot=Help:1"},
		scenario{name: "Beaten: the next shot is Open", home: fake, at: guarded, play: "Pump Fake; Deny; Shoot", want: "rolls=shot:6"},
		scenario{name: "Beaten: ends after that Action", home: fake, at: guarded, play: "Pump Fake; Deny; Cut:2", want: "A1.is=; can=Reach:1"},
		scenario{name: "Beaten: so too after a reach", top: defending, at: guarded, play: "Reach:1; Cut:2", want: "A1.is="},
		scenario{name: "Rhythm: from a pass", at: "H1=10,8 H2=12,6", play: "Pass:2; Deny; Shoot", want: "rolls=shot:3"},
		scenario{name: "Rhythm: drives", top: rhythm, at: guarded, play: "Drive", want: "need.drive=6; rhythm=false"},
		scenario{name: "Rhythm: not fakes", top: rhythm, home: fake, at: guarded, play: "Pump Fake", want: "rolls=fake:8"},
		scenario{name: "Rhythm: not Free Throws", top: rhythm, at: guarded, play: "Shoot @ no_foul=1", want: "need.free_throw=6"},
		scenario{name: "Rhythm: ends on arranging", top: rhythm + ", phase: dead_ball", play: "upkeep:done; upkeep:done", want: "rhythm=false; set=true"},
		scenario{name: "Set: shots", top: set, at: guarded, play: "Shoot", want: "need.shot=15"},
		scenario{name: "Set: not a shot far from all defenders", top: set, at: open, play: "Shoot", want: "need.shot=6"},
		scenario{name: "Set: passes", top: set + ", ball: 5", at: "H5=10,8 H2=12,6", play: "Pass:2", want: "rolls=pass:5; set=false"},
		scenario{name: "Set: moves", top: set, at: guarded, play: "Drive", want: "need.drive=10"},
		scenario{name: "Set: adds to a Read", top: set + ", read: Cut Off", at: guarded, play: "Drive", want: "need.drive=15"},
		scenario{name: "Set: not dribbles", top: set, at: guarded, play: "Dribble:n", want: "H1=(12,4); set=false"},
	)
}

func TestUpkeepAndTimeouts(t *testing.T) {
	const dead = "phase: dead_ball"
	const smallDeck = "teams: {home: {deck: {Catch and Shoot: 0, Pick and Roll: 0, Crossover: 0, Outlet: 0, Step Back: 0, Alley-Oop: 0, Post Up: 0," +
		" Pump Fake: 0, Slash: 0, Second Wind: 0, Jump the Lane: 0, Take the Charge: 0, Box Out: 0, Double Team: 0, Chase Down: 0}}}"
	run(t,
		scenario{name: "the coach in Possession goes first", top: dead + ", possession: away", play: "upkeep:done", want: "phase=dead_ball; mover=home; possession=away"},
		scenario{name: "each item once", top: dead, play: "offense:Spread; defense:Press", want: "cannot=offense:Elbow; cannot=defense:Man; can=upkeep:done"},
		scenario{name: "nothing that changes nothing", top: dead, want: "cannot=offense:Post; cannot=defense:Man; cannot=upkeep:reshuffle; cannot=substitute:1:2"},
		scenario{name: "no draw to a full hand", top: dead, play: "upkeep:draw; upkeep:done; upkeep:done; Cut:2; Deny; call:timeout", want: "cannot=upkeep:draw"},
		scenario{name: "a short deck is not reshuffled unasked", rules: smallDeck, top: dead, home: "discard: [Block]", play: "upkeep:draw", want: "home.cards=hand 2, deck 0, discard 1"},
		scenario{name: "live: only the caller, and nobody moves", at: guarded, play: "call:timeout; offense:Spread; substitute:1:8; upkeep:done",
			want: "phase=offense; ball=H1; H1=(12,6); H1.name=Bench Big; H2=(0,2); A1=(13,7); set=false"},
		scenario{name: "one in a stoppage", play: "call:timeout; upkeep:done", want: "cannot=call:timeout"},
		scenario{name: "one at a Dead Ball", top: dead, play: "call:timeout", want: "phase=dead_ball; cannot=call:timeout"},
		scenario{name: "ends a break as F4 does", top: "break_clock: 3, ball: 2", at: guarded, play: "call:timeout; upkeep:done", want: "break=no; shot_clock=8; H1=(12,6); H2=(11,3); ball=H2; set=false"},
		scenario{name: "declines a break", top: "phase: break_call, ball: 4", at: guarded, play: "call:timeout; upkeep:done", want: "phase=offense; break=no; ball=H1; set=true; home=" + postHexes},
	)
}

func TestPeriodsAndOvertime(t *testing.T) {
	const last = "period: 4, game_clock: 1"
	run(t,
		scenario{name: "Possession alternates", top: "game_clock: 1", away: "fouls: 3", play: wait, want: "period=2; game_clock=48; phase=dead_ball; possession=away; fouls=0-3"},
		scenario{name: "whoever had the ball last", top: "game_clock: 2", at: open, play: "Shoot; " + wait, want: "period=2; possession=away"},
		scenario{name: "a buzzer beater", top: last, away: "score: 1", at: open, play: "Shoot", want: "phase=over; result=1; cannot=Shoot; cannot=upkeep:done"},
		scenario{name: "the last second is played out", top: last, away: "score: 1, fouls: 5", at: guarded, play: "Cut:2; Foul", want: "phase=over; score=2-1"},
		scenario{name: "a break not yet called is dropped", top: "game_clock: 1", at: boards, play: miss + " scramble=20,1", want: "period=2; phase=dead_ball"},
		scenario{name: "so is a running one", top: "game_clock: 1, break_clock: 4", at: open, play: wait, want: "period=2; break=no"},
		scenario{name: "a loss", top: last, away: "score: 1", play: wait, want: "phase=over; result=-1"},
		scenario{name: "overtime", top: last, play: wait, want: "period=5; game_clock=16; possession=away; timeouts=3-3"},
		scenario{name: "is not sudden death", top: "period: 5", at: open, play: "Shoot", want: "phase=offense; game_clock=15"},
		scenario{name: "a third", top: "period: 6, game_clock: 1", play: wait, want: "period=7"},
		scenario{name: "then a draw", top: "period: 7, game_clock: 1", play: wait, want: "phase=over; result=0"},
	)
}

func TestTheOpening(t *testing.T) {
	homeTips := 0
	for seed := range uint64(400) {
		g := game.New(pinned(t, ""), seed)
		facts := describe(g, nil)
		if facts["home.cards"] != "hand 8, deck 32, discard 0" || facts["away.cards"] != facts["home.cards"] ||
			facts["timeouts"] != "3-3" || g.Phase != game.PhaseDeadBall || g.GameClock != 48 || g.Mover != g.FirstPossession {
			t.Fatalf("seed %d opens with\n%s", seed, g.View(0))
		}
		homeTips += 1 - int(g.Possession)
	}
	if homeTips < 160 || homeTips > 240 {
		t.Errorf("home won %d of 400 tip-offs", homeTips)
	}
}

func TestSwitches(t *testing.T) {
	for _, row := range []struct {
		key string
		scenario
		off, on string
	}{
		{"basket_is_dead_ball", scenario{at: open, play: "Shoot"}, "phase=offense; mover=away", "phase=dead_ball; mover=away"},
		{"basket_is_dead_ball", scenario{at: guarded, play: "Shoot @ no_foul=1"}, "phase=offense; mover=away", "phase=dead_ball; mover=away"},
		{"violation_is_dead_ball", scenario{top: "shot_clock: 1", play: wait}, "phase=offense; mover=away", "phase=dead_ball; mover=away"},
		{"period_start_is_dead_ball", scenario{top: "game_clock: 1", play: wait}, "phase=offense; mover=away", "phase=dead_ball; mover=away"},
		{"offensive_foul_is_dead_ball", scenario{top: "read: Take the Charge", away: "hand: [Take the Charge]", at: guarded, play: "Drive @ drive=1"},
			"phase=offense; mover=away", "phase=dead_ball; mover=away"},
		{"common_foul_is_dead_ball", scenario{top: defending, at: guarded, play: "Foul"}, "phase=offense; mover=home", "phase=dead_ball; mover=home"},
		{"fouls_reset_each_period", scenario{top: "game_clock: 1", home: "fouls: 2", away: "fouls: 6", play: wait}, "fouls=2-6", "fouls=0-0"},
		{"timeout_rearranges", scenario{at: guarded, play: "call:timeout; upkeep:done"}, "H1=(12,6); A1=(13,7)", "home=" + postHexes + "; away=" + manOnPost},
	} {
		for value, want := range map[string]string{"false": row.off, "true": row.on} {
			s := row.scenario
			s.name, s.rules, s.want = row.key+" "+value, "switches: {"+row.key+": "+value+"}", want
			run(t, s)
		}
	}
}
