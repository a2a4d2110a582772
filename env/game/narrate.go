package game

import (
	"fmt"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// PlayByPlay tells events as text, one line each, after the period, game clock and score.
func PlayByPlay(r *rules.Ruleset, events []Event) string {
	var text strings.Builder
	for i := range events {
		e := &events[i]
		if e.Kind != EventMove {
			fmt.Fprintf(&text, "%-3s %3d  %3d-%-3d  %s\n", periodName(r, e.Period), e.GameClock, e.Score[0], e.Score[1], e.Text(r))
		}
	}
	return text.String()
}

// sentences holds the text of each kind of event, then the text for a roll that failed.
var sentences = map[EventKind][2]string{
	EventPeriod:         {"The period begins. {team} has the ball."},
	EventDeadBall:       {"Dead Ball."},
	EventHalfCourt:      {"{team} sets up its Half-Court Offense; {player} has the ball."},
	EventFastBreak:      {"{team} calls a Fast Break, with {value} seconds to run."},
	EventReset:          {"{team} declines the break."},
	EventBreakEnd:       {"The break is over, and the Shot Clock starts."},
	EventPlay:           {"{team} plays {card}."},
	EventDefend:         {"{team} defends with {card}."},
	EventRead:           {"{team} lays {card} face down."},
	EventReveal:         {"{team} turns up {card}."},
	EventMove:           {"{player} moves to {hex}."},
	EventDribbleStopped: {"{player}'s dribble is cut off."},
	EventPass:           {"{player} passes to {teammate}", "{player}'s pass to {teammate} is deflected"},
	EventDrive:          {"{player} drives past {rival}", "{player}'s drive is stopped by {rival}"},
	EventScreen:         {"{player} screens {rival}", "{player} fails to screen {rival}"},
	EventFake:           {"{player} fakes out {rival}", "{player}'s fake does not fool {rival}"},
	EventReach:          {"{player} pokes the ball from {rival}", "{player} reaches in on {rival} and comes up empty"},
	EventShot:           {"{player} makes {shot}", "{player} misses {shot}"},
	EventLineUp:         {"{player} goes to the line for {value}."},
	EventFreeThrow:      {"{player} makes a Free Throw", "{player} misses a Free Throw"},
	EventRebound:        {"{player} takes the rebound for {team}."},
	EventLooseBall:      {"{player} gets the loose ball for {team}."},
	EventOut:            {"The ball is out. {team} keeps it."},
	EventSteal:          {"{player} steals the ball for {team}."},
	EventViolation:      {"Shot Clock violation by {team}."},
	EventFoul:           {"Foul by {team}'s {player}."},
	EventShootingFoul:   {"Shooting foul by {team}'s {player}."},
	EventOffensiveFoul:  {"Offensive foul by {team}'s {player}."},
	EventStatus:         {"{team}'s {player} is {status}."},
	EventTimeout:        {"{team} calls a Timeout."},
	EventSubstitution:   {"{team} brings on {player} for {teammate}."},
	EventOffenseScheme:  {"{team} will attack in {offense}."},
	EventDefenseScheme:  {"{team} will defend in {defense}."},
	EventReshuffle:      {"{team} shuffles its discards ({value}) into the deck."},
	EventRedraw:         {"{team} shuffles its hand ({value}) into the deck."},
	EventDraw:           {"{team} draws {card}."},
	EventFinal:          {"Final score: {home}, {away}."},
	EventLay:            {"{team} lays {card} face down, as a reaction."},
	EventTakeBack:       {"{team} takes {card} back into the hand."},
	EventReact:          {"{team} reacts with {card}."},
	EventTrigger:        {"{team}'s {source} takes effect."},
	EventModifier:       {"{team}'s {source}: {modifier}."},
	EventReroll:         {"{source} calls for a re-roll", "{source} calls for a re-roll"},
	EventGain:           {"{team}'s {player} is {name}."},
	EventLoss:           {"{team}'s {player} is no longer {name}."},
	EventCardMoves:      {"{team} moves {card} from the {from} to the {into}."},
	EventClock:          {"The {clock} {change}."},
}

// Text tells the event in one sentence.
func (e *Event) Text(r *rules.Ruleset) string {
	sentence := sentences[e.Kind]
	template, ending := sentence[0], ""
	if sentence[1] != "" {
		if !e.Succeeded() {
			template = sentence[1]
		}
		if ending = "."; e.Face > 0 {
			ending = fmt.Sprintf(" (rolled %d, needed %d).", e.Face, e.Need)
		}
	}
	// The template is walked once, so that braces in a user's names stay as they are.
	var text strings.Builder
	for template != "" {
		plain, rest, found := strings.Cut(template, "{")
		text.WriteString(plain)
		var key string
		if key, template, _ = strings.Cut(rest, "}"); found {
			text.WriteString(e.word(r, key))
		}
	}
	return text.String() + ending
}

func (e *Event) word(r *rules.Ruleset, key string) string {
	switch key {
	case "team":
		return sideName(r, int(e.Seat))
	case "player":
		return r.Teams[e.Seat].Roster[e.Player].Name
	case "teammate":
		return r.Teams[e.Seat].Roster[e.Other].Name
	case "rival":
		return r.Teams[1-e.Seat].Roster[e.Other].Name
	case "card":
		if e.Card == NoCard {
			return "a hidden Action"
		}
		if card := &r.Cards[e.Card]; card.Modes != nil && e.Kind != EventDraw && e.Kind != EventTakeBack && e.Kind != EventCardMoves {
			return card.Name + " (" + card.Mode(e.Mode).Name + ")"
		}
		return r.Cards[e.Card].Name
	case "source":
		if e.Ability == 0 {
			return "The card"
		}
		return r.Book.Abilities[e.Ability].Source
	case "modifier":
		return r.Book.Abilities[e.Ability].Change()
	case "name":
		return r.StatusNames()[e.Value]
	case "from":
		return block.PileNames[e.Value]
	case "into":
		return block.PileNames[e.Other]
	case "clock":
		return []string{"Shot Clock", "break clock", "game clock"}[e.Value]
	case "change":
		if e.Change < 0 {
			return "loses " + block.Count(-int(e.Change), "second")
		}
		return "gains " + block.Count(int(e.Change), "second")
	case "hex":
		return e.Hex.String()
	case "shot":
		cover := "an Open"
		if e.Contested {
			cover = "a Contested"
		}
		return fmt.Sprintf("%s %d-point shot from distance %d", cover, e.Value, e.Hex.ToBasket())
	case "status":
		return strings.Join(rules.Status(e.Value).Names(), " and ")
	case "offense":
		return r.Offenses[e.Value].Name
	case "defense":
		return r.Defenses[e.Value].Name
	case "home":
		return fmt.Sprint(sideName(r, 0), " ", e.Score[0])
	case "away":
		return fmt.Sprint(sideName(r, 1), " ", e.Score[1])
	}
	return fmt.Sprint(e.Value)
}
