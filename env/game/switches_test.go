package game_test

import (
	"reflect"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func TestThePagesSwitches(t *testing.T) {
	const (
		fouled, drivesIntoAFoul = "Shoot @ no_foul=1", "Drive @ no_foul=1"
		charge                  = "read: Take the Charge"
	)
	for _, row := range []struct {
		key, when string
		scenario
		off, on string
	}{
		{"offense_first_after_break", "rebound", scenario{top: onBreak, at: underBasket, play: missToTheRim}, "phase=defense; shot_clock=8", "phase=offense; shot_clock=8; break=no"},
		{"offense_first_after_break", "foul", scenario{top: onBreak, at: guarded, play: drivesIntoAFoul}, "phase=defense; shot_clock=8", "phase=offense; shot_clock=8; break=no"},
		{"offense_first_after_break", "no break", scenario{at: underBasket, play: missToTheRim}, "phase=defense", "phase=defense"},
		{"offense_first_after_break", "buzzer", scenario{top: onBreak + ", game_clock: 1", at: underBasket, play: missToTheRim}, "phase=defense; period=1", "period=2"},

		{"timeout_before_free_throws", "pause", scenario{at: guarded, play: fouled}, "score=2-0; mover=away",
			"score=0-0; mover=home; phase=timeout; can=call:timeout; can=upkeep:done; cannot=upkeep:draw; cannot=substitute:2:6"},
		{"timeout_before_free_throws", "none left", scenario{at: guarded, home: "timeouts: 0", play: fouled}, "score=2-0", "score=2-0"},

		{"repeated_timeouts", "live", scenario{play: "call:timeout; upkeep:done"}, "cannot=call:timeout", "can=call:timeout"},
		{"repeated_timeouts", "dead", scenario{top: "phase: dead_ball", play: "call:timeout"}, "cannot=call:timeout", "can=call:timeout"},
		{"repeated_timeouts", "none left", scenario{home: "timeouts: 1", play: "call:timeout; upkeep:done"}, "cannot=call:timeout", "cannot=call:timeout"},

		{"timeout_renews_upkeep", "dead", scenario{top: "phase: dead_ball", play: "substitute:1:6; offense:Spread; call:timeout"},
			"cannot=substitute:2:7; cannot=offense:Elbow", "can=substitute:2:7; can=offense:Elbow"},

		{"free_throw_rebounds_as_usual", "dice", scenario{at: guarded, play: fouled + " free_throw=20,1 bounce=1 scramble=10"},
			"rolls=no_foul:2 free_throw:6 free_throw:6 bounce/4 scramble/20 scramble:16", "need.in_bounds=4"},

		{"only_clock_ends_break", "foul", scenario{top: onBreak, at: guarded, play: drivesIntoAFoul}, "break=no", "break=4; shot_clock=8; H2=(0,2)"},
		{"only_clock_ends_break", "rebound", scenario{top: onBreak, at: underBasket, play: missToTheRim}, "break=no", "break=4; ball=H5"},
		{"only_clock_ends_break", "Timeout", scenario{top: onBreak, at: open, play: "call:timeout; upkeep:done"}, "break=no", "break=5; phase=offense"},
		{"only_clock_ends_break", "clock", scenario{top: "break_clock: 1", at: guarded, play: drivesIntoAFoul + "; Deny"}, "break=no", "break=no; phase=offense; shot_clock=8"},

		{"bonus_counts_defense_only", "charge", scenario{top: charge, at: guarded, away: holding("Take the Charge"), play: "Drive @ drive=1"}, "fouls=1-0", "fouls=0-0; possession=away"},
		{"bonus_counts_defense_only", "foul", scenario{at: guarded, play: drivesIntoAFoul}, "fouls=0-1", "fouls=0-1"},

		{"timeout_keeps_read", "pass", scenario{top: "read: Deny", at: open, play: "call:timeout; upkeep:done; Pass:2"}, "rolls=pass:8", "rolls=pass:13"},
		{"timeout_keeps_read", "lining up", scenario{top: "read: Block", away: holding("Block"), rules: "timeout_rearranges: true", play: "call:timeout; upkeep:done"},
			"read=; away.held=1", "read=Block; away.held=1"},
	} {
		for value, want := range map[string]string{"false": row.off, "true": row.on} {
			s := row.scenario
			s.name, s.rules, s.want = row.key+" "+row.when+" "+value, "switches: {"+row.key+": "+value+", "+s.rules+"}", want
			run(t, s)
		}
	}
}

func TestSchemesCountForAFreeThrowsReboundOnlyAsUsual(t *testing.T) {
	const missed = "Shoot @ no_foul=1 free_throw=20,1 scramble=10 bounce=1"
	run(t,
		scenario{name: "off", at: guarded, play: missed, want: "need.scramble=16"},
		scenario{name: "on", rules: "switches: {free_throw_rebounds_as_usual: true}", at: guarded, play: missed + ",1", want: "need.scramble=15"},
	)
}

func TestATimeoutBeforeFreeThrows(t *testing.T) {
	const fouled = "Shoot @ no_foul=1; "
	runUnder(t, "switches: {timeout_before_free_throws: true, free_throw_rebounds_as_usual: true}",
		scenario{name: "declined", at: guarded, home: "tired: [1]", play: fouled + "upkeep:done", want: "rolls=free_throw:8 free_throw:8; score=2-0; timeouts=3-3; mover=away"},
		scenario{name: "called", at: guarded, home: "tired: [1]", play: fouled + "call:timeout; upkeep:done", want: "rolls=free_throw:6 free_throw:6; timeouts=2-3"},
		scenario{name: "the shooter stays", at: guarded, play: fouled + "call:timeout", want: "can=substitute:2:6; cannot=substitute:1:6; can=upkeep:draw"},
		scenario{name: "after the buzzer", top: "game_clock: 1", at: guarded, play: fouled + "upkeep:done", want: "score=2-0; period=2"},
		scenario{name: "the last goes out", at: guarded, play: fouled + "upkeep:done @ free_throw=20,1 in_bounds=3", want: "score=1-0; phase=dead_ball; possession=home"},
		scenario{name: "the Action's modifiers wait", at: guarded, rules: "players: {Point Guard: {triggers: {when: fouled, modifiers: {roll: free_throw, bonus: 2}}}}",
			play: fouled + "upkeep:done @ free_throw=20,1 scramble=1", want: "need.free_throw=4; possession=home; running=0"},
	)
}

func TestLeagueFollowsThePage(t *testing.T) {
	league, err := rules.Load("league")
	must(t, err)
	switches := reflect.ValueOf(league.Switches)
	for field, value := range switches.Fields() {
		if field.Tag != "" && !value.Bool() {
			t.Errorf("%s is off", field.Name)
		}
	}
}
