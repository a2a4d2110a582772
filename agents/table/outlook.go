package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/explain"
)

// Shift is the way of one player.
type Shift struct {
	Seat int    `json:"seat"`
	Slot int    `json:"slot"`
	From [2]int `json:"from"`
	To   [2]int `json:"to"`
}

// outlook explains an Option by rehearsing it on the View, so it knows nothing that the seat does not.
type outlook struct {
	*Option
	v      *game.View
	voice  explain.Voice
	index  int
	action *rules.Action
	// after is the game if each roll succeeds.
	after *game.Game
}

func (o *Option) explain(v *game.View, index int) {
	after, _ := v.Rehearse(index) // A legal action cannot fail.
	look := outlook{o, v, game.VoiceFor(v.Rules, v.Seat), index, &v.Rules.Actions[index], after}
	for i := range after.Ledger.Rolls {
		if roll := &after.Ledger.Rolls[i]; !roll.Again && roll.Need > 1-oneIf(mishaps[roll.Kind] == "") && game.RollKind(roll.Kind) != game.RollScramble {
			o.Checks = append(o.Checks, checkOf(roll, false))
		}
	}
	switch {
	case look.action.Kind != rules.Play:
		look.call()
	case v.Rules.Played(look.action).FaceDown:
		look.read(v.Rules.Played(look.action))
	default:
		look.play(v.Rules.Played(look.action))
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (o *outlook) note(kind, format string, args ...any) {
	o.Notes = append(o.Notes, note(kind, format, args...))
}

func (o *outlook) does(format string, args ...any) { o.note("does", format, args...) }
func (o *outlook) risk(format string, args ...any) { o.note("risk", format, args...) }

// sum sets the Summary, unless there is one.
func (o *outlook) sum(format string, args ...any) {
	if o.Summary == "" {
		o.Summary = capital(fmt.Sprintf(format, args...))
	}
}

func (o *outlook) idle(format string, args ...any) {
	o.Idle, o.Summary = true, "Does nothing here"
	o.note("idle", "does nothing here: "+format, args...)
}

func (o *outlook) name(seat int, place uint8) string { return nameOf(o.v.Rules, o.voice, seat, place) }

func (o *outlook) play(card *rules.Card) {
	if card.IsReaction() {
		o.sum("lies in wait")
		if o.does("it lies face down until %s", card.Script.Reaction.WhenText()); o.v.Reaction != (game.Laid{}) {
			o.risk("your %s, which lies there now, is discarded", o.v.Rules.Cards[o.v.Reaction.Card].Name)
		}
		o.lastSecond(card)
		return
	}
	events := o.after.Events()[:o.after.Ledger.ActionEnd]
	ends := o.v.Ends(o.index)
	o.sumOdds(ends)
	if slices.ContainsFunc(events, blockedScreen) {
		o.sum("the screen fails")
	}
	o.course(events)
	o.leftOver(card)
	if o.foul(card, ends); len(o.Notes) == 0 {
		o.idle("%s", o.unmet(card, events))
		if ends.Foul > 0 { // A reach that cannot steal still fouls.
			o.Summary += ", but foul " + percent(ends.Foul)
		}
	} else if unmet := o.unmet(card, events); unmet != noEffect {
		o.note("idle", "%s", unmet)
	}
	if o.sum("%s", strings.TrimSuffix(o.Notes[0].Text, ".")); !o.Idle {
		o.nextShot()
	}
	if card.IsFree() {
		o.does("it is free, so you act again")
	}
	o.risks(ends)
	o.lastSecond(card)
}

func (o *outlook) sumOdds(ends explain.Ends) {
	for _, roll := range o.Rolls {
		switch roll.Kind {
		case game.RollShot.String():
			o.sum("%s for %s", percent(*o.Chance), block.Amount(roll.Points, "point"))
		case game.RollSteal.String():
			o.sum("steal %s, foul %s", percent(*o.Chance), percent(ends.Foul))
		}
	}
	if o.Chance != nil {
		o.sum("%s to work", percent(*o.Chance))
	}
}

// course tells the Action's events in order.
func (o *outlook) course(events []game.Event) {
	o.addShifts(events)
	told := make([]bool, len(o.Shifts))
	for i := range events {
		e := &events[i]
		seat, chance := int(e.Seat), percent(chanceOf(e))
		if e.Need > faces {
			continue
		}
		switch e.Kind {
		case game.EventMove:
			if which := o.shiftOf(e); which >= 0 && !told[which] && seat == o.v.Seat {
				told[which] = true
				o.run(e, o.Shifts[which])
			}
		case game.EventPass:
			o.does("%s: the pass reaches %s", chance, o.name(seat, e.Other))
		case game.EventDrive, game.EventFake, game.EventScreen:
			if e.Face > 0 {
				o.does("%s: %s leaves %s Beaten, out of your next Action", chance, o.name(seat, e.Player), o.name(1-seat, e.Other))
			}
		case game.EventReach:
			o.does("%s: %s steals the ball", chance, o.name(seat, e.Player))
		case game.EventShot:
			o.does("%s: %s scores %d with %s shot", chance, o.name(seat, e.Player), e.Value, cover(e.Contested))
		case game.EventFreeThrow:
			o.does("%s: %s makes a Free Throw", chance, o.name(seat, e.Player))
		case game.EventDraw, game.EventCardMoves:
			hidden := *e
			hidden.Card = game.NoCard // The rehearsal has made it up.
			o.repeat(hidden.Say(o.v.Rules, o.v.Seat))
		case game.EventGain, game.EventLoss, game.EventClock, game.EventTrigger, game.EventReact, game.EventDribbleStopped:
			o.repeat(e.Say(o.v.Rules, o.v.Seat))
		}
	}
}

func cover(contested bool) string { return [2]string{"an Open", "a Contested"}[oneIf(contested)] }

// repeat adds a sentence, or counts it if it was the last.
func (o *outlook) repeat(sentence string) {
	clause, times := strings.TrimSuffix(sentence, "."), 1
	if last := len(o.Notes) - 1; last >= 0 {
		if rest, same := strings.CutPrefix(o.Notes[last].Text, clause); same && (rest == "." || strings.HasSuffix(rest, " times.")) {
			_, _ = fmt.Sscanf(rest, ", %d", &times) // A first time has no count.
			o.Notes[last].Text = fmt.Sprintf("%s, %d times.", clause, times+1)
			return
		}
	}
	o.does("%s", clause)
}

func (o *outlook) slotOf(e *game.Event) int {
	return slices.IndexFunc(o.v.Teams[e.Seat].Players[:], func(p game.Player) bool { return p.Place == e.Player })
}

func (o *outlook) shiftOf(e *game.Event) int {
	return slices.IndexFunc(o.Shifts, func(s Shift) bool { return s.Seat == int(e.Seat) && s.Slot == o.slotOf(e)+1 })
}

func (o *outlook) addShifts(events []game.Event) {
	for i := range events {
		if e := &events[i]; e.Kind == game.EventMove {
			if o.shiftOf(e) < 0 {
				slot := o.slotOf(e)
				o.Shifts = append(o.Shifts, Shift{Seat: int(e.Seat), Slot: slot + 1, From: *coordinates(o.v.Teams[e.Seat].Players[slot].Hex)})
			}
			o.Shifts[o.shiftOf(e)].To = *coordinates(e.Hex)
		}
	}
}

func hexAt(place [2]int) hex.Hex {
	at, _ := hex.At(place[0], place[1])
	return at
}

func (o *outlook) run(e *game.Event, shift Shift) {
	to := hexAt(shift.To)
	length, where := hexes(hexAt(shift.From).Distance(to)), hexes(to.ToBasket())+" from the basket"
	if ball := o.v.Teams[o.v.Possession].Players[o.v.Ball].Hex; o.v.Phase == game.PhaseDefense && to.Distance(ball) == 1 {
		where = "next to the ball"
	} else if o.v.Phase == game.PhaseDefense {
		where = hexes(to.Distance(ball)) + " from the ball and " + where
	}
	o.does("%s moves %s, and ends %s", o.name(shift.Seat, e.Player), length, where)
	o.sum("moves %s", length)
}

// leftOver tells what the Action changes with no event: the Statuses that it clears, and what it leaves in force.
func (o *outlook) leftOver(card *rules.Card) {
	v := o.v
	for slot, player := range v.Teams[v.Seat].Players {
		var cleared rules.Status
		for _, e := range card.Effects {
			if e.Kind == rules.Clear && e.Step == nil {
				cleared |= e.Statuses & player.Status &^ o.after.Teams[v.Seat].Players[slot].Status
			}
		}
		if cleared != 0 {
			o.does("%s is no longer %s", o.name(v.Seat, player.Place), block.Join(cleared.Names(), "or"))
		}
	}
	if card.Script == nil && !has(card, rules.Read) {
		return
	}
	after, name := o.after.View(v.Seat), v.Rules.Cards[o.action.Card].Name
	before := v.InForce(v.Seat)
	for _, line := range after.InForce(v.Seat) {
		if had := slices.Index(before, line); had >= 0 {
			before[had] = ""
		} else if strings.HasPrefix(line, name) || has(card, rules.Read) && strings.HasSuffix(line, "face up.") {
			o.does("%s", strings.TrimSuffix(line, "."))
		}
	}
}

func (o *outlook) foul(card *rules.Card, ends explain.Ends) {
	if !has(card, rules.Foul) || ends.Foul == 0 {
		return
	}
	v, bonus := o.v, o.v.Rules.Core.BonusFouls
	switch fouls := int(v.Teams[v.Seat].Fouls); {
	case fouls >= bonus:
		o.does("they are in the bonus, and get %s", block.Amount(v.Rules.Shots.BonusFreeThrows, "Free Throw"))
		o.sum("gives %s", block.Amount(v.Rules.Shots.BonusFreeThrows, "Free Throw"))
	default:
		o.does("it is your team's foul number %d; from number %d on, they get Free Throws", fouls+1, bonus+1)
		if v.OnBreak && !o.after.OnBreak {
			o.does("it ends their break")
			o.sum("ends the break")
		}
		if !o.after.OnBreak && o.after.Possession == v.Possession {
			o.risk("they keep the ball, with %d on the Shot Clock", o.after.ShotClock)
		}
		o.sum("foul %d of %d before the bonus", fouls+1, bonus)
	}
}

func blockedScreen(e game.Event) bool { return e.Kind == game.EventScreen && e.Face == 0 }

const noEffect = "its conditions are not met, or there is nothing for it to change"

// unmet names the first effect of the card that comes to nothing.
func (o *outlook) unmet(card *rules.Card, events []game.Event) string {
	happens := func(kind game.EventKind) bool {
		return slices.ContainsFunc(events, func(e game.Event) bool { return e.Kind == kind })
	}
	for _, effect := range card.Effects {
		switch kind := effect.Kind; {
		case effect.Step != nil && effect.Step.If != nil:
		case slices.ContainsFunc(events, blockedScreen):
			return "other players keep the screener from the defender"
		case slices.ContainsFunc(events, func(e game.Event) bool { return e.Face > 0 && !e.Succeeded() && e.Kind != game.EventReroll }):
			return "no face of the die is enough"
		case (kind == rules.Help || kind == rules.Cut || kind == rules.Drive || kind == rules.Dribble) && !happens(game.EventMove):
			return "nobody moves, as the player can get no nearer"
		case kind == rules.Steal && !happens(game.EventReach):
			return "the defender is not next to the ball, so there is no try for a steal"
		case kind == rules.Fake && !happens(game.EventFake):
			return "there is no defender to fake"
		case kind == rules.Clear && !slices.ContainsFunc(o.Notes, func(n Note) bool { return strings.Contains(n.Text, " is no longer ") }):
			return "there is no Status for it to clear"
		}
	}
	return noEffect
}

// plainShot returns the Fundamental that only shoots, or -1.
func plainShot(r *rules.Ruleset) int {
	for i := range r.Cards {
		if card := &r.Cards[i]; card.Fundamental && len(card.Effects) == 1 && card.Effects[0].Kind == rules.Shoot {
			return card.FirstAction
		}
	}
	return -1
}

// shotOn returns the shot that the Ball Handler would have if the offense acted next, or nil.
func shotOn(v game.View) (shot *game.Event) {
	v.Phase, v.Mover, v.Seat, v.Hand, v.Read, v.Reaction = game.PhaseOffense, v.Possession, int(v.Possession), game.Pile{}, game.NoCard, game.Laid{}
	if v.ActionsLeft() == 0 {
		return nil
	}
	g, err := v.Rehearse(plainShot(v.Rules))
	if err != nil {
		return nil
	}
	for i, e := range g.Events() {
		if e.Kind == game.EventShot {
			shot = &g.Events()[i]
		}
	}
	return shot
}

func (o *outlook) nextShot() {
	if g := o.after; g.Possession != o.v.Possession || g.Phase > game.PhaseDefense || g.Set && !o.v.Set || slices.ContainsFunc(o.Rolls, func(r Roll) bool { return r.Points > 0 }) {
		return
	}
	if shot := shotOn(o.after.View(o.v.Seat)); shot != nil && shot.Hex.InHalfCourt() {
		o.does("%s then has %s shot, %s for %d%s", o.name(int(shot.Seat), shot.Player), cover(shot.Contested), percent(chanceOf(shot)), shot.Value,
			[2]string{"", ", before the defense answers"}[oneIf(o.after.Phase == game.PhaseDefense && o.v.Phase == game.PhaseOffense)])
	}
}

func (o *outlook) risks(ends explain.Ends) {
	v, fouls := o.v, "a foul"
	if int(v.Teams[1-v.Possession].Fouls) >= v.Rules.Core.BonusFouls {
		fouls += ", for Free Throws"
	}
	tell := func(kind string, chance float64, text string) {
		if chance > 0 {
			o.note(kind, "%s: %s", percent(chance), text)
		}
	}
	if v.Phase == game.PhaseOffense {
		tell("does", ends.Foul, "you draw "+fouls)
		tell("does", ends.ShootingFoul, "the shot is fouled, for Free Throws")
		tell("risk", ends.Stolen, "they steal the ball")
		tell("risk", ends.Deflected, "the pass is deflected, and the ball is loose or out")
		tell("risk", ends.Stopped*float64(oneIf(ends.Stopped < 1)), "it is stopped, and you keep the ball")
	} else if !has(v.Rules.Played(o.action), rules.Foul) {
		tell("risk", ends.Foul, fouls)
		tell("risk", ends.Beaten, "your defender is left Beaten, and does not guard their next Action")
	}
	for _, roll := range o.Rolls {
		if roll.Kind == game.RollStamina.String() && roll.Seat == v.Seat {
			tell("risk", 1-roll.Chance, "the effort leaves the player Tired")
		}
	}
}

// lastSecond warns of an offensive Action that lets a clock run out.
func (o *outlook) lastSecond(card *rules.Card) {
	switch g := o.after; {
	case card.Defensive || g.Phase != game.PhaseDefense || g.Possession != o.v.Possession:
	case g.GameClock == 0:
		o.risk("it takes the period's last second, with no shot")
	case g.OnBreak && g.BreakClock == 0:
		o.does("it takes the break's last second; then the Shot Clock starts")
	case !g.OnBreak && g.ShotClock == 0:
		o.risk("it takes the Shot Clock's last second with no shot: a violation, and their ball")
	}
}
