package table

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/explain"
)

// farOut is the distance beyond which a place is not worth telling as a shot.
const farOut = 6

// mistake puts a measured decision into words.
func (d *decision) mistake(voice explain.Voice) Mistake {
	cost, noise := d.cost(&d.final)
	m := Mistake{Frame: d.frame, Seat: d.view.Seat, Steps: len(d.played), Cost: rounded(cost), Margin: rounded(noise), Plan: planOf(d.view, d.better)}
	if !d.closing() {
		m.Points, m.PointsMargin = rounded(d.final.points.mean()), rounded(margin(d.final.points.variance()))
	}
	played := planOf(d.view, d.played)
	m.Better, m.PlayedText, m.BetterText = m.Plan[0], planText(played), planText(m.Plan)
	why := reasoner{d, d.view, voice}
	clauses := why.upkeep()
	if !isUpkeep(d.view.Phase) {
		clauses = []string{why.gist(&played[0], d.played[0], &d.final.played, true), why.gist(&m.Better, d.better[0], &d.final.better, false)}
	}
	for _, clause := range slices.Concat([]string{why.stakes()}, clauses, []string{why.upshot()}) {
		if clause != "" {
			m.Reason = sentences(m.Reason, block.Sentence(clause))
		}
	}
	return m
}

func planOf(v *game.View, actions []int) (plan []Option) {
	g := v.Deal(0)
	for _, action := range actions {
		if view := g.View(v.Seat); g.Step(action) == nil {
			plan = append(plan, option(&view, action))
		}
	}
	return plan
}

func planText(plan []Option) string {
	text := plan[0].Text
	for i, step := range plan[1:] {
		text += [2]string{", ", ", then "}[oneIf(i == len(plan)-2)] + lowered(step.Text)
	}
	return text
}

// summed is the gist of an action that has no odds, such as a designer's lasting modifier.
func summed(o *Option, name string) string {
	return name + ": " + lowered(strings.TrimPrefix(o.Summary, o.Card+": "))
}

func lowered(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToLower(first)) + text[size:]
}

// reasoner says why one play beats another, from the engine's odds and the course of the trials.
type reasoner struct {
	*decision
	v     *game.View
	voice explain.Voice
}

// stakes gives the score where it decides what is right.
func (r reasoner) stakes() string {
	if !r.closing() {
		return ""
	}
	left, lead := block.Amount(r.v.SecondsLeft(r.v.Rules), "second"), r.v.Lead(r.v.Seat)
	if lead == 0 {
		return "the score was level with " + left + " left"
	}
	return fmt.Sprintf("%s %s by %d with %s left", r.voice.Who(r.v.Seat), [2]string{"trailed", "led"}[oneIf(lead > 0)], max(lead, -lead), left)
}

// gist says the one thing that matters most about an action.
func (r reasoner) gist(o *Option, index int, c *course, played bool) string {
	v, action := r.v, &r.v.Rules.Actions[index]
	after, _ := v.Rehearse(index) // It is legal.
	switch action.Kind {
	case rules.CallBreak:
		var facts game.Facts
		game.NewScout(v.Rules).Facts(v, &facts)
		return fmt.Sprintf("a Fast Break gives %s before the defense is set, %s for the Ball Handler to run the %s to the basket and shoot", block.Amount(after.ActionsLeft(), "Action"),
			[2]string{"too few", "enough"}[oneIf(facts.BreakSlack >= 0)], hexes(v.Teams[v.Seat].Players[v.Ball].Hex.ToBasket()))
	case rules.CallReset:
		return "a reset tires nobody, but lets the defense line up"
	case rules.CallTimeout:
		return r.timeoutGist(after, played)
	}
	name, card := v.Rules.Cards[action.Card].Name, v.Rules.Played(action)
	if other := &v.Rules.Actions[r.played[0]+r.better[0]-index]; other.Kind == rules.Play && other.Card == action.Card {
		name = `"` + o.Text + `"`
	}
	idle := slices.IndexFunc(o.Notes, func(n Note) bool { return n.Kind == "idle" })
	switch {
	case o.Idle && played:
		cause, _, _ := strings.Cut(o.Notes[idle].Text, ". ")
		return name + " d" + strings.TrimSuffix(cause[1:], ".")
	case o.Idle:
		return name + when(v.ActionsLeft() == 0, " lets the clock run out, and") + " does no harm"
	case card.FaceDown && c.guessed.mean() == 0:
		return fmt.Sprintf("%s is laid against %s, which the coach would not try from here", name, block.Join(guessesOf(card), "or"))
	case card.FaceDown && c.guessed.count > 0:
		return fmt.Sprintf("%s is laid against %s, which the coach would play next %s of the time", name, block.Join(guessesOf(card), "or"), percent(c.guessed.mean()))
	case card.IsReaction():
		return name + " lies in wait until " + card.Script.Reaction.WhenText()
	case card.Defensive:
		return r.defenseGist(o, name, index, after)
	}
	if played {
		return r.offenseGist(o, name, after) + when(c.guessed.mean() >= 0.5, ". The face-down Read was likely to be against it")
	}
	return r.offenseGist(o, name, after) + r.followUp(c)
}

