package game_test

import "testing"

const (
	postHexes   = "(10,8) (11,3) (13,15) (14,0) (12,10)"
	spreadHexes = "(9,7) (10,14) (11,1) (14,16) (11,9)"
	manOnPost   = "(11,7) (13,5) (13,11) (14,4) (13,9)"

	// open and guarded have the point guard 2 hexes from the basket.
	open    = "H1=12,6"
	guarded = "H1=12,6 A1=13,7"
	// boards has a rebounder of each team next to (13,7), where miss brings the ball down.
	boards = "H1=12,8 H5=13,9 A4=14,6"
	miss   = "Shoot @ shot=5 bounce=1,1"
	// wait is a second in which nothing happens to the ball.
	wait = "Cut:2; Deny; "
)

func TestH1_EnteringHalfCourtArrangesBothTeams(t *testing.T) {
	run(t,
		scenario{name: "after a basket", at: open, play: "Shoot",
			want: "ball=A1; away=" + postHexes + "; home=" + manOnPost},
		scenario{name: "by the active Schemes", at: open, home: "defense: 2-3 Zone", away: "offense: Spread", play: "Shoot",
			want: "away=" + spreadHexes + "; home=(10,8) (11,11) (13,5) (13,11) (13,7)"},
		scenario{name: "the Scheme names the Ball Handler", rules: "offenses: {Post: {ball_handler: 4}}", at: open, play: "Shoot",
			want: "ball=A4; H4=(14,2); H1=(12,8)"},
	)
}

func TestH2_HalfCourtRunsFromSecondEight(t *testing.T) {
	run(t,
		scenario{name: "begins with the offense", top: "shot_clock: 2", at: open, play: "Shoot", want: "phase=offense; mover=away; shot_clock=8"},
		scenario{name: "has an eighth Action", play: "Pass:2; Deny; Pass:1; Deny; Pass:2; Deny; Pass:1; Deny; Pass:2; Deny; Pass:1; Deny; Pass:2; Deny",
			want: "phase=offense; possession=home; shot_clock=1; game_clock=41"},
		scenario{name: "the last second can score", top: "shot_clock: 1", at: open, play: "Shoot", want: "score=2-0; possession=away"},
		scenario{name: "ends on the clock", top: "shot_clock: 1", play: wait, want: "phase=offense; possession=away; shot_clock=8; away=" + postHexes},
		scenario{name: "ends on a turnover", at: guarded, play: "Drive @ drive=1", top: "read: Cut Off", want: "phase=break_call; possession=away"},
		scenario{name: "ends on a dead ball", at: open, play: "Shoot @ shot=3 in_bounds=1", want: "phase=dead_ball"},
	)
}

func TestF1_TheNewOffenseChoosesBreakOrReset(t *testing.T) {
	const choice = "phase=break_call; mover=away; can=call:break; can=call:reset; cannot=Shoot; "
	run(t,
		scenario{name: "after a rebound", at: boards, play: miss + " scramble=20,1", want: choice + "ball=A4"},
		scenario{name: "after a steal", top: "phase: defense, ball: 5", at: "H5=12,6 A3=13,7", play: "Reach:3", want: choice + "ball=A3"},
		scenario{name: "after a loose ball", at: "H1=10,8 H2=12,8 A2=12,2", play: "Pass:2 @ pass=1 bounce=1 scramble=20,1", top: "read: Deny", want: choice + "ball=A2"},
		scenario{name: "reset", at: boards, play: miss + " scramble=20,1; call:reset",
			want: "phase=offense; break=no; ball=A1; shot_clock=8; away=" + postHexes + "; home=" + manOnPost},
		scenario{name: "not after a basket", at: open, play: "Shoot", want: "cannot=call:break"},
		scenario{name: "not after an offensive rebound", at: boards, play: miss + " scramble=1,20; Deny", want: "cannot=call:break"},
	)
}

func TestF2_NobodyMovesAndTheSecurerPlays(t *testing.T) {
	run(t, scenario{name: "the same hexes, seen from the other end", at: boards, away: "hand: [Outlet]", play: miss + " scramble=20,1; call:break",
		want: "phase=offense; ball=A4; home=(2,8) (14,14) (14,12) (14,10) (1,7); away=(12,16) (12,14) (12,12) (0,10) (12,8);" +
			"can=Outlet:1; can=Pass:1; can=Drive; can=Shoot; cannot=Crossover; set=false"})
}

