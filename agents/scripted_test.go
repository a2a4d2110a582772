package agents_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func TestScriptedBeatsRandom(t *testing.T) {
	if score := play(t, rules.Standard(), agents.Scripted(), agents.Random(), 200, nil); score < 0.97 {
		t.Errorf("it scores %.3f, want 0.97 or more", score)
	}
}

func TestScriptedUsesTheWholeGame(t *testing.T) {
	const games = 40
	r := rules.Standard()
	kinds, guesses, cards := map[rules.ActionKind]int{}, map[rules.Guess]int{}, map[bool]int{}
	reads := 0
	play(t, r, agents.Scripted(), agents.Scripted(), games, func(d decision) {
		if kinds[d.action.Kind]++; d.action.Kind != rules.Play {
			return
		}
		card := &r.Cards[d.action.Card]
		if !card.Fundamental {
			cards[card.Defensive]++
		}
		if card.FaceDown {
			guesses[card.Effects[0].Guess]++
			reads++
		}
	})
	if cards[false] < games || cards[true] < games {
		t.Errorf("%d offensive and %d defensive cards in %d games", cards[false], cards[true], games)
	}
	if len(guesses) < 3 || slices.Max(slices.Collect(maps.Values(guesses))) > reads*85/100 {
		t.Errorf("its Reads are not mixed: %v", guesses)
	}
	if breaks, resets, timeouts := kinds[rules.CallBreak], kinds[rules.CallReset], kinds[rules.CallTimeout]; min(breaks, resets, timeouts) < games/2 {
		t.Errorf("%d breaks, %d resets and %d Timeouts in %d games", breaks, resets, timeouts, games)
	}
}

var oddRulesets = map[string]string{
	"no cards":      "cards: null",
	"one second":    "periods: {count: 1, seconds: 1, overtime_seconds: 1, max_overtimes: 5}",
	"a tiny core":   "core: {shot_clock: 1, timeouts: 0, hand_size: 1, bonus_fouls: 1}",
	"hopeless":      "shots: {open: [30, 30, 30, 30, 30, 30, 30], contested: [30, 30, 30, 30, 30, 30, 30]}",
	"all dead":      "switches: {basket_is_dead_ball: true, violation_is_dead_ball: true, common_foul_is_dead_ball: true, timeout_rearranges: true}",
	"never dead":    "switches: {period_start_is_dead_ball: false, offensive_foul_is_dead_ball: false}",
	"without bench": "teams: {away: {roster: [Point Guard, Shooting Guard, Small Forward, Power Forward, Center]}}",
	"odd Actions": `
fundamentals:
  Hack: {effects: [foul]}
  Swipe: {needs: {or_beaten_defender: true}, effects: [steal, help, steal, foul]}
  Weave: {effects: [pass, pass, screen, drive, pass, shoot]}
  Leap: {effects: [{effect: dribble, hexes: 14}, fake, {effect: drive, hexes: 14, bonus: -20}]}
  Breather: {effects: [{effect: clear, statuses: [tired, hot]}]}
cards:
  Oracle: {copies: 60, effects: [{effect: read, guess: shot, strength: 20}, {effect: read, guess: pass, strength: 20}]}
offenses:
  Huddle: {pace: 20, ball_handler: 5, hexes: [[13, 7], [13, 9], [14, 6], [14, 10], [14, 8]]}`,
}

func TestScriptedPlaysOddRulesetsUnderEveryHandicapAndKeepsNothing(t *testing.T) {
	for name, text := range oddRulesets {
		t.Run(name, func(t *testing.T) {
			r := must(rules.Parse("odd", []byte("extends: mini\n"+text)))
			for _, handicap := range [][2]string{{"subs", "never"}, {"cards", "never"}, {"breaks", "always"}, {"timeouts", "random"}} {
				bot := must(agents.Handicap(agents.Scripted(), r, handicap[0], handicap[1]))
				for _, rival := range []agents.Bot{agents.Random(), agents.Scripted()} {
					play(t, r, bot, rival, 2, func(d decision) {
						if fresh := r.Actions[must(bot.New().Act(d.turn))]; fresh != d.action {
							t.Fatalf("it plays %s, and a fresh agent %s", d.action.Name, fresh.Name)
						}
					})
				}
			}
		})
	}
}
