package tweak

import (
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func mine() *rules.Ruleset {
	return must(rules.Parse("mine.yaml", []byte(`extends: standard
cards:
  Dr. J: {copies: 1, effects: [pass, pass, {effect: shoot, bonus: 2}]}
teams: {Hawks: {deck: {Block: 1}}, Owls: {}}`)))
}

func TestKeysAsPeopleTypeThem(t *testing.T) {
	r := mine()
	for key, want := range map[string]string{
		"shot_clock":                   "core.shot_clock",
		"post up.BONUS":                "cards.Post Up.effects.0.bonus",
		"Catch and Shoot.shoot.bonus":  "cards.Catch and Shoot.effects.1.bonus",
		"cards.Slash.effects[0].hexes": "cards.Slash.effects.0.hexes",
		"Dr. J.bonus":                  "cards.Dr. J.effects.2.bonus",
		"Shoot.bonus":                  "fundamentals.Shoot.effects.0.bonus",
		"Center.rebounding":            "players.Center.rebounding",
		"Owls.Block":                   "teams.Owls.deck.Block",
		"shots.open.4":                 "shots.open.4",
		"Catch and Shoot.bonus":        `"Catch and Shoot.pass.bonus", "Catch and Shoot.shoot.bonus"`,
		"shot_clok":                    `did you mean "shot_clock"`,
		"switches.basket_is_dead_ball": "has no number",
	} {
		n, err := Find(r, key)
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && n.Key() != want {
			t.Errorf("%s: got %q, %v; want %s", key, n.Key(), err, want)
		}
	}
}

func TestEveryKeyThatIsShownCanBeTyped(t *testing.T) {
	r := mine()
	for i, n := range Numbers(r) {
		if i%7 != 0 && !n.Under("cards", "Dr. J") {
			continue
		}
		if found, err := Find(r, n.ShortKey()); err != nil || found.Key() != n.Key() {
			t.Errorf("%s finds %s, %v", n.ShortKey(), found.Key(), err)
		}
	}
}

func TestAnExtensionPlaysAsTheChangedRuleset(t *testing.T) {
	for _, name := range []string{"standard", "league"} {
		r := must(rules.Load(name))
		var changes []Number
		for _, key := range []string{"Catch and Shoot.shoot.bonus", "Center.speed", "shots.open.4", "teams." + r.AllTeams[1].Name + ".deck.Slash"} {
			n := must(Find(r, key))
			changes = append(changes, n.Set(n.Value+1))
		}
		changed := must(Apply(r, changes...))
		for _, base := range []string{name, ""} {
			file := Extension(r, base, "why: this", changes...)
			if read := must(rules.Parse("new.yaml", file)); read.Fingerprint() != changed.Fingerprint() || changed.SameGame(r) {
				t.Errorf("%s is another game:\n%s", name, file)
			}
		}
		if got := Differences(r, changed); len(got) != len(changes) {
			t.Errorf("%s: the differences are %v", name, got)
		}
		if !must(Apply(r)).SameGame(r) {
			t.Errorf("%s changes when nothing is set", name)
		}
	}
}

func TestAValueOutOfRangeNamesItsKey(t *testing.T) {
	r := mine()
	if _, err := Apply(r, must(Find(r, "Post Up.bonus")).Set(99)); err == nil || !strings.Contains(err.Error(), "Post Up") || strings.Contains(err.Error(), "changed") {
		t.Errorf("got %v", err)
	}
}
