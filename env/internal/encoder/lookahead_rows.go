package encoder

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// kindColumns holds the place in rowFeatures.Kind of each kind of action but Play.
var kindColumns = [rules.Done + 1]int{
	rules.CallBreak: 0, rules.CallTimeout: 1, rules.Substitute: 2, rules.SetOffense: 3, rules.SetDefense: 4,
	rules.Reshuffle: 5, rules.Draw: 6, rules.Redraw: 7, rules.Done: 8, rules.CallReset: 8,
}

// appendRows takes the threats of the board on which the offense will next act.
func (e *lookahead) appendRows(rows []float32, v *game.View, legal []int, next *threatFeatures, forecast *game.Forecast) []float32 {
	first, r := len(rows), e.scout.Rules(v)
	rows = append(rows, make([]float32, len(legal)*len(values(new(rowFeatures))))...)
	seat, own, rival := uint8(v.Seat), &v.Teams[v.Seat], &v.Teams[1-v.Seat]
	var present threatFeatures // of the set-up that the last Scheme was compared with
	compared := rules.Play
	rest := rows[first:]
	for _, index := range legal {
		var row *rowFeatures
		row, rest = overlay[rowFeatures](rest)
		action := &e.rules.Actions[index]
		if action.Kind == rules.Play {
			e.play(row, v, index, next, forecast)
			continue
		}
		if row.Kind[kindColumns[action.Kind]] = 1; r.Book.Used {
			row.Running = abilityGain(v, r, action)
			row.Books = row.Running
		}
		switch action.Kind {
		case rules.CallReset:
			forecast.SetUp(v, seat, own.Offense, rival.Defense)
			row.compare(forecast, next)
		case rules.Substitute:
			offense, leaving := &e.rules.Offenses[own.Offense], ratings(r, seat, own.Players[action.Target])
			row.TargetDistance, row.TargetRole = quarter(offense.Hexes[action.Target].ToBasket()), flag(int(action.Target) == offense.BallHandler)
			row.Gain = ratings(r, seat, game.Player{Place: action.Choice})
			subtract(&row.Gain, &leaving, 1)
		case rules.SetOffense, rules.SetDefense:
			attacker, schemes, chosen := seat, [2]uint8{own.Offense, rival.Defense}, 0
			if action.Kind == rules.SetDefense {
				attacker, schemes, chosen = 1-seat, [2]uint8{rival.Offense, own.Defense}, 1
			}
			if compared != action.Kind {
				forecast.SetUp(v, attacker, schemes[0], schemes[1])
				summarize(forecast.Board(), &forecast.Facts, &present)
				compared = action.Kind
			}
			old := describeSchemes(&e.rules.Offenses[schemes[0]], &e.rules.Defenses[schemes[1]])
			schemes[chosen] = action.Choice
			forecast.SetUp(v, attacker, schemes[0], schemes[1])
			row.compare(forecast, &present)
			row.Scheme = describeSchemes(&e.rules.Offenses[schemes[0]], &e.rules.Defenses[schemes[1]])
			subtract(&row.Scheme, &old, 1)
		}
	}
	return rows
}

func (e *lookahead) play(row *rowFeatures, v *game.View, number int, next *threatFeatures, forecast *game.Forecast) {
	action := &e.rules.Actions[number]
	card := e.rules.Played(action)
	row.Card, row.Copies = e.cards[number], halves[max(1, v.Hand[action.Card])-1]
	if card.FaceDown { // Every Read leaves the next board as it is.
		if row.Threat = next.greatest(); card.Script != nil {
			row.Books = bounded(4 * card.Script.Worth)
		}
		return
	}
	forecast.Play(v, action)
	odds := &forecast.Odds
	row.BadPass, row.BadMove, row.Foul, row.Steal = 4*odds.BadPass, 2*odds.BadMove, 2*min(odds.Foul, 1), 4*odds.Steal
	if odds.Points > 0 {
		row.Shot, row.Three, row.Covered = bounded(2*(odds.Shot-1)), flag(odds.Points >= 3), flag(odds.Covered)
	}
	if e.rules.Book.Used {
		row.keepBooks(v, card, action, forecast)
	}
	if !forecast.GoesOn {
		return
	}
	row.compare(forecast, next)
	after, beaten := forecast.Board(), 0
	for slot, defender := range &after.Teams[1-v.Possession].Players {
		beaten += index(defender.Status&rules.Beaten != 0) - index(v.Teams[1-v.Possession].Players[slot].Status&rules.Beaten != 0)
	}
	row.Beaten = float32(within(beaten, 2))
	if card.Target == rules.TargetTeammate || card.Target == rules.TargetDefender {
		from, to := v.Teams[v.Seat].Players[action.Target].Hex, after.Teams[v.Seat].Players[action.Target].Hex
		row.TargetDistance, row.TargetMoves, row.TargetRole = quarter(to.ToBasket()), quarter(from.Distance(to)), forecast.Facts.Attackers[action.Target].Shot
	}
}

func bestOf(rows []float32, phase game.Phase, next *threatFeatures) bestFeatures {
	const floor = -2 // No shot and no threat is lower, so that what is compared is not negative.
	var shot, threat, steal, relief float32
	for present := next.greatest(); len(rows) > 0; {
		var row *rowFeatures
		row, rows = overlay[rowFeatures](rows)
		goesOn := flag(row.Threat != 0)
		shot, threat = higher(shot, (row.Shot-floor)*flag(row.Card.Rolls[rules.GuessShot] > 0)), higher(threat, positive(row.Threat-(row.BadPass+row.BadMove)/2-floor)*goesOn)
		steal, relief = higher(steal, row.Steal), higher(relief, positive(present-row.Threat)*goesOn)
	}
	if phase == game.PhaseOffense {
		return bestFeatures{Shot: shot + floor, Threat: threat + floor}
	}
	return bestFeatures{Steal: steal, Relief: bounded(relief)}
}

// positive is max(0, x), without a branch.
func positive(x float32) float32 {
	return math.Float32frombits(uint32(max(0, int32(math.Float32bits(x)))))
}

// compare sets a row's view of a forecast board against another's threats.
func (row *rowFeatures) compare(forecast *game.Forecast, before *threatFeatures) {
	summarize(forecast.Board(), &forecast.Facts, &row.Change)
	row.Threat = row.Change.greatest()
	subtract(&row.Change, before, 2)
}

func (t *threatFeatures) greatest() float32 {
	return bounded(2 * (higher(t.Shot, higher(t.PassShot, t.DriveShot)) - 1))
}

// subtract sets a layout struct to a multiple of its difference from another.
func subtract[T any](from, other *T, factor float32) {
	differences := values(from)
	for i, value := range values(other)[:len(differences)] {
		differences[i] = bounded(factor * (differences[i] - value))
	}
}

// bounded keeps a feature in its range. The branch is almost never taken.
func bounded(x float32) float32 {
	if x*x > featureBound*featureBound {
		return max(-featureBound, min(featureBound, x))
	}
	return x
}
