package game_test

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// With the pinned numbers, the point guard needs 6 for an Open Shot at distance 2, 4 at the rim and 14 for a three,
// 8 for a pass to a parked teammate, and 8 for a drive when Guarded.
const (
	atRim, atArc = "H1=13,7", "H1=10,4"
	// underBasket and missToTheRim leave the offense needing 15 for the rebound.
	underBasket, missToTheRim = "H1=12,6 H5=14,8 A5=13,9", "Shoot @ shot=5 bounce=1,1 scramble=10"
	// onBreak also keeps the defenders where they stand.
	onBreak = "break_clock: 5"
)

// fromLeague lays league's own cards, Statuses and Scheme abilities over the pinned numbers, so that tuning its ratings
// changes no test. Both point guards get the abilities of a star, if one is named.
func fromLeague(t *testing.T, star string) string {
	t.Helper()
	type section = map[string]map[string]any
	var league struct {
		Cards, Players, Offenses, Defenses section
		Statuses                           section `yaml:"custom_statuses"`
	}
	must(t, yaml.Unmarshal(read(t, "../../configs/rules/league.yaml"), &league))
	for name, card := range league.Cards {
		if card["copies"] = 2; rulesHave(name) {
			delete(league.Cards, name)
		}
	}
	abilities := func(holder map[string]any) map[string]any {
		return map[string]any{"modifiers": holder["modifiers"], "triggers": holder["triggers"]}
	}
	changes := ""
	sections := map[string]section{
		"cards": league.Cards, "custom_statuses": league.Statuses, "players": {"Point Guard": abilities(league.Players[star])},
		"offenses": {"Five Out": abilities(league.Offenses["Five Out"])}, "defenses": {"2-3 Zone": abilities(league.Defenses["2-3 Zone"])},
	}
	for _, key := range slices.Sorted(maps.Keys(sections)) {
		text, err := json.Marshal(sections[key])
		must(t, err)
		changes += key + ": " + string(text) + "\n"
	}
	return changes
}

func rulesHave(card string) bool {
	_, err := rules.Standard().CardIndex(card)
	return err == nil
}

// runUnder is run with the same rules for every scenario.
func runUnder(t *testing.T, changes string, scenarios ...scenario) {
	t.Helper()
	for _, s := range scenarios {
		s.rules = changes + "\n" + s.rules
		run(t, s)
	}
}

func holding(cards string) string { return "hand: [" + cards + "]" }

