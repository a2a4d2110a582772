package game_test

import (
	"fmt"
	"testing"
)

func TestShotNumbersByDistance(t *testing.T) {
	// The point guard adds finishing 1 or shooting 2, and meets defense 2.
	for distance, row := range []struct {
		shooter, defender               string
		points, open, contested, noFoul int
	}{
		{"14,8", "13,7", 2, 5 - 1, 11 + 2 - 1, 5},
		{"13,7", "14,8", 2, 5 - 1, 11 + 2 - 1, 5},
		{"12,6", "13,7", 2, 8 - 2, 13 + 2 - 2, 2},
		{"11,5", "12,6", 2, 12 - 2, 14 + 2 - 2, 2},
		{"10,4", "11,5", 3, 16 - 2, 17 + 2 - 2, 2},
		{"9,3", "10,4", 3, 17 - 2, 18 + 2 - 2, 2},
		{"8,2", "9,3", 3, 20, 20, 2},
		{"7,1", "8,2", 3, 20, 20, 2},
	} {
		run(t,
			scenario{name: fmt.Sprint("Open at ", distance), at: "H1=" + row.shooter, play: fmt.Sprint("Shoot @ shot=", row.open),
				want: fmt.Sprintf("rolls=shot:%d; score=%d-0", row.open, row.points)},
			scenario{name: fmt.Sprint("Contested at ", distance), at: "H1=" + row.shooter + " A1=" + row.defender,
				play: fmt.Sprint("Shoot @ shot=", row.contested-1, " in_bounds=1"),
				want: fmt.Sprintf("rolls=no_foul:%d shot:%d in_bounds:4; score=0-0", row.noFoul, row.contested)},
		)
	}
	run(t,
		scenario{name: "a natural 1 misses", top: "ball: 5", home: "hot: [5]", at: "H5=13,7", play: "Shoot", want: "rolls=shot:2"},
		scenario{name: "the best defender counts", at: "H1=12,6 A2=13,7 A5=11,5 A3=12,8", play: "Shoot", want: "need.shot=14"},
		scenario{name: "a Beaten one does not", away: "beaten: [1]", at: guarded, play: "Shoot", want: "rolls=shot:6"},
	)
}

func TestPass(t *testing.T) {
	const center, failed = "ball: 5", "Pass:2 @ pass=2 "
	run(t,
		scenario{name: "four hexes", top: center, at: "H5=8,2 H2=12,6", play: "Pass:2 @ pass=3", want: "rolls=pass:3; ball=H2; phase=defense"},
		scenario{name: "six hexes", top: center, at: "H5=6,0 H2=12,6", play: "Pass:2", want: "rolls=pass:5"},
		scenario{name: "a natural 1 can arrive", at: "H1=8,2 H2=12,6", play: "Pass:2 @ pass=1", want: "ball=H2"},
		scenario{name: "a natural 20 always does", top: center + ", read: Jump the Lane", away: "hand: [Jump the Lane]",
			at: "H5=0,16 H2=14,0", play: "Pass:2", want: "rolls=pass:20; ball=H2"},
		scenario{name: "Guarded", top: center, at: "H5=10,4 H2=12,6 A2=13,7", play: "Pass:2", want: "rolls=pass:4"},
		scenario{name: "Guarded at the rim", top: center, at: "H5=10,4 H2=13,7 A2=14,8", play: "Pass:2", want: "rolls=pass:7"},
		scenario{name: "Guarded by a Press", top: center, away: "defense: Press", at: "H5=10,4 H2=12,6 A2=13,7", play: "Pass:2", want: "rolls=pass:6"},
		scenario{name: "free of a Press", top: center, away: "defense: Press", at: "H5=10,4 H2=13,7", play: "Pass:2", want: "rolls=pass:3"},
		scenario{name: "not to the holder", want: "cannot=Pass:1; can=Pass:5"},
		scenario{name: "stolen by the nearest un-Beaten defender", top: center, away: "beaten: [1]", at: "H5=10,4 H2=12,6 A1=13,7 A3=14,8",
			play: failed + "no_interception=10", want: "ball=A3; phase=break_call"},
		scenario{name: "or deflected", top: center, at: "H5=10,4 H2=12,6 A3=14,8", play: failed + "no_interception=11 bounce=3 scramble=10,15",
			want: "rolls=pass:3 no_interception:11 bounce/6 scramble/20 scramble:15; ball=H2; shot_clock=7; rhythm=false"},
		scenario{name: "nobody near enough to steal", top: center, at: "H5=10,4 H2=12,6 A3=14,10", play: failed + "bounce=3 scramble=10,12",
			want: "rolls=pass:3 bounce/6 scramble/20 scramble:13; ball=A3"},
	)
}

