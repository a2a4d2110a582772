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
}

// CourtHex is one hex of the court.
type CourtHex struct {
	Hex [2]int `json:"hex"`
	// Distance is to the attacked basket, and Points what a shot from here is worth.
	Distance  int  `json:"distance"`
	Points    int  `json:"points"`
	HalfCourt bool `json:"half_court"`
}

// Card is a card or a Fundamental.
type Card struct {
	Name        string `json:"name"`
	Text        string `json:"text"`
	Fundamental bool   `json:"fundamental"`
	Defensive   bool   `json:"defensive"`
	FaceDown    bool   `json:"face_down"`
	// Target is "none", "teammate", "defender" or "direction".
	Target string `json:"target"`
	// Effects names what it does, in order, in the words of a ruleset file.
	Effects []string `json:"effects"`
	// Guess is what a Read is laid against first: "shot", "pass" or "move".
	Guess string `json:"guess,omitempty"`
	// Copies counts it in each seat's deck.
	Copies [2]int `json:"copies"`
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
}

// Defense is a Defensive Scheme. Only a zone has Anchors.
type Defense struct {
	Name     string   `json:"name"`
	Sag      bool     `json:"sag"`
	Pressure int      `json:"pressure"`
	Rebounds int      `json:"rebounds"`
	Anchors  [][2]int `json:"anchors,omitempty"`
}

// Action is one decision, taken apart. Each kind has only the fields that it needs.
type Action struct {
	// Name is what Act takes.
	Name string `json:"name"`
	// Kind is "play", "break", "reset", "timeout", "substitute", "offense", "defense", "reshuffle", "draw", "redraw" or "done".
	Kind string `json:"kind"`
	Card string `json:"card,omitempty"`
	// Slot is the target among the seat's own players, or the one who leaves the court.
	Slot      int    `json:"slot,omitempty"`
	Direction string `json:"direction,omitempty"`
	// Place is the substitute's place in the roster, counted from 1.
	Place  int    `json:"place,omitempty"`
	Scheme string `json:"scheme,omitempty"`
}

var (
	actionKinds = [rules.Done + 1]string{"play", "break", "reset", "timeout", "substitute", "offense", "defense", "reshuffle", "draw", "redraw", "done"}
	targetKinds = [rules.TargetDirection + 1]string{"none", "teammate", "defender", "direction"}
)

// Describe returns the Description of a ruleset.
func Describe(r *rules.Ruleset) *Description {
	d := &Description{
		Name: r.Name, Fingerprint: r.Fingerprint(), Periods: r.Periods.Count, PeriodSeconds: r.Periods.Seconds,
		ShotClock: r.Core.ShotClock, Timeouts: r.Core.Timeouts, HandSize: r.Core.HandSize, BonusFouls: r.Core.BonusFouls,
		Matchup: r.SeatedTeams(),
	}
	for h := range hex.Hex(hex.Count) {
		points := r.Shots.Points[min(h.ToBasket(), rules.ShotDistances-1)]
		d.Court = append(d.Court, CourtHex{*coordinates(h), h.ToBasket(), points, h.InHalfCourt()})
	}
	for index := range r.Cards {
		d.Cards = append(d.Cards, describeCard(r, index))
	}
	for index := range r.AllTeams {
		d.Teams = append(d.Teams, describeTeam(r, &r.AllTeams[index]))
	}
	for seat := range r.Teams {
		d.Rosters[seat] = slices.Clone(d.Teams[r.Teams[seat].Index].Roster)
	}
	for _, scheme := range r.Offenses {
		d.Offenses = append(d.Offenses, Offense{scheme.Name, scheme.Pace, scheme.BallHandler + 1, scheme.Rebounds, places(scheme.Hexes)})
	}
	for _, scheme := range r.Defenses {
		defense := Defense{Name: scheme.Name, Sag: scheme.Sag, Pressure: scheme.Pressure, Rebounds: scheme.Rebounds}
		if scheme.Zone {
			defense.Anchors = places(scheme.Anchors)
		}
		d.Defenses = append(d.Defenses, defense)
	}
	for index := range r.Actions {
		d.Actions = append(d.Actions, describeAction(r, &r.Actions[index]))
	}
	return d
}

func describeCard(r *rules.Ruleset, index int) Card {
	card := &r.Cards[index]
	described := Card{
		Name: card.Name, Text: card.Text(), Fundamental: card.Fundamental, Defensive: card.Defensive, FaceDown: card.FaceDown,
		Target: targetKinds[card.Target], Copies: [2]int{int(r.Teams[0].Deck[index]), int(r.Teams[1].Deck[index])},
	}
	for _, effect := range card.Effects {
		described.Effects = append(described.Effects, effect.Kind.Word())
	}
	if card.FaceDown {
		described.Guess = card.Effects[0].Guess.Word()
	}
	return described
}

func describeAction(r *rules.Ruleset, action *rules.Action) Action {
	described := Action{Name: action.Name, Kind: actionKinds[action.Kind]}
	switch action.Kind {
	case rules.Play:
		described.Card = r.Cards[action.Card].Name
	case rules.Substitute:
		described.Place = int(action.Choice) + 1
	case rules.SetOffense:
		described.Scheme = r.Offenses[action.Choice].Name
	case rules.SetDefense:
		described.Scheme = r.Defenses[action.Choice].Name
	}
	switch targetOf(r, action) {
	case rules.TargetDirection:
		described.Direction = hex.Direction(action.Target).String()
	case rules.TargetTeammate, rules.TargetDefender:
		described.Slot = int(action.Target) + 1
	}
	return described
}

func places(hexes [rules.OnCourt]hex.Hex) (list [][2]int) {
	for _, h := range hexes {
		list = append(list, *coordinates(h))
	}
	return list
}
