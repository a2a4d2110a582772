package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/explain"
)

// This file tells what a Read did, and what one would do.

var guessNames = [...]string{rules.GuessShot: "a shot", rules.GuessPass: "a pass", rules.GuessMove: "a drive, dribble, screen or fake"}

func guessesOf(read *rules.Card) (names []string) {
	for _, e := range read.Effects {
		if e.Kind == rules.Read && !slices.Contains(names, guessNames[e.Guess]) {
			names = append(names, guessNames[e.Guess])
		}
	}
	return names
}

// guesses reports whether a Read is laid against something that an Action does.
func guesses(read, played *rules.Card) bool {
	rolls := played.Profile().Rolls
	return slices.ContainsFunc(read.Effects, func(e rules.Effect) bool {
		return e.Kind == rules.Read && (rolls[e.Guess] > 0 || e.Guess == rules.GuessMove && has(played, rules.Dribble))
	})
}

func has(card *rules.Card, kind rules.EffectKind) bool {
	return slices.ContainsFunc(card.Effects, func(e rules.Effect) bool { return e.Kind == kind })
}

func (a *aftermath) judgeRead(i int) {
	reveal := &a.events[i]
	read, name, right := a.r.Cards[reveal.Card].Mode(reveal.Mode), a.r.Cards[reveal.Card].Name, false
	if play := a.find(game.EventPlay); play >= 0 { // A reaction is laid in secret, and rolls nothing.
		right = guesses(read, a.r.Cards[a.events[play].Card].Mode(a.events[play].Mode))
	}
	changes, unmet := a.changesBy(read)
	switch {
	case len(changes) > 0 && right:
		a.note(i, "right_guess", "right guess: %s", strings.Join(changes, "; "))
	case len(changes) > 0:
		a.note(i, "wrong_guess", "wrong guess, but %s", strings.Join(changes, "; "))
	case right:
		a.note(i, "idle_guess", "right guess, but it changed nothing: %s", unmet)
	default:
		a.note(i, "wrong_guess", "wrong guess: %s was laid against %s", name, block.Join(guessesOf(read), "or"))
	}
}

// changesBy lists what the Read did to the Action, or else says why it did nothing.
func (a *aftermath) changesBy(read *rules.Card) (changes []string, unmet string) {
	unmet = "it came to no such roll"
	if a.find(game.EventShootingFoul) >= 0 {
		unmet = "the shot was fouled before its roll"
	}
	if a.find(game.EventDribbleStopped) >= 0 {
		changes = append(changes, "it stopped the dribble")
	} else if len(a.ledger.Rolls) == 0 && read.Effects[0].Guess == rules.GuessMove {
		unmet = "no defender was in the way"
	}
	for i := range a.ledger.Rolls {
		roll := &a.ledger.Rolls[i]
		if roll.Again || !slices.ContainsFunc(roll.Parts, func(p explain.Part) bool { return p.OfRead }) {
			continue
		}
		if without := roll.NeedWithoutRead(); without != roll.Need {
			changes = append(changes, changed(roll, without))
		} else {
			unmet = unmetBy(a.r, roll, "was", "needed")
		}
	}
	for _, e := range read.Effects {
		if e.Intercepts && a.find(game.EventSteal) > a.find(game.EventPass) && a.find(game.EventPass) >= 0 && a.find(game.EventDrive) < 0 {
			changes = append(changes, "the failed pass was a steal")
		}
		if e.Charges && a.find(game.EventOffensiveFoul) >= 0 {
			changes = append(changes, "the failure was an offensive foul")
		}
	}
	return slices.Compact(changes), unmet
}

func changed(roll *explain.Roll, without int) string {
	text := fmt.Sprintf("the %s needed %d instead of %d", rollLabels[roll.Kind], roll.Need, without)
	if roll.Face >= without && roll.Face < roll.Need {
		text += fmt.Sprintf(", so the %d fell short", roll.Face)
	}
	return text
}

func hindered(roll *explain.Roll) bool {
	return slices.ContainsFunc(roll.Parts, func(p explain.Part) bool { return p.OfRead && p.Value != 0 })
}