func TestDribble(t *testing.T) {
	for direction, to := range map[string]string{"n": "(11,5)", "ne": "(12,6)", "se": "(12,8)", "s": "(11,9)", "sw": "(10,8)", "nw": "(10,6)"} {
		run(t, scenario{name: direction, at: "H1=11,7", play: "Dribble:" + direction, want: "rolls=; H1=" + to})
	}
	run(t,
		scenario{name: "shut ways", at: "H1=8,0 A1=9,1", want: "cannot=Dribble:n; cannot=Dribble:se; cannot=Dribble:sw; can=Dribble:s"},
		scenario{name: "a doubled run on a break", top: "break_clock: 3", at: "H1=4,0", play: "Dribble:se", want: "H1=(10,6)"},
		scenario{name: "up to a player", top: "break_clock: 3", at: "H1=4,0 A1=7,3", play: "Dribble:se", want: "H1=(6,2)"},
		scenario{name: "up to a line", top: "break_clock: 3", at: "H1=4,4", play: "Dribble:n", want: "H1=(4,0)"},
	)
}

func TestDrive(t *testing.T) {
	const inTheWay = "H1=9,3 A1=10,4"
	run(t,
		scenario{name: "a free run", at: "H1=9,3", play: "Drive", want: "rolls=; H1=(12,6)"},
		scenario{name: "ends at the rim", at: open, play: "Drive", want: "H1=(13,7)"},
		scenario{name: "not from the rim", at: "H1=13,7", want: "cannot=Drive"},
		scenario{name: "doubled on a break", top: "break_clock: 2", at: "H1=6,0", play: "Drive", want: "H1=(12,6)"},
		scenario{name: "a defender behind is not in the way", at: "H1=9,3 A1=8,2 A2=9,5", play: "Drive", want: "rolls=; H1=(12,6)"},
		scenario{name: "success swaps hexes as one step", at: inTheWay, play: "Drive @ drive=8",
			want: "rolls=no_foul:3 drive:8 stamina:3; H1=(12,6); A1=(9,3); A1.is=Beaten"},
		scenario{name: "a second defender stops it", at: inTheWay + " A2=12,6", play: "Drive", want: "rolls=no_foul:3 drive:8 stamina:3; H1=(11,5); A2.is="},
		scenario{name: "failure", at: inTheWay, play: "Drive @ drive=7", want: "H1=(9,3); A1.is=; phase=defense"},
		scenario{name: "failure by 8", top: "ball: 5", at: "H5=9,3 A5=10,4", play: "Drive @ drive=2", want: "need.drive=10; ball=H5"},
		scenario{name: "failure by 9", top: "ball: 5", at: "H5=9,3 A5=10,4", play: "Drive @ drive=1", want: "ball=A5; phase=break_call"},
		scenario{name: "fouled", top: "shot_clock: 3", at: inTheWay, play: "Drive @ no_foul=2", want: "rolls=no_foul:3; fouls=0-1; shot_clock=8; H1=(9,3); ball=H1"},
		scenario{name: "against a Press", away: "defense: Press", at: inTheWay, play: "Drive", want: "need.drive=10"},
		scenario{name: "never steps back", at: "H1=14,2 H2=14,4 H3=13,5 H4=12,6", play: "Drive", want: "H1=(11,5)"},
	)
}

