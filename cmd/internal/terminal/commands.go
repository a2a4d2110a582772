package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

type command struct {
	name, short, does string
	// show is nil for the command that leaves the game.
	show func(*session)
}

func commands() []command {
	return []command{
		{"hint", "h", "what a bot would play, from what you can see", (*session).showHint},
		{"cards", "c", "what your cards and the Fundamentals do", (*session).showCards},
		{"teams", "t", "the players' ratings and abilities, the Schemes and the Statuses", (*session).showTeams},
		{"box", "b", "the box score", (*session).showBox},
		{"look", "l", "the court and your actions again", func(s *session) { s.showCourt(); s.showMenu() }},
		{"help", "?", "this text", (*session).showHelp},
		{"quit", "q", "leave the game", nil},
	}
}

func findCommand(typed string) *command {
	for _, c := range commands() {
		if strings.EqualFold(typed, c.name) || strings.EqualFold(typed, c.short) {
			return &c
		}
	}
	return nil
}

func (s *session) showHelp() {
	s.say("Each second the offense plays an Action and the defense answers; a d20 settles what is in doubt. The offense has %d Actions to shoot. "+
		"Fundamentals are free. Cards are stronger, and are drawn only at a Dead Ball or a Timeout. "+
		"On defense, lay a Read face down to hinder the shot, pass or move that you expect. The higher score after %d periods of %d seconds wins.",
		s.described.ShotClock, s.described.Periods, s.described.PeriodSeconds)
	s.line("")
	s.say("Your players are [1] to [5], the rival's x1 to x5, and * is the ball. You attack the basket ( ) on the right; north is up. " +
		"A shot from a : is worth two, and from farther three. A percentage is the chance that all of an action's rolls succeed.")
	s.line("")
	s.say(`Type an action's number, or its name, such as "shoot", "pass 3", "dribble ne" or "done". Or:`)
	for _, c := range commands() {
		s.labelled(padded("  "+c.name+", "+c.short, 12), c.does)
	}
	s.labelled(padded("  why 3", 12), `what action 3 would do here, with its odds and risks; or a name: "why Rhythm"`)
}

// answerWhy takes an action, or a name of the glossary.
func (s *session) answerWhy(asked string) {
	option := s.findOption(asked)
	if option != nil {
		s.showOption(option)
	}
	found := option != nil
	for _, term := range s.described.Glossary {
		if suggest.Fold(term.Name) == suggest.Fold(asked) || option != nil && term.Kind == "card" && term.Name == option.Card {
			s.labelled(" "+term.Name+": ", term.Text+" "+term.Note)
			found = true
		}
	}
	if !found {
		s.say(`After why comes a number from 1 to %d, or the name of a card, a Status, a Scheme, a star or a rule: "why Shot Clock".`, len(s.state.Legal))
	}
}

func (s *session) showHint() {
	const mostShown = 3
	hint, err := s.table.Hint(s.Seat, s.Adviser)
	if err != nil {
		s.say("%s has no hint: %v", s.Adviser.Name, err)
		return
	}
	legal, order := s.state.Legal, []int{}
	for i, option := range legal {
		if option.Name == hint.Action || hint.Probabilities[option.Name] >= 0.05 {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(hint.Probabilities[legal[b].Name], hint.Probabilities[legal[a].Name])
	})
	s.say("%s would play:", s.Adviser.Name)
	for _, i := range order[:min(len(order), mostShown)] {
		line := fmt.Sprintf("  %2d) %s", i+1, legal[i].Text)
		if legal[i].Direction != "" {
			line = fmt.Sprintf("  %2d) %s %s", i+1, strings.TrimSpace(legal[i].Card+" "+legal[i].Mode), strings.Join(s.targets(&legal[i]), " ")) // As the menu has it.
		}
		if hint.Probabilities != nil {
			line += ", " + percent(float64(hint.Probabilities[legal[i].Name])) + " of the time"
		}
		s.line(line)
	}
	if hint.WinChance != nil {
		s.say("It puts your chance of winning at %s.", percent(*hint.WinChance))
	}
}

