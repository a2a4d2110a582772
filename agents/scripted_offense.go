package agents

import (
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// ordinaryWorth is the worth of an ordinary possession by the Actions left in it.
var ordinaryWorth = tabulateWorth()

func tabulateWorth() (worth [12]float32) {
	worth[1] = lastAction
	for left := 2; left < len(worth); left++ {
		worth[left] = worth[left-1] + (fullClock-worth[left-1])*perAction
	}
	return worth
}

func possessionWorth(actionsLeft int) float32 {
	return ordinaryWorth[max(0, min(actionsLeft, len(ordinaryWorth)-1))]
}

// actionsToShoot counts the Shot Clock that follows a break too.
func actionsToShoot(v *game.View) int {
	if v.OnBreak {
		return min(int(v.BreakClock)+v.Rules.Core.ShotClock, int(v.GameClock))
	}
	return v.ActionsLeft()
}

func (s *scripted) attack(turn *Turn) int {
	v := &turn.View
	quickShot := holds(v, rules.Pass, rules.Shoot)
	var bestPlay float32 = never
	return best(turn, func(action int) float32 {
		a := &v.Rules.Actions[action]
		if a.Kind == rules.CallTimeout { // It is listed after every Action.
			return rateTimeout(v, bestPlay)
		}
		card := v.Rules.Played(a)
		cost := cardCost(v, card, attackCardCost)
		if card.IsFree() && !card.Script.OnCourt {
			return freeRating(s.rateBooks(v, a, 1) - cost/2)
		}
		rating := s.ratePlay(v, action, quickShot) - cost + whim*s.stream.Float32()
		if card.Script != nil {
			rating += s.rateBooks(v, a, s.chanceOf())
		}
		bestPlay = max(bestPlay, rating)
		return rating
	})
}

func (s *scripted) ratePlay(v *game.View, action int, quickShot bool) float32 {
	s.tryOut(v, action)
	ordinary := possessionWorth(actionsToShoot(v) - 1)
	var worth, goesOn, hindered float32 = 0, 1, 0
	if v.ReadDown {
		hindered = expectedRead
	}
	for i, roll := range s.preview.Rolls {
		chance, kept := max(0, float32(roll.Chance())-hindered), float32(keptAfterBadMove)
		switch roll.Kind {
		case game.RollShot:
			return worth + goesOn*rateShot(v, s.preview.Rolls[:i], chance, int(roll.Points))
		case game.RollPass:
			kept = keptAfterBadPass
		case game.RollDrive, game.RollScreen, game.RollFake:
		default:
			continue
		}
		worth += goesOn * (1 - chance) * kept * ordinary
		goesOn *= chance
	}
	s.lookAfter(v.Seat)
	return worth + goesOn*prospects(&s.after, &s.next, quickShot)
}

// rateShot takes the rolls that came before the shot, of which the last may be for a shooting foul.
func rateShot(v *game.View, before []game.Roll, chance float32, points int) float32 {
	lead, seconds := v.Lead(v.Seat), v.SecondsLeft(v.Rules)
	lastPossession := seconds <= int(v.ShotClock)
	switch {
	case lastPossession && lead > 0:
		return never / 2 // Run out the clock.
	case lastPossession && lead+points < 0 && lead >= -3:
		chance /= 4 // Only a three can tie.
	}
	worth := chance*float32(points) + (1-chance)*min(secondChance, possessionWorth(int(v.GameClock)-1))
	if len(before) > 0 && before[len(before)-1].Kind == game.RollNoFoul {
		fouled := 1 - float32(before[len(before)-1].Chance())
		worth += fouled * (freeThrowRate*float32(points) + secondChance/4 - worth)
	}
	return worth
}

// threats are the points that the offense can get from a board by each kind of roll.
type threats [rules.GuessMove + 1]float32

// threatsOf reads the facts of a board. If defenders have yet to move, those near enough will close out.
func threatsOf(v *game.View, facts *game.Facts, defenseMoves bool) (t threats) {
	withMisses := func(shot float32) float32 { return shot + secondChance*max(0, 1-shot/2.2) }
	for slot := range facts.Attackers {
		attacker := &facts.Attackers[slot]
		shot := attacker.Shot
		if defenseMoves && attacker.Covered && !attacker.Guarded {
			shot *= closeOut
		}
		if slot == int(v.Ball) {
			t[rules.GuessShot] = withMisses(shot)
		} else {
			t[rules.GuessPass] = max(t[rules.GuessPass], attacker.Pass*withMisses(shot))
		}
	}
	ordinary := possessionWorth(actionsToShoot(v) - 1)
	t[rules.GuessMove] = facts.Drive*withMisses(facts.DriveShot) + (1-facts.Drive)*keptAfterBadMove*ordinary
	return t
}

// prospects is the worth of a board on which the offense keeps the ball.
func prospects(v *game.View, facts *game.Facts, quickShot bool) float32 {
	left := actionsToShoot(v)
	if left == 0 {
		return 0
	}
	t := threatsOf(v, facts, true)
	threat := t[rules.GuessShot] - shotDiscount
	if left > 1 || quickShot {
		threat = max(threat, t[rules.GuessPass]-passDiscount)
	}
	if left == 1 {
		return threat
	}
	threat = max(threat, t[rules.GuessMove]-driveDiscount)
	// A poor board costs little while there is time to improve it; a good one is taken at its worth.
	ordinary := possessionWorth(left)
	if threat < ordinary {
		threat = ordinary + (threat-ordinary)*impatience/float32(left)
	}
	if v.OnBreak {
		threat += breakPromise(v, facts)
	}
	return threat
}

// breakPromise rewards getting the ball up the court ahead of the defenders.
func breakPromise(v *game.View, facts *game.Facts) (promise float32) {
	if facts.BreakSlack < 0 {
		return 0
	}
	distance := v.Teams[v.Possession].Players[v.Ball].Hex.ToBasket()
	for _, defender := range &v.Teams[1-v.Possession].Players {
		if defender.Hex.ToBasket() > distance {
			promise += perRunner
		}
	}
	return promise + perBreakHex*float32(hex.Columns-distance)
}
