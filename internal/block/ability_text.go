package block

import (
	"fmt"
	"strings"
)

// Text says the ability as a clause: "once a period, this player's rolls are re-rolled once if they fail".
func (a *Ability) Text() string {
	var parts []string
	if a.Lasts.Unit != NoUnit {
		parts = append(parts, a.Lasts.text())
	}
	if a.Uses > 0 && a.Per == NoUnit {
		parts = append(parts, a.limitText()+" only")
	} else if a.Uses > 0 {
		parts = append(parts, a.limitText())
	}
	if !a.IsTrigger() {
		if a.If != nil {
			parts = append(parts, "while "+a.If.Text())
		}
		return strings.Join(append(parts, a.modifierText()), ", ")
	}
	when := "when " + a.WhenText()
	if a.If != nil {
		when += ", if " + a.If.Text()
	}
	var deeds []string
	for _, step := range a.Steps {
		deeds = append(deeds, step.Conditioned(step.DeedText()))
	}
	for _, started := range a.Starts {
		deeds = append(deeds, started.Text())
	}
	return strings.Join(append(parts, when), ", ") + ": " + strings.Join(deeds, "; ")
}

func (s Span) text() string {
	noun := [...]string{Actions: "offensive Action", Possessions: "Possession", Periods: "period", Game: "game"}[s.Unit]
	switch {
	case s == ThisAction:
		return "in this Action"
	case s == NextAction:
		return "through the next " + noun
	case s.Unit == Actions:
		return "through the next " + Count(s.Count, noun)
	case s.Count > 1:
		return fmt.Sprintf("for this %s and %d more", noun, s.Count-1)
	}
	return "for this " + noun
}

func (a *Ability) limitText() string {
	text := fmt.Sprintf("%d times", a.Uses)
	if a.Uses <= 2 {
		text = []string{"once", "twice"}[a.Uses-1]
	}
	return text + [...]string{Possessions: " a Possession", Periods: " a period", Game: " a game"}[a.Per]
}

func (a *Ability) modifierText() string {
	var nouns, changes []string
	for _, roll := range a.Rolls {
		nouns = append(nouns, rolls[roll].text)
	}
	subject := Join(nouns, "and")
	switch a.By {
	case Team:
		subject = "your " + subject
	case Rivals:
		subject = "the rival's " + subject
	case Anyone:
		subject = "all " + subject
	case Opponent:
		subject += " against this player"
	default:
		subject += " by " + a.By.one()
	}
	if a.Bonus != 0 {
		changes = append(changes, fmt.Sprintf("get %+d", a.Bonus))
	}
	if a.Points != 0 {
		changes = append(changes, "are "+PointsText(a.Points))
	}
	if a.Reroll {
		changes = append(changes, "are re-rolled once if they "+[]string{"succeed", "go against you", "fail"}[whos[a.By].side+1])
	}
	return subject + " " + Join(changes, "and")
}

// Change says in short what a modifier adds to one roll.
func (a *Ability) Change() string {
	var changes []string
	if a.Bonus != 0 {
		changes = append(changes, fmt.Sprintf("%+d on the roll", a.Bonus))
	}
	if a.Points != 0 {
		changes = append(changes, "the shot is "+PointsText(a.Points))
	}
	return Join(changes, "and")
}

// PointsText says what extra points do to a shot.
func PointsText(points int) string {
	if points < 0 {
		return "worth " + Count(-points, "point") + " less"
	}
	return "worth " + Count(points, "point") + " more"
}

// WhenText says a trigger's events: "this player completes a pass or your team calls a Timeout".
func (a *Ability) WhenText() string {
	var parts []string
	last := ""
	for _, event := range a.When {
		subject, text := a.By.one()+" ", events[event].text
		switch {
		case event >= DeadBall:
			subject = ""
		case event >= PlaysCard:
			subject = []string{"the rival ", "either team ", "your team "}[whos[a.By].side+1]
		case a.By == Opponent:
			subject = "a rival who faces this player "
		}
		if event == Gains {
			text += " " + Join(a.GainedNames, "or")
		}
		if subject != last {
			text = subject + text
		}
		parts, last = append(parts, text), subject
	}
	return Join(parts, "or")
}

// Text says all the holder's abilities in sentences, and for a Status what ends it.
func (h *Holder) Text() string {
	var sentences []string
	for _, ability := range h.Abilities {
		sentences = append(sentences, Sentence(ability.Text()))
	}
	if h.Until != nil {
		sentences = append(sentences, Sentence("it lasts until "+h.Until.WhenText()))
	}
	return strings.Join(sentences, " ")
}
