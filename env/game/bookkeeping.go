package game

import (
	"math/bits"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

const (
	// mostAdded is the most seconds that effects can put on the clock of one period, so that it ends.
	mostAdded = 24
	// longestBreak is the most that a break clock can show.
	longestBreak = 20
)

// handLimit is the most cards that effects can bring a hand to, with its reaction.
func handLimit(r *rules.Ruleset) int { return 2 * r.Core.HandSize }

// do plays a step of bookkeeping for the moment's owner.
func (g *Game) do(step *block.Step, m *moment) {
	coach := m.owner ^ uint8(one(step.Rival))
	switch step.Deed {
	case block.Give, block.Clear:
		chosen := m.people(step.Who)
		if step.Who == block.Unsaid {
			chosen = m.people(block.Teammate) | m.people(block.Defender) | m.people(block.BallHandler)&teamOf(m.owner)
		}
		for g.play.statusChanged = true; chosen != 0; chosen &= chosen - 1 {
			if step.Deed == block.Give {
				g.give(chosen&-chosen, step.Statuses)
			} else {
				g.clear(chosen&-chosen, step.Statuses)
			}
		}
	case block.MoveCards:
		for moved := 0; moved < step.Count && g.moveCard(coach, step); moved++ {
		}
	case block.ChangeClock:
		g.changeClock(m.owner, step)
	case block.AwardFreeThrows:
		takers := teamOf(coach)
		if step.Who != block.Unsaid {
			takers = m.people(step.Who)
		} else if coach == g.Possession {
			takers = m.people(block.BallHandler)
		}
		for taken := 0; taken < step.Count && takers != 0; taken++ {
			g.freeThrow(g.bestShooter(takers))
		}
	}
}

func (g *Game) bestShooter(among people) (best people) {
	highest := -1
	for ; among != 0; among &= among - 1 {
		seat, slot := among.who()
		if rating := shotRating(g.Rules, &g.Rules.Teams[seat].Roster[g.Teams[seat].Players[slot].Place], shotBand(g.Rules.FreeThrow.Shooter)); rating > highest {
			best, highest = among&-among, rating
		}
	}
	return best
}

func (g *Game) give(to people, set uint32) {
	seat, slot := to.who()
	if seat == g.Possession {
		set &^= uint32(rules.Beaten)
	}
	g.play.beaten |= uint8(one(set&uint32(rules.Beaten) != 0)) << slot
	had := g.Statuses(int(seat), int(slot))
	g.setStatuses(int(seat), int(slot), had|set)
	g.emitStatuses(EventGain, to, set&^had)
	if set&^had != 0 && g.Rules.Book.Events>>block.Gains&1 != 0 {
		g.fire(block.Gains, parties{actor: to}, set&^had)
	}
}

func (g *Game) clear(from people, set uint32) {
	seat, slot := from.who()
	had := g.Statuses(int(seat), int(slot))
	g.play.beaten &^= uint8(one(set&had&uint32(rules.Beaten) != 0)) << slot
	g.setStatuses(int(seat), int(slot), had&^set)
	g.emitStatuses(EventLoss, from, had&set)
}

func (g *Game) emitStatuses(kind EventKind, of people, set uint32) {
	for seat, slot := of.who(); set != 0 && g.recording; set &= set - 1 {
		g.emit(Event{Kind: kind, Seat: seat, Player: g.Teams[seat].Players[slot].Place, Value: uint8(bits.TrailingZeros32(set))})
	}
}

func (g *Game) changeClock(seat uint8, step *block.Step) {
	changed := func(shows, most int) int { return max(0, min(most, shows+step.Seconds)) }
	before, after, which := 0, 0, uint8(0)
	switch {
	case step.OfGame:
		before, which = int(g.GameClock), 2
		after = changed(before, min(g.periodSeconds(g.Rules), before+mostAdded-int(g.addedSeconds)))
		g.GameClock, g.addedSeconds = uint16(after), g.addedSeconds+uint8(max(0, after-before))
	case g.OnBreak:
		before, after, which = int(g.BreakClock), changed(int(g.BreakClock), longestBreak), 1
		g.BreakClock = uint8(after)
	default:
		before, after = int(g.ShotClock), changed(int(g.ShotClock), g.Rules.Core.ShotClock)
		g.ShotClock = uint8(after)
	}
	g.play.secondsGained += int16((after - before) * one(!step.OfGame))
	if after != before {
		g.emit(Event{Kind: EventClock, Seat: seat, Value: which, Change: int8(after - before)})
	}
}

func (b *Board) discardSize(r *rules.Ruleset, seat uint8) int {
	team := &b.Teams[seat&1]
	return r.Teams[seat&1].DeckSize - int(team.HandSize) - int(team.DeckSize) - one(team.Reacting)
}

// moveCard moves a random card of a pile, or one of the step's kind, and reports whether there was one, and room for it.
func (g *Game) moveCard(seat uint8, step *block.Step) bool {
	if g.unseen[seat] {
		g.unseen[seat] = false
		g.dealHand(seat)
	}
	team := &g.Teams[seat]
	copies := func(card uint8) int {
		switch step.From {
		case block.InDeck:
			return g.inDeck(seat, card)
		case block.InHand: // A face-down Read stays where it lies.
			return max(0, int(g.Hands[seat][card])-one(g.ReadDown && seat != g.Possession && card == g.Read))
		}
		return int(team.Discard[card])
	}
	card, size := step.Card, 0
	for other := range uint8(len(g.Rules.Cards)) {
		size += copies(other) * one(card == 0 || other == card)
	}
	// In a preview the rival's face-down reaction seems to be in the deck.
	if size == 0 || step.From == block.InDeck && team.DeckSize == 0 || step.Into == block.InHand && int(team.HandSize)+one(team.Reacting) >= handLimit(g.Rules) {
		return false
	}
	if d, deals := g.Dice.(dealer); deals && card == 0 {
		card = g.pickFrom(d, seat, copies)
	} else if card == 0 {
		for position := g.decks[seat].IntN(size); position >= copies(card); card++ {
			position -= copies(card)
		}
	}
	g.count(seat, card, step.From, -1)
	g.count(seat, card, step.Into, 1)
	if step.From == block.InDeck && step.Into == block.InHand {
		g.emit(Event{Kind: EventDraw, Seat: seat, Card: card})
	} else {
		g.emit(Event{Kind: EventCardMoves, Seat: seat, Card: card, Value: uint8(step.From), Other: uint8(step.Into)})
	}
	return true
}

func (g *Game) count(seat, card uint8, pile block.Pile, change int8) {
	switch team := &g.Teams[seat]; pile {
	case block.InDeck:
		team.DeckSize += uint8(change)
	case block.InHand:
		team.HandSize += uint8(change)
		g.Hands[seat][card] += uint8(change)
	default:
		team.Discard[card] += uint8(change)
	}
}

// lay puts a reaction face down. One that lay there is discarded, so that swapping them is not free.
func (g *Game) lay(seat uint8, action *rules.Action) {
	g.count(seat, action.Card, block.InHand, -1)
	if old := g.Reactions[seat].Card; old != 0 {
		g.takeBackReaction(seat)
		g.discard(seat, old)
		g.emit(Event{Kind: EventCardMoves, Seat: seat, Card: old, Value: uint8(block.InHand), Other: uint8(block.InDiscards)})
	}
	g.Reactions[seat], g.Teams[seat].Reacting = Laid{action.Card, action.Mode()}, true
	g.emit(Event{Kind: EventLay, Seat: seat, Card: action.Card, Mode: action.Mode()})
}

func (g *Game) takeBackReaction(seat uint8) {
	team, card := &g.Teams[seat], g.Reactions[seat].Card
	if team.Reacting {
		team.HandSize++
		g.Hands[seat][card] += uint8(one(card != 0)) // A preview does not know the rival's.
		g.emit(Event{Kind: EventTakeBack, Seat: seat, Card: card})
	}
	g.Reactions[seat], team.Reacting = Laid{}, false
}
