package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// Text says what the card does and when it may be played, as a player would read it:
// "Drive toward the basket (+5). Needs the ball at least 2 hexes from the basket."
func (c *Card) Text() string {
	if c.Modes == nil {
		return c.modeText(!c.Defensive)
	}
	if first := c.Modes[0].modeText(true); len(c.Modes) == 2 && first == c.Modes[1].modeText(true) {
		return first
	}
	var modes []string
	for i := range c.Modes {
		mode, label := &c.Modes[i], c.Modes[i].Name
		if side := mode.Side(); label == side {
			label = "On " + side
		} else if c.Side() == "either" {
			label += " (on " + side + ")"
		}
		modes = append(modes, label+": "+mode.modeText(!mode.Defensive))
	}
	if c.Side() == "either" && len(modes) == 2 {
		return strings.Join(modes, " ") // The side chooses.
	}
	return "Choose one. " + strings.Join(modes, " ")
}

// modeText says one way to play the card. timed tells whether it may be played on offense, where an Action takes a second.
func (c *Card) modeText(timed bool) string {
	script := cmp.Or(c.Script, new(block.Script))
	var sentences []string
	add := func(clause string) {
		if clause != "" {
			sentences = append(sentences, block.Sentence(clause))
		}
	}
	if c.FaceDown {
		add("face down: " + strings.Join(c.stepTexts(), "; "))
	} else {
		add(strings.Join(c.stepTexts(), ", then "))
	}
	for _, ability := range script.Abilities {
		shown := *ability
		if c.Defensive && shown.Lasts == block.ThisAction && shown.Side() != block.Defense {
			shown.Lasts = block.NextAction // It meets the offense there.
		}
		add(shown.Text())
	}
	if script.Reaction != nil {
		add("reaction, laid face down")
		add(script.Reaction.Text())
	}
	if script.Free && !timed {
		add("free: you act again")
	} else if script.Free {
		add("free: it takes no second, and you act again")
	}
	if needs := c.needsText(); len(needs) > 0 {
		add("needs " + strings.Join(needs, " and "))
	}
	if script.Needs != nil {
		add("only if " + script.Needs.NeedsText())
	}
	return strings.Join(sentences, " ")
}

// stepTexts says each effect. A target is "a teammate" when it first comes up, and "that teammate" after.
func (c *Card) stepTexts() (steps []string) {
	noun := "teammate"
	if c.Defensive {
		noun = "defender"
	}
	names := [2]string{"a " + noun, "another " + noun}
	for _, effect := range c.Effects {
		step := cmp.Or(effect.Step, new(block.Step))
		which, screened, goal := one(step.Who == block.Second), "the ball's defender", block.GoalTexts[step.To]
		if step.For.Chosen() {
			screened = "the defender of " + names[1-which]
		}
		if goal == "" {
			goal = [2]string{"toward the basket", "to help"}[one(c.Defensive)]
		}
		text := c.effectText(effect)
		if step.Deed == block.NoDeed || step.Deed == block.Clear && step.Who == block.Unsaid {
			text = strings.NewReplacer("{teammate}", names[which], "{defender}", names[which], "{screened}", screened, "{goal}", goal).Replace(text)
		}
		steps = append(steps, effect.Step.Conditioned(text))
		switch target := effects[effect.Kind].target; {
		case effect.Kind == Pass:
			names[which] = "the passer"
		case names[which] == "the freed "+noun:
		case c.Second == TargetOther && target != NoTarget:
			names[which] = [2]string{"the first ", "the second "}[which] + noun
		case target == TargetTeammate || target == TargetDefender || effect.Kind == Clear && c.Defensive:
			names[which] = "that " + noun
		}
		if step.For.Chosen() {
			names[1-which] = "the freed " + noun
		}
	}
	return steps
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (c *Card) effectText(e Effect) string {
	step := cmp.Or(e.Step, new(block.Step))
	if step.Deed != block.NoDeed && (step.Deed != block.Clear || step.Who != block.Unsaid) {
		return step.DeedText()
	}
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
	if step.Points != 0 {
		notes = append(notes, block.PointsText(step.Points))
	}
	if step.Reroll {
		notes = append(notes, "re-roll a failure once")
	}
	if len(notes) > 0 {
		text += " (" + strings.Join(notes, ", ") + ")"
	}
	return text
}

func dribbleText(_ *Card, e Effect) string {
	if e.Step != nil && e.Step.To != block.UsualGoal {
		if e.Hexes == 0 {
			return "dribble up to a run {goal}"
		}
		return "dribble up to " + hexCount(e.Hexes) + " {goal}"
	}
	if e.Hexes == 0 {
		return "dribble 1 hex (a full run on a Fast Break)"
	}
	return "dribble " + hexCount(e.Hexes)
}

func clearText(c *Card, e Effect) string {
	who := "the Ball Handler"
	if c.Defensive {
		who = "{defender}"
	} else if c.Target == TargetTeammate || c.Second == TargetTeammate {
		who += " and the chosen teammate"
	}
	names := e.Statuses.Names()
	if e.Step != nil {
		names = e.Step.StatusNames
	}
	return "clear " + strings.Join(names, " and ") + " from " + who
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
	add(slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Kind == Screen && !screensTheBall(e.Step) && e.Step.If == nil }),
		"the freed player Guarded, and the screener within a run of that defender")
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

func hexCount(n int) string { return block.Amount(n, "hex") }
