package game_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
)

// cardX writes a card X, with copies for any hand.
func cardX(body string) string { return "cards: {X: {copies: 8, " + body + "}}\n" }

func guardWith(body string) string { return "players: {Point Guard: {" + body + "}}\n" }

const holdsX, runningDefense = "hand: [X]", defending + ", " + onBreak

func TestADesignersCards(t *testing.T) {
	andOne := cardX("effects: [shoot, {effect: free_throw, if: {succeeded: true, guarded: true}}]")
	catchAndDraw := cardX("effects: [pass, shoot, {effect: draw, if: {succeeded: true}}]")
	faceGuard := cardX("side: defense, modifiers: {roll: shot, by: chosen_rival, bonus: -4, lasts: possession}")
	denial := cardX("side: defense, effects: {effect: give, status: Denied, who: chosen_rival}") +
		"custom_statuses: {Denied: {lasts: possession, modifiers: {roll: pass, by: teammates, bonus: -4, if: {who: receiver, is: this_player}}}}"
	trailing := cardX("needs: {trailing: true}, effects: shoot")
	twoReads := cardX("modes: {High: {effects: {effect: read, guess: shot, strength: 6}}, Low: {effects: {effect: read, guess: pass, strength: 7}}}")
	getBack := cardX("side: offense, when: fast_break, by: rivals, effects: {effect: clock, seconds: -1}")
	breaker := cardX("effects: pass, modifiers: {roll: pass, bonus: 4, if: {rival_scheme: Press}}")
	run(t,
		scenario{name: "and-one", rules: andOne, at: guarded, home: holdsX, play: "X @ shot=13 free_throw=6", want: "rolls=no_foul:2 shot:13 free_throw:6; score=3-0; mover=away"},
		scenario{name: "and-one is not rebounded", rules: andOne, at: guarded, home: holdsX, play: "X @ shot=13 free_throw=1", want: "score=2-0; phase=offense; mover=away"},
		scenario{name: "no and-one when Open", rules: andOne, at: open, home: holdsX, play: "X", want: "score=2-0"},
		scenario{name: "a make after a pass", rules: catchAndDraw, at: "H2=12,6 A1=13,7", home: holdsX, play: "X:2", want: "home.held=1"},
		scenario{name: "a fouled shot is no make", rules: catchAndDraw, at: "H2=12,6 A1=13,7", home: holdsX, play: "X:2 @ no_foul=1", want: "home.held=0"},
		scenario{name: "a cost of failure", rules: cardX("effects: [pass, {effect: give, status: tired, if: {succeeded: false}}]"), at: open, home: holdsX, play: "X:2 @ pass=1", want: "H1.is=Tired"},
		scenario{name: "face-guard", rules: faceGuard, top: runningDefense, at: open, away: holdsX, play: "X:1; Shoot", want: "rolls=shot:10"},
		scenario{name: "face-guard another", rules: faceGuard, top: runningDefense, at: open, away: holdsX, play: "X:2; Shoot", want: "rolls=shot:6"},
		scenario{name: "deny a receiver", rules: denial, top: runningDefense, at: open, away: holdsX, play: "X:2; Pass:2", want: "rolls=pass:12; H2.is=Denied"},
		scenario{name: "deny another", rules: denial, top: runningDefense, at: open, away: holdsX, play: "X:3; Pass:2", want: "rolls=pass:8"},
		scenario{name: "a Status for a Possession", rules: denial, top: runningDefense, at: open, away: holdsX, play: "X:3; Shoot", want: "H3.is="},
		scenario{name: "a screen that tires", rules: cardX("effects: [{effect: give, status: tired, who: ball_defender}, screen]"), at: guarded + " H5=12,8", home: holdsX, play: "X:5",
			want: "rolls=screen:10; A1.is=Tired Beaten"},
		scenario{name: "Beaten goes to the ball's defender", rules: cardX("side: offense, effects: {effect: give, status: beaten}"), at: guarded, home: holdsX, play: "X", want: "A1.is=Beaten"},
		scenario{name: "recover a card", rules: cardX("side: either, effects: {effect: move, from: discards, to: hand, card: Slash}"), at: open,
			home: holdsX + ", discard: [Block, Slash]", play: "X:offense; Deny", want: "can=Slash; home.held=1"},
		scenario{name: "trailing", rules: trailing, home: holdsX, away: "score: 1", want: "can=X"},
		scenario{name: "tied", rules: trailing, home: holdsX, want: "cannot=X"},
		scenario{name: "against the Press", rules: breaker, at: open, home: holdsX, away: "defense: Press", play: "X:2", want: "rolls=pass:4"},
		scenario{name: "in the Press", rules: breaker, at: open, home: holdsX + ", defense: Press", play: "X:2", want: "rolls=pass:8"},
		scenario{name: "a technical", rules: cardX("side: defense, effects: free_throw"), top: defending, away: holdsX, play: "X", want: "rolls=free_throw:5; score=0-1; possession=home"},
		scenario{name: "two Reads, right", rules: twoReads, top: runningDefense, at: open, away: holdsX, play: "X:Low; Pass:2", want: "rolls=pass:15; away.held=0"},
		scenario{name: "two Reads, wrong", rules: twoReads, top: runningDefense, at: open, away: holdsX, play: "X:High; Pass:2", want: "rolls=pass:8; away.held=0"},
		scenario{name: "a reaction to a break", rules: getBack, top: "phase: break_call", away: "reaction: X", play: "call:break", want: "break=1; away.reaction="},
		scenario{name: "no reaction to the own break", rules: getBack, top: "phase: break_call", home: "reaction: X", play: "call:break", want: "break=2; home.reaction=X"},
		scenario{name: "a reaction to a Timeout", rules: cardX("side: defense, when: timeout, by: rivals, effects: {effect: draw, count: 2}"), away: "reaction: X", play: "call:timeout", want: "away.held=2"},
		scenario{name: "a make is re-rolled", rules: cardX("when: shot, by: rivals, modifiers: {roll: shot, reroll: true}"), at: open, away: "reaction: X", play: "Shoot @ shot=6,5", want: "score=0-0"},
		scenario{name: "opposed re-rolls cancel", rules: cardX("when: shot, by: rivals, modifiers: {roll: shot, reroll: true}") + guardWith("modifiers: {roll: shot, reroll: true}"),
			at: open, away: "reaction: X", play: "Shoot @ shot=6", want: "rolls=shot:6"},
		scenario{name: "an extra point", rules: cardX("effects: {effect: shoot, points: 1}"), at: atArc, home: holdsX, play: "X", want: "score=4-0"},
		scenario{name: "a putback", rules: "players: {Center: {triggers: {when: rebound, if: {attacking: true}, modifiers: {roll: shot, bonus: 3}}}}\nswitches: {only_clock_ends_break: true}",
			top: onBreak, at: underBasket, play: missToTheRim + "; Deny; Shoot", want: "need.shot=8"},
		scenario{name: "a second reaction replaces the first", rules: getBack, home: holdsX + ", reaction: X", play: "X", want: "home.cards=hand 0, deck 46, discard 1; home.reaction=X"},
		scenario{name: "a Read cannot discard the reaction that is being laid", top: "read: Contest", home: holdsX, play: "X", want: "home.held=0; home.reaction=X",
			rules: getBack + "\nfundamentals: {Contest: {effects: [{effect: read, guess: shot, strength: 4}, {effect: discard, coach: rival}]}}"},
		scenario{name: "a reaction comes back at the buzzer", rules: getBack, top: "game_clock: 1", home: "reaction: X", play: wait, want: "home.held=1; home.reaction="},
	)
}

