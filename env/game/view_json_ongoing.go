package game

import (
	"slices"
	"strconv"

	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// These keys of a written View are left out while they are empty, as they always are under a ruleset of version 0.

var sequelNames = []string{defenseActs: "defense_acts", offenseActs: "offense_acts", defenseActsAgain: "defense_acts_again", secondEnds: "second_ends"}

type viewExtrasForm struct {
	Reaction     string        `json:"reaction,omitempty"`
	OpenRead     *openReadForm `json:"open_read,omitempty"`
	FreeThrows   uint8         `json:"free_throws,omitempty" range:"0,4"`
	Then         string        `json:"then,omitempty" oneof:"defense_acts,offense_acts,defense_acts_again,second_ends"`
	AddedSeconds uint8         `json:"added_seconds,omitempty"`
}

type openReadForm struct {
	Shot         uint8 `json:"shot" range:"0,120"`
	Pass         uint8 `json:"pass" range:"0,120"`
	Move         uint8 `json:"move" range:"0,120"`
	StopsDribble bool  `json:"stops_dribble"`
	Intercepts   bool  `json:"intercepts"`
	Charges      bool  `json:"charges"`
	Rebound      int8  `json:"rebound"`
}

type ongoingForm struct {
	Reacting    bool          `json:"reacting,omitempty"`
	FreeActions uint8         `json:"free_actions,omitempty"`
	Running     []runningForm `json:"running,omitempty"`
	Spent       []spentForm   `json:"spent,omitempty"`
}

// spentForm names an ability by its number. Source is for people to read.
type spentForm struct {
	Ability uint16 `json:"ability" yaml:",required"`
	Source  string `json:"source"`
	Uses    uint8  `json:"uses" range:"0,20"`
}

type runningForm struct {
	spentForm
	Left uint8 `json:"left" yaml:",required"`
	Seat uint8 `json:"seat" range:"0,1"`
	Slot uint8 `json:"slot" yaml:",required" range:"1,5"`
}

func (v *View) extrasForm() viewExtrasForm {
	form := viewExtrasForm{FreeThrows: v.FreeThrows, AddedSeconds: v.addedSeconds}
	if v.Reaction != (Laid{}) {
		form.Reaction = v.Reaction.name(v.Rules)
	}
	if h := v.openRead; h != (hindrance{}) {
		form.OpenRead = &openReadForm{h.Strength[0], h.Strength[1], h.Strength[2], h.CancelsDribble, h.Intercepts, h.Charges, h.Rebound}
	}
	if v.FreeThrows > 0 {
		form.Then = sequelNames[v.then]
	}
	return form
}

func (v *View) ongoingForm(seat int) ongoingForm {
	state := &v.ongoing[seat]
	form := ongoingForm{Reacting: v.Teams[seat].Reacting, FreeActions: state.Free}
	for _, entry := range state.Running {
		if owner, slot := (people(1) << entry.Player).who(); entry.Ability != 0 {
			form.Running = append(form.Running, runningForm{spentForm{entry.Ability, v.Rules.Book.Abilities[entry.Ability].Source, entry.Spent}, entry.Left, owner, slot + 1})
		}
	}
	for counter, standing := range v.lineup(v.Rules, uint8(seat)).Counted {
		if state.Spent[counter] > 0 {
			form.Spent = append(form.Spent, spentForm{standing.Ability.Index, standing.Ability.Source, state.Spent[counter]})
		}
	}
	return form
}

func (b *viewBuilder) setExtras(form *viewExtrasForm) {
	b.FreeThrows, b.then, b.addedSeconds = form.FreeThrows, sequel(max(0, slices.Index(sequelNames, form.Then))), form.AddedSeconds
	if h := form.OpenRead; h != nil {
		b.openRead = hindrance{[...]uint8{h.Shot, h.Pass, h.Move}, h.StopsDribble, h.Intercepts, h.Charges, h.Rebound}
	}
}

func (b *viewBuilder) setOngoing(seat int, form *ongoingForm) error {
	state := &b.ongoing[seat]
	state.Free = form.FreeActions
	if len(form.Running) > maxRunning {
		return b.doc.Errorf(teamPath(seat, "running"), "found %d; list at most %d", len(form.Running), maxRunning)
	}
	state.Count = uint8(len(form.Running))
	for i, entry := range form.Running {
		state.Running[i] = running{entry.Ability, entry.Left, entry.Uses, person(entry.Seat, entry.Slot-1).first()}
	}
	for i, entry := range form.Spent {
		counter := slices.IndexFunc(b.lineup(b.Rules, uint8(seat)).Counted, func(s block.Standing) bool { return s.Ability.Index == entry.Ability })
		if counter < 0 {
			return b.doc.Errorf(teamPath(seat, "spent", strconv.Itoa(i)), "the team has no ability of that number with a limit of uses")
		}
		state.Spent[counter] = entry.Uses
	}
	return nil
}
