package game_test

import "testing"

const defending = "phase: defense"

func TestReads(t *testing.T) {
	const passing, near = "H1=10,8 H2=12,6 A2=13,7", "H1=12,6 A1=14,8"
	against := func(read, at, play, want string) scenario {
		s := scenario{name: read + " against " + play, top: "read: " + read, home: "hand: [Pump Fake, Catch and Shoot, Step Back]", at: at, play: play, want: want}
		if read != "Contest" && read != "Deny" && read != "Cut Off" {
			s.away, s.want = "hand: ["+read+"]", want+"; away.cards=hand 0, deck 39, discard 1"
		}
		return s
	}
	run(t,
		against("Contest", near, "Shoot", "rolls=shot:9"),
		against("Contest", "H1=12,6 A1=14,10", "Shoot", "rolls=shot:6"),
		against("Contest", passing, "Catch and Shoot:2", "rolls=pass:1 no_foul:2 shot:14"),
		against("Contest", guarded, "Drive", "need.drive=8"),
		against("Deny", passing, "Catch and Shoot:2", "rolls=pass:6 no_foul:2 shot:11"),
		against("Deny", guarded, "Dribble:n", "H1=(12,4); read="),
		against("Cut Off", guarded, "Drive", "need.drive=13"),
		against("Cut Off", guarded, "Pump Fake", "rolls=fake:13"),
		against("Cut Off", screening, "Screen:5", "rolls=screen:17"),
		against("Cut Off", guarded, "Dribble:n", "H1=(12,6); phase=defense"),
		against("Cut Off", near, "Dribble:n", "H1=(12,4)"),
		against("Cut Off", guarded, "Step Back:nw", "rolls=no_foul:2 shot:15"),
		against("Block", near, "Shoot", "rolls=shot:12"),
		against("Block", guarded, "Dribble:n", "H1=(12,4)"),
		against("Jump the Lane", passing, "Pass:2 @ pass=8", "rolls=pass:9; ball=A2"),
		against("Jump the Lane", "H1=10,8 H2=12,6", "Pass:2 @ pass=7 bounce=3 scramble=1,20", "need.pass=8; ball=H2"),
		against("Take the Charge", guarded, "Drive @ drive=1", "need.drive=13; fouls=1-0; phase=dead_ball; possession=away; mover=away"),
		against("Take the Charge", screening, "Screen:5 @ screen=16", "fouls=1-0; phase=dead_ball"),
		against("Take the Charge", guarded, "Drive @ drive=13", "fouls=0-0; H1=(13,7)"),
		against("Take the Charge", guarded, "Pump Fake @ fake=1", "fouls=0-0; phase=defense"),
		against("Box Out", boards, miss+" scramble=2", "need.shot=9; need.scramble=14"),
		scenario{name: "a Beaten defender gives no shot Read", top: "read: Contest", away: "beaten: [1]", at: guarded, play: "Shoot", want: "rolls=shot:6"},
		scenario{name: "counts in the hand until revealed", top: defending, away: "hand: [Block]", play: "Block", want: "read=Block; away.cards=hand 1, deck 39, discard 0"},
		scenario{name: "lasts one Action", top: "read: Contest", at: near, play: "Cut:2; Help:2; Shoot", want: "need.shot=13"},
		scenario{name: "a Timeout returns it", top: defending, away: "hand: [Block]", play: "Block; call:timeout", want: "read=; away.cards=hand 1, deck 39, discard 0"},
		scenario{name: "so does a violation", top: defending + ", shot_clock: 0", away: "hand: [Block]", play: "Block", want: "read=; possession=away; away.cards=hand 1, deck 39, discard 0"},
	)
}

func TestHelp(t *testing.T) {
	const onBreak = defending + ", break_clock: 2"
	run(t,
		scenario{name: "two hexes, and no Scheme step", top: defending, at: "H1=8,2 A2=13,7", play: "Help:2", want: "A2=(11,5)"},
		scenario{name: "ends next to the ball", top: defending, at: "H1=11,5 A2=13,7", play: "Help:2", want: "A2=(12,6)"},
		scenario{name: "not when adjacent or Beaten", top: defending, away: "beaten: [2]", at: guarded, want: "cannot=Help:1; cannot=Help:2; can=Help:3"},
		scenario{name: "a run back on a break, not doubled", top: onBreak, at: "H1=8,8 A2=7,1", play: "Help:2", want: "A2=(10,4); A1=(2,0)"},
		scenario{name: "to a ball within 5", top: onBreak, at: "H1=9,3 A2=13,7", play: "Help:2", want: "A2=(10,4)"},
		scenario{name: "also when adjacent, on a break", top: onBreak, at: "H1=6,0 A4=7,1", play: "Help:4", want: "A4=(9,3)"},
	)
}