func TestLeaguesOffensiveCards(t *testing.T) {
	const pinDown = "H1=10,4 H2=12,10 H5=11,11 A2=13,9"
	runUnder(t, fromLeague(t, ""),
		scenario{name: "Court Vision draws", at: open, home: holding("Court Vision"), play: "Court Vision:2 @ pass=8", want: "rolls=pass:8; ball=H2; home.held=1"},
		scenario{name: "Court Vision draws nothing after a bad pass", at: open, home: holding("Court Vision"), play: "Court Vision:2 @ pass=7", want: "home.held=0"},

		scenario{name: "Hero Ball", at: atArc, home: holding("Hero Ball, Slash, Outlet"), play: "Hero Ball @ shot=9", want: "rolls=shot:9; score=3-0; home.held=0"},
		scenario{name: "Hero Ball needs two other cards", at: atArc, home: holding("Hero Ball, Slash"), want: "cannot=Hero Ball"},

		scenario{name: "Quick Swing", at: open, home: holding("Quick Swing"), play: "Quick Swing:2 @ pass=8",
			want: "rolls=pass:8; ball=H2; phase=offense; shot_clock=8; game_clock=48; rhythm=true"},
		scenario{name: "Quick Swing meets the Read", top: "read: Deny", at: open, home: holding("Quick Swing"), play: "Quick Swing:2", want: "rolls=pass:13; read="},

		scenario{name: "Heat Check makes", at: open, home: holding("Heat Check"), play: "Heat Check @ shot=6", want: "rolls=shot:6; score=2-0; H1.is=Hot"},
		scenario{name: "Heat Check misses", at: open, home: holding("Heat Check"), play: "Heat Check @ shot=5", want: "score=0-0; H1.is="},
		scenario{name: "Heat Check is fouled", at: guarded, home: holding("Heat Check"), play: "Heat Check @ no_foul=1", want: "score=2-0; H1.is="},

		scenario{name: "Tip-In is laid for free", at: underBasket, home: holding("Tip-In"), play: "Tip-In", want: "home.reaction=Tip-In; home.held=0; phase=offense; shot_clock=8"},
		scenario{name: "Tip-In", at: underBasket, home: holding("Tip-In"), play: "Tip-In; " + missToTheRim + ",9", want: "need.scramble=9; ball=H5; home.reaction="},
		scenario{name: "no Tip-In", at: underBasket, play: missToTheRim + ",9", want: "need.scramble=15; ball=A5"},
		scenario{name: "Tip-In waits after a make", at: open, home: "reaction: Tip-In", play: "Shoot", want: "home.reaction=Tip-In"},
		scenario{name: "Tip-In ignores the rival's miss", at: underBasket, away: "reaction: Tip-In", play: missToTheRim, want: "need.scramble=15; away.reaction=Tip-In"},
		scenario{name: "Tip-In works once", at: underBasket, top: onBreak, home: "reaction: Tip-In", rules: "switches: {only_clock_ends_break: true}",
			play: missToTheRim + "; Deny; Shoot @ shot=3 bounce=1,1 scramble=10", want: "need.scramble=15"},

		scenario{name: "Transition Three on a break", top: onBreak, at: atArc, home: holding("Transition Three"), play: "Transition Three @ shot=12", want: "rolls=shot:12; score=3-0"},
		scenario{name: "Transition Three in the Half-Court", at: atArc, home: holding("Transition Three"), play: "Transition Three", want: "rolls=shot:14"},

		scenario{name: "Wide Open", at: atArc, home: holding("Wide Open"), play: "Wide Open @ shot=11", want: "rolls=shot:11; score=3-0"},
		scenario{name: "Wide Open when Guarded", at: guarded, home: holding("Wide Open"), want: "cannot=Wide Open"},
		scenario{name: "Wide Open beside a Beaten defender", at: guarded, home: holding("Wide Open"), away: "beaten: [1]", want: "can=Wide Open"},

		scenario{name: "Zone Buster", at: "H2=10,4", home: holding("Zone Buster"), away: "defense: 3-2 Zone", play: "Zone Buster:2 @ pass=2 shot=11", want: "rolls=pass:2 shot:11; score=3-0"},
		scenario{name: "Zone Buster against man", at: open, home: holding("Zone Buster"), want: "cannot=Zone Buster:2"},

		scenario{name: "Pin Down", at: pinDown, home: holding("Pin Down"), play: "Pin Down:5:2 @ screen=2", want: "rolls=screen:2 pass:1; ball=H2; A2.is=Beaten"},
		scenario{name: "Pin Down fails", at: pinDown, home: holding("Pin Down"), play: "Pin Down:5:2 @ screen=1", want: "rolls=screen:2; ball=H1; A2.is="},
		scenario{name: "Pin Down needs a Guarded teammate and a near screener", at: pinDown, home: holding("Pin Down"),
			want: "cannot=Pin Down:5:3; cannot=Pin Down:3:2; cannot=Pin Down:1:2; cannot=Pin Down:5:1"},

		scenario{name: "Pick and Pop", at: guarded + " H5=12,8", home: holding("Pick and Pop"), play: "Pick and Pop:5 @ screen=5", want: "rolls=screen:5; A1.is=Beaten; H5.distance=4"},
		scenario{name: "Pick and Pop fails", at: guarded + " H5=12,8", home: holding("Pick and Pop"), play: "Pick and Pop:5 @ screen=4", want: "A1.is=; H5=(12,8)"},

		scenario{name: "Shooter's Roll re-rolls a miss", at: open, home: holding("Shooter's Roll"), play: "Shooter's Roll @ shot=1,6", want: "rolls=shot:6 shot:6; score=2-0; H1.is="},
		scenario{name: "Shooter's Roll re-rolls once", at: open, home: holding("Shooter's Roll"), play: "Shooter's Roll @ shot=5,5 in_bounds=1", want: "rolls=shot:6 shot:6 in_bounds:4; score=0-0"},
		scenario{name: "Shooter's Roll keeps a make", at: open, home: holding("Shooter's Roll"), play: "Shooter's Roll @ shot=6", want: "rolls=shot:6; score=2-0"},

		scenario{name: "Triple Threat shoots", at: open, home: holding("Triple Threat"), play: "Triple Threat:Shoot", want: "rolls=shot:5; home.held=0"},
		scenario{name: "Triple Threat passes", at: open, home: holding("Triple Threat"), play: "Triple Threat:Pass:2", want: "rolls=pass:5; ball=H2"},
		scenario{name: "Triple Threat drives", at: guarded, home: holding("Triple Threat"), play: "Triple Threat:Drive", want: "need.drive=5; A1.is=Beaten"},
		scenario{name: "Triple Threat at the rim", at: atRim, home: holding("Triple Threat"), want: "cannot=Triple Threat:Drive; can=Triple Threat:Shoot"},
	)
}

