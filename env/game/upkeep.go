package game

import (
	"math/bits"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// noUpkeep marks every item as used, for the pause before Free Throws.
const noUpkeep = 1<<rules.Done - 1<<rules.Substitute

func (g *Game) startDeadBall() {
	g.emit(Event{Kind: EventDeadBall, Seat: g.Possession})
	g.announce(block.DeadBall, everyone, 0)
	g.MustArrange = true
	g.await(PhaseDeadBall, g.Possession)
}

func (g *Game) callTimeout() {
	team := &g.Teams[g.Mover]
	g.emit(Event{Kind: EventTimeout, Seat: g.Mover})
	team.Timeouts--
	team.CalledTimeout = true
	for slot := range team.Players {
		team.Players[slot].Status = g.Rules.Modifiers(team.Players[slot].Status).AfterTimeout
	}
	g.ShotClock = uint8(g.Rules.Core.ShotClock)
	g.announce(block.Timeout, teamOf(g.Mover), 0)
	switches := &g.Rules.Switches
	if switches.TimeoutRenewsUpkeep || g.Phase == PhaseTimeout {
		g.UpkeepDone = 0
	}
	if g.Phase != PhaseDeadBall && g.Phase != PhaseTimeout {
		if !switches.TimeoutKeepsRead {
			g.takeBackRead()
			g.openRead = hindrance{}
		}
		g.MustArrange = g.Phase == PhaseBreakCall || switches.TimeoutRearranges
		g.Phase = PhaseTimeout
	}
}

func (g *Game) doUpkeep(action *rules.Action) {
	seat := g.Mover
	team := &g.Teams[seat]
	g.UpkeepDone |= 1 << action.Kind
	switch action.Kind {
	case rules.Substitute:
		player := &team.Players[action.Target]
		g.emit(Event{Kind: EventSubstitution, Seat: seat, Player: action.Choice, Other: player.Place})
		player.Place, player.Status, g.ongoing[seat].Statuses[action.Target] = action.Choice, 0, 0
		if entered := person(seat, action.Target); g.Rules.Book.Used {
			g.eachRunning(func(entry *running, a *block.Ability) bool {
				return entry.Player == entered.first() && (a.By == block.ThisPlayer || a.By == block.Opponent || a.By.Chosen())
			})
			g.announce(block.Enters, entered, 0)
		}
	case rules.SetOffense:
		team.Offense = action.Choice
		g.emit(Event{Kind: EventOffenseScheme, Seat: seat, Value: action.Choice})
	case rules.SetDefense:
		team.Defense = action.Choice
		g.emit(Event{Kind: EventDefenseScheme, Seat: seat, Value: action.Choice})
	case rules.Reshuffle:
		g.shuffleIn(seat, EventReshuffle, &team.Discard)
	case rules.Redraw:
		g.takeBackReaction(seat)
		g.shuffleIn(seat, EventRedraw, &g.Hands[seat])
		team.HandSize = 0
		g.drawUp(seat)
	case rules.Draw:
		g.drawUp(seat)
	}
}

func (g *Game) finishUpkeep() {
	g.UpkeepDone = 0
	switch {
	case g.Phase == PhaseDeadBall && g.Mover == g.Possession:
		g.Mover = g.defending()
	case g.FreeThrows > 0:
		count := int(g.FreeThrows)
		g.play.then, g.play.attacking, g.FreeThrows, g.then = g.then, g.then <= offenseActs, 0, 0
		live := g.takeFreeThrows(count)
		if g.endAction(); live {
			g.proceed()
		}
	case g.MustArrange:
		read, mode, down, open := g.Read, g.ReadMode, g.ReadDown, g.openRead // A Timeout may have left them.
		g.MustArrange = false
		g.enterHalfCourt()
		if down && (g.Rules.Cards[read].Fundamental || g.Hands[g.defending()][read] > 0) {
			g.Read, g.ReadMode, g.ReadDown = read, mode, true
		}
		g.openRead = open
	default:
		g.resetShotClock()
		g.await(PhaseOffense, g.Possession)
	}
}

func (g *Game) shuffleIn(seat uint8, kind EventKind, pile *Pile) {
	size := uint8(pile.Size())
	g.Teams[seat].DeckSize += size
	*pile = Pile{}
	g.emit(Event{Kind: kind, Seat: seat, Value: size})
}

func (g *Game) drawUp(seat uint8) {
	for team := &g.Teams[seat]; int(team.HandSize) < g.Rules.Core.HandSize && team.DeckSize > 0; {
		g.emit(Event{Kind: EventDraw, Seat: seat, Card: g.drawOne(seat)})
	}
}

// drawOne moves a random card of a deck that is not empty to the hand.
func (g *Game) drawOne(seat uint8) (card uint8) {
	if d, deals := g.Dice.(dealer); deals {
		card = g.pickFrom(d, seat, func(card uint8) int { return g.inDeck(seat, card) })
		g.take(seat, card)
		return card
	}
	team := &g.Teams[seat]
	// The Fundamentals come first, and are in no deck.
	card = uint8(bits.OnesCount64(g.Rules.FundamentalSet))
	for position := g.decks[seat].IntN(int(team.DeckSize)); ; card++ {
		if position -= g.inDeck(seat, card); position < 0 {
			g.take(seat, card)
			return card
		}
	}
}

func (g *Game) inDeck(seat, card uint8) int {
	return int(g.Rules.Teams[seat].Deck[card]) - int(g.Hands[seat][card]) - int(g.Teams[seat].Discard[card]) - one(card == g.Reactions[seat].Card && card != 0)
}

// take moves a given card from the deck to the hand.
func (g *Game) take(seat, card uint8) {
	g.Hands[seat][card]++
	g.Teams[seat].HandSize++
	g.Teams[seat].DeckSize--
}

// discard spends a played card. A Fundamental costs nothing.
func (g *Game) discard(seat, card uint8) {
	if !g.Rules.Cards[card].Fundamental {
		g.Hands[seat][card]--
		g.Teams[seat].HandSize--
		g.Teams[seat].Discard[card]++
	}
}
