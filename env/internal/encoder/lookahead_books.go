package encoder

import (
	"math"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// This file fills the features of version 1 that tell of a designer's blocks and house numbers.

// standardHouse is describeHouse of the standard ruleset, which is frozen.
var standardHouse = houseFeatures{Contested: 11. / 4, Interception: 10. / 8, Rebound: 5. / 4, Tiring: 20. / 16, Rhythm: 1, Set: 1, Reads: [3]float32{1, 5. / 4, 5. / 4}}

func describeHouse(r *rules.Ruleset) houseFeatures {
	f := houseFeatures{
		Contested: quarter(r.Shots.Contested[1]), Interception: float32(r.Rolls.Pass.StealUpTo) / 8, Rebound: quarter(r.Rolls.Rebound.DefenseBonus),
		Tiring: float32(r.Rolls.Stamina.FastBreak*r.Statuses.TiredPenalty) / 16, Rhythm: float32(r.Statuses.RhythmBonus) / 2, Set: float32(r.Statuses.SetStrength) / 2,
		KeepsRead: flag(r.Switches.TimeoutKeepsRead), KeepsBreak: flag(r.Switches.OnlyClockEndsBreak), Rearranges: flag(r.Switches.TimeoutRearranges),
	}
	for _, card := range r.Cards {
		for guess, strength := range card.Profile().Hinders {
			f.Reads[guess] = max(f.Reads[guess], quarter(strength*index(card.Fundamental)))
		}
	}
	return f
}

// booksOf returns what a card adds to Cards, Free and Reactions of bookFeatures. They are multiples of 1/256,
// so that a sum does not depend on the order of the cards.
func booksOf(card *rules.Card) (most [3]float32) {
	for _, mode := range card.Ways() {
		if script := mode.Script; script != nil {
			worth := float32(math.Round(512*float64(bounded(script.Worth)))) / 256
			most = [3]float32{max(most[0], worth), max(most[1], flag(script.Free)/2), max(most[2], flag(mode.IsReaction())/2)}
		}
	}
	return most
}

func (e *lookahead) describeBooks(v *game.View, r *rules.Ruleset, f *stateFeatures) {
	rival, deck := &v.Teams[1-v.Seat], &r.Teams[1-v.Seat].Deck
	var sums [2][3]float32
	for card := e.firstCard; card < len(e.books); card++ {
		if adds := &e.books[card]; *adds != ([3]float32{}) {
			for i, each := range adds {
				sums[0][i], sums[1][i] = sums[0][i]+each*float32(v.Hand[card]), sums[1][i]+each*float32(deck[card]-rival.Discard[card])
			}
		}
	}
	for side, share := range [2]float32{1, handShare(rival)} {
		seat, statuses := v.Seat^side, float32(0)
		for slot := range rules.OnCourt {
			statuses += r.Book.WorthOf(v.Statuses(seat, slot) &^ uint32(statusSets-1))
		}
		f.Books[side] = bookFeatures{
			flag(v.Teams[seat].Reacting), bounded(4 * v.RunningWorth(r, seat)), bounded(4 * v.StandingWorth(r, seat)), bounded(4 * statuses),
			bounded(share * sums[side][0]), bounded(share * sums[side][1]), bounded(share * sums[side][2]),
		}
	}
	f.Reaction = reactionWorth(v, r)
}

// handShare is the part of a coach's unseen cards that is in the hand.
func handShare(team *game.Team) float32 {
	return float32(team.HandSize) / float32(max(1, int(team.HandSize)+int(team.DeckSize)))
}

// keepBooks follows the forecast of an action.
func (row *rowFeatures) keepBooks(v *game.View, card *rules.Card, action *rules.Action, forecast *game.Forecast) {
	gains := forecast.Gains(v, action)
	row.Cards, row.Seconds = [2]float32{bounded(float32(gains.Cards[0]) / 2), bounded(float32(gains.Cards[1]) / 2)}, bounded(float32(gains.Seconds)/2)
	row.Form, row.Running, row.Awarded = bounded(4*gains.Form), bounded(4*gains.Running), bounded(2*forecast.Odds.Awarded)
	if left := v.ActionsLeft() + gains.Seconds; gains.Seconds < 0 && card.Defensive && !v.OnBreak {
		row.Pressing = float32(2-max(0, min(2, left))) / 2
	}
	seconds := block.SecondWorth * float32(gains.Seconds*(1-2*index(card.Defensive)))
	row.Books = bounded(4 * (block.CardWorth*float32(gains.Cards[0]-gains.Cards[1]) + seconds + gains.Form + gains.Running + forecast.Odds.Awarded))
	if card.Script == nil {
		return
	}
	row.Free, row.Lays, row.Risk = flag(card.Script.Free), flag(card.IsReaction()), bounded(4*card.Script.Risk)
	row.OpenRead = flag(row.Card.Hinders != [3]float32{})
	row.Rerolls = flag(slices.ContainsFunc(card.Effects, func(e rules.Effect) bool { return e.Step != nil && e.Step.Reroll }))
	if card.Target != rules.TargetRival && card.Second != rules.TargetRival {
		return
	}
	slot := action.Target
	if card.Second == rules.TargetRival {
		slot = action.Second()
	}
	rival := v.Teams[1-v.Seat].Players[slot]
	row.RivalOnBall = flag(rival.Hex.Distance(v.Teams[v.Possession].Players[v.Ball].Hex) <= index(!card.Defensive))
	row.RivalDistance, row.RivalThreat = quarter(rival.Hex.ToBasket()), quarter(v.Rules.Teams[1-v.Seat].Roster[rival.Place].Defense)
	if card.Defensive {
		row.RivalThreat = forecast.Facts.Attackers[slot].Shot * flag(forecast.GoesOn)
	}
}

// abilityGain returns what a Substitution or a change of Scheme adds in abilities, and ends of a designer's Statuses.
func abilityGain(v *game.View, r *rules.Ruleset, action *rules.Action) float32 {
	book, own := &r.Book, &v.Teams[v.Seat]
	gain := float32(0)
	switch action.Kind {
	case rules.Substitute:
		worth := book.Teams[r.Teams[v.Seat].Index].PlayerWorth
		gain = worth[action.Choice] - worth[own.Players[action.Target].Place] - book.WorthOf(v.Statuses(v.Seat, int(action.Target))&^uint32(statusSets-1))
	case rules.SetOffense:
		gain = book.Offenses[action.Choice].Worth - book.Offenses[own.Offense].Worth
	case rules.SetDefense:
		gain = book.Defenses[action.Choice].Worth - book.Defenses[own.Defense].Worth
	}
	return bounded(4 * block.StatusSpan * gain)
}
