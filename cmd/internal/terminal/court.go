package terminal

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

const (
	columnWidth = 3
	courtWidth  = hex.Columns*columnWidth + 2
)

var phaseHeadings = map[game.Phase]string{
	game.PhaseOffense: "Your offense.", game.PhaseDefense: "Your defense.", game.PhaseBreakCall: "You have won the ball. Run, or reset?",
	game.PhaseDeadBall: "Dead Ball: use each item at most once, then finish.", game.PhaseTimeout: "Timeout: use each item at most once, then finish.",
}

func (s *session) score() string {
	teams := &s.state.View.Teams
	return fmt.Sprintf("%s %d, %s %d", s.side(0), teams[0].Score, s.side(1), teams[1].Score)
}

func (s *session) periodName(period int) string {
	if overtime := period - s.described.Periods; overtime > 0 {
		return fmt.Sprint("OT", overtime)
	}
	return fmt.Sprint("P", max(1, period))
}

// showTurn prints all that a decision needs, with the menu nearest the prompt.
func (s *session) showTurn() {
	v := &s.state.View
	s.line("")
	if !s.inUpkeep() || v.UpkeepDone == 0 {
		s.showCourt()
	}
	s.showMenu()
}

func (s *session) inUpkeep() bool {
	return s.state.View.Phase == game.PhaseDeadBall || s.state.View.Phase == game.PhaseTimeout
}

func (s *session) showCourt() {
	s.line(strings.Repeat("=", screenWidth))
	panel := append(append(s.teamPanel(s.Seat), ""), s.teamPanel(1-s.Seat)...)
	for row, drawn := range s.courtRows() {
		s.line(string(drawn) + panel[row])
	}
	s.line(strings.Repeat("-", screenWidth))
}

// situation is the heading of the menu.
func (s *session) situation() string {
	v := &s.state.View
	clock := fmt.Sprint("Shot Clock ", v.ShotClock)
	if v.OnBreak && !s.state.BreakOver {
		clock = fmt.Sprint("Fast Break clock ", v.BreakClock)
	}
	heading := phaseHeadings[v.Phase]
	if v.FreeThrows > 0 {
		heading = block.Count(int(v.FreeThrows), "Free Throw") + " to come."
	}
	text := fmt.Sprintf("%s. %s, %d s left, %s. %s", s.score(), s.periodName(int(v.Period)), v.GameClock, clock, heading)
	if v.Phase != game.PhaseOffense && v.Phase != game.PhaseDefense {
		return text
	}
	if v.OnBreak {
		text += " " + s.state.Clock
	}
	if v.Rhythm {
		text += " The offense has Rhythm."
	}
	if v.Set {
		text += " The defense is Set."
	}
	if v.ReadDown {
		text += " A Read lies face down, and is not in the odds."
	}
	return text
}

func (s *session) showInForce() {
	for side, whose := range []string{" Yours: ", " Theirs: "} {
		for _, sentence := range s.state.InForce[s.Seat^side] {
			s.labelled(whose, sentence)
		}
	}
}

// courtRows draws the person attacking to the right. A colon is a hex from which a shot is worth two.
func (s *session) courtRows() (rows [hex.Rows][]byte) {
	for row := range rows {
		rows[row] = bytes.Repeat([]byte{' '}, courtWidth)
	}
	put := func(at hex.Hex, mark string) { copy(rows[at.Row()][at.Column()*columnWidth:], mark) }
	for at := range hex.Hex(hex.Count) {
		put(at, " . ")
		if min(s.described.Court[at].Points, s.described.Court[at.Flip()].Points) == 2 {
			put(at, " : ")
		}
	}
	put(hex.Basket, "( )")
	put(hex.Basket.Flip(), "( )")
	for seat := range 2 {
		for slot := range rules.OnCourt {
			put(s.state.View.Hex(seat, slot), s.marker(seat, slot))
		}
	}
	return rows
}

func ownMarker(number int) string { return fmt.Sprintf("[%d]", number) }

func (s *session) marker(seat, slot int) string {
	marker := ownMarker(slot + 1)
	if seat != s.Seat {
		marker = fmt.Sprint(" x", slot+1)
	}
	if v := &s.state.View; seat == int(v.Possession) && slot == int(v.Ball) {
		marker += "*"
	}
	return marker
}

// teamPanel has eight lines, so that two and a gap are as tall as the court.
func (s *session) teamPanel(seat int) []string {
	team, who := &s.state.View.Teams[seat], "You, attacking ->"
	if seat != s.Seat {
		who = fmt.Sprintf("%.24s", s.Bot.Name)
	}
	lines := []string{
		fmt.Sprintf("%.32s", fmt.Sprintf("%.13s: %s", s.side(seat), who)),
		s.described.Offenses[team.Offense].Name + " / " + s.described.Defenses[team.Defense].Name,
		fmt.Sprintf("fouls %d, Timeouts %d, hand %d", team.Fouls, team.Timeouts, team.HandSize),
	}
	for slot, player := range team.Players {
		line := padded(s.marker(seat, slot), 5) + s.described.Rosters[seat][player.Place].Name
		for _, name := range s.state.View.StatusNames(s.Rules, seat, slot) {
			line += ", " + name
		}
		lines = append(lines, line)
	}
	return lines
}

// showEvents prints the play-by-play. It leaves moves to the court, and tells a coach's draws in one line.
func (s *session) showEvents() {
	var drawn []string
	events := s.state.Events
	for i, event := range events {
		text := event.Say
		switch event.Kind {
		case "move", "final", "modifier":
			continue
		case "draw":
			if drawn = append(drawn, event.Card); i+1 < len(events) && events[i+1].Kind == event.Kind && events[i+1].Seat == event.Seat {
				continue
			}
			text, drawn = s.drawText(event, drawn), nil
		}
		clock := fmt.Sprintf("%-3s %2d", s.periodName(event.Period), event.GameClock)
		if event.Period == 0 {
			clock = ""
		}
		s.labelled(padded("  "+clock, 10), text)
		s.showWhy(event.Why)
	}
}

// showWhy leaves out the long sum of a scramble for the ball.
func (s *session) showWhy(why *table.Why) {
	if why == nil {
		return
	}
	for _, check := range why.Checks {
		if check.Kind != game.RollScramble.String() {
			s.labelled(padded("", 12), check.Text)
		}
	}
	for _, note := range why.Notes {
		s.labelled(padded("", 12), note.Text)
	}
}

func (s *session) drawText(event table.Event, cards []string) string {
	if event.Seat == s.Seat {
		return "You draw " + strings.Join(cards, ", ") + "."
	}
	return fmt.Sprintf("They draw %d.", len(cards))
}