func TestCut(t *testing.T) {
	run(t,
		scenario{name: "a run", at: "H1=10,14 H4=9,3", play: "Cut:4", want: "rolls=; H4=(11,5); ball=H1"},
		scenario{name: "ends at the rim", at: "H1=10,14 H2=12,6", play: "Cut:2", want: "H2=(13,7)"},
		scenario{name: "not from the rim", at: "H1=10,14 H2=13,7", want: "cannot=Cut:2; cannot=Cut:1"},
		scenario{name: "the straighter step", at: "H1=10,14 H4=11,3", play: "Cut:4", want: "H4=(13,5)"},
		scenario{name: "sideways around a player", at: "H1=10,14 H4=14,2 A1=14,4", play: "Cut:4", want: "H4=(13,5)"},
		scenario{name: "boxed in", at: "H1=10,14 H4=14,0 A1=14,2 A2=13,1", play: "Cut:4", want: "H4=(14,0)"},
		scenario{name: "never steps back", top: "ball: 5", at: "H1=14,2 H2=14,4 H3=13,5 H4=12,6", play: "Cut:1", want: "H1=(11,5)"},
		scenario{name: "doubled on a break", top: "break_clock: 2", at: "H1=10,14 H4=6,0", play: "Cut:4", want: "H4=(10,4)"},
	)
}

const screening = "H1=10,4 A1=11,5 H5=11,11 H4=11,13"

func TestScreen(t *testing.T) {
	run(t,
		scenario{name: "success", at: screening, play: "Screen:5 @ screen=12", want: "rolls=screen:12; H5=(11,7); A1.is=Beaten"},
		scenario{name: "failure", at: screening, play: "Screen:5 @ screen=11", want: "H5=(11,7); A1.is=; phase=defense"},
		scenario{name: "within a run and a hex", at: screening, want: "can=Screen:5; cannot=Screen:4"},
		scenario{name: "needs a Guarded holder", away: "beaten: [1]", at: screening, want: "cannot=Screen:5"},
		scenario{name: "a screener who is held up does not roll", at: screening + " A2=11,9", play: "Screen:5", want: "rolls=; A1.is="},
	)
}

func TestOffensiveCards(t *testing.T) {
	const spent = "; home.cards=hand 0, deck 39, discard 1"
	card := func(name, target, at, want string) scenario {
		return scenario{name: name, home: "hand: [" + name + "]", at: at, play: name + target, want: want + spent}
	}
	barred := func(name, target, at string) scenario {
		return scenario{name: name + " barred", home: "hand: [" + name + "]", at: at, want: "cannot=" + name + target}
	}
	run(t,
		card("Catch and Shoot", ":2", "H1=8,16 H2=10,4", "rolls=pass:3 shot:13; score=3-0; game_clock=47"),
		card("Catch and Shoot", ":2 @ pass=2 bounce=4 scramble=1,20", "H1=8,16 H2=10,4", "score=0-0; phase=defense"),
		card("Pick and Roll", ":5", screening, "rolls=screen:7; A1.is=Beaten; H5=(13,7); ball=H1"),
		card("Pick and Roll", ":5 @ screen=6", screening, "H5=(11,7)"),
		barred("Pick and Roll", ":4", screening),
		card("Crossover", "", guarded, "need.drive=3; H1=(13,7)"),
		barred("Crossover", "", "H1=13,7"),
		card("Outlet", ":2", "H1=1,15 H2=9,3", "H2=(12,6); rolls=pass:4; ball=H2"),
		card("Step Back", ":nw", "H1=11,5 A1=12,6", "rolls=shot:16; score=3-0"),
		barred("Step Back", ":se", "H1=11,5 A1=12,6"),
		card("Alley-Oop", ":2", "H1=10,8 H2=10,4 A5=14,8", "rolls=pass:4 no_foul:5 shot:11; score=2-0"),
		barred("Alley-Oop", ":5", "H1=10,8 H5=10,4"),
		card("Post Up", "", guarded, "need.shot=10"),
		barred("Post Up", "", "H1=11,5"),
		card("Pump Fake", " @ fake=8", guarded, "rolls=fake:8; A1.is=Beaten; H1=(12,6)"),
		card("Pump Fake", " @ fake=7", guarded, "A1.is="),
		barred("Pump Fake", "", open),
		card("Slash", "", "H1=10,4 A1=11,5", "rolls=no_foul:3 drive:8 stamina:3 shot:4; score=2-0"),
		card("Slash", " @ drive=7", "H1=10,4 A1=11,5", "rolls=no_foul:3 drive:8 stamina:3; score=0-0"),
		barred("Slash", "", "H1=13,7"),
		scenario{name: "Second Wind", home: "hand: [Second Wind], tired: [1, 2, 3], cold: [1], hot: [2]", at: "H1=1,15 H2=12,6", play: "Second Wind:2",
			want: "rolls=pass:4; H1.is=; H2.is=Hot; H3.is=Tired; ball=H2" + spent},
		scenario{name: "Step Back is one hex on a break too", top: "break_clock: 2", home: "hand: [Step Back]", at: "H1=11,5", play: "Step Back:nw", want: "rolls=shot:16"},
		scenario{name: "only from the hand, and only on offense", home: "hand: [Block]", at: guarded, want: "cannot=Crossover; cannot=Block; cannot=Contest"},
		scenario{name: "a Fundamental costs nothing", home: "hand: [Block]", play: "Pass:2", want: "home.cards=hand 1, deck 39, discard 0"},
	)
}

