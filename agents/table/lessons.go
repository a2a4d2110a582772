package table

import "github.com/halfcourt-rl/halfcourt/env/rules"

// lesson is what a kind of departure from the coach's play has to teach.
type lesson struct{ name, advice string }

var (
	useTimeouts  = lesson{"Use your Timeouts", "A Timeout fills your hand and the Shot Clock, and is worth nothing after the buzzer."}
	saveTimeouts = lesson{"Save your Timeouts", "Keep a Timeout for an empty hand, Tired players or a Shot Clock that is about to end."}
)

// lesson goes by what the two plays do, and not by their names, so that it holds for a designer's cards.
func (d *decision) lesson() lesson {
	r := d.view.Rules
	played, better := &r.Actions[d.played[0]], &r.Actions[d.better[0]]
	switch {
	case isUpkeep(d.view.Phase):
		return d.upkeepLesson()
	case played.Kind == rules.CallTimeout:
		return saveTimeouts
	case better.Kind == rules.CallTimeout:
		return useTimeouts
	case played.Kind == rules.CallBreak:
		return lesson{"Pick your breaks", "Run only when the ball can reach the rim in time: every break tires your players."}
	case played.Kind == rules.CallReset:
		return lesson{"Run the break", "After a steal or a rebound, attack before the defense lines up."}
	case r.Played(played).Defensive:
		return d.defenseLesson(played, better)
	}
	return offenseLesson(r, played, better)
}

func offenseLesson(r *rules.Ruleset, played, better *rules.Action) lesson {
	shoots, shouldShoot := has(r.Played(played), rules.Shoot), has(r.Played(better), rules.Shoot)
	switch {
	case shoots && !shouldShoot:
		return lesson{"Work for a better shot", "While the clock allows, pass, screen or drive until a player is Open or near the rim."}
	case shouldShoot && !shoots:
		return lesson{"Take the shot", "Shoot when the shot is good or the clock is short: each further Action risks the ball."}
	case r.Cards[played.Card].Fundamental && !r.Cards[better.Card].Fundamental:
		return lesson{"Play your cards on offense", "A card does more in one second than a Fundamental, and upkeep fills your hand again."}
	case shoots:
		return lesson{"Choose the shooter", "Multiply each shot's chance by its points, and take the largest."}
	case has(r.Played(played), rules.Pass):
		return lesson{"Pass with a purpose", "Pass only to a player who will have a better shot, and look at the risk of a steal first."}
	}
	return lesson{"Make each second count", "Choose the move that leaves a defender Beaten or a player Open; its notes show the shot that follows."}
}

func (d *decision) defenseLesson(played, better *rules.Action) lesson {
	r := d.view.Rules
	card, wanted := r.Played(played), r.Played(better)
	switch {
	case has(card, rules.Foul):
		return lesson{"Foul less", "A foul fills their Shot Clock, and in the bonus it gives Free Throws."}
	case has(card, rules.Steal):
		return lesson{"Gamble less for steals", "A try for a steal mostly ends in a foul or a Beaten defender."}
	case r.Cards[played.Card].Fundamental && !r.Cards[better.Card].Fundamental:
		return lesson{"Play your cards on defense", "A card does more than a Fundamental, and upkeep fills your hand again."}
	case card.FaceDown && wanted.FaceDown:
		return lesson{"Read their best play", "Lay the Read against what would hurt most: the shot of an Open player or on a short clock, and else the pass or the drive."}
	case has(wanted, rules.Help):
		return lesson{"Send the right help", "When the Ball Handler is Open, bring the defender who can get next to the ball."}
	case wanted.FaceDown:
		return lesson{"Stay home and Read", "When the ball is covered, a Read does more than moving a defender off another player."}
	}
	return lesson{"Stop the ball", "Look for the defensive Action that changes the Ball Handler's next roll or takes the ball."}
}

func (d *decision) upkeepLesson() lesson {
	r, played, better := d.view.Rules, afterUpkeep(d.view, d.played), afterUpkeep(d.view, d.better)
	switch {
	case played.HandSize < better.HandSize:
		return lesson{"Fill your hand", "Draw at every upkeep, and shuffle first when the deck is low."}
	case played.Timeouts < better.Timeouts:
		return saveTimeouts
	case played.Defense != better.Defense:
		return lesson{"Choose your defense", "In this game the coach would defend in " + r.Defenses[better.Defense].Name + "; you choose a Scheme at upkeep."}
	case played.Offense != better.Offense:
		return lesson{"Choose your offense", "In this game the coach would attack in " + r.Offenses[better.Offense].Name + "; you choose a Scheme at upkeep."}
	case played.Players != better.Players:
		return lesson{"Mind your bench", "Take off a Tired player at upkeep, and otherwise keep your best five on."}
	}
	return lesson{"Mind your deck", "Shuffle when your best cards lie in the discards, and trade only a hand that you cannot use."}
}