// followUp names the card that the coach mostly plays next, which is often the point of a move.
func (r reasoner) followUp(c *course) string {
	card := slices.Index(c.next[:], slices.Max(c.next[:]))
	if 2*float64(c.next[card]) < c.noShot.count {
		return ""
	}
	return ". The coach would mostly follow it with " + r.v.Rules.Cards[card].Name
}

func (r reasoner) timeoutGist(after *game.Game, played bool) string {
	v, team := r.v, &r.v.Teams[r.v.Seat]
	if played {
		return fmt.Sprintf("a Timeout with %d of %d cards in hand leaves %s for later", team.HandSize, v.Rules.Core.HandSize, block.Amount(int(team.Timeouts)-1, "Timeout"))
	}
	buys := slices.DeleteFunc([]string{
		when(int(team.HandSize) < v.Rules.Core.HandSize, "fills a hand of %s", block.Amount(int(team.HandSize), "card")),
		when(v.Phase == game.PhaseOffense && !v.OnBreak && after.ShotClock > v.ShotClock, "takes the Shot Clock from %d back to %d", v.ShotClock, after.ShotClock),
		when(after.Teams[v.Seat].Players != team.Players, "clears Statuses"),
		when(v.ReadDown && !after.ReadDown, "lifts the Read"),
	}, func(buy string) bool { return buy == "" })
	if len(buys) == 0 {
		return "a Timeout gives upkeep and a new hand"
	}
	return "a Timeout " + block.Join(buys, "and")
}

func (r reasoner) shotText(shot *game.Event) string {
	place := "from " + hexes(shot.Hex.ToBasket())
	if shot.Hex.ToBasket() <= 1 {
		place = "at the rim"
	}
	return fmt.Sprintf("%s %s shot %s", nameOf(r.v.Rules, r.voice, int(shot.Seat), shot.Player), cover(shot.Contested), place)
}

func chanceOf(e *game.Event) float64 {
	return game.Roll{Sides: faces, Need: e.Need, Reroll: e.Reroll}.Chance()
}

// nextShotText tells of the shot that the Ball Handler has after an Action, if play goes on.
func (r reasoner) nextShotText(after *game.Game) string {
	if after.Possession != r.v.Possession || after.Phase > game.PhaseDefense {
		return ""
	}
	shot := shotOn(after.View(r.v.Seat))
	if shot == nil {
		return ""
	}
	if shot.Hex.ToBasket() > farOut {
		return "the ball " + hexes(shot.Hex.ToBasket()) + " from the basket"
	}
	return fmt.Sprintf("%s (%s for %d)", r.shotText(shot), percent(chanceOf(shot)), shot.Value)
}

func (r reasoner) offenseGist(o *Option, name string, after *game.Game) string {
	events := after.Events()[:after.Ledger.ActionEnd]
	if i := slices.IndexFunc(events, func(e game.Event) bool { return e.Kind == game.EventShot }); i >= 0 && o.Chance != nil {
		shot := &events[i]
		return fmt.Sprintf("%s gives %s: %s for %d, or %.1f points", name, r.shotText(shot), percent(*o.Chance), shot.Value, math.Round(*o.Chance*float64(shot.Value)*10+1e-6)/10)
	}
	switch live := after.Phase == game.PhaseDefense; {
	case live && after.GameClock == 0:
		return name + " ends the period with no shot"
	case live && !after.OnBreak && after.ShotClock == 0:
		return name + " lets the Shot Clock run out"
	}
	next := r.nextShotText(after)
	switch {
	case o.Chance == nil && len(o.Shifts) > 0 && o.Shifts[0].Seat == r.v.Seat && o.Shifts[0].Slot != int(after.Ball)+1:
		return fmt.Sprintf("%s takes %s to %s from the basket, without the ball", name, r.mover(o), hexes(hexAt(o.Shifts[0].To).ToBasket()))
	case next == "":
		return summed(o, name)
	case o.Chance == nil || *o.Chance == 1:
		return name + " leaves " + next + ", with the defense to answer"
	case *o.Chance == 0:
		return name + " cannot succeed here"
	}
	return fmt.Sprintf("%s works %s of the time, and then leaves %s", name, percent(*o.Chance), next)
}

func (r reasoner) mover(o *Option) string {
	shift := o.Shifts[0]
	return nameOf(r.v.Rules, r.voice, shift.Seat, r.v.Teams[shift.Seat].Players[shift.Slot-1].Place)
}