func TestRebounds(t *testing.T) {
	// On a 10 the defense has 10 + 1 + 5 + its Scheme; the center adds 2 and the offense's Scheme.
	const contest = miss + " scramble=10"
	run(t,
		scenario{name: "to the offense", top: "shot_clock: 1", at: boards, play: contest + ",14",
			want: "rolls=shot:6 in_bounds:4 bounce/2 bounce/4 scramble/20 scramble:14; ball=H5; H5=(13,9); H1=(12,8); A4=(14,6); shot_clock=8; phase=defense"},
		scenario{name: "the defense wins a tie", at: boards, play: contest + ",13", want: "ball=A4"},
		scenario{name: "Spread", home: "offense: Spread", at: boards, play: contest, want: "need.scramble=16"},
		scenario{name: "Press", away: "defense: Press", at: boards, play: contest, want: "need.scramble=15"},
		scenario{name: "2-3 Zone", away: "defense: 2-3 Zone", at: boards, play: contest, want: "need.scramble=9"},
		scenario{name: "3-2 Zone", away: "defense: 3-2 Zone", at: boards, play: contest, want: "need.scramble=10"},
		scenario{name: "a Tired rebounder", home: "tired: [5]", at: boards, play: contest, want: "need.scramble=16"},
		scenario{name: "a two bounces up to 2 hexes", at: open + " A1=12,8", play: "Shoot @ shot=3 bounce=2,1 scramble=1", want: "rolls=no_foul:2 shot:13 in_bounds:4 bounce/2 bounce/7 scramble/20 scramble:4"},
		scenario{name: "a three at least 2", at: "H1=10,4 A1=12,8", play: "Shoot @ shot=3 bounce=1,1 scramble=1", want: "rolls=shot:14 in_bounds:4 bounce/2 bounce/7 scramble/20 scramble:8"},
		scenario{name: "and up to 3", at: "H1=10,4 A1=12,8", play: "Shoot @ shot=3 bounce=2,1 scramble=1", want: "rolls=shot:14 in_bounds:4 bounce/2 bounce/10 scramble/20 scramble:4"},
		scenario{name: "an offensive rebound ends a break", top: "break_clock: 4", at: boards, play: contest, want: "break=no; shot_clock=8; H5=(13,9); H2=(11,3); ball=H5"},
	)
}

func TestADesignersRuleset(t *testing.T) {
	const teams = `
players: {Giant: {speed: 1, finishing: 9, shooting: 7, passing: 0, defense: 6, rebounding: 9, stamina: 0}}
teams:
  home: {roster: [Giant, Center, Point Guard, Bench Big, Bench Wing], deck: {Outlet: 9}}
  away: {roster: [Shooting Guard, Center, Point Guard, Bench Big, Bench Wing, Giant], deck: {Block: 0}}`
	run(t,
		scenario{name: "a new card", rules: "cards: {Give and Go: {copies: 2, effects: [pass, cut, {effect: pass, bonus: -4}, shoot]}}",
			home: "hand: [Give and Go]", at: "H1=10,4 H5=10,8", play: "Give and Go:5",
			want: "rolls=pass:1 pass:7 shot:4; score=2-0; home.cards=hand 0, deck 41, discard 1"},
		scenario{name: "different players", rules: teams, at: guarded, play: "Shoot", want: "need.shot=7; H1.name=Giant; A1.name=Shooting Guard"},
		scenario{name: "different decks and benches", rules: teams, top: "phase: dead_ball",
			want: "home.cards=hand 0, deck 46, discard 0; away.cards=hand 0, deck 37, discard 0; cannot=substitute:1:6"},
		scenario{name: "the longer bench", rules: teams, top: "phase: dead_ball", play: "upkeep:done; substitute:1:6", want: "A1.name=Giant"},
	)
}
