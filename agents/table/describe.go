package table

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Description is what a frontend needs of a ruleset to draw and explain a game.
type Description struct {
	Name          string `json:"name"`
	Fingerprint   string `json:"fingerprint"`
	Periods       int    `json:"periods"`
	PeriodSeconds int    `json:"period_seconds"`
	ShotClock     int    `json:"shot_clock"`
	Timeouts      int    `json:"timeouts"`
	HandSize      int    `json:"hand_size"`
	BonusFouls    int    `json:"bonus_fouls"`
	// Court lists every hex, as the attacker sees it.
	Court []CourtHex `json:"court"`
	// Cards holds the Fundamentals, then the cards.
	Cards []Card `json:"cards"`
	// Rosters holds each seat's players, the starters first.
	Rosters  [2][]Player `json:"rosters"`
	Offenses []Offense   `json:"offenses"`
	Defenses []Defense   `json:"defenses"`
	// Actions is in the order of a mask, and of a network's logits.
	Actions []Action `json:"actions"`
	// Teams holds all of the ruleset's, and Matchup names each seat's. It is empty for a seat whose team
	// is drawn for each game; Rosters and the cards' Copies then show the first teams.
	Teams   []Team    `json:"teams"`
	Matchup [2]string `json:"matchup"`
	// Abilities says, by name, what each player who has any can do.
	Abilities map[string]string `json:"abilities,omitempty"`
	Statuses  []Status          `json:"statuses"`
	// Glossary holds the text of all that a player meets by name.
	Glossary []Term `json:"glossary"`
}

// CourtHex is one hex of the court.
type CourtHex struct {
	Hex [2]int `json:"hex"`
	// Distance is to the attacked basket, and Points what a shot from here is worth.
	Distance  int  `json:"distance"`
	Points    int  `json:"points"`
	HalfCourt bool `json:"half_court"`
}

// Card is a card, a Fundamental, or a mode of either.
type Card struct {
	Name        string `json:"name"`
	Text        string `json:"text"`
	Fundamental bool   `json:"fundamental"`
	Defensive   bool   `json:"defensive"`
	FaceDown    bool   `json:"face_down"`
	// Side is "offense", "defense", or "either" if it has modes of both.
	Side string `json:"side"`
	// A Reaction lies face down until its trigger fires. After a Free one the same coach acts again.
	Reaction bool `json:"reaction,omitempty"`
	Free     bool `json:"free,omitempty"`
	// Target is "none", "teammate", "defender", "direction" or "rival". Second, if there is a
	// second target, is one of those or "other": one more of the seat's own players.
	Target string `json:"target"`
	Second string `json:"second,omitempty"`
	// Effects names what it does, in order, in the words of a ruleset file.
	Effects []string `json:"effects"`
	// Guess is what a Read is laid against first: "shot", "pass" or "move".
	Guess string `json:"guess,omitempty"`
	// Copies counts it in each seat's deck.
	Copies [2]int `json:"copies"`
	// Note is the designer's own text.
	Note string `json:"note,omitempty"`
	// Modes holds the ways to play a card that has several. Its targets and effects are then the first's.
	Modes []Card `json:"modes,omitempty"`
}

// Player is a player's name and ratings.
type Player struct {
	Name       string `json:"name"`
	Speed      int    `json:"speed"`
	Finishing  int    `json:"finishing"`
	Shooting   int    `json:"shooting"`
	Passing    int    `json:"passing"`
	Defense    int    `json:"defense"`
	Rebounding int    `json:"rebounding"`
	Stamina    int    `json:"stamina"`
}

// Offense is an Offensive Scheme. Hexes holds each slot's place.
type Offense struct {
	Name        string   `json:"name"`
	Pace        int      `json:"pace"`
	BallHandler int      `json:"ball_handler"`
	Rebounds    int      `json:"rebounds"`
	Hexes       [][2]int `json:"hexes"`
	// Ability says what its modifiers and triggers do.
	Ability string `json:"ability,omitempty"`
	// Text says all that it does.
	Text string `json:"text"`
}

// Defense is a Defensive Scheme. Only a zone has Anchors.
type Defense struct {
	Name     string   `json:"name"`
	Sag      bool     `json:"sag"`
	Pressure int      `json:"pressure"`
	Rebounds int      `json:"rebounds"`
	Anchors  [][2]int `json:"anchors,omitempty"`
	// Ability says what its modifiers and triggers do.
	Ability string `json:"ability,omitempty"`
	// Text says all that it does, and Against where its players line up against each Offensive Scheme.
	Text    string     `json:"text"`
	Against [][][2]int `json:"against"`
}

// Action is one decision, taken apart. Each kind has only the fields that it needs.
type Action struct {
	// Name is what Act takes.
	Name string `json:"name"`
	// Kind is "play", "break", "reset", "timeout", "substitute", "offense", "defense", "reshuffle", "draw", "redraw" or "done".
	Kind string `json:"kind"`
	Card string `json:"card,omitempty"`
	Mode string `json:"mode,omitempty"`
	// Slot is the target among the seat's own players, or the one who leaves the court.
	Slot      int    `json:"slot,omitempty"`
	Direction string `json:"direction,omitempty"`
	// OtherSlot is one more of the seat's own players, and RivalSlot one of the rival's.
	OtherSlot int `json:"other_slot,omitempty"`
	RivalSlot int `json:"rival_slot,omitempty"`
	// Place is the substitute's place in the roster, counted from 1.
	Place  int    `json:"place,omitempty"`
	Scheme string `json:"scheme,omitempty"`
}