func TestSpansAndLimits(t *testing.T) {
	const waits = "Cut:3; Contest; "
	hinder := func(span string) string {
		return cardX("side: defense, modifiers: {roll: pass, bonus: -3, " + span + "}")
	}
	for _, row := range []struct{ rules, between, want string }{
		{hinder(""), "", "11"}, {hinder(""), waits, "8"},
		{hinder("lasts: 2 actions"), waits, "11"}, {hinder("lasts: 2 actions"), waits + waits, "8"},
		{hinder("lasts: possession"), waits + waits, "11"},
		{hinder("lasts: possession, uses: 1"), waits, "11"}, {hinder("lasts: possession, uses: 2"), "Pass:2; Contest; Pass:1; Contest; ", "8"},
		{cardX("effects: {effect: read, guess: shot, strength: 1}, modifiers: {roll: pass, bonus: -3, lasts: next_action}"), "", "11"},
		{cardX("effects: {effect: read, guess: shot, strength: 1}, modifiers: {roll: pass, bonus: -3, lasts: next_action}"), waits, "8"},
	} {
		run(t, scenario{name: row.rules + row.between, rules: row.rules, top: runningDefense, at: open, away: holdsX, play: "X; " + row.between + "Pass:2", want: "need.pass=" + row.want})
	}
	const buzzer = defending + ", game_clock: 0"
	for _, row := range []struct{ span, top, play, want string }{
		{"possession", defending, "X; Shoot", "0"}, {"2 possessions", defending, "X; Shoot", "1"}, {"2 possessions", defending, "X; Shoot; Shoot", "0"},
		{"possession", defending, "X; Shoot @ shot=1 in_bounds=1", "1"},
		{"period", defending, "X; Shoot; Shoot", "1"}, {"period", buzzer, "X", "0"}, {"game", buzzer, "X", "1"},
	} {
		run(t, scenario{name: row.span + " " + row.play, rules: hinder("lasts: " + row.span), top: row.top, away: holdsX, play: row.play, want: "running=" + row.want})
	}
	for limit, held := range map[string]string{"": "3", "uses: 2": "2", "per: period": "1", "per: possession": "3"} {
		run(t, scenario{name: "limit " + limit, rules: guardWith("triggers: {when: make, effects: draw, " + limit + "}"), play: strings.Repeat("Shoot; ", 5), want: "home.held=" + held})
	}
	run(t, scenario{name: "what a player started ends on the bench", rules: cardX("side: defense, modifiers: {roll: shot, by: opponent, bonus: -3, lasts: game}"),
		top: runningDefense, at: guarded, away: holdsX, play: "X; Shoot @ shot=1 in_bounds=1; upkeep:done; substitute:1:6", want: "running=0"})
}

