package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEveryEffectHasItsFormTextAndProfile(t *testing.T) {
	words := map[string]bool{}
	for kind, entry := range effects {
		ownText := kind <= int(Foul) // Bookkeeping takes its text and its worth from its Step.
		if entry.word == "" || words[entry.word] || ownText && ((entry.text == "") == (entry.wording == nil) || entry.profile == nil) {
			t.Fatalf("effect %d (%q) needs a word of its own, a text or a wording, and a profile", kind, entry.word)
		}
		words[entry.word] = true
		card := Card{Effects: []Effect{{Kind: EffectKind(kind), Statuses: Tired, Strength: 1}}}
		if text := card.Text; ownText && (strings.ContainsAny(text(), "{}") || card.Profile() == (Profile{})) {
			t.Errorf("%s reads %q, and tells a bot %+v", entry.word, text(), card.Profile())
		}
		if !strings.Contains(readFile(t, "../../docs/language.md"), "| `"+entry.word+"` |") {
			t.Errorf("docs/language.md lacks %s", entry.word)
		}
	}
}

func TestAProfileSumsTheEffects(t *testing.T) {
	r := Standard()
	for name, want := range map[string]Profile{
		"Alley-Oop":     {Rolls: [3]int{GuessShot: 1, GuessPass: 1}, Bonus: 2, Runs: 1},
		"Jump the Lane": {Hinders: [3]int{GuessPass: 10}, Punishes: 1},
		"Double Team":   {Runs: 1, Steals: 1, Bonus: 1},
	} {
		if index, _ := r.CardIndex(name); r.Cards[index].Profile() != want {
			t.Errorf("%s: got %+v, want %+v", name, r.Cards[index].Profile(), want)
		}
	}
}

func TestStatusesAddUp(t *testing.T) {
	r := variant(t, "statuses: {tired_penalty: 3, tired_run_penalty: 2, cold_penalty: 5, hot_bonus: 1}")
	if got, want := *r.Modifiers(Tired | Cold | Hot), (Modifiers{Penalty: 3, Shot: -4, Run: -2, AfterTimeout: Hot}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if names := (Tired | Beaten).Names(); !slices.Equal(names, []string{"Tired", "Beaten"}) {
		t.Errorf("got the names %q", names)
	}
}

func TestANeedThatAsksForNothingIsNeverSilent(t *testing.T) {
	for key, effect := range map[string]string{"guarded": "shoot", "teammate_reaches_rim": "pass", "defender_off_ball": "help"} {
		_, err := Parse("f.yaml", fmt.Appendf(nil, "extends: mini\ncards:\n  New: {copies: 1, needs: {%s: false}, effects: [%s]}", key, effect))
		wantError(t, err, "f.yaml:3: cards.New.needs."+key, "opposite")
	}
	lifted := variant(t, "cards: {Pump Fake: {needs: {guarded: null}}, Post Up: {needs: {max_distance: null}}}")
	idle, err := Parse("f.yaml", []byte("extends: standard\ncards: {Pump Fake: {needs: {guarded: false}}, Post Up: {needs: {max_distance: 0}}}"))
	if err != nil {
		t.Fatal(err)
	}
	if idle.Fingerprint() != lifted.Fingerprint() || len(idle.Warnings()) != 2 || len(lifted.Warnings()) != 0 {
		t.Errorf("false and 0 warn of %q, and null of %q; both should play alike", idle.Warnings(), lifted.Warnings())
	}
}
