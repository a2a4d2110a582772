package game_test

import (
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Whatever the reader takes must read back the same, have a text for each card, and play on without a broken state.
func FuzzRuleset(f *testing.F) {
	f.Add(rules.Standard().YAML())
	league, err := rules.Load("league")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(league.YAML())
	f.Add([]byte("extends: league\nmatchup: {home: Nettles, away: Archers}"))
	for _, changes := range []string{
		"cards: {Tip: {copies: 9, when: miss, by: team, if: {any: [{trailing: true}, {not: {status: hot}}]}, modifiers: {roll: rebound, bonus: 6}}}",
		"cards: {Two: {copies: 9, free: true, modes: {A: {effects: [{effect: screen, for: second}, draw]}, B: {side: defense, effects: {effect: clock, seconds: -2}}}}}",
		"custom_statuses: {Up: {lasts: period, triggers: {when: make, per: game, effects: free_throw}}}\nplayers: {Center: {triggers: {when: catch, effects: {effect: give, status: Up}}}}",
		"cards: {Kick Out: {copies: 2, needs: {guarded: true}, effects: [pass, {effect: shoot, bonus: 1}]}, Block: null}",
		"fundamentals: {Trap: &a {effects: [{effect: clear, statuses: [beaten]}, help, steal, foul]}, Again: {<<: *a}}",
		"core: {shot_clock: 1, hand_size: 1, timeouts: 0}\nstatuses: {tired_penalty: 20, hot_bonus: -20}",
		"teams: {home: {roster: [Center, Bench Big, Bench Wing, Point Guard, Bench Guard], deck: {Slash: 0}}}",
		"defenses: {Box: {style: zone, anchors: [[8, 0], [8, 2], [14, 8], [14, 16], [9, 1]]}}",
	} {
		f.Add([]byte("extends: mini\n" + changes))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		r, err := rules.Parse("fuzz", file)
		if err != nil {
			if !badinput.Is(err) || strings.ContainsAny(err.Error(), "\n\r\x1b") {
				t.Fatalf("not one line of bad input: %q", err)
			}
			return
		}
		if again, err := rules.Parse("again", r.YAML()); err != nil || again.Fingerprint() != r.Fingerprint() || again.Name != r.Name {
			t.Fatalf("it does not read back the same: %v\n%s", err, r.YAML())
		}
		for i := range r.Cards {
			if len(r.Cards[i].Text()) < 2 {
				t.Fatalf("%s has no text", r.Cards[i].Name)
			}
		}
		g, scout, stream := game.New(r, 1), game.NewScout(r), rng.Stream(1)
		for step := 0; step < 200 && !g.Over(); step++ {
			legal := g.Legal(nil)
			must(t, g.Step(legal[stream.IntN(len(legal))]))
			must(t, g.Validate())
			scout.Facts(new(g.View(0)), new(game.Facts))
		}
	})
}
