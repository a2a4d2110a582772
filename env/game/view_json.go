package game

import (
	"encoding/json"
	"math/bits"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// viewVersion is the newest. A View has the version of its ruleset, so that an old game's Views stay as they were.
const viewVersion = 1

// upkeepKeys follows the ActionKinds from rules.Substitute on.
var upkeepKeys = []string{"substitute", "offense", "defense", "reshuffle", "draw", "redraw"}

// viewForm is a View as JSON; docs/environment.md explains the keys.
type viewForm struct {
	Version         int             `json:"version"`
	Seat            uint8           `json:"seat" yaml:",required" range:"0,1"`
	Phase           string          `json:"phase" yaml:",required" oneof:"offense,defense,break_call,dead_ball,timeout,over"`
	Mover           uint8           `json:"mover" yaml:",required" range:"0,1"`
	Possession      uint8           `json:"possession" yaml:",required" range:"0,1"`
	FirstPossession uint8           `json:"first_possession" yaml:",required" range:"0,1"`
	Ball            uint8           `json:"ball" yaml:",required" range:"1,5"`
	Period          uint8           `json:"period" yaml:",required" range:"1,255"`
	GameClock       uint16          `json:"game_clock" yaml:",required" range:"0,720"`
	ShotClock       uint8           `json:"shot_clock" yaml:",required" range:"0,60"`
	BreakClock      *uint8          `json:"break_clock" range:"0,20"`
	Rhythm          bool            `json:"rhythm"`
	Set             bool            `json:"set"`
	ReadDown        bool            `json:"read_down"`
	Read            *string         `json:"read"`
	MustArrange     bool            `json:"must_arrange"`
	UpkeepDone      []string        `json:"upkeep_done" oneof:"substitute,offense,defense,reshuffle,draw,redraw"`
	Hand            []string        `json:"hand" yaml:",required"`
	Teams           [2]viewTeamForm `json:"teams" yaml:",required"`
	viewExtrasForm
}

type viewTeamForm struct {
	Team          string                        `json:"team,omitempty"`
	Score         int32                         `json:"score" yaml:",required" range:"0,100000"`
	Fouls         uint16                        `json:"fouls" yaml:",required" range:"0,65535"`
	Timeouts      uint8                         `json:"timeouts" yaml:",required" range:"0,20"`
	CalledTimeout bool                          `json:"called_timeout"`
	Offense       string                        `json:"offense" yaml:",required"`
	Defense       string                        `json:"defense" yaml:",required"`
	HandSize      uint8                         `json:"hand_size" yaml:",required" range:"0,128"`
	DeckSize      *uint8                        `json:"deck_size" range:"0,128"`
	Discard       []string                      `json:"discard"`
	Players       [rules.OnCourt]viewPlayerForm `json:"players" yaml:",required"`
	ongoingForm
}

type viewPlayerForm struct {
	Name     string   `json:"name" yaml:",required"`
	Hex      [2]int   `json:"hex" yaml:",required"`
	Statuses []string `json:"statuses"`
}

// MarshalJSON writes the View with names in place of indexes. DecodeView reads it.
func (v View) MarshalJSON() ([]byte, error) {
	form := viewForm{
		Version: v.Rules.Version(), Seat: uint8(v.Seat), Phase: v.Phase.String(), Mover: v.Mover, Possession: v.Possession,
		FirstPossession: v.FirstPossession, Ball: v.Ball + 1, Period: v.Period, GameClock: v.GameClock, ShotClock: v.ShotClock,
		Rhythm: v.Rhythm, Set: v.Set, ReadDown: v.ReadDown, MustArrange: v.MustArrange,
		UpkeepDone: flagNames(uint(v.UpkeepDone>>rules.Substitute), upkeepKeys), Hand: v.Hand.names(v.Rules),
		viewExtrasForm: v.extrasForm(),
	}
	if v.OnBreak {
		form.BreakClock = &v.BreakClock
	}
	if v.Read != NoCard {
		form.Read = new(Laid{v.Read, v.ReadMode}.name(v.Rules))
	}
	for seat := range v.Teams {
		team := &v.Teams[seat]
		form.Teams[seat] = viewTeamForm{
			Score: team.Score, Fouls: team.Fouls, Timeouts: team.Timeouts, CalledTimeout: team.CalledTimeout,
			Offense: v.Rules.Offenses[team.Offense].Name, Defense: v.Rules.Defenses[team.Defense].Name,
			HandSize: team.HandSize, DeckSize: &team.DeckSize, Discard: team.Discard.names(v.Rules),
			ongoingForm: v.ongoingForm(seat),
		}
		if form.Version > 0 {
			form.Teams[seat].Team = v.Rules.Teams[seat].Name
		}
		for slot, player := range team.Players {
			form.Teams[seat].Players[slot] = viewPlayerForm{
				Name: v.Rules.Teams[seat].Roster[player.Place].Name, Hex: [2]int{player.Hex.Column(), player.Hex.Row()},
				Statuses: append(player.Status.Words(), v.StatusNames(v.Rules, seat, slot)[bits.OnesCount8(uint8(player.Status)):]...),
			}
		}
	}
	return json.Marshal(&form)
}

// DecodeView reads what View.MarshalJSON writes. It refuses a View on which the game could not go on
// under the ruleset, and the error names the key at fault. The View's Rules are the matchup of the teams that it names.
func DecodeView(r *rules.Ruleset, data []byte) (*View, error) {
	doc, err := yamlfile.Parse("view", data)
	if err != nil {
		return nil, err
	}
	if err := doc.CheckVersion(viewVersion); err != nil {
		return nil, err
	}
	var form viewForm
	if err := doc.Decode(&form); err != nil {
		return nil, err
	}
	r, err = chooseTeams(r, doc, [2]string{form.Teams[0].Team, form.Teams[1].Team}, func(seat int) []string { return teamPath(seat, "team") })
	if err != nil {
		return nil, err
	}
	builder := viewBuilder{View{Rules: r, Read: NoCard}, doc}
	if err := builder.build(&form); err != nil {
		return nil, err
	}
	return &builder.View, nil
}

// names lists each copy.
func (p *Pile) names(r *rules.Ruleset) []string {
	names := []string{}
	for card := range r.Cards {
		for range p[card] {
			names = append(names, r.Cards[card].Name)
		}
	}
	return names
}

func flagNames(flags uint, all []string) []string {
	names := []string{}
	for i, name := range all {
		if flags>>i&1 != 0 {
			names = append(names, name)
		}
	}
	return names
}
