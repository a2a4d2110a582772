package agents

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// rateCall breaks when the run fits the Pace, or a card can throw the ball ahead.
func (s *scripted) rateCall(v *game.View, kind rules.ActionKind) float32 {
	switch {
	case kind == rules.CallReset:
		return 0
	case kind == rules.CallBreak && v.GameClock > 2 && (float32(s.now.BreakSlack) >= leastSlack || holds(v, rules.Cut, rules.Pass)):
		return 1
	}
	return -1
}

// rateTimeout weighs one on a dying clock or a dead hand. Its price falls as the time to spend it in runs out.
func rateTimeout(v *game.View, bestPlay float32) float32 {
	r, team := v.Rules, &v.Teams[v.Seat]
	if v.OnBreak || v.ShotClock > dyingClock && cardsHeld(v, false) > 0 || bestPlay < 0 {
		return 2 * never
	}
	drawn := min(r.Core.HandSize, r.Teams[v.Seat].DeckSize) - int(team.HandSize)
	rating := possessionWorth(min(r.Core.ShotClock, int(v.GameClock)) - 1)
	rating += perDrawnCard * float32(drawn) * min(1, float32(v.GameClock)/float32(2*r.Core.ShotClock))
	for _, player := range &team.Players {
		if player.Status&(rules.Tired|rules.Cold) != 0 {
			rating += perStatus
		}
	}
	timeForEach := float64(v.SecondsLeft(r)) / float64(r.Periods.Count*r.Periods.Seconds) / float64(team.Timeouts)
	return rating - timeoutPrice*float32(math.Sqrt(3*timeForEach))
}

func cardsHeld(v *game.View, defensive bool) (count int) {
	for index := range v.Rules.Cards {
		if v.Rules.Cards[index].Defensive == defensive {
			count += int(v.Hand[index])
		}
	}
	return count
}

// rateUpkeep rates Done at 0, and the items worth doing above it in the order to do them.
func rateUpkeep(v *game.View, action *rules.Action) float32 {
	r, team := v.Rules, &v.Teams[v.Seat]
	switch action.Kind {
	case rules.Reshuffle:
		return 300
	case rules.Redraw:
		return 200 // What is left in a hand by now is what found no use.
	case rules.Draw:
		return 100
	case rules.Substitute:
		return rateSubstitution(v, action) + starAppeal(v, action)
	case rules.SetOffense:
		return offenseAppeal(&r.Offenses[action.Choice]) - offenseAppeal(&r.Offenses[team.Offense]) - 0.01 + schemeAppeal(r.Book.Offenses, action.Choice, team.Offense)
	case rules.SetDefense:
		return defenseAppeal(&r.Defenses[action.Choice]) - defenseAppeal(&r.Defenses[team.Defense]) - 0.01 + schemeAppeal(r.Book.Defenses, action.Choice, team.Defense)
	case rules.Done:
		return 0
	}
	return never
}

// offenseAppeal likes time for a break, rebounds, and a Ball Handler near the basket.
func offenseAppeal(scheme *rules.Offense) float32 {
	return float32(min(scheme.Pace, 4)) + float32(scheme.Rebounds)/2 - float32(scheme.Hexes[scheme.BallHandler].ToBasket())/2
}

func defenseAppeal(scheme *rules.Defense) float32 {
	appeal := float32(scheme.Rebounds + scheme.Pressure)
	if scheme.Sag {
		appeal += 4
	}
	return appeal
}

// rateSubstitution replaces a Tired or Cold player with a like one, and brings the better player back later.
func rateSubstitution(v *game.View, action *rules.Action) float32 {
	r, player := v.Rules, v.Teams[v.Seat].Players[action.Target]
	roster := r.Teams[v.Seat].Roster
	gain := fit(&roster[action.Choice], &roster[action.Target]) - fit(&roster[player.Place], &roster[action.Target])
	if player.Status&rules.Tired != 0 {
		gain += 3 * r.Statuses.TiredPenalty
	}
	if player.Status&rules.Cold != 0 {
		gain += r.Statuses.ColdPenalty
	}
	if player.Status&rules.Hot != 0 {
		gain -= r.Statuses.HotBonus
	}
	return float32(gain) - 0.5
}

// fit counts how much of a slot's starter a player can replace.
func fit(p, starter *rules.Player) int {
	return min(p.Speed, starter.Speed) + min(p.Finishing, starter.Finishing) + min(p.Shooting, starter.Shooting) +
		min(p.Passing, starter.Passing) + min(p.Defense, starter.Defense) + min(p.Rebounding, starter.Rebounding)
}