func (s *session) showCards() {
	for index, card := range s.described.Cards {
		if card.Fundamental || s.state.View.Hand[index] > 0 {
			s.labelled(padded(" "+s.held(index), labelWidth)+padded(card.Side, 9), card.Text)
		}
	}
}

// showRow prints a name, and figures in columns.
func (s *session) showRow(name string, figures ...any) {
	line := padded(name, labelWidth)
	for _, figure := range figures {
		line += fmt.Sprintf("%8v", figure)
	}
	s.line(line)
}

func (s *session) showTeams() {
	for seat, roster := range s.described.Rosters {
		s.showRow(fmt.Sprintf("%.19s", s.side(seat)), "speed", "finish", "shoot", "pass", "defense", "rebound", "stamina")
		s.showAbility(s.described.Teams[s.Rules.Teams[seat].Index].Ability)
		for _, p := range roster {
			s.showRow(" "+p.Name, p.Speed, p.Finishing, p.Shooting, p.Passing, p.Defense, p.Rebounding, p.Stamina)
			s.showAbility(s.described.Abilities[p.Name])
		}
	}
	s.showRow("Offensive Schemes", "Pace", "rebound")
	for i, scheme := range s.described.Offenses {
		if label := s.schemeLabel(rules.SetOffense, i, scheme.Name); label != "" {
			s.showRow(label, scheme.Pace, scheme.Rebounds)
			s.showAbility(scheme.Ability)
		}
	}
	s.showRow("Defensive Schemes", "press", "rebound")
	for i, scheme := range s.described.Defenses {
		if label := s.schemeLabel(rules.SetDefense, i, scheme.Name); label != "" {
			s.showRow(label, scheme.Pressure, scheme.Rebounds)
			s.showAbility(scheme.Ability)
		}
	}
	s.line("Statuses")
	for _, status := range s.described.Statuses {
		s.labelled(padded(" "+status.Name, labelWidth), status.Text)
	}
}

func (s *session) showAbility(text string) {
	if text != "" {
		s.labelled("    ", text)
	}
}

func (s *session) showBox() {
	show := func(p table.PlayerBox) {
		of := func(made, tried int) string { return fmt.Sprintf("%d-%d", made, tried) }
		s.showRow(" "+p.Name, p.Points, of(p.ShotsMade, p.Shots), of(p.ThreesMade, p.Threes), of(p.FreeThrowsMade, p.FreeThrows), p.Rebounds, p.Steals, p.Fouls)
	}
	for seat, box := range s.state.Box {
		s.line("")
		s.showRow(fmt.Sprintf("%.19s", s.side(seat)+": "+s.state.Names[seat]), "points", "shots", "threes", "FT", "rebound", "steals", "fouls")
		for _, player := range box.Players {
			show(player)
		}
		t := box.Team
		show(table.PlayerBox{
			Name: "team", Points: t.Points, Shots: t.Shots, ShotsMade: t.ShotsMade, Threes: t.Threes, ThreesMade: t.ThreesMade, FreeThrows: t.FreeThrows,
			FreeThrowsMade: t.FreeThrowsMade, Rebounds: t.OffensiveRebounds + t.DefensiveRebounds, Steals: t.Steals, Fouls: t.Fouls,
		})
		s.line(fmt.Sprintf(" turnovers %d, Fast Breaks %d, Timeouts called %d", t.Turnovers, t.FastBreaks, t.Timeouts))
	}
}

func (s *session) showResult() {
	s.line("")
	switch winner := s.state.Winner; {
	case s.state.Forfeit != "":
		s.say("You win: %s forfeits, because %s", s.Bot.Name, s.state.Forfeit)
	case winner == nil:
		s.say("Final: %s. A draw.", s.score())
	case *winner == s.Seat:
		s.say("Final: %s. You win.", s.score())
	default:
		s.say("Final: %s. %s wins.", s.score(), s.Bot.Name)
	}
}
