package rules

import (
	"fmt"
	"strings"
)

// Text says what the card does and when it may be played, as a player would read it:
// "Drive toward the basket (+5). Needs the ball at least 2 hexes from the basket."
func (c *Card) Text() string {
	steps := make([]string, len(c.Effects))
	teammate, defender := "a teammate", "a defender"
	for i, effect := range c.Effects {
		steps[i] = c.effectText(effect, teammate, defender)
		switch {
		case effect.Kind == Pass:
			teammate = "the passer"
		case effectRules[effect.Kind].target == TargetTeammate:
			teammate = "that teammate"
		case c.Defensive:
			defender = "that defender"
		}
	}
	text := capitalize(strings.Join(steps, ", then ")) + "."
	if c.FaceDown {
		text = "Face down: " + strings.Join(steps, "; ") + "."
	}
	if needs := c.needsText(); len(needs) > 0 {
		text += " Needs " + strings.Join(needs, " and ") + "."
	}
	return text
}

func (c *Card) effectText(e Effect, teammate, defender string) string {
	var text string
	switch e.Kind {
	case Shoot:
		text = "shoot"
	case Pass:
		text = "pass to " + teammate
	case Dribble:
		if e.Hexes == 0 {
			return "dribble 1 hex (a full run on a Fast Break)"
		}
		return "dribble " + hexCount(e.Hexes)
	case Drive:
		text = "drive toward the basket"
	case Cut:
		text = teammate + " cuts toward the basket"
	case Screen:
		text = teammate + " screens the ball's defender"
	case Fake:
		text = "fake to beat the ball's defender"
	case Clear:
		return c.clearText(e, defender)
	case Read:
		return readText(e)
	case Help:
		text = defender + " runs to help"
	case Steal:
		text = defender + " tries to steal"
	case Foul:
		text = "foul the Ball Handler"
	}
	var notes []string
	if e.Bonus != 0 {
		notes = append(notes, fmt.Sprintf("%+d", e.Bonus))
	}
	if e.Hexes != 0 {
		notes = append(notes, hexCount(e.Hexes)+" farther")
	}
	if e.Safe {
		notes = append(notes, "not Beaten on a failure")
	}
	if len(notes) > 0 {
		text += " (" + strings.Join(notes, ", ") + ")"
	}
	return text
}

func (c *Card) clearText(e Effect, defender string) string {
	statuses := e.Statuses.words()
	for i, word := range statuses {
		statuses[i] = capitalize(word)
	}
	who := "the Ball Handler"
	if c.Defensive {
		who = defender
	} else if c.Target == TargetTeammate {
		who += " and the chosen teammate"
	}
	return "clear " + strings.Join(statuses, " and ") + " from " + who
}

func readText(e Effect) string {
	rolls := [...]string{GuessShot: "a shot", GuessPass: "a pass", GuessMove: "a drive, screen or fake"}
	text := fmt.Sprintf("%s in the next Action gets %d", rolls[e.Guess], -e.Strength)
	switch {
	case e.Intercepts:
		text += ", and if it fails a defender in range steals it"
	case e.Charges:
		text += ", and a failed drive or screen is an offensive foul"
	case e.Rebound != 0:
		text += fmt.Sprintf(", and the defense gets %+d on its rebound", e.Rebound)
	}
	return text
}

func (c *Card) needsText() []string {
	n := c.Needs
	var needs []string
	add := func(asked bool, text string) {
		if asked {
			needs = append(needs, text)
		}
	}
	add(n.MinDistance > 0, "the ball at least "+hexCount(n.MinDistance)+" from the basket")
	add(n.MaxDistance > 0, "the ball within "+hexCount(n.MaxDistance)+" of the basket")
	add(n.Guarded || c.Screens, "a Guarded Ball Handler")
	add(c.Screens, "the teammate within a run of the ball's defender")
	add(n.TeammateMinDistance > 0, "the teammate at least "+hexCount(n.TeammateMinDistance)+" from the basket")
	add(n.TeammateReachesRim, "the teammate within a run of the rim")
	add(n.DefenderWithin > 0, "the defender within "+hexCount(n.DefenderWithin)+" of the ball")
	add(n.DefenderOffBall, "the defender not next to the ball, except on a Fast Break")
	if n.OrBeatenDefender && (n.DefenderWithin > 0 || n.DefenderOffBall) {
		needs[len(needs)-1] += "; any Beaten defender will also do"
	} else {
		add(n.OrBeatenDefender, "any defender, Beaten or not")
	}
	return needs
}

func hexCount(n int) string {
	if n == 1 {
		return "1 hex"
	}
	return fmt.Sprintf("%d hexes", n)
}

func capitalize(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