func (r reasoner) defenseGist(o *Option, name string, index int, after *game.Game) string {
	v, ends := r.v, r.v.Ends(index)
	inBonus := int(v.Teams[v.Seat].Fouls) >= v.Rules.Core.BonusFouls
	switch next := r.nextShotText(after); {
	case ends.Foul == 1 && inBonus:
		return name + " in the bonus gives " + block.Amount(v.Rules.Shots.BonusFreeThrows, "Free Throw")
	case ends.Foul == 1 && v.OnBreak && !after.OnBreak:
		return name + " ends the break, and gives no Free Throws"
	case ends.Foul == 1 && v.ShotClock == 0:
		return name + " saves the offense from a violation"
	case ends.Foul == 1:
		return fmt.Sprintf("%s takes the Shot Clock from %d back to %d", name, v.ShotClock, after.ShotClock)
	case o.Chance != nil:
		return fmt.Sprintf("%s steals %s of the time and fouls %s", name, percent(*o.Chance), percent(ends.Foul)) + when(inBonus, ", for Free Throws") +
			when(ends.Beaten > 0, "; %s of the time it leaves the defender Beaten", percent(ends.Beaten))
	case len(o.Shifts) > 0 && next != "":
		return fmt.Sprintf("%s brings %s to %s from the ball, and leaves %s", name, r.mover(o), hexes(hexAt(o.Shifts[0].To).Distance(v.Teams[v.Possession].Players[v.Ball].Hex)), next)
	}
	return summed(o, name)
}

// upkeep names only what the two plans leave different.
func (r reasoner) upkeep() (clauses []string) {
	if !isUpkeep(r.v.Phase) {
		return nil
	}
	book, seat := r.v.Rules, r.v.Seat
	played, better, rival := afterUpkeep(r.v, r.played), afterUpkeep(r.v, r.better), &r.v.Teams[1-seat]
	add := func(differs bool, format string, args ...any) {
		clauses = append(clauses, when(differs, format, args...))
	}
	add(played.HandSize < better.HandSize, "%s played on with %s, and could have had %d", r.voice.Who(seat), block.Amount(int(played.HandSize), "card"), better.HandSize)
	add(played.Timeouts < better.Timeouts, "a Timeout went on a stop where upkeep was free, and is worth more in live play")
	add(played.Timeouts > better.Timeouts, "a Timeout was worth spending here")
	add(played.Defense != better.Defense, "against %s, the coach defends in %s (%s), not %s (%s)", book.Offenses[rival.Offense].Name,
		book.Defenses[better.Defense].Name, defenseSummary(book, int(better.Defense)), book.Defenses[played.Defense].Name, defenseSummary(book, int(played.Defense)))
	add(played.Offense != better.Offense, "against %s, the coach attacks in %s (%s), not %s (%s)", book.Defenses[rival.Defense].Name,
		book.Offenses[better.Offense].Name, offenseSummary(book, int(better.Offense)), book.Offenses[played.Offense].Name, offenseSummary(book, int(played.Offense)))
	for slot, had := range played.Players {
		wanted := better.Players[slot]
		add(had.Place != wanted.Place, "%s is the better player to have on than %s%s", nameOf(book, r.voice, seat, wanted.Place), nameOf(book, r.voice, seat, had.Place), when(had.Status&rules.Tired != 0, ", who is Tired"))
	}
	redraw := book.First[rules.Redraw]
	add(slices.Contains(r.played, redraw) && !slices.Contains(r.better, redraw), "the hand was worth keeping")
	add(!slices.Contains(r.played, redraw) && slices.Contains(r.better, redraw), "a new hand was likely to be better")
	add(played.DeckSize+played.HandSize < better.DeckSize+better.HandSize, "a shuffle brings %s back into the deck", block.Amount(played.Discard.Size()-better.Discard.Size(), "spent card"))
	return clauses
}

// upshot tells where the trials found the difference.
func (r reasoner) upshot() string {
	v, played, better := r.v, &r.final.played, &r.final.better
	if r.closing() {
		return fmt.Sprintf("played on, the better play adds %s to the chance to win", percent(r.final.winChance.mean()))
	}
	gain := func(seat int) float64 {
		return (better.shots[seat].mean() - played.shots[seat].mean()) * signOf(seat == v.Seat)
	}
	offense := int(v.Possession)
	if isUpkeep(v.Phase) && gain(1-offense) > gain(offense) {
		offense = 1 - offense
	}
	lost := (played.noShot.mean() - better.noShot.mean()) * signOf(offense == v.Seat)
	switch {
	case gain(offense) >= max(0.1, r.final.points.mean()/3):
		return fmt.Sprintf("played on, %s Possession is worth %.1f points with the better play, against %.1f", r.voice.Whose(offense), better.shots[offense].mean(), played.shots[offense].mean())
	case lost >= 0.1 && !isUpkeep(v.Phase):
		return fmt.Sprintf("played on, %s Possession ends with no shot %s of the time with the better play, against %s", r.voice.Whose(offense), percent(better.noShot.mean()), percent(played.noShot.mean()))
	}
	switch action := &v.Rules.Actions[r.played[0]]; {
	case action.Kind == rules.CallTimeout:
		return "the Timeout is worth more later"
	case action.Kind == rules.Play && !v.Rules.Cards[action.Card].Fundamental && v.Rules.Actions[r.better[0]].Card != action.Card:
		return "it gains little now, and " + v.Rules.Cards[action.Card].Name + " is worth more kept for later"
	}
	return "the coach expects most of the gain in later Possessions"
}
