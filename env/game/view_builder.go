package game

import (
	"slices"
	"strconv"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// viewBuilder turns a written View into one that is safe to play on.
type viewBuilder struct {
	View
	doc *yamlfile.Doc
}

func (b *viewBuilder) build(form *viewForm) error {
	b.Seat, b.Board = int(form.Seat), Board{
		Phase: Phase(slices.Index(phaseNames, form.Phase)), Mover: form.Mover, Possession: form.Possession, Ball: form.Ball - 1,
		FirstPossession: form.FirstPossession, Period: form.Period, GameClock: form.GameClock, ShotClock: form.ShotClock,
		Rhythm: form.Rhythm, Set: form.Set, ReadDown: form.ReadDown, MustArrange: form.MustArrange || form.Phase == "dead_ball",
		UpkeepDone: uint16(flagsOf(form.UpkeepDone, upkeepKeys)) << rules.Substitute,
	}
	if form.BreakClock != nil {
		b.OnBreak, b.BreakClock = true, *form.BreakClock
	}
	b.setExtras(&form.viewExtrasForm)
	for seat := range form.Teams {
		if err := b.setTeam(seat, &form.Teams[seat]); err != nil {
			return err
		}
		if err := b.setCards(seat, &form.Teams[seat], form.Hand, form.Reaction); err != nil {
			return err
		}
	}
	if err := b.setRead(form.Read); err != nil {
		return err
	}
	dealt := b.Deal(0)
	if dealt.ReadDown != b.ReadDown {
		return b.doc.Errorf([]string{"read_down"}, "the defense has no Read that it could have laid")
	}
	if err := dealt.Validate(); err != nil {
		return badinput.Errorf("view: %w", err)
	}
	return nil
}

func flagsOf(names, all []string) (flags uint) {
	for _, name := range names {
		flags |= 1 << slices.Index(all, name)
	}
	return flags
}

func teamPath(seat int, keys ...string) []string {
	return append([]string{"teams", strconv.Itoa(seat)}, keys...)
}

func (b *viewBuilder) setTeam(seat int, form *viewTeamForm) (err error) {
	team := &b.Teams[seat]
	team.Score, team.Fouls, team.Timeouts, team.CalledTimeout = form.Score, form.Fouls, form.Timeouts, form.CalledTimeout
	if err := team.setSchemes(b.Rules, b.doc, teamPath(seat), form.Offense, form.Defense); err != nil {
		return err
	}
	for slot, written := range form.Players {
		player, index := &team.Players[slot], strconv.Itoa(slot)
		set, err := chooseStatuses(b.Rules, b.doc, teamPath(seat, "players", index, "statuses"), written.Statuses)
		if b.setStatuses(seat, slot, set); err != nil {
			return err
		}
		if player.Place, err = choosePlayer(b.doc, teamPath(seat, "players", index, "name"), written.Name, &b.Rules.Teams[seat]); err != nil {
			return err
		}
		if player.Hex, err = chooseHex(b.doc, teamPath(seat, "players", index, "hex"), written.Hex); err != nil {
			return err
		}
	}
	return b.setOngoing(seat, &form.ongoingForm)
}

// setCards takes the discard pile, and the viewer's hand, out of a team's deck.
func (b *viewBuilder) setCards(seat int, form *viewTeamForm, hand []string, reaction string) (err error) {
	team, deck := &b.Teams[seat], Pile(b.Rules.Teams[seat].Deck)
	if err := moveCards(b.Rules, b.doc, teamPath(seat, "discard"), form.Discard, &deck, &team.Discard); err != nil {
		return err
	}
	team.Reacting = form.Reacting || seat == b.Seat && reaction != ""
	unplayed := deck.Size() - one(team.Reacting)
	if seat == b.Seat && reaction != "" {
		if b.Reaction, err = takeReaction(b.Rules, b.doc, []string{"reaction"}, reaction, &deck); err != nil {
			return err
		}
	}
	if seat == b.Seat {
		if err := moveCards(b.Rules, b.doc, []string{"hand"}, hand, &deck, &b.Hand); err != nil {
			return err
		}
	}
	team.HandSize, team.DeckSize = form.HandSize, uint8(unplayed)-form.HandSize
	switch {
	case seat == b.Seat && len(hand) != int(form.HandSize):
		return b.doc.Errorf(teamPath(seat, "hand_size"), "it is %d, but hand lists %d cards", form.HandSize, len(hand))
	case int(form.HandSize) > unplayed:
		return b.doc.Errorf(teamPath(seat, "hand_size"), "it is %d, but only %d cards are outside the discard pile", form.HandSize, unplayed)
	case form.DeckSize != nil && *form.DeckSize != team.DeckSize:
		return b.doc.Errorf(teamPath(seat, "deck_size"), "it is %d, but the hand and the discard pile leave %d", *form.DeckSize, team.DeckSize)
	}
	return nil
}

func (b *viewBuilder) setRead(name *string) error {
	path, defending := []string{"read"}, b.Seat != int(b.Possession)
	switch {
	case name == nil && b.ReadDown && defending:
		return b.doc.Errorf(path, "the defense knows its own face-down Read; name it")
	case name == nil:
		return nil
	case !defending:
		return b.doc.Errorf(path, "the offense cannot see the face-down Read; leave it out")
	}
	read, err := chooseLaid(b.Rules, b.doc, path, *name, isRead)
	b.Read, b.ReadMode, b.ReadDown = read.Card, read.Mode, true
	return err
}