func TestLeaguesDefensiveCards(t *testing.T) {
	const running = defending + ", " + onBreak
	runUnder(t, fromLeague(t, ""),
		scenario{name: "Trash Talk", top: defending, home: holding("Slash, Outlet"), away: holding("Trash Talk, Block"), play: "Trash Talk", want: "home.held=1; away.held=1; phase=defense"},
		scenario{name: "Trash Talk at an empty hand", top: defending, away: holding("Trash Talk"), play: "Trash Talk", want: "home.held=0"},
		scenario{name: "Trash Talk is not for the offense", home: holding("Trash Talk"), want: "cannot=Trash Talk"},

		scenario{name: "Full-Court Trap", top: defending + ", shot_clock: 5", away: holding("Full-Court Trap"), play: "Full-Court Trap", want: "shot_clock=3; game_clock=48; phase=offense; mover=home"},
		scenario{name: "Full-Court Trap forces a violation", top: defending + ", shot_clock: 1", away: holding("Full-Court Trap"), play: "Full-Court Trap", want: "possession=away; shot_clock=8"},
		scenario{name: "Full-Court Trap on a break", top: running, away: holding("Full-Court Trap"), play: "Full-Court Trap", want: "break=3; shot_clock=8"},

		scenario{name: "Body Up", top: running, at: open, away: holding("Body Up"), play: "Body Up; Shoot @ shot=8", want: "H1.is=Tired; H2.is=; A1.is=; rolls=shot:8"},

		scenario{name: "Ice the Shooter", top: defending, home: "hot: [1, 2]", away: holding("Ice the Shooter") + ", hot: [1]", play: "Ice the Shooter", want: "H1.is=; H2.is=Hot; A1.is=Hot"},
		scenario{name: "Ice the Shooter is not for the offense", home: holding("Ice the Shooter"), want: "cannot=Ice the Shooter"},

		scenario{name: "Chase-Down Block", top: running, at: atRim, away: holding("Chase-Down Block"), play: "Chase-Down Block; Shoot @ shot=11 in_bounds=1",
			want: "need.shot=12; score=0-0; away.reaction=; away.held=0"},
		scenario{name: "Chase-Down Block waits for the rim", at: open, away: "reaction: Chase-Down Block", play: "Shoot", want: "rolls=shot:6; away.reaction=Chase-Down Block"},
		scenario{name: "Chase-Down Block spares its own shot", at: atRim, home: "reaction: Chase-Down Block", play: "Shoot", want: "rolls=shot:4; home.reaction=Chase-Down Block"},

		scenario{name: "Pack the Paint", top: running, at: guarded, away: holding("Pack the Paint"), play: "Pack the Paint; Deny; Drive @ drive=10; Deny; Drive", want: "need.drive=11"},
		scenario{name: "Pack the Paint leaves shots alone", top: running, at: open, away: holding("Pack the Paint"), play: "Pack the Paint; Deny; Shoot", want: "rolls=shot:6; running=0"},

		scenario{name: "Stunt and Recover", top: defending, at: "H1=12,6 A2=12,12", away: holding("Stunt and Recover"), play: "Stunt and Recover:2", want: "A2=(12,8); phase=offense"},
		scenario{name: "Stunt and Recover hinders a pass", top: running, at: open, away: holding("Stunt and Recover"), play: "Stunt and Recover:5; Pass:2", want: "rolls=pass:11"},
		scenario{name: "Stunt and Recover hinders no shot", top: running, at: open, away: holding("Stunt and Recover"), play: "Stunt and Recover:5; Shoot", want: "rolls=shot:6"},
		scenario{name: "Stunt and Recover is spent", top: running, at: open, away: holding("Stunt and Recover"), play: "Stunt and Recover:5; Cut:3; Contest; Pass:2", want: "rolls=pass:8"},
	)
}

