package game

import (
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// Holdings is a rough guess for bots at what one coach has besides the score and the court, in points.
// A Forecast's board shows by them what bookkeeping does.
type Holdings struct {
	// Form is the worth of the Statuses on court, and Running that of the abilities that have been started.
	Form, Running float32
	// Standing is what the players, Statuses, Schemes and team that are in play give in a Possession.
	Standing float32
}

// Holdings returns those of a seat.
func (b *Board) Holdings(r *rules.Ruleset, seat int) (h Holdings) {
	team, lineup := &b.Teams[seat], b.lineup(r, uint8(seat))
	h.Standing = lineup.Worth + r.Book.Offenses[team.Offense].Worth + r.Book.Defenses[team.Defense].Worth
	for slot, player := range &team.Players {
		h.Standing += r.Book.Players[lineup.Players[player.Place]].Worth
		h.Form += block.StatusSpan * r.Book.WorthOf(b.Statuses(seat, slot)&^uint32(rules.Beaten))
	}
	for _, entry := range &b.ongoing[seat].Running {
		if entry.Ability != 0 {
			h.Running += r.Book.Abilities[entry.Ability].WorthFor(int(entry.Left))
		}
	}
	return h
}

// Gains is how a forecast Action changes what the mover has, against the rival, apart from its odds and the court.
type Gains struct {
	// Cards counts those that come to each hand, the mover's first, besides the one that is played.
	Cards [2]int
	// Seconds counts those that the offense gains, besides the one that an Action takes.
	Seconds int
	// Form and Running are as in Holdings. Running counts a reaction that is laid, too.
	Form, Running float32
}

// Gains compares the board of the last Play with the View and the action that it was given.
func (f *Forecast) Gains(v *View, action *rules.Action) (gains Gains) {
	g, card := &f.game, f.game.Rules.Played(action)
	if !g.Rules.Book.Used {
		return gains
	}
	for side, sign := range [2]float32{1, -1} {
		seat := v.Seat ^ side
		gains.Cards[side] = int(g.Teams[seat].HandSize) - int(v.Teams[seat].HandSize)
		if g.ongoing[seat] != v.ongoing[seat] || g.play.statusChanged {
			before, after := v.Holdings(g.Rules, seat), g.Holdings(g.Rules, seat)
			gains.Form, gains.Running = gains.Form+sign*(after.Form-before.Form), gains.Running+sign*(after.Running-before.Running)
		}
	}
	gains.Cards[0] += one(!card.Fundamental)
	if gains.Seconds = int(g.play.secondsGained); card.IsReaction() {
		gains.Running += card.Script.Worth
	}
	if v.Reaction != (Laid{}) && (g.Reactions[v.Seat] != v.Reaction || card.IsReaction()) {
		gains.Running -= g.Rules.Cards[v.Reaction.Card].Mode(v.Reaction.Mode).Script.Worth
	}
	return gains
}
