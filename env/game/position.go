package game

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

const positionVersion = 1

// positionForm is a written position; docs/environment.md explains the keys.
type positionForm struct {
	Version    int
	Phase      string `oneof:"offense,defense,break_call,dead_ball"`
	Possession string `oneof:"home,away"`
	Ball       *int   `range:"1,5"`
	Period     int    `range:"1,255"`
	GameClock  *int   `range:"0,720"`
	ShotClock  int    `range:"0,60"`
	BreakClock *int   `range:"0,20"`
	Rhythm     bool
	Set        bool
	Read       string
	Home, Away teamForm
}

type teamForm struct {
	Team             string
	Score            int  `range:"0,100000"`
	Fouls            int  `range:"0,1000"`
	Timeouts         *int `range:"0,20"`
	Offense, Defense string
	Hand             *[]string
	Discard          []string
	Lineup           *[rules.OnCourt]string
	Hexes            *[rules.OnCourt][2]int
	Tired, Cold      []int               `range:"1,5"`
	Hot, Beaten      []int               `range:"1,5"`
	Statuses         yamlfile.Map[[]int] `range:"1,5"`
	Reaction         string
}

// ResetTo starts from a position written in YAML or JSON, as docs/environment.md describes.
// The seed fixes the dice, the decks and any hand that the position leaves out.
// If it names teams, Rules becomes their matchup. An error changes nothing.
func (g *Game) ResetTo(position []byte, seed uint64) error {
	doc, err := yamlfile.Parse("position", position)
	if err != nil {
		return err
	}
	form := positionForm{Phase: "offense", Possession: "home", Period: 1, ShotClock: g.Rules.Core.ShotClock}
	if err := doc.CheckVersion(positionVersion); err != nil {
		return err
	}
	if err := doc.Decode(&form); err != nil {
		return err
	}
	r, err := chooseTeams(g.Rules, doc, [2]string{form.Home.Team, form.Away.Team}, func(seat int) []string { return []string{seatNames[seat], "team"} })
	if err != nil {
		return err
	}
	builder := positionBuilder{Game{Rules: r}, doc}
	builder.setUp(seed)
	if err := builder.build(&form); err != nil {
		return err
	}
	if err := builder.Validate(); err != nil {
		return badinput.Errorf("position: %w", err)
	}
	g.State, g.Rules = builder.State, r
	g.ClearEvents()
	return nil
}

type positionBuilder struct {
	Game
	doc *yamlfile.Doc
}

func (b *positionBuilder) build(form *positionForm) error {
	b.setFlow(form)
	teams := [2]*teamForm{&form.Home, &form.Away}
	if form.Read != "" {
		read, err := chooseLaid(b.Rules, b.doc, []string{"read"}, form.Read, isRead)
		if err != nil {
			return err
		}
		b.Read, b.ReadMode, b.ReadDown = read.Card, read.Mode, true
	}
	for seat, team := range teams {
		if err := b.setTeam(seat, team); err != nil {
			return err
		}
		if err := b.setCards(uint8(seat), team); err != nil {
			return err
		}
	}
	if err := b.setHexes(teams, form.Ball); err != nil {
		return err
	}
	for seat, team := range teams {
		for i, slots := range [][]int{team.Tired, team.Cold, team.Hot, team.Beaten} {
			for _, slot := range slots {
				b.Teams[seat].Players[slot-1].Status |= 1 << i
			}
		}
		for _, entry := range team.Statuses {
			set, err := chooseStatuses(b.Rules, b.doc, []string{seatNames[seat], "statuses"}, []string{entry.Name})
			if err != nil {
				return err
			}
			for _, slot := range entry.Value {
				b.setStatuses(seat, slot-1, b.Statuses(seat, slot-1)|set)
			}
		}
	}
	return nil
}

func (b *positionBuilder) setFlow(form *positionForm) {
	b.Phase = Phase(slices.Index(phaseNames, form.Phase))
	b.Possession = uint8(slices.Index(seatNames, form.Possession))
	b.Mover = b.Possession ^ uint8(bit(b.Phase == PhaseDefense))
	b.MustArrange = b.Phase == PhaseDeadBall
	b.Period, b.ShotClock = uint8(form.Period), uint8(form.ShotClock)
	b.FirstPossession = b.Possession ^ (b.Period-1)&1
	b.GameClock = uint16(b.periodSeconds(b.Rules))
	if form.GameClock != nil {
		b.GameClock = uint16(*form.GameClock)
	}
	if form.BreakClock != nil {
		b.OnBreak, b.BreakClock = true, uint8(*form.BreakClock)
	}
	b.Rhythm, b.Set = form.Rhythm, form.Set
}

func (b *positionBuilder) setTeam(seat int, form *teamForm) (err error) {
	team, key := &b.Teams[seat], seatNames[seat]
	team.Score, team.Fouls = int32(form.Score), uint16(form.Fouls)
	if form.Timeouts != nil {
		team.Timeouts = uint8(*form.Timeouts)
	}
	offense, defense := cmp.Or(form.Offense, b.Rules.Offenses[team.Offense].Name), cmp.Or(form.Defense, b.Rules.Defenses[team.Defense].Name)
	if err := team.setSchemes(b.Rules, b.doc, []string{key}, offense, defense); err != nil || form.Lineup == nil {
		return err
	}
	for slot, name := range form.Lineup {
		if team.Players[slot].Place, err = choosePlayer(b.doc, []string{key, "lineup", strconv.Itoa(slot)}, name, &b.Rules.Teams[seat]); err != nil {
			return err
		}
	}
	return nil
}

func (b *positionBuilder) setCards(seat uint8, form *teamForm) (err error) {
	team, key, deck := &b.Teams[seat], seatNames[seat], Pile(b.Rules.Teams[seat].Deck)
	if err := moveCards(b.Rules, b.doc, []string{key, "discard"}, form.Discard, &deck, &team.Discard); err != nil {
		return err
	}
	if team.Reacting = form.Reaction != ""; team.Reacting {
		if b.Reactions[seat], err = takeReaction(b.Rules, b.doc, []string{key, "reaction"}, form.Reaction, &deck); err != nil {
			return err
		}
	}
	if form.Hand != nil {
		err := moveCards(b.Rules, b.doc, []string{key, "hand"}, *form.Hand, &deck, &b.Hands[seat])
		team.HandSize, team.DeckSize = uint8(len(*form.Hand)), uint8(deck.Size())
		return err
	}
	team.DeckSize = uint8(deck.Size())
	if b.ReadDown && seat == b.defending() && b.inDeck(seat, b.Read) > 0 {
		b.take(seat, b.Read)
	}
	b.drawUp(seat)
	return nil
}

// setHexes puts a team without written hexes on its Scheme.
func (b *positionBuilder) setHexes(teams [2]*teamForm, ball *int) (err error) {
	b.Ball = uint8(b.Rules.Offenses[b.attackers().Offense].BallHandler)
	if ball != nil {
		b.Ball = uint8(*ball - 1)
	}
	for seat, form := range teams {
		for slot := range rules.OnCourt {
			player := &b.Teams[seat].Players[slot]
			if player.Hex = hex.Off; form.Hexes == nil {
				continue
			}
			if player.Hex, err = chooseHex(b.doc, []string{seatNames[seat], "hexes", strconv.Itoa(slot)}, form.Hexes[slot]); err != nil {
				return err
			}
		}
	}
	b.place(func(at hex.Hex) bool { return at != hex.Off })
	return nil
}