func TestLeaguesStars(t *testing.T) {
	const lastPeriod = "period: 4, game_clock: "
	for star, scenarios := range map[string][]scenario{
		"The Spark": {
			{name: "on a break", top: onBreak, at: open, play: "Pass:2", want: "rolls=pass:6"},
			{name: "in the Half-Court", at: open, play: "Pass:2", want: "rolls=pass:8"},
			{name: "a teammate's pass", top: onBreak + ", ball: 2", at: open, play: "Pass:1", want: "rolls=pass:9"},
		},
		"The Wall": {
			{name: "guards the rim", at: atRim + " A1=14,8", play: "Shoot", want: "need.shot=14"},
			{name: "another guards", at: atRim + " A3=14,8", play: "Shoot", want: "need.shot=12"},
			{name: "away from the rim", at: guarded, play: "Shoot", want: "need.shot=13"},
		},
		"Tinderbox": {
			{name: "a natural 16", at: open, play: "Shoot @ shot=16", want: "H1.is=Hot; A1.is="},
			{name: "a natural 15", at: open, play: "Shoot @ shot=15", want: "H1.is="},
			{name: "a miss", at: "H1=8,2", play: "Shoot @ shot=16", want: "H1.is="},
			{name: "a teammate", top: "ball: 2", at: "H2=12,6", play: "Shoot @ shot=16", want: "H1.is=; H2.is="},
		},
		"The Closer": {
			{name: "with 8 left", top: lastPeriod + "8", at: open, play: "Shoot", want: "rolls=shot:3"},
			{name: "with 9 left", top: lastPeriod + "9", at: open, play: "Shoot", want: "rolls=shot:6"},
			{name: "in an earlier period", top: "period: 3, game_clock: 8", at: open, play: "Shoot", want: "rolls=shot:6"},
			{name: "in overtime", top: "period: 5, game_clock: 8", at: open, play: "Shoot", want: "rolls=shot:3"},
		},
		"The Old Hand": {
			{name: "re-rolls a failure", at: open, play: "Pass:2 @ pass=7,8", want: "rolls=pass:8 pass:8; ball=H2"},
			{name: "keeps it after a success", top: onBreak, at: guarded, play: "Drive @ drive=8; Deny; Shoot @ shot=1,9", want: "score=2-0"},
			{name: "only once", top: onBreak, at: guarded, play: "Drive @ drive=7,7; Deny; Drive @ drive=7", want: "rolls=no_foul:3 drive:8 stamina:3"},
			{name: "not again in the next period", top: "game_clock: 1", at: guarded,
				play: "Drive @ drive=7,7; Deny; upkeep:done; upkeep:done; Pass:2; Deny; Shoot; Shoot @ shot=1", want: "period=2; score=0-3"},
		},
		"The Pickpocket": {
			{name: "steals", top: defending, at: guarded, play: "Reach:1", rules: "rolls: {steal: {number: 18}}", want: "ball=A1; away.held=1; home.held=0"},
			{name: "intercepts", at: "H1=12,6 H2=12,10 A1=13,11", play: "Pass:2 @ pass=1 no_interception=1", top: "read: Deny", want: "ball=A1; away.held=1"},
			{name: "a teammate steals", top: defending, at: "H1=12,6 A3=13,7", play: "Reach:3", rules: "rolls: {steal: {number: 18}}", want: "ball=A3; away.held=0"},
		},
		"The Heckler": {
			{name: "rattles", top: defending, at: guarded, play: "Reach:1 @ steal=10", want: "H1.is=Rattled; A1.is=Beaten"},
		},
	} {
		t.Run(star, func(t *testing.T) { runUnder(t, fromLeague(t, star), scenarios...) })
	}
}

func TestLeaguesStatusAndSchemes(t *testing.T) {
	const rattled = "statuses: {Rattled: [1, 3]}"
	runUnder(t, fromLeague(t, ""),
		scenario{name: "Rattled ends with a pass", at: open, home: rattled, play: "Pass:2 @ pass=10", want: "rolls=pass:10; H1.is=; H3.is=Rattled"},
		scenario{name: "Rattled outlasts a bad pass", at: open, home: rattled, play: "Pass:2 @ pass=9", want: "H1.is=Rattled"},
		scenario{name: "Rattled leaves shots alone", at: open, home: rattled, play: "Shoot @ shot=6", want: "rolls=shot:6; H1.is=Rattled"},
		scenario{name: "Rattled ends with the own Timeout", home: rattled, away: rattled, play: "call:timeout", want: "H1.is=; H3.is=; A1.is=Rattled"},
		scenario{name: "Rattled ends on the bench", top: "phase: dead_ball", home: rattled, play: "substitute:1:6", want: "H1.is=; H3.is=Rattled"},

		scenario{name: "Five Out on a three", at: atArc, home: "offense: Five Out", play: "Shoot", want: "rolls=shot:13"},
		scenario{name: "Five Out on a two", at: open, home: "offense: Five Out", play: "Shoot", want: "rolls=shot:6"},
		scenario{name: "the rival's Five Out", at: atArc, away: "offense: Five Out", play: "Shoot", want: "rolls=shot:14"},

		scenario{name: "2-3 Zone at the rim", at: atRim, away: "defense: 2-3 Zone", play: "Shoot", want: "rolls=shot:6"},
		scenario{name: "2-3 Zone farther out", at: open, away: "defense: 2-3 Zone", play: "Shoot", want: "rolls=shot:6"},
		scenario{name: "the own 2-3 Zone", at: atRim, home: "defense: 2-3 Zone", play: "Shoot", want: "rolls=shot:4"},
	)
}