func TestBoundsThatEndEveryGame(t *testing.T) {
	const free = "fundamentals: {Swing: {free: true, effects: pass}, Talk: {free: true, side: defense, effects: draw}, Stall: {side: offense, effects: {effect: clock, clock: game, seconds: 10}}}"
	const swings = "Swing:2; Swing:1; Swing:2"
	runUnder(t, free,
		scenario{name: "three free Actions", play: swings, want: "cannot=Swing:1; can=Pass:1; game_clock=48"},
		scenario{name: "a Timeout gives no more", play: swings + "; call:timeout; upkeep:done", want: "cannot=Swing:1"},
		scenario{name: "the next second does", play: swings + "; Pass:1; Contest", want: "can=Swing:2"},
		scenario{name: "three on defense", top: defending, play: "Talk; Talk; Talk", want: "cannot=Talk; phase=defense; away.held=3"},
		scenario{name: "24 added seconds", top: "game_clock: 10", play: strings.Repeat("Stall; Deny; ", 4), want: "game_clock=30"},
		scenario{name: "no more than a period", play: "Stall", want: "game_clock=48"},
	)
	const loop = "triggers: {when: gains, status: hot, effects: [draw, {effect: clear, status: hot}, {effect: give, status: hot}]}"
	crowd := guardWith("triggers: [" + strings.Repeat("{when: gains, status: hot, effects: [free_throw, {effect: clear, status: hot}, {effect: give, status: hot}]}, ", 4) + "]")
	run(t,
		scenario{name: "a chain of three", rules: guardWith(loop), at: open, play: "Shoot", want: "home.held=3"},
		scenario{name: "32 firings", rules: crowd + cardX("side: offense, effects: {effect: give, status: hot}"), home: holdsX, play: "X", want: "score=32-0"},
		scenario{name: "a hand of 16", rules: cardX("side: offense, effects: {effect: draw, count: 40}"), home: holdsX, play: "X", want: "home.held=16"},
		scenario{name: "a full Shot Clock", rules: cardX("side: offense, effects: {effect: clock, seconds: 60}"), top: "shot_clock: 2", home: holdsX, play: "X", want: "shot_clock=8"},
	)
}

// Each pair of positions differs only in what the home coach may not know.
func TestPreviewsAndHistoryShowNothingHidden(t *testing.T) {
	r := pinned(t, fromLeague(t, ""))
	start := func(position string, seed uint64) *game.Game {
		g := game.NewRecorded(r, 1)
		must(t, g.ResetTo([]byte(position), seed))
		return g
	}
	for _, row := range []struct{ action, position, one, other string }{
		{"Court Vision:2", "{home: {hand: [Court Vision]}, away: {hand: [?]}}", "Block", "Slash"},
		{"Trash Talk", "{possession: away, phase: defense, home: {hand: [Trash Talk]}, away: {hand: [?]}}", "Block", "Slash"},
		{"Shoot", "{home: {hand: [], hexes: [[13, 7], [0, 0], [0, 2], [0, 4], [0, 6]]}, away: {hand: [], reaction: ?}}", "Chase-Down Block", "Tip-In"},
		{"Pass:2", "{read: ?, home: {hand: []}, away: {hand: []}}", "Deny", "Contest"},
	} {
		var sights [2][]any
		for i, hidden := range []string{row.one, row.other} {
			view, after, preview := start(strings.Replace(row.position, "?", hidden, 1), uint64(7*i)).View(0), game.View{}, game.Preview{}
			must(t, view.Preview(action(t, r, row.action), &preview))
			preview.After(0, &after)
			written, err := json.Marshal(view)
			must(t, err)
			sights[i] = []any{string(written), preview.Rolls, after}
		}
		if !reflect.DeepEqual(sights[0], sights[1]) {
			t.Errorf("the preview of %s tells %s from %s", row.action, row.one, row.other)
		}
	}

	g := start("{home: {hand: [Tip-In, Court Vision]}, away: {hand: []}, game_clock: 1}", 1)
	g.Dice = &scriptedDice{}
	for _, name := range []string{"Tip-In", "Court Vision:2", "Deny"} {
		must(t, g.Step(action(t, r, name)))
	}
	secrets := 0
	for i, e := range g.History(1) {
		if e.Kind == game.EventLay || e.Kind == game.EventTakeBack || e.Kind == game.EventDraw {
			if secrets++; e.Card != game.NoCard || g.History(0)[i].Card == game.NoCard {
				t.Errorf("%q is for the home coach alone", g.Events()[i].Text(r))
			}
		}
	}
	if told := game.PlayByPlay(r, g.History(1)); secrets != 3 || strings.Contains(told, "Tip-In") {
		t.Errorf("%d secrets, and the rival reads:\n%s", secrets, told)
	}
}
