package rules

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// Warnings lists, one line each, what is allowed in the ruleset but may not be meant.
func (r *Ruleset) Warnings() []string {
	warnings := slices.Clone(r.remarks)
	warn := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
	for _, text := range slices.Sorted(maps.Keys(r.doubts)) {
		warn("%s: %s", someOf(slices.Compact(slices.Clone(r.doubts[text]))), text)
	}
	core := Standard().Core
	for _, value := range []struct {
		key       string
		got, want int
	}{
		{"shot_clock", r.Core.ShotClock, core.ShotClock},
		{"timeouts", r.Core.Timeouts, core.Timeouts},
		{"hand_size", r.Core.HandSize, core.HandSize},
		{"bonus_fouls", r.Core.BonusFouls, core.BonusFouls},
	} {
		if value.got != value.want {
			warn("core.%s is %d, but the core rules say %d", value.key, value.got, value.want)
		}
	}
	var unused, clearing, cooling, benched, short []string
	canShoot, fielded := false, map[string]bool{}
	for i, card := range r.Cards {
		if !card.Fundamental && !slices.ContainsFunc(r.AllTeams, func(team Team) bool { return team.Deck[i] > 0 }) {
			unused = append(unused, card.Name)
		} else if slices.ContainsFunc(card.Ways(), func(mode Card) bool { return mode.has(Shoot) }) {
			canShoot = true
		}
		if !card.Defensive && slices.ContainsFunc(card.Effects, func(e Effect) bool { return e.Step == nil && e.Statuses&Beaten != 0 }) {
			clearing = append(clearing, card.Name)
		}
		if slices.ContainsFunc(card.Effects, func(e Effect) bool { return e.Step == nil && e.Statuses == Hot }) {
			cooling = append(cooling, card.Name)
		}
	}
	for _, team := range r.AllTeams {
		for _, player := range team.Roster {
			fielded[player.Name] = true
		}
		if team.DeckSize < r.Core.HandSize && r.NamesTeams() {
			short = append(short, team.Name)
		} else if team.DeckSize < r.Core.HandSize {
			warn("the %s deck holds %d, fewer cards than a hand of %d", team.Name, team.DeckSize, r.Core.HandSize)
		}
	}
	for _, name := range r.form.Players.Names() {
		if !fielded[name] {
			benched = append(benched, name)
		}
	}
	warnAbout := func(names []string, one, many string) {
		if len(names) == 1 {
			warn(one, someOf(names))
		} else if len(names) > 1 {
			warn(many, someOf(names))
		}
	}
	warnAbout(unused, "card %s is in no deck", "cards %s are in no deck")
	warnAbout(clearing, "card %s clears Beaten on offense, but only defenders are Beaten", "cards %s clear Beaten on offense, but only defenders are Beaten")
	const fix = " Hot from your own player; for the rival's, write side: defense and who: ball_handler"
	warnAbout(cooling, "card %s clears"+fix, "cards %s clear"+fix)
	if !canShoot {
		warn("no Fundamental or card in a deck can shoot")
	}
	warnAbout(benched, "player %s is in no roster", "players %s are in no roster")
	hand := fmt.Sprintf(" fewer cards than a hand of %d", r.Core.HandSize)
	warnAbout(short, "the deck of %s holds"+hand, "the decks of %s hold"+hand)
	for seat, key := range teamKeys {
		if names := r.TeamNames(); r.NamesTeams() && suggest.Index(key, names) >= 0 {
			warn("teams has other names beside %s, so that is just a name and not seat %d; check their spelling, or use matchup", key, seat)
			break
		}
	}
	return warnings
}

// remark notes a key that may not say what was meant.
func (c compiler) remark(s scope, text string) {
	if c.rules.doubts == nil {
		c.rules.doubts = map[string][]string{}
	}
	c.rules.doubts[text] = append(c.rules.doubts[text], strings.Join(s.keyPath, "."))
}

// someOf quotes the first few of some names, and counts the rest.
func someOf(names []string) string {
	const most = 4
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, strconv.Quote(name))
	}
	if len(names) > most {
		quoted = append(quoted, fmt.Sprintf("%d more", len(names)-most))
	}
	return block.Join(quoted, "and")
}
