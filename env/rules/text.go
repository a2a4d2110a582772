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
		steps[i] = strings.NewReplacer("{teammate}", teammate, "{defender}", defender).Replace(c.effectText(effect))
		switch {
		case effect.Kind == Pass:
			teammate = "the passer"
		case effects[effect.Kind].target == TargetTeammate:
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

func (c *Card) effectText(e Effect) string {
	if wording := effects[e.Kind].wording; wording != nil {
		return wording(c, e)
	}
	text := effects[e.Kind].text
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

func dribbleText(_ *Card, e Effect) string {
	if e.Hexes == 0 {
		return "dribble 1 hex (a full run on a Fast Break)"
	}
	return "dribble " + hexCount(e.Hexes)
}

func clearText(c *Card, e Effect) string {
	who := "the Ball Handler"
	if c.Defensive {
		who = "{defender}"
	} else if c.Target == TargetTeammate {
		who += " and the chosen teammate"
	}
	return "clear " + strings.Join(e.Statuses.Names(), " and ") + " from " + who
}

func readText(_ *Card, e Effect) string {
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
