package game

import (
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// The worths here are rough guesses for bots, in points, at what a coach has besides the score and the court.

// StandingWorth returns what the players, Schemes and team that a seat has in play give by their abilities in a Possession.
func (b *Board) StandingWorth(r *rules.Ruleset, seat int) float32 {
	team, lineup := &b.Teams[seat], b.lineup(r, uint8(seat))
	worth := lineup.Worth + r.Book.Offenses[team.Offense].Worth + r.Book.Defenses[team.Defense].Worth
	for _, player := range &team.Players {
		worth += lineup.PlayerWorth[player.Place]
	}
	return worth
}

// RunningWorth returns that of the modifiers and triggers that a seat has started.
func (b *Board) RunningWorth(r *rules.Ruleset, seat int) (worth float32) {
	for _, entry := range b.ongoing[seat].started() {
		if entry.Ability != 0 {
			worth += r.Book.Abilities[entry.Ability].WorthFor(int(entry.Left))
		}
	}
	return worth
}

// formWorth returns that of the Statuses of a seat's players, but for Beaten.
func (b *Board) formWorth(r *rules.Ruleset, seat int) (worth float32) {
	for slot := range rules.OnCourt {
		worth += block.StatusSpan * r.Book.WorthOf(b.Statuses(seat, slot)&^uint32(rules.Beaten))
	}
	return worth
}

// Gains is how a forecast Action changes what the mover has, against the rival, apart from its odds and the court.
type Gains struct {
	// Cards counts those that come to each hand, the mover's first, besides the one that is played.
	Cards [2]int
	// Seconds counts those that the offense gains, besides the one that an Action takes.
	Seconds int
	// Form and Running are as in formWorth and RunningWorth. Running counts a reaction that is laid, too.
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
		if g.play.statusChanged {
			gains.Form += sign * (g.formWorth(g.Rules, seat) - v.formWorth(g.Rules, seat))
		}
		gains.Running += sign * (g.RunningWorth(g.Rules, seat) - v.RunningWorth(g.Rules, seat))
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
