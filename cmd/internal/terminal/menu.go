package terminal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

const labelWidth = 20

// menuRow holds the options that differ only in their target.
type menuRow struct {
	label, card, mode string
	// summary is the first option's.
	summary string
	items   []string
}

// showMenu numbers the legal actions from 1, in their own order.
func (s *session) showMenu() {
	s.say("%s", s.situation())
	s.showInForce()
	var rows []menuRow
	for i := range s.state.Legal {
		option := &s.state.Legal[i]
		label, target := s.nameOf(option)
		row := slices.IndexFunc(rows, func(r menuRow) bool { return r.label == label && r.mode == option.Mode })
		if row < 0 {
			row, rows = len(rows), append(rows, menuRow{label: label, card: option.Card, mode: option.Mode, summary: option.Summary})
		}
		rows[row].items = append(rows[row].items, fmt.Sprintf("%2d) %s", i+1, strings.TrimSpace(target+" "+odds(option))))
	}
	var idle []string
	for index, card := range s.described.Cards {
		if s.state.View.Hand[index] > 0 && !slices.ContainsFunc(rows, func(r menuRow) bool { return r.card == card.Name }) {
			idle = append(idle, s.held(index))
		}
	}
	for i, row := range rows {
		index := slices.IndexFunc(s.described.Cards, func(c table.Card) bool { return c.Name == row.card })
		if index < 0 {
			s.flow(padded(" "+row.label, labelWidth), row.items, "  ")
			continue
		}
		card, label := &s.described.Cards[index], padded(" "+s.held(index), labelWidth)
		fundamental := card.Fundamental
		if mode := slices.IndexFunc(card.Modes, func(c table.Card) bool { return c.Name == row.mode }); mode >= 0 {
			if i == 0 || rows[i-1].card != row.card {
				s.line(" " + s.held(index))
			}
			card, label = &card.Modes[mode], padded("   "+row.mode, labelWidth)
		}
		if strings.HasSuffix(row.items[0], " ") { // With no target and no odds, the text is all there is to tell.
			s.labelled(label+row.items[0], row.summary+". "+card.Text)
		} else if s.flow(label, row.items, "  "); !fundamental {
			s.labelled(padded("", labelWidth+4), card.Text)
		}
	}
	if len(idle) > 0 {
		s.labelled(padded(" Kept in hand", labelWidth+1), strings.Join(idle, ", "))
	}
}

// held names a card with its copies in the hand.
func (s *session) held(index int) string {
	name := s.described.Cards[index].Name
	if copies := s.state.View.Hand[index]; copies > 1 {
		return fmt.Sprintf("%s x%d", name, copies)
	}
	return name
}

// nameOf returns an option's row, and what sets it apart there.
func (s *session) nameOf(o *table.Option) (label, target string) {
	switch {
	case o.Kind == "substitute":
		return s.described.Rosters[s.Seat][o.Place-1].Name, "for " + ownMarker(o.Slot)
	case o.Kind == "offense":
		return "Attack in", o.Scheme
	case o.Kind == "defense":
		return "Defend in", o.Scheme
	case o.Kind == "done":
		return "Done", o.Text
	case o.Kind == "break" || o.Kind == "reset" || o.Kind == "timeout":
		return "Call", o.Text
	case o.Card == "":
		return "Cards", o.Text
	}
	return o.Card, strings.Join(s.targets(o), " ")
}

// targets marks those of a play as on the court, in the order in which its name has them.
func (s *session) targets(o *table.Option) (marks []string) {
	index, _ := s.Rules.ActionIndex(o.Name) // It is a legal action.
	card := s.Rules.Played(&s.Rules.Actions[index])
	for _, target := range []rules.Target{card.Target, card.Second} {
		switch target {
		case rules.TargetTeammate, rules.TargetDefender:
			marks = append(marks, ownMarker(o.Slot))
		case rules.TargetOther:
			marks = append(marks, ownMarker(o.OtherSlot))
		case rules.TargetRival:
			marks = append(marks, fmt.Sprint("x", o.RivalSlot))
		case rules.TargetDirection:
			marks = append(marks, o.Direction)
		}
	}
	return marks
}

func odds(o *table.Option) string {
	switch {
	case o.Kind == "break" || o.Kind == "timeout" || o.Kind == "draw":
		return "(" + o.Summary + ")"
	case o.Idle && o.Slot > 0:
		return "no use"
	case o.Chance == nil:
		return ""
	case slices.ContainsFunc(o.Rolls, func(r table.Roll) bool { return r.Kind == "steal" }):
		return strings.ToLower(o.Summary)
	}
	if shot := slices.IndexFunc(o.Rolls, func(r table.Roll) bool { return r.Kind == "shot" }); shot >= 0 {
		return fmt.Sprintf("%s for %d", percent(*o.Chance), o.Rolls[shot].Points)
	}
	return percent(*o.Chance)
}

// showOption tells all that an action would do.
func (s *session) showOption(o *table.Option) {
	s.say("%s. %s.", o.Text, o.Summary)
	for _, note := range o.Notes {
		label := " "
		if note.Kind == "risk" {
			label = " Risk: "
		}
		s.labelled(label, note.Text)
	}
	for _, check := range o.Checks {
		s.labelled(" ", check.Text)
	}
}

// findOption takes a number of the menu, or an action's name: "Pass:3" or "pass 3", and "done" for "upkeep:done".
func (s *session) findOption(typed string) *table.Option {
	legal := s.state.Legal
	if number, err := strconv.Atoi(strings.TrimRight(typed, ").")); err == nil && number >= 1 && number <= len(legal) {
		return &legal[number-1]
	}
	fold := func(name string) string { return suggest.Fold(strings.ReplaceAll(name, ":", " ")) }
	for i, option := range legal {
		if name := fold(option.Name); slices.Contains([]string{fold(typed), fold("call:" + typed), fold("upkeep:" + typed)}, name) {
			return &legal[i]
		}
	}
	return nil
}