func TestF3_TheBreakClockIsThePace(t *testing.T) {
	for scheme, pace := range map[string]string{"Post": "2", "Spread": "3", "Elbow": "4", "Five Out": "5"} {
		run(t, scenario{name: scheme, at: boards, home: "offense: Elbow", away: "offense: " + scheme,
			play: miss + " scramble=20,1; call:break", want: "break=" + pace})
	}
	run(t, scenario{name: "runs in place of the Shot Clock", top: "break_clock: 3", at: open, play: wait, want: "break=2; shot_clock=8; game_clock=47"})
}

func TestF4_OnlyPlayersOutsideTheHalfCourtArePlaced(t *testing.T) {
	run(t,
		scenario{name: "column 8 stays, column 7 does not", top: "break_clock: 1", at: "H1=8,8 H2=7,7 A1=8,0 A2=7,9", play: "Pass:2; Deny",
			want: "phase=offense; ball=H2; break=no; shot_clock=8; set=false; read=Deny;" +
				"home=(8,8) (11,3) (13,15) (14,0) (12,10); away=(8,0) (12,4) (13,11) (14,4) (13,9)"},
		scenario{name: "a player who stays keeps the hex", top: "break_clock: 1, phase: offense", at: "H1=9,9 A1=14,0", play: "Pass:2; Deny",
			want: "A1=(14,0); H4=(14,2)"},
	)
}

func TestT1_FreeThrowsFollowAShootingFoulOrTheBonus(t *testing.T) {
	run(t,
		scenario{name: "on a shot", at: guarded, play: "Shoot @ no_foul=1", want: "rolls=no_foul:2 free_throw:6 free_throw:6; score=2-0; fouls=0-1"},
		scenario{name: "not the fifth foul", top: "phase: defense", away: "fouls: 4", at: guarded, play: "Foul", want: "rolls=; fouls=0-5; possession=home"},
		scenario{name: "the sixth", top: "phase: defense", away: "fouls: 5", at: guarded, play: "Foul", want: "rolls=free_throw:6 free_throw:6; fouls=0-6"},
		scenario{name: "the sixth, on a drive", away: "fouls: 5", at: guarded, play: "Drive @ no_foul=2", want: "score=2-0"},
		scenario{name: "the sixth, on a reach", top: "phase: defense", away: "fouls: 5", at: guarded, play: "Reach:1 @ steal=4", want: "score=2-0"},
		scenario{name: "only the defense's fouls count", top: "phase: defense", home: "fouls: 9", at: guarded, play: "Foul", want: "rolls="},
	)
}

func TestT2_TheFouledPlayerShootsTheShotsWorth(t *testing.T) {
	run(t,
		scenario{name: "three for a three", top: "ball: 2", at: "H2=10,4 A1=11,5", play: "Shoot @ no_foul=1 free_throw=5,4,5",
			want: "rolls=no_foul:2 free_throw:5 free_throw:5 free_throw:5; score=2-0"},
		scenario{name: "the line-up", top: "ball: 4", at: "H4=10,4 A1=11,5", play: "Shoot @ no_foul=1 free_throw=7,7,6 scramble=1,20",
			want: "score=2-0; home=(10,10) (10,6) (13,11) (12,8) (13,5); away=(11,5) (11,11) (12,6) (14,10) (14,6)"},
		scenario{name: "the receiver of a card's pass", home: "hand: [Catch and Shoot]", at: "H1=10,8 H5=13,7 A5=14,6",
			play: "Catch and Shoot:5 @ no_foul=4", want: "rolls=pass:4 no_foul:5 free_throw:8 free_throw:8"},
	)
}

func TestT3_TheLastFreeThrowIsLive(t *testing.T) {
	const fouled = "Shoot @ no_foul=1 "
	run(t,
		scenario{name: "an earlier miss is not", at: guarded, play: fouled + "free_throw=1,6", want: "score=1-0; phase=offense; possession=away; shot_clock=8"},
		scenario{name: "the offense rebounds", top: "shot_clock: 2", at: guarded, play: fouled + "free_throw=6,5 bounce=1 scramble=10,16",
			want: "rolls=no_foul:2 free_throw:6 free_throw:6 bounce/4 scramble/20 scramble:16; score=1-0; ball=H5; shot_clock=8; phase=defense"},
		scenario{name: "the defense rebounds", top: "shot_clock: 2", at: guarded, play: fouled + "free_throw=6,5 bounce=1 scramble=10,15",
			want: "ball=A5; shot_clock=8; phase=break_call"},
	)
}