// unmetBy says why a Read leaves a roll of its kind as it is.
func unmetBy(r *rules.Ruleset, roll *explain.Roll, is, needs string) string {
	if game.RollKind(roll.Kind) == game.RollShot && !hindered(roll) {
		return fmt.Sprintf("no defender %s within %s of the shooter", is, hexes(r.Shots.ReadRange))
	}
	return fmt.Sprintf("the %s %s %d either way", rollLabels[roll.Kind], needs, roll.Need)
}

// span is the range of the needs of one kind of roll, with a Read and without it.
type span struct {
	kind          uint8
	with, without []int
}

func between(needs []int) string {
	if least, most := slices.Min(needs), slices.Max(needs); least != most {
		return fmt.Sprint(least, " to ", most)
	}
	return fmt.Sprint(needs[0])
}

// read tries the Read against each Fundamental that the offense could answer with. Their cards are hidden.
func (o *outlook) read(read *rules.Card) {
	if !o.after.ReadDown {
		o.idle("the clock has run out, so no Action will turn it up")
		return
	}
	trial := o.tryRead(read)
	for _, s := range trial.spans {
		o.does("a %s would need %s instead of %s", rollLabels[s.kind], between(s.with), between(s.without))
		o.sum("%s needs %s, not %s", rollLabels[s.kind], between(s.with), between(s.without))
	}
	for _, e := range read.Effects {
		if sting := stingOf(&e); sting != "" && trial.counts {
			o.does("%s", sting)
		}
	}
	if trial.stopsDribble {
		o.does("it would stop a dribble")
		o.sum("stops a dribble")
	}
	switch {
	case len(o.Notes) > 0 || !trial.tried:
		o.sum("against %s", block.Join(guessesOf(read), "or"))
	case read.Script != nil:
		o.note("idle", "its guess does nothing against a Fundamental here: %s", trial.unmet)
		o.sum("its guess does nothing here")
	default:
		o.idle("%s. It could count only against a card that first moves the ball or a player", trial.unmet)
	}
	if !o.v.Rules.Cards[o.action.Card].Fundamental {
		o.risk("the card is spent on their next Action, whatever that is")
	}
}

// stingOf says what a Read does to a failure.
func stingOf(read *rules.Effect) string {
	return sentences(when(read.Intercepts, "a failed pass near a defender would be a steal"), when(read.Charges, "a failed drive or screen would be an offensive foul"),
		when(read.Rebound != 0, "after a miss you would get %+d on the rebound", read.Rebound))
}

// readTrial is what a Read would do to the Fundamentals.
type readTrial struct {
	spans []span
	// tried tells whether it is laid against any of them, and counts whether it is taken off a roll.
	tried, counts, stopsDribble bool
	// unmet says why it changes nothing.
	unmet string
}

func (o *outlook) tryRead(read *rules.Card) (t readTrial) {
	r := o.v.Rules
	t.unmet = "no defender is in the Ball Handler's way"
	for _, answer := range o.after.Legal(nil) {
		if a := &r.Actions[answer]; a.Kind != rules.Play || !r.Cards[a.Card].Fundamental || !guesses(read, r.Played(a)) {
			continue
		}
		g, _ := o.v.Rehearse(o.index, answer) // Both are legal.
		t.tried = true
		t.stopsDribble = t.stopsDribble || slices.ContainsFunc(g.Events(), func(e game.Event) bool { return e.Kind == game.EventDribbleStopped })
		for i := range g.Ledger.Rolls {
			roll := &g.Ledger.Rolls[i]
			if !slices.ContainsFunc(roll.Parts, func(p explain.Part) bool { return p.OfRead }) {
				continue
			}
			if t.counts = t.counts || hindered(roll); roll.NeedWithoutRead() == roll.Need {
				t.unmet = unmetBy(r, roll, "is", "needs")
				continue
			}
			which := slices.IndexFunc(t.spans, func(s span) bool { return s.kind == roll.Kind })
			if which < 0 {
				which, t.spans = len(t.spans), append(t.spans, span{kind: roll.Kind})
			}
			s := &t.spans[which]
			s.with, s.without = append(s.with, roll.Need), append(s.without, roll.NeedWithoutRead())
		}
	}
	return t
}
