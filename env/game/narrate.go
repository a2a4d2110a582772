package game

import (
	"fmt"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/explain"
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
	EventPeriod:         {"The period begins. {Team} {has} the ball."},
	EventDeadBall:       {"Dead Ball."},
	EventHalfCourt:      {"{team} set{s} up {its} Half-Court Offense; {player} has the ball."},
	EventFastBreak:      {"{team} call{s} a Fast Break, with {value} {seconds} to run."},
	EventReset:          {"{team} decline{s} the break."},
	EventBreakEnd:       {"The break is over, and the Shot Clock starts."},
	EventPlay:           {"{team} play{s} {card}."},
	EventDefend:         {"{team} defend{s} with {card}."},
	EventRead:           {"{team} lay{s} {card} face down."},
	EventReveal:         {"{team} turn{s} up {card}."},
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
	EventRebound:        {"{player} takes the rebound{ for team}."},
	EventLooseBall:      {"{player} gets the loose ball{ for team}."},
	EventOut:            {"The ball is out. {Team} keep{s} it."},
	EventSteal:          {"{player} steals the ball{ for team}."},
	EventViolation:      {"Shot Clock violation by {them}."},
	EventFoul:           {"Foul by {team's player}."},
	EventShootingFoul:   {"Shooting foul by {team's player}."},
	EventOffensiveFoul:  {"Offensive foul by {team's player}."},
	EventStatus:         {"{team's player} is {status}."},
	EventTimeout:        {"{team} call{s} a Timeout."},
	EventSubstitution:   {"{team} bring{s} on {player} for {teammate}."},
	EventOffenseScheme:  {"{team} will attack in {offense}."},
	EventDefenseScheme:  {"{team} will defend in {defense}."},
	EventReshuffle:      {"{team} shuffle{s} {its} discards ({value}) into the deck."},
	EventRedraw:         {"{team} shuffle{s} {its} hand ({value}) into the deck."},
	EventDraw:           {"{team} draw{s} {card}."},
	EventFinal:          {"Final score: {home}, {away}."},
	EventLay:            {"{team} lay{s} {card} face down, as a reaction."},
	EventTakeBack:       {"{team} take{s} {card} back into the hand."},
	EventReact:          {"{team} react{s} with {card}."},
	EventTrigger:        {"{team's source} takes effect."},
	EventModifier:       {"{team's source}: {modifier}."},
	EventReroll:         {"{source} calls for a re-roll", "{source} calls for a re-roll"},
	EventGain:           {"{team's player} is {name}."},
	EventLoss:           {"{team's player} is no longer {name}."},
	EventCardMoves:      {"{team} move{s} {card} from the {from} to the {into}."},
	EventClock:          {"The {clock} {change}."},
}

// Text tells the event in one sentence.
func (e *Event) Text(r *rules.Ruleset) string {
	text := e.fill(func(key string) string { return e.word(r, key) })
	switch {
	case sentences[e.Kind][1] == "":
		return text
	case e.Face == 0:
		return text + "."
	}
	return fmt.Sprintf("%s (rolled %d, needed %d).", text, e.Face, e.Need)
}

// VoiceFor returns the way to speak to a seat, or to an onlooker for -1. Its type is not promised to stay.
func VoiceFor(r *rules.Ruleset, viewer int) explain.Voice {
	return explain.Voice{Viewer: viewer, Sides: [2]string{sideName(r, 0), sideName(r, 1)}}
}

// Say is Text for a seat to read, or an onlooker for -1: it says "you", gives each player's team, and leaves out the dice.
func (e *Event) Say(r *rules.Ruleset, viewer int) string {
	voice := VoiceFor(r, viewer)
	return block.Sentence(strings.TrimSuffix(e.fill(func(key string) string { return e.voiced(r, voice, key) }), "."))
}

func (e *Event) voiced(r *rules.Ruleset, voice explain.Voice, key string) string {
	seat, plain := int(e.Seat), e.word(r, key)
	switch key {
	case "team":
		return voice.Who(seat)
	case "Team":
		return voice.Pick(seat, "You", "They", plain)
	case "them":
		return voice.Pick(seat, "you", "them", plain)
	case "team's source":
		return voice.Own(seat, e.word(r, "source"))
	case "s":
		return voice.Pick(seat, "", "", plain)
	case " for team":
		return ""
	case "has":
		return voice.Pick(seat, "have", "have", plain)
	case "its":
		return voice.Pick(seat, "your", "their", plain)
	case "player", "teammate":
		return voice.Own(seat, plain)
	case "team's player":
		return e.voiced(r, voice, "player")
	case "rival":
		return voice.Own(1-seat, plain)
	case "home", "away":
		side := one(key == "away")
		return fmt.Sprint(voice.Who(side), " ", e.Score[side])
	case "card":
		if e.Card == NoCard {
			return [2]string{"a card", "a Read"}[one(e.Kind == EventRead)]
		}
	case "value":
		if e.Kind == EventFastBreak {
			return fmt.Sprint(min(uint16(e.Value), e.GameClock))
		}
	case "seconds":
		return [2]string{"seconds", "second"}[one(min(uint16(e.Value), e.GameClock) == 1)]
	}
	return plain
}

// fill writes the event's sentence, with a word for each key in braces.
func (e *Event) fill(word func(key string) string) string {
	sentence := sentences[e.Kind]
	template := sentence[one(sentence[1] != "" && !e.Succeeded())]
	// The template is walked once, so that braces in a user's names stay as they are.
	var text strings.Builder
	for template != "" {
		plain, rest, found := strings.Cut(template, "{")
		text.WriteString(plain)
		var key string
		if key, template, _ = strings.Cut(rest, "}"); found {
			text.WriteString(word(key))
		}
	}
	return text.String()
}

func (e *Event) word(r *rules.Ruleset, key string) string {
	switch key {
	case "team", "Team", "them":
		return sideName(r, int(e.Seat))
	case " for team":
		return " for " + sideName(r, int(e.Seat))
	case "team's player", "team's source":
		return sideName(r, int(e.Seat)) + "'s " + e.word(r, strings.TrimPrefix(key, "team's "))
	case "s", "has", "its", "seconds":
		return key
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
