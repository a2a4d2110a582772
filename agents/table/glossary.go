package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// Term is the text of something that a player meets by name.
type Term struct {
	Name string `json:"name"`
	// Kind is "card", "status", "offense", "defense", "player", "team" or "rule".
	Kind string `json:"kind"`
	Text string `json:"text"`
	// Note is the designer's own text.
	Note string `json:"note,omitempty"`
}

func glossary(r *rules.Ruleset, d *Description) (terms []Term) {
	for i, card := range d.Cards {
		terms = append(terms, Term{card.Name, "card", sentences(append([]string{card.Text}, finePrint(r, &r.Cards[i])...)...), card.Note})
	}
	for _, status := range d.Statuses {
		terms = append(terms, Term{status.Name, "status", status.Text, status.Note})
	}
	for i, scheme := range d.Offenses {
		terms = append(terms, Term{scheme.Name, "offense", scheme.Text, r.Book.Offenses[i].Note})
	}
	for i, scheme := range d.Defenses {
		terms = append(terms, Term{scheme.Name, "defense", scheme.Text, r.Book.Defenses[i].Note})
	}
	for i := range r.Book.Players {
		if player := &r.Book.Players[i]; player.Text()+player.Note != "" {
			terms = append(terms, Term{player.Name, "player", player.Text(), player.Note})
		}
	}
	for _, team := range d.Teams {
		if team.Ability+team.Text != "" {
			terms = append(terms, Term{team.Name, "team", team.Ability, team.Text})
		}
	}
	return append(terms, ruleTerms(r)...)
}

func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

