package rules

import (
	"fmt"
	"slices"
)

// Warnings lists, one line each, what is allowed in the ruleset but may not be meant.
func (r *Ruleset) Warnings() []string {
	warnings := slices.Clone(r.idleNeeds)
	warn := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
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
	canShoot := false
	for i, card := range r.Cards {
		if !card.Fundamental && r.Teams[0].Deck[i] == 0 && r.Teams[1].Deck[i] == 0 {
			warn("card %q is in no deck", card.Name)
		} else if card.has(Shoot) {
			canShoot = true
		}
		if !card.Defensive && slices.ContainsFunc(card.Effects, func(e Effect) bool { return e.Statuses&Beaten != 0 }) {
			warn("card %q clears Beaten on offense, but only defenders are Beaten", card.Name)
		}
	}
	if !canShoot {
		warn("no Fundamental or card in a deck can shoot")
	}
	for _, name := range r.form.Players.Names() {
		named := func(player Player) bool { return player.Name == name }
		if !slices.ContainsFunc(r.Teams[0].Roster, named) && !slices.ContainsFunc(r.Teams[1].Roster, named) {
			warn("player %q is in no roster", name)
		}
	}
	for seat, team := range r.Teams {
		if team.DeckSize < r.Core.HandSize {
			warn("the %s deck holds %d, fewer cards than a hand of %d", teamKeys[seat], team.DeckSize, r.Core.HandSize)
		}
	}
	return warnings
}
