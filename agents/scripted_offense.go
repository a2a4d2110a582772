package agents

import (
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// The scripted coach's rules of thumb for the offense, in points unless they say otherwise.
const (
	// secondChance is what a miss is still worth, through rebounds and balls that go out.
	secondChance = 0.35
	// expectedRead is the share of a d20 that an unseen Read takes from a roll, on average.
	expectedRead = 0.07
	// freeThrowRate is the share of Free Throws that fall.
	freeThrowRate = 0.72
	// closeOut is the share of a shot's worth that is left once a defender two hexes away has stepped up.
	closeOut = 0.72
	// keptAfterBadPass is the share of the possession's worth that survives a failed pass.
	keptAfterBadPass = 0.3
	// keptAfterBadMove is the same for a failed drive, screen or fake.
	keptAfterBadMove = 0.9
	// whim is the most that chance adds to a rating, so that near-equal Actions are mixed.
	whim = 0.03
	// dyingClock is the worth of a last Action below which a Timeout is better.
	dyingClock = 0.95
)

// ordinaryWorth is the worth of an ordinary possession by the Actions left in it.
var ordinaryWorth = [...]float32{0, 0.8, 1.0, 1.12, 1.2, 1.25, 1.28, 1.3}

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
		rating := s.ratePlay(v, action, quickShot) - cardCost(v, &v.Rules.Cards[a.Card]) + whim*s.stream.Float32()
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
	t[rules.GuessMove] = facts.Drive*withMisses(facts.DriveShot)*0.9 + (1-facts.Drive)*keptAfterBadMove*ordinary
	return t
}

// prospects is the worth of a board on which the offense keeps the ball.
func prospects(v *game.View, facts *game.Facts, quickShot bool) float32 {
	left := actionsToShoot(v)
	if left == 0 {
		return 0
	}
	t := threatsOf(v, facts, true)
	threat := t[rules.GuessShot] - 3*expectedRead
	if left > 1 || quickShot {
		threat = max(threat, t[rules.GuessPass]-3*expectedRead)
	}
	if left == 1 {
		return threat
	}
	threat = max(threat, t[rules.GuessMove]-expectedRead)
	// A poor board costs little while there is time to improve it; a good one is taken at its worth.
	ordinary := possessionWorth(left)
	if threat < ordinary {
		return ordinary + (threat-ordinary)/float32(left)
	}
	return threat
}