func TestReachAndFoul(t *testing.T) {
	const top, at = defending + ", ball: 3, shot_clock: 2", "H3=12,6 A5=13,7"
	run(t,
		scenario{name: "a steal", top: top, at: at, play: "Reach:5 @ steal=18", want: "rolls=steal:18 stamina:4; ball=A5; game_clock=48"},
		scenario{name: "Beaten", top: top, at: at, play: "Reach:5 @ steal=17", want: "A5.is=Beaten; ball=H3; fouls=0-0; phase=offense"},
		scenario{name: "a natural 5 is no foul", top: top, at: at, play: "Reach:5 @ steal=5", want: "fouls=0-0"},
		scenario{name: "a natural 4 is", top: top, at: at, play: "Reach:5 @ steal=4", want: "fouls=0-1; shot_clock=8; A5.is="},
		scenario{name: "a natural 20 is not automatic", top: defending, at: guarded, play: "Reach:1", want: "need.steal=21; ball=H1"},
		scenario{name: "only when adjacent", top: top, at: at + " A1=14,8", want: "cannot=Reach:1; cannot=Shoot"},
		scenario{name: "a common foul is no Dead Ball", top: top, at: at, play: "Foul", want: "fouls=0-1; shot_clock=8; phase=offense; ball=H3; H3=(12,6); H1=(0,0); set=false"},
		scenario{name: "it saves a dying clock", top: defending + ", shot_clock: 0", at: guarded, play: "Foul", want: "possession=home; shot_clock=8"},
		scenario{name: "it ends a break", top: defending + ", break_clock: 3", at: guarded, play: "Foul", want: "break=no; shot_clock=8; H1=(12,6); H2=(11,3)"},
		scenario{name: "needs a Guarded holder", top: defending, at: open, want: "cannot=Foul"},
		scenario{name: "an offensive foul gives no Free Throws", top: "read: Take the Charge", home: "fouls: 7", away: "hand: [Take the Charge], fouls: 7",
			at: guarded, play: "Drive @ drive=12", want: "fouls=8-7; score=0-0; phase=dead_ball"},
	)
}

func TestDefensiveCards(t *testing.T) {
	const double, chase, top = "hand: [Double Team]", "hand: [Chase Down]", defending + ", ball: 3"
	run(t,
		scenario{name: "Double Team steals", top: top, away: double, at: "H3=10,4 A5=13,7", play: "Double Team:5 @ steal=15",
			want: "rolls=steal:15 stamina:4; ball=A5; away.cards=hand 0, deck 39, discard 1"},
		scenario{name: "Double Team fails safely", top: top, away: double, at: "H3=10,4 A5=13,7", play: "Double Team:5 @ steal=14", want: "A5=(11,5); A5.is=; ball=H3"},
		scenario{name: "Double Team held up", top: top, away: double, at: "H3=10,4 H1=12,6 A5=13,7", play: "Double Team:5", want: "rolls=; ball=H3"},
		scenario{name: "Double Team's targets", top: top, away: double + ", beaten: [2]", at: "H3=10,4 A1=11,5 A2=12,6 A5=14,8",
			want: "can=Double Team:1; cannot=Double Team:2; cannot=Double Team:5"},
		scenario{name: "Chase Down", top: top, away: chase + ", beaten: [5]", at: "H3=8,2 A5=14,8", play: "Chase Down:5", want: "A5=(10,4); A5.is="},
		scenario{name: "Chase Down on a break", top: top + ", break_clock: 2", away: chase, at: "H3=8,8 A1=6,0", play: "Chase Down:1", want: "A1=(11,5)"},
		scenario{name: "Chase Down's targets", top: top, away: chase + ", beaten: [2]", at: "H3=10,4 A1=11,5 A2=9,3",
			want: "cannot=Chase Down:1; can=Chase Down:2; can=Chase Down:3"},
	)
}

func TestSchemesPlaceThePlayers(t *testing.T) {
	const crowding = "offenses: {Crowd: {pace: 1, hexes: [[10, 8], [13, 5], [8, 0], [8, 16], [8, 2]]}}"
	arranged := func(offense, defense, want string) scenario {
		return scenario{name: offense + " against " + defense, rules: crowding, top: "phase: break_call", at: open,
			home: "offense: " + offense, away: "defense: " + defense, play: "call:reset", want: want}
	}
	run(t,
		arranged("Post", "Man", "home="+postHexes+"; away="+manOnPost),
		arranged("Post", "Press", "away=(11,7) (12,4) (13,13) (14,2) (13,9)"),
		arranged("Spread", "2-3 Zone", "home="+spreadHexes+"; away=(10,8) (11,11) (13,5) (13,11) (13,7)"),
		arranged("Elbow", "3-2 Zone", "home=(10,8) (11,13) (12,2) (14,16) (11,5); away=(11,7) (12,4) (12,12) (13,5) (13,9)"),
		arranged("Five Out", "Press", "home=(9,7) (10,14) (10,2) (13,15) (13,1); ball=H1"),
		arranged("Crowd", "2-3 Zone", "away=(11,7) (11,11) (13,7) (13,11) (14,8)"),
	)
}

func TestSchemeStep(t *testing.T) {
	const zone = "H1=14,0 A1=11,7 A2=11,13 A3=13,5 A4=13,11 A5=13,7"
	run(t,
		scenario{name: "one hex toward the mark", top: defending, at: "H1=8,2 A1=13,7", play: "Deny", want: "A1=(12,6)"},
		scenario{name: "nobody leaves the right place", top: defending, play: "Deny", want: "away=" + manOnPost},
		scenario{name: "a marker closes out on the ball", play: "Pass:4; Deny", want: "A4=(14,2); A1=(12,8)"},
		scenario{name: "not the Beaten", top: defending, away: "beaten: [1]", at: "H1=8,2 A1=13,7", play: "Deny", want: "A1=(13,7)"},
		scenario{name: "not on a break", top: defending + ", break_clock: 2", at: "H1=8,2 A1=13,7", play: "Deny", want: "A1=(13,7)"},
		scenario{name: "a zone's nearest takes the ball", top: defending, away: "defense: 2-3 Zone", at: zone, play: "Deny", want: "away=(11,7) (11,11) (13,3) (13,11) (13,7)"},
		scenario{name: "or the nearest un-Beaten", top: defending, away: "defense: 2-3 Zone, beaten: [3]", at: zone, play: "Deny", want: "away=(11,7) (11,11) (13,5) (13,11) (14,6)"},
	)
}