var (
	actionKinds = [rules.Done + 1]string{"play", "break", "reset", "timeout", "substitute", "offense", "defense", "reshuffle", "draw", "redraw", "done"}
	targetKinds = [rules.TargetRival + 1]string{"none", "teammate", "defender", "direction", "other", "rival"}
)

// Describe returns the Description of a ruleset.
func Describe(r *rules.Ruleset) *Description {
	d := &Description{
		Name: r.Name, Fingerprint: r.Fingerprint(), Periods: r.Periods.Count, PeriodSeconds: r.Periods.Seconds,
		ShotClock: r.Core.ShotClock, Timeouts: r.Core.Timeouts, HandSize: r.Core.HandSize, BonusFouls: r.Core.BonusFouls,
		Matchup: r.SeatedTeams(), Abilities: describeAbilities(r), Statuses: describeStatuses(r),
	}
	for h := range hex.Hex(hex.Count) {
		points := r.Shots.Points[min(h.ToBasket(), rules.ShotDistances-1)]
		d.Court = append(d.Court, CourtHex{*coordinates(h), h.ToBasket(), points, h.InHalfCourt()})
	}
	for index := range r.Cards {
		d.Cards = append(d.Cards, describeCard(&r.Cards[index], [2]int{int(r.Teams[0].Deck[index]), int(r.Teams[1].Deck[index])}))
	}
	for index := range r.AllTeams {
		d.Teams = append(d.Teams, describeTeam(r, &r.AllTeams[index]))
	}
	for seat := range r.Teams {
		d.Rosters[seat] = slices.Clone(d.Teams[r.Teams[seat].Index].Roster)
	}
	for i, scheme := range r.Offenses {
		d.Offenses = append(d.Offenses, Offense{scheme.Name, scheme.Pace, scheme.BallHandler + 1, scheme.Rebounds, places(scheme.Hexes), r.Book.Offenses[i].Text(), offenseText(r, i)})
	}
	for i, scheme := range r.Defenses {
		defense := Defense{Name: scheme.Name, Sag: scheme.Sag, Pressure: scheme.Pressure, Rebounds: scheme.Rebounds, Ability: r.Book.Defenses[i].Text(), Text: defenseText(r, i)}
		for offense := range r.Offenses {
			defense.Against = append(defense.Against, formation(r, offense, i).Defense)
		}
		if scheme.Zone {
			defense.Anchors = places(scheme.Anchors)
		}
		d.Defenses = append(d.Defenses, defense)
	}
	for index := range r.Actions {
		d.Actions = append(d.Actions, describeAction(r, &r.Actions[index]))
	}
	d.Glossary = glossary(r, d)
	return d
}

func describeCard(card *rules.Card, copies [2]int) Card {
	described := Card{
		Name: card.Name, Text: card.Text(), Fundamental: card.Fundamental, Defensive: card.Defensive, FaceDown: card.FaceDown,
		Side: card.Side(), Reaction: card.IsReaction(), Free: card.IsFree(),
		Target: targetKinds[card.Target], Effects: []string{}, Copies: copies, Note: card.Note,
	}
	if card.Second != rules.NoTarget {
		described.Second = targetKinds[card.Second]
	}
	for _, effect := range card.Effects {
		described.Effects = append(described.Effects, effect.Kind.Word())
	}
	if card.FaceDown {
		described.Guess = card.Effects[0].Guess.Word()
	}
	for i := range card.Modes {
		described.Modes = append(described.Modes, describeCard(&card.Modes[i], copies))
	}
	return described
}

func describeAbilities(r *rules.Ruleset) (texts map[string]string) {
	for _, player := range r.Book.Players {
		if len(player.Abilities) == 0 {
			continue
		}
		if texts == nil {
			texts = map[string]string{}
		}
		texts[player.Name] = player.Text()
	}
	return texts
}

func describeAction(r *rules.Ruleset, action *rules.Action) Action {
	described := Action{Name: action.Name, Kind: actionKinds[action.Kind]}
	switch action.Kind {
	case rules.Play:
		card := &r.Cards[action.Card]
		if described.Card = card.Name; card.Modes != nil {
			described.Mode = r.Played(action).Name
		}
	case rules.Substitute:
		described.Place = int(action.Choice) + 1
	case rules.SetOffense:
		described.Scheme = r.Offenses[action.Choice].Name
	case rules.SetDefense:
		described.Scheme = r.Defenses[action.Choice].Name
	}
	for _, target := range targetsOf(r, action) {
		switch target.kind {
		case rules.TargetDirection:
			described.Direction = hex.Direction(target.choice).String()
		case rules.TargetTeammate, rules.TargetDefender:
			described.Slot = int(target.choice) + 1
		case rules.TargetOther:
			described.OtherSlot = int(target.choice) + 1
		case rules.TargetRival:
			described.RivalSlot = int(target.choice) + 1
		}
	}
	return described
}

func places(hexes [rules.OnCourt]hex.Hex) (list [][2]int) {
	for _, h := range hexes {
		list = append(list, *coordinates(h))
	}
	return list
}
