package game

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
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
	if v.FreeThrows > 0 {
		text += " The offense may call a Timeout before " + block.Count(int(v.FreeThrows), "Free Throw") + "."
	}
	if v.Rhythm {
		text += " The offense has Rhythm."
	}
	if v.Set {
		text += " The defense is Set."
	}
	if v.Read != NoCard {
		text += fmt.Sprintf(" %s lies face down.", Laid{v.Read, v.ReadMode}.name(v.Rules))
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
		if names := v.StatusNames(v.Rules, seat, slot); names != nil {
			entry += " (" + strings.Join(names, ", ") + ")"
		}
		lineup = append(lineup, entry)
	}
	fmt.Fprintf(text, "  %s\n", strings.Join(lineup, ", "))
	if seat == v.Seat {
		v.describePile(text, "hand", &v.Hand)
	}
	v.describePile(text, "discards", &team.Discard)
	for _, line := range v.InForce(seat) {
		fmt.Fprintf(text, "  %s\n", line)
	}
}

// InForce says, a sentence each, what a coach has lying or running, and which limited abilities are used up.
func (v *View) InForce(seat int) (lines []string) {
	state := &v.ongoing[seat]
	if seat == v.Seat && v.Reaction != (Laid{}) {
		lines = append(lines, v.Reaction.name(v.Rules)+" lies face down as a reaction.")
	} else if v.Teams[seat].Reacting {
		lines = append(lines, "A reaction lies face down.")
	}
	for guess, strength := range v.openRead.Strength {
		if strength > 0 && seat != int(v.Possession) {
			lines = append(lines, fmt.Sprintf("A %s Read of %d lies face up.", rules.Guess(guess).Word(), strength))
		}
	}
	for _, entry := range state.Running {
		if entry.Ability == 0 {
			continue
		}
		a := *v.Rules.Book.Abilities[entry.Ability]
		a.Lasts.Count, a.Uses = int(entry.Left), max(0, a.Uses-int(entry.Spent))
		source := a.Source
		if owner, slot := (people(1) << entry.Player).who(); a.By == block.ThisPlayer || a.By == block.Opponent || a.By.Chosen() {
			source += ", on " + v.Rules.Teams[owner].Roster[v.Teams[owner].Players[slot].Place].Name
		}
		lines = append(lines, source+": "+a.Text()+".")
	}
	for counter, standing := range v.lineup(v.Rules, uint8(seat)).Counted {
		if a := standing.Ability; int(state.Spent[counter]) >= a.Uses {
			lines = append(lines, a.Source+", used up: "+a.Text()+".")
		}
	}
	return lines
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
