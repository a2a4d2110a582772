package game

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

var teamNames = [2]string{"Home", "Away"}

// sideName returns the team's name where that tells the seats apart.
func sideName(r *rules.Ruleset, seat int) string {
	if r.NamesTeams() && r.Teams[0].Index != r.Teams[1].Index {
		return r.Teams[seat].Name
	}
	return teamNames[seat]
}

// Hex returns where a player stands as the viewer sees it, attacking hex.Basket.
func (v *View) Hex(seat, slot int) hex.Hex {
	at := v.Teams[seat].Players[slot].Hex
	if v.Seat != int(v.Possession) {
		return at.Flip()
	}
	return at
}

// String draws the game as text, with the viewer attacking to the right.
// Players are H1-H5 and A1-A5, a star marks the ball, and "( )" is a basket.
func (v View) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Home %d - %d Away   %s, %d s left   ", v.Teams[0].Score, v.Teams[1].Score, periodName(v.Rules, v.Period), v.GameClock)
	if v.OnBreak {
		fmt.Fprintf(&text, "break clock %d\n", v.BreakClock)
	} else {
		fmt.Fprintf(&text, "shot clock %d\n", v.ShotClock)
	}
	text.WriteString(v.situation() + "\n\n")
	v.drawCourt(&text)
	for seat := range v.Teams {
		v.describeTeam(&text, seat)
	}
	return text.String()
}

func periodName(r *rules.Ruleset, period uint8) string {
	if period == 0 {
		return "pre" // The opening hands are drawn before the first period.
	}
	if overtime := int(period) - r.Periods.Count; overtime > 0 {
		return fmt.Sprintf("OT%d", overtime)
	}
	return fmt.Sprintf("P%d", period)
}

func (v *View) situation() string {
	if v.Over() {
		return "Final."
	}
	text := fmt.Sprintf("%s to move (%s).", teamNames[v.Mover], strings.ReplaceAll(v.Phase.String(), "_", " "))
	if v.Rhythm {
		text += " The offense has Rhythm."
	}
	if v.Set {
		text += " The defense is Set."
	}
	if v.Read != NoCard {
		text += fmt.Sprintf(" %s lies face down.", v.Rules.Cards[v.Read].Name)
	} else if v.ReadDown {
		text += " A Read lies face down."
	}
	return text
}

func (v *View) drawCourt(text *strings.Builder) {
	const cellWidth = 4
	var rows [hex.Rows][]byte
	for row := range rows {
		rows[row] = bytes.Repeat([]byte{' '}, hex.Columns*cellWidth)
	}
	put := func(at hex.Hex, cell string) { copy(rows[at.Row()][at.Column()*cellWidth:], cell) }
	for at := range hex.Hex(hex.Count) {
		put(at, " . ")
	}
	put(hex.Basket, "( )")
	put(hex.Basket.Flip(), "( )")
	for seat := range v.Teams {
		for slot := range rules.OnCourt {
			ball := ' '
			if seat == int(v.Possession) && slot == int(v.Ball) {
				ball = '*'
			}
			put(v.Hex(seat, slot), fmt.Sprintf("%.1s%d%c", teamNames[seat], slot+1, ball))
		}
	}
	for _, row := range rows {
		text.Write(bytes.TrimRight(row, " "))
		text.WriteByte('\n')
	}
}

func (v *View) describeTeam(text *strings.Builder, seat int) {
	team := &v.Teams[seat]
	name := teamNames[seat]
	if v.Rules.NamesTeams() {
		name += ", " + v.Rules.Teams[seat].Name
	}
	fmt.Fprintf(text, "\n%s: %s / %s, fouls %d, timeouts %d, hand %d, deck %d\n", name,
		v.Rules.Offenses[team.Offense].Name, v.Rules.Defenses[team.Defense].Name, team.Fouls, team.Timeouts, team.HandSize, team.DeckSize)
	var lineup []string
	for slot, player := range team.Players {
		entry := fmt.Sprintf("%d %s", slot+1, v.Rules.Teams[seat].Roster[player.Place].Name)
		if player.Status != 0 {
			entry += " (" + strings.Join(player.Status.Names(), ", ") + ")"
		}
		lineup = append(lineup, entry)
	}
	fmt.Fprintf(text, "  %s\n", strings.Join(lineup, ", "))
	if seat == v.Seat {
		v.describePile(text, "hand", &v.Hand)
	}
	v.describePile(text, "discards", &team.Discard)
}

func (v *View) describePile(text *strings.Builder, label string, pile *Pile) {
	var cards []string
	for card, copies := range pile {
		if copies == 1 {
			cards = append(cards, v.Rules.Cards[card].Name)
		} else if copies > 1 {
			cards = append(cards, fmt.Sprintf("%s x%d", v.Rules.Cards[card].Name, copies))
		}
	}
	if len(cards) > 0 {
		fmt.Fprintf(text, "  %s: %s\n", label, strings.Join(cards, ", "))
	}
}
