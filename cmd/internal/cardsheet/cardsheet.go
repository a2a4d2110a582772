// Package cardsheet reads a ruleset back in English: as JSON, as text, and as a sheet of cards to print and cut.
package cardsheet

import (
	"fmt"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// Sheet is all that a ruleset puts on the table.
type Sheet struct {
	Name         string   `json:"name"`
	Fingerprint  string   `json:"fingerprint"`
	Cards        []Card   `json:"cards"`
	Fundamentals []Card   `json:"fundamentals"`
	Players      []Player `json:"players"`
	Statuses     []Entry  `json:"statuses"`
	Schemes      []Entry  `json:"schemes"`
	Teams        []Team   `json:"teams"`
}

// Entry is one named thing. Text follows from the rules, and Note is the designer's own.
type Entry struct {
	Name string `json:"name"`
	Side string `json:"side,omitempty"`
	Text string `json:"text"`
	Note string `json:"note,omitempty"`
}

// Card is a card or a Fundamental.
type Card struct {
	Entry
	Picture string `json:"picture,omitempty"`
	// Copies counts it in each team's deck, in the order of Teams. A Fundamental has none.
	Copies []int `json:"copies,omitempty"`
}

// Player is a player's ratings. Text is empty for one without abilities.
type Player struct {
	table.Player
	Text string `json:"text"`
	Note string `json:"note,omitempty"`
}

// Team is what one coach brings. Its Text tells the team's own abilities.
type Team struct {
	Entry
	// Roster lists the starters first.
	Roster   []string `json:"roster"`
	Deck     []Stack  `json:"deck"`
	Offenses []string `json:"offenses"`
	Defenses []string `json:"defenses"`
}

// Stack is the copies of one card in a deck.
type Stack struct {
	Name   string `json:"name"`
	Copies int    `json:"copies"`
}

// New reads a ruleset back. It leaves out players who are in no roster.
func New(r *rules.Ruleset) *Sheet {
	s, described := &Sheet{Name: r.Name, Fingerprint: r.Fingerprint(), Cards: []Card{}}, table.Describe(r)
	for i := range r.Cards {
		s.addCard(r, i)
	}
	for _, status := range described.Statuses {
		s.Statuses = append(s.Statuses, Entry{Name: status.Name, Text: status.Text, Note: status.Note})
	}
	for i, scheme := range described.Offenses {
		s.Schemes = append(s.Schemes, Entry{scheme.Name, "offense", offenseText(scheme), r.Book.Offenses[i].Note})
	}
	for i, scheme := range described.Defenses {
		s.Schemes = append(s.Schemes, Entry{scheme.Name, "defense", defenseText(scheme), r.Book.Defenses[i].Note})
	}
	listed := map[string]bool{}
	for i, team := range described.Teams {
		entry := Team{Entry: Entry{Name: team.Name, Text: team.Ability, Note: team.Text}, Deck: []Stack{}, Offenses: team.Offenses, Defenses: team.Defenses}
		for place, player := range team.Roster {
			if entry.Roster = append(entry.Roster, player.Name); !listed[player.Name] {
				holder := &r.Book.Players[r.Book.Teams[i].Players[place]]
				s.Players, listed[player.Name] = append(s.Players, Player{player, holder.Text(), holder.Note}), true
			}
		}
		for card, copies := range team.Deck {
			if copies > 0 {
				entry.Deck = append(entry.Deck, Stack{r.Cards[card].Name, copies})
			}
		}
		s.Teams = append(s.Teams, entry)
	}
	return s
}

func (s *Sheet) addCard(r *rules.Ruleset, index int) {
	card := &r.Cards[index]
	entry := Card{Entry: Entry{card.Name, card.Side(), card.Text(), card.Note}, Picture: card.Picture}
	if card.Fundamental {
		s.Fundamentals = append(s.Fundamentals, entry)
		return
	}
	for i := range r.AllTeams {
		entry.Copies = append(entry.Copies, int(r.AllTeams[i].Deck[index]))
	}
	s.Cards = append(s.Cards, entry)
}

func offenseText(scheme table.Offense) string {
	return sentences(
		fmt.Sprintf("Pace %d: a Fast Break lasts %s.", scheme.Pace, block.Count(scheme.Pace, "second")),
		bonus("%+d on the offense's rebounds.", scheme.Rebounds), scheme.Ability,
		fmt.Sprintf("The players line up on %s, and slot %d has the ball.", places(scheme.Hexes), scheme.BallHandler))
}

func defenseText(scheme table.Defense) string {
	kind := "Each defender marks the attacker of the same slot."
	if scheme.Anchors != nil {
		kind = "A zone: the defenders hold " + places(scheme.Anchors) + "."
	} else if scheme.Sag {
		kind += " Those off the ball sag a second hex toward the basket."
	}
	return sentences(kind, bonus("%+d on the rival's drives, and on passes to a Guarded player.", -scheme.Pressure),
		bonus("%+d on the defense's rebounds.", scheme.Rebounds), scheme.Ability)
}

func bonus(format string, size int) string {
	if size == 0 {
		return ""
	}
	return fmt.Sprintf(format, size)
}

func places(hexes [][2]int) string {
	var list []string
	for _, h := range hexes {
		list = append(list, fmt.Sprintf("(%d,%d)", h[0], h[1]))
	}
	return block.Join(list, "and")
}

// sentences joins those that are not empty, on one line.
func sentences(list ...string) string {
	return strings.Join(strings.Fields(strings.Join(list, " ")), " ")
}

func (p *Player) ratings() string {
	return fmt.Sprintf("Speed %d, finishing %d, shooting %d, passing %d, defense %d, rebounding %d, stamina %d.",
		p.Speed, p.Finishing, p.Shooting, p.Passing, p.Defense, p.Rebounding, p.Stamina)
}

// Stars returns the players who have an ability or a note.
func (s *Sheet) Stars() (stars []Player) {
	for _, player := range s.Players {
		if player.Text+player.Note != "" {
			stars = append(stars, player)
		}
	}
	return stars
}

// Lists tells a team's roster, deck and Schemes, a line each.
func (t *Team) Lists() []string {
	roster := "Starters: " + strings.Join(t.Roster[:rules.OnCourt], ", ") + "."
	if bench := t.Roster[rules.OnCourt:]; len(bench) > 0 {
		roster += " Bench: " + strings.Join(bench, ", ") + "."
	}
	var stacks []string
	size := 0
	for _, stack := range t.Deck {
		stacks, size = append(stacks, fmt.Sprintf("%s ×%d", stack.Name, stack.Copies)), size+stack.Copies
	}
	deck := "No deck."
	if size > 0 {
		deck = fmt.Sprintf("Deck of %d: %s.", size, strings.Join(stacks, ", "))
	}
	return []string{roster, deck, "Offenses: " + strings.Join(t.Offenses, ", ") + ". Defenses: " + strings.Join(t.Defenses, ", ") + "."}
}
