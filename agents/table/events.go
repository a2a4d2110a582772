package table

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Event is one thing that happened, as a seat saw it. Each kind has only the fields that it needs.
type Event struct {
	Kind string `json:"kind"`
	// Text is its line of the play-by-play.
	Text string `json:"text"`
	// Say is the same for the viewer: it says "you", gives each player's team, and leaves the dice to Why.
	Say string `json:"say"`
	Why *Why   `json:"why,omitempty"`
	// Seat is the coach who acted, or whose player did.
	Seat int `json:"seat"`
	// Player is of Seat's team. Other is a teammate in a pass or a substitution, and else a rival.
	Player string `json:"player,omitempty"`
	Other  string `json:"other,omitempty"`
	// Card is empty for the rival's draws and face-down cards. Mode is the way in which it was played.
	Card string  `json:"card,omitempty"`
	Mode string  `json:"mode,omitempty"`
	Hex  *[2]int `json:"hex,omitempty"`
	// Status is the one that a player gains or loses, and Source names the holder of an ability that takes effect.
	Status string `json:"status,omitempty"`
	Source string `json:"source,omitempty"`
	// Points is what a shot or a Free Throw is worth, made or not.
	Points int `json:"points,omitempty"`
	// Face is what the d20 showed, and Need the lowest face that succeeds.
	Face int `json:"face,omitempty"`
	Need int `json:"need,omitempty"`

	Possession int    `json:"possession"`
	Period     int    `json:"period"`
	GameClock  int    `json:"game_clock"`
	ShotClock  int    `json:"shot_clock"`
	Score      [2]int `json:"score"`
}

// The optional fields of an Event.
const (
	hasPlayer = 1 << iota
	hasTeammate
	hasRival
	hasCard
	hasMode
	hasStatus
	hasHex
	hasPoints
)

var eventForms = [...]struct {
	name   string
	fields int
}{
	game.EventPeriod:         {"period", 0},
	game.EventDeadBall:       {"dead_ball", 0},
	game.EventHalfCourt:      {"half_court", hasPlayer},
	game.EventFastBreak:      {"fast_break", hasPlayer | hasHex},
	game.EventReset:          {"reset", 0},
	game.EventBreakEnd:       {"break_end", 0},
	game.EventPlay:           {"play", hasCard | hasMode | hasPlayer | hasHex},
	game.EventDefend:         {"defend", hasCard | hasMode},
	game.EventRead:           {"read", hasCard | hasMode},
	game.EventReveal:         {"reveal", hasCard | hasMode},
	game.EventMove:           {"move", hasPlayer | hasHex},
	game.EventDribbleStopped: {"dribble_stopped", hasPlayer},
	game.EventPass:           {"pass", hasPlayer | hasTeammate | hasHex},
	game.EventDrive:          {"drive", hasPlayer | hasRival},
	game.EventScreen:         {"screen", hasPlayer | hasRival},
	game.EventFake:           {"fake", hasPlayer | hasRival},
	game.EventReach:          {"reach", hasPlayer | hasRival},
	game.EventShot:           {"shot", hasPlayer | hasHex | hasPoints},
	game.EventLineUp:         {"line_up", hasPlayer},
	game.EventFreeThrow:      {"free_throw", hasPlayer | hasHex | hasPoints},
	game.EventRebound:        {"rebound", hasPlayer | hasHex},
	game.EventLooseBall:      {"loose_ball", hasPlayer | hasHex},
	game.EventOut:            {"out", 0},
	game.EventSteal:          {"steal", hasPlayer | hasRival},
	game.EventViolation:      {"violation", 0},
	game.EventFoul:           {"foul", hasPlayer},
	game.EventShootingFoul:   {"shooting_foul", hasPlayer},
	game.EventOffensiveFoul:  {"offensive_foul", hasPlayer},
	game.EventStatus:         {"status", hasPlayer},
	game.EventTimeout:        {"timeout", 0},
	game.EventSubstitution:   {"substitution", hasPlayer | hasTeammate},
	game.EventOffenseScheme:  {"offense_scheme", 0},
	game.EventDefenseScheme:  {"defense_scheme", 0},
	game.EventReshuffle:      {"reshuffle", 0},
	game.EventRedraw:         {"redraw", 0},
	game.EventDraw:           {"draw", hasCard},
	game.EventFinal:          {"final", 0},
	game.EventLay:            {"lay", hasCard | hasMode},
	game.EventTakeBack:       {"take_back", hasCard},
	game.EventReact:          {"react", hasCard | hasMode},
	game.EventTrigger:        {"trigger", 0},
	game.EventModifier:       {"modifier", 0},
	game.EventReroll:         {"reroll", 0},
	game.EventGain:           {"gain", hasPlayer | hasStatus},
	game.EventLoss:           {"loss", hasPlayer | hasStatus},
	game.EventCardMoves:      {"card_moves", hasCard},
	game.EventClock:          {"clock", 0},
}

// seenBy is Game.History for some of the events: the rival's secret ones show no card.
func seenBy(seat int, events []game.Event) []game.Event {
	seen := slices.Clone(events)
	for i := range seen {
		if e := &seen[i]; int(e.Seat) != seat && e.IsSecret() {
			e.Card, e.Mode = game.NoCard, 0
		}
	}
	return seen
}

// tell takes the game's last events, as the viewer may see them.
func (t *Table) tell(viewer int, events []game.Event) []Event {
	r, told, whys := t.game.Rules, make([]Event, len(events)), t.explained(viewer, len(t.game.Events())-len(events))
	for i := range events {
		told[i] = tellOne(r, &events[i])
		if told[i].Say = events[i].Say(r, viewer); whys[i].Checks != nil || whys[i].Notes != nil {
			told[i].Why = &whys[i]
		}
	}
	return told
}

func tellOne(r *rules.Ruleset, e *game.Event) Event {
	form := eventForms[e.Kind]
	told := Event{
		Kind: form.name, Text: e.Text(r), Seat: int(e.Seat), Face: int(e.Face), Need: int(e.Need),
		Possession: int(e.Possession), Period: int(e.Period), GameClock: int(e.GameClock), ShotClock: int(e.ShotClock),
		Score: [2]int{int(e.Score[0]), int(e.Score[1])},
	}
	if form.fields&hasPlayer != 0 {
		told.Player = r.Teams[e.Seat].Roster[e.Player].Name
	}
	if form.fields&hasTeammate != 0 {
		told.Other = r.Teams[e.Seat].Roster[e.Other].Name
	}
	if form.fields&hasRival != 0 {
		told.Other = r.Teams[1-e.Seat].Roster[e.Other].Name
	}
	if form.fields&hasCard != 0 && e.Card != game.NoCard {
		card := &r.Cards[e.Card]
		if told.Card = card.Name; form.fields&hasMode != 0 && card.Modes != nil {
			told.Mode = card.Mode(e.Mode).Name
		}
	}
	if form.fields&hasStatus != 0 {
		told.Status = r.StatusNames()[e.Value]
	}
	if e.Kind == game.EventStatus {
		told.Status = rules.Status(e.Value).Names()[0]
	}
	if e.Ability != 0 {
		told.Source = r.Book.Abilities[e.Ability].Source
	}
	if form.fields&hasHex != 0 {
		told.Hex = coordinates(e.Hex)
	}
	if form.fields&hasPoints != 0 {
		told.Points = int(e.Value)
	}
	return told
}