func TestD1_WhoeverHadTheBallKeepsItWhenItGoesOut(t *testing.T) {
	const kept = "phase=offense; ball=H1; shot_clock=8; break=no; home=" + postHexes + "; away=" + manOnPost
	const upkeep = "; upkeep:done; upkeep:done"
	run(t,
		scenario{name: "over the baseline", top: "shot_clock: 1", at: open, play: "Shoot @ shot=3 in_bounds=3" + upkeep, want: kept},
		scenario{name: "over a sideline", top: "shot_clock: 3", at: "H1=10,14 H2=10,2", play: "Pass:2 @ pass=1 bounce=1" + upkeep, want: kept},
		scenario{name: "on a break", top: "break_clock: 2", at: open, play: "Shoot @ shot=3 in_bounds=1" + upkeep, want: kept},
	)
}

func TestD2_EachCoachHasUpkeepAtADeadBall(t *testing.T) {
	const dead, cards = "phase: dead_ball", "hand: [Block], discard: [Outlet, Slash]"
	const all = "substitute:1:6; offense:Spread; defense:Press; upkeep:reshuffle; upkeep:draw"
	run(t,
		scenario{name: "all of it, for both", top: dead, home: cards, away: cards, play: all + "; upkeep:done; " + all + "; upkeep:done",
			want: "H1.name=Bench Guard; A1.name=Bench Guard; home=" + spreadHexes + "; A4=(14,14);" +
				"home.cards=hand 8, deck 32, discard 0; away.cards=hand 8, deck 32, discard 0; game_clock=48"},
		scenario{name: "one Substitution", top: dead, play: "substitute:1:6", want: "cannot=substitute:2:7; cannot=substitute:1:1"},
		scenario{name: "drawing leaves the discards", top: dead, home: cards, play: "upkeep:draw", want: "home.cards=hand 8, deck 30, discard 2"},
		scenario{name: "no redraw", top: dead, home: cards, want: "cannot=upkeep:redraw"},
		scenario{name: "not in live play", home: cards, want: "cannot=upkeep:draw; cannot=upkeep:reshuffle; cannot=substitute:1:6; cannot=offense:Spread"},
	)
}

func TestO1_ThreeTimeoutsAtADeadBallOrInPossession(t *testing.T) {
	const timeout = "call:timeout; upkeep:done; " + wait
	run(t,
		scenario{name: "three", at: open, play: timeout + timeout, want: "timeouts=1-3; can=call:timeout"},
		scenario{name: "not four", at: open, play: timeout + timeout + timeout, want: "timeouts=0-3; cannot=call:timeout"},
		scenario{name: "not on defense", top: "phase: defense", want: "cannot=call:timeout"},
		scenario{name: "at the break call", top: "phase: break_call", want: "can=call:timeout"},
		scenario{name: "either coach at a Dead Ball", top: "phase: dead_ball", play: "call:timeout; upkeep:done; call:timeout", want: "timeouts=2-2"},
	)
}

func TestO2_ATimeoutAddsARedrawAndRemovesStatuses(t *testing.T) {
	const cards = "hand: [Block, Block], discard: [Outlet]"
	run(t,
		scenario{name: "all of D2", home: cards, play: "call:timeout",
			want: "can=substitute:1:6; can=offense:Spread; can=defense:Press; can=upkeep:reshuffle; can=upkeep:draw; can=upkeep:redraw"},
		scenario{name: "redraw", home: cards, play: "call:timeout; upkeep:redraw", want: "home.cards=hand 8, deck 31, discard 1; cannot=upkeep:redraw"},
		scenario{name: "Statuses", home: "tired: [1, 3], cold: [2], hot: [3]", away: "tired: [1]", play: "call:timeout",
			want: "H1.is=; H2.is=; H3.is=Hot; A1.is=Tired"},
		scenario{name: "only for the caller", top: "phase: dead_ball", home: cards, away: cards, play: "call:timeout; upkeep:redraw; upkeep:done",
			want: "mover=away; cannot=upkeep:redraw"},
	)
}

func TestO3_ATimeoutResetsTheShotClock(t *testing.T) {
	run(t, scenario{name: "and not the game clock", top: "shot_clock: 1, game_clock: 20", play: "call:timeout; upkeep:done",
		want: "phase=offense; shot_clock=8; game_clock=20"})
}
