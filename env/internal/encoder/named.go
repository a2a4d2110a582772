package encoder

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Observation holds the named tensors, row-major, in the shapes that Encoder.Specs declares.
// All are from the viewer's side of the court, attacking to the right.
type Observation struct {
	Court   []float32
	Players []float32
	Hand    []float32
	Clock   []float32
}

var handRows = []Feature{
	{"hand", "copies in the viewer's hand"},
	{"deck", "copies in the viewer's deck"},
	{"discard", "copies in the viewer's discard pile"},
	{"rival_unseen", "copies in the rival's hand and deck together"},
	{"rival_discard", "copies in the rival's discard pile"},
	{"read", "1 for the viewer's own face-down Read"},
}

// Specs declares the court, players, hand and clock tensors, in that order.
func (e *Encoder) Specs() []Spec {
	planes, player := describe[courtPlanes](), describe[playerFeatures]()
	clock := append(describe[clockFeatures](), e.schemeFeatures()...)
	copies := uint8(1)
	for _, team := range e.rules.AllTeams {
		copies = max(copies, slices.Max(team.Deck[:]))
	}
	return []Spec{
		{Name: "court", Shape: []int{len(planes), hex.Rows, hex.Columns}, High: 1, Features: planes},
		{Name: "players", Shape: []int{2, rules.OnCourt, len(player)}, High: 1, Features: player, Axis: 2},
		{Name: "hand", Shape: []int{len(handRows), len(e.rules.Cards)}, High: float32(copies), Features: slices.Clone(handRows)},
		{Name: "clock", Shape: []int{len(clock)}, Low: -featureBound, High: featureBound, Features: clock},
	}
}

// NewObservation returns buffers for all four tensors.
func (e *Encoder) NewObservation() *Observation {
	var o Observation
	tensors := []*[]float32{&o.Court, &o.Players, &o.Hand, &o.Clock}
	for i, spec := range e.Specs() {
		*tensors[i] = make([]float32, spec.Size())
	}
	return &o
}

// Named writes the tensors of an Observation that are not nil. Each must have the size of its Spec.
func (e *Encoder) Named(v *game.View, into *Observation) {
	if into.Court != nil {
		clear(into.Court)
		planes, _ := overlay[courtPlanes](into.Court)
		e.court(v, planes)
	}
	if into.Players != nil {
		players, _ := overlay[[2][rules.OnCourt]playerFeatures](into.Players)
		e.players(v, players)
	}
	if into.Hand != nil {
		e.hand(v, into.Hand)
	}
	if into.Clock != nil {
		clear(into.Clock)
		clock, rest := overlay[clockFeatures](into.Clock)
		e.clock(v, clock)
		e.schemes(v, rest)
	}
}

func cell(at hex.Hex) int { return at.Row()*hex.Columns + at.Column() }

func (e *Encoder) court(v *game.View, planes *courtPlanes) {
	for at := range hex.Hex(hex.Count) {
		attacked := at
		if v.Seat != int(v.Possession) {
			attacked = at.Flip()
		}
		planes.Hexes[cell(at)] = 1
		planes.Points[cell(at)] = quarter(e.rules.Shots.Points[min(attacked.ToBasket(), rules.ShotDistances-1)])
	}
	planes.Ball[cell(v.Hex(int(v.Possession), int(v.Ball)))] = 1
	for side, standing := range [2]*plane{&planes.Own, &planes.Rival} {
		seat := v.Seat ^ side
		for slot, player := range &v.Teams[seat].Players {
			at, beaten := v.Hex(seat, slot), player.Status&rules.Beaten != 0
			standing[cell(at)], planes.Tired[cell(at)], planes.Beaten[cell(at)] = 1, flag(player.Status&rules.Tired != 0), flag(beaten)
			for direction := range hex.Direction(hex.Directions) {
				if near := at.Neighbour(direction); near != hex.Off && seat != int(v.Possession) && !beaten {
					planes.Guarded[cell(near)] = 1
				}
			}
		}
	}
}

func (e *Encoder) players(v *game.View, rows *[2][rules.OnCourt]playerFeatures) {
	var facts game.Facts
	e.scout.Facts(v, &facts)
	tenth := func(rating int) float32 { return float32(rating) / 10 }
	for side := range rows {
		seat := v.Seat ^ side
		for slot, player := range &v.Teams[seat].Players {
			at, ratings := v.Hex(seat, slot), &e.scout.Rules(v).Teams[seat].Roster[player.Place]
			has := func(status rules.Status) float32 { return flag(player.Status&status != 0) }
			row := &rows[side][slot]
			*row = playerFeatures{
				Column: float32(at.Column()) / (hex.Columns - 1), Row: float32(at.Row()) / (hex.Rows - 1),
				Tired: has(rules.Tired), Cold: has(rules.Cold), Hot: has(rules.Hot), Beaten: has(rules.Beaten),
				Place: float32(player.Place) / (rules.MaxRoster - 1),
				Speed: tenth(ratings.Speed), Finishing: tenth(ratings.Finishing), Shooting: tenth(ratings.Shooting),
				Passing: tenth(ratings.Passing), Defense: tenth(ratings.Defense), Rebounding: tenth(ratings.Rebounding),
				Stamina: tenth(ratings.Stamina),
			}
			if seat == int(v.Possession) {
				row.Ball, row.Shot, row.Pass = flag(slot == int(v.Ball)), facts.Attackers[slot].Shot/4, facts.Attackers[slot].Pass
			}
		}
	}
}

func (e *Encoder) hand(v *game.View, rows []float32) {
	own, rival, kinds := v.Seat, 1-v.Seat, len(e.rules.Cards)
	teams := &e.scout.Rules(v).Teams
	for card := range kinds {
		discard, rivalDiscard := v.Teams[own].Discard[card], v.Teams[rival].Discard[card]
		laid := uint8(index(card != 0 && card == int(v.Reaction.Card)))
		for row, copies := range [...]uint8{
			v.Hand[card], teams[own].Deck[card] - v.Hand[card] - discard - laid, discard,
			teams[rival].Deck[card] - rivalDiscard, rivalDiscard, uint8(index(card == int(v.Read))) | laid,
		} {
			rows[row*kinds+card] = float32(copies)
		}
	}
}