func when(condition bool, format string, args ...any) string {
	if !condition {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// finePrint holds the rules that a card's effects bring with them, and its own text leaves out.
func finePrint(r *rules.Ruleset, card *rules.Card) (lines []string) {
	for _, way := range card.Ways() {
		for _, e := range way.Effects {
			line := sentences(
				when(e.Kind == rules.Read && e.Guess == rules.GuessShot, "It counts only with an un-Beaten defender within %s of the shooter.", hexes(r.Shots.ReadRange)),
				when(e.Kind == rules.Read && e.Guess == rules.GuessMove, "It also stops a Guarded player's dribble."),
				when(e.Kind == rules.Steal && r.Rolls.Steal.FoulUpTo > 0, "A roll of %d or less is a foul.", r.Rolls.Steal.FoulUpTo),
				when(e.Kind == rules.Steal && !e.Safe, "A failed steal without a foul leaves the defender Beaten."),
				when(e.Kind == rules.Help && e.Step == nil, "The defender moves %s toward the ball. On a Fast Break it is a full run, to the basket while the ball is over %s from it.",
					hexes(r.Rolls.Run.Help+e.Hexes), hexes(r.Rolls.Run.HelpBallWithin)),
				when(e.Kind == rules.Drive, "A drive rolls against the first defender in its way, and one that fails by %d or more is a steal.", r.Rolls.Drive.StealMargin),
				when(e.Kind == rules.Screen || e.Kind == rules.Fake, "A success leaves the defender Beaten."),
			)
			if !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func offenseSummary(r *rules.Ruleset, index int) string {
	return fmt.Sprintf("Pace %d, rebounds %+d", r.Offenses[index].Pace, r.Offenses[index].Rebounds)
}

func defenseSummary(r *rules.Ruleset, index int) string {
	scheme := &r.Defenses[index]
	return fmt.Sprintf("%s, pressure %+d, rebounds %+d", [2]string{"man", "zone"}[oneIf(scheme.Zone)], scheme.Pressure, scheme.Rebounds)
}

func offenseText(r *rules.Ruleset, index int) string {
	scheme, outside := &r.Offenses[index], 0
	for _, at := range scheme.Hexes {
		outside += oneIf(r.Shots.Points[min(at.ToBasket(), rules.ShotDistances-1)] > r.Shots.Points[0])
	}
	return sentences(
		fmt.Sprintf("It puts %d of the five outside the arc, and slot %d has the ball. A Fast Break lasts %s.", outside, scheme.BallHandler+1, block.Amount(scheme.Pace, "second")),
		when(scheme.Rebounds != 0, "%+d on offensive rebounds.", scheme.Rebounds), r.Book.Offenses[index].Text())
}

func defenseText(r *rules.Ruleset, index int) string {
	scheme := &r.Defenses[index]
	return sentences(
		when(scheme.Zone, "A zone: each defender holds a place, and the nearest steps out to the ball."),
		when(!scheme.Zone && scheme.Sag, "Each defender marks one player, and away from the ball sags toward the basket."),
		when(!scheme.Zone && !scheme.Sag, "Each defender marks one player closely, also away from the ball."),
		when(scheme.Pressure != 0, "Drives, and passes to a Guarded player, get %+d.", -scheme.Pressure),
		when(scheme.Rebounds != 0, "%+d on defensive rebounds.", scheme.Rebounds), r.Book.Defenses[index].Text())
}

func ruleTerms(r *rules.Ruleset) (terms []Term) {
	on := &r.Switches
	add := func(name string, text ...string) {
		terms = append(terms, Term{Name: name, Kind: "rule", Text: sentences(text...)})
	}
	add("Action", "Each second the offense plays one Action, a card or a Fundamental, and the defense answers with one.")
	add("Fundamental", "An Action that is always there and costs no card.")
	add("Shot Clock", fmt.Sprintf("The offense has %s to shoot. An offensive rebound, a foul or a Timeout fills the clock again.", block.Amount(r.Core.ShotClock, "Action")))
	add("Violation", "The Shot Clock has run out with no shot. The defense gets the ball, with no break.")
	add("Guarded", "A player is Guarded when a defender who is not Beaten stands on the next hex. That player's shot is Contested, and any other is Open.")
	add("Set", fmt.Sprintf("A defense that has just lined up gives %+d to the rolls of the offense's first Action; to a shot only with a defender within %s.", -r.Statuses.SetStrength, hexes(r.Shots.ReadRange)))
	add("Rhythm", fmt.Sprintf("After a completed pass, a shot or a drive in the next Action gets %+d.", r.Statuses.RhythmBonus))
	add("Read", "The defense's face-down guess at the next Action: a shot, a pass or a move. A right guess makes that roll harder. Right or wrong, it is spent.")
	add("Fast Break", "After a steal or a defensive rebound you may run at once, for as many seconds as your Scheme's Pace.",
		fmt.Sprintf("Your runs are %d times as long, and all five players roll for stamina.", r.Rolls.Run.BreakFactor),
		"When its clock ends there is no violation: players outside the Half-Court take their Scheme's places, and the Shot Clock starts.",
		when(!on.OnlyClockEndsBreak, "A foul, an offensive rebound or a Timeout ends it in the same way."))
	add("Timeout", fmt.Sprintf("Each coach has %d, to call with the ball or at a Dead Ball.", r.Core.Timeouts),
		"It clears your harmful Statuses, fills the Shot Clock, gives you upkeep and lets you trade your hand.",
		when(!on.TimeoutKeepsRead, "The defense takes its Read back."), when(timeoutEndsBreak(r), "It ends a Fast Break."))
	add("Dead Ball", "Play has stopped, as when the ball goes out. Each coach gets upkeep, and then both teams line up.")
	add("Upkeep", fmt.Sprintf("Once each, in any order: a Substitution, new Schemes, shuffling the discards into the deck, and drawing up to %d cards.", r.Core.HandSize))
	add("Scheme", "Each team has one for offense and one for defense. They say where the players line up, and after each second defenders step a hex toward their places.")
	add("Bonus", fmt.Sprintf("Once a team has %d fouls%s, each further foul on defense gives %s.", r.Core.BonusFouls, when(on.FoulsResetEachPeriod, " in a period"), block.Amount(r.Shots.BonusFreeThrows, "Free Throw")))
	add("Free Throw", "An Open shot for 1 point. A fouled shot gives one for each point that it was worth.")
	add("Rebound", fmt.Sprintf("After a miss each team's best placed player rolls, adding rebounding and losing %d for each hex to the ball. The defense gets %+d and wins a tie.", r.Rolls.Rebound.PerHex, r.Rolls.Rebound.DefenseBonus))
	return terms
}
