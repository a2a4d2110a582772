package game

import (
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// View is all that one seat may know. Whatever is made from a View cannot peek.
type View struct {
	Board
	Rules *rules.Ruleset
	Seat  int
	// Hand includes a card of the seat's own that lies face down.
	Hand Pile
	// Read is the seat's own face-down Action, else NoCard.
	Read uint8
	// ReadMode is its mode, and Reaction the seat's own face-down reaction.
	ReadMode uint8
	Reaction Laid
}

// View returns what a seat, 0 or 1, sees.
func (g *Game) View(seat int) (v View) {
	g.ViewInto(seat, &v)
	return v
}

// ViewInto is View for hot loops: it spares a copy.
func (g *Game) ViewInto(seat int, v *View) {
	*v.plain() = *g.plain() // Assigned together, the large fields would go through a temporary.
	if g.Rules.Book.Used || v.Rules != g.Rules {
		v.ongoing = g.ongoing
	}
	v.Hand = g.Hands[seat]
	v.Rules, v.Seat, v.Read, v.ReadMode, v.Reaction = g.Rules, seat, NoCard, 0, g.Reactions[seat]
	if seat != int(g.Possession) {
		v.Read, v.ReadMode = g.Read, g.ReadMode
	}
}

// Legal appends the seat's legal actions to list, in rising order: none unless it is the mover.
func (v *View) Legal(list []int) []int {
	if v.Seat != int(v.Mover) {
		return list
	}
	return v.legal(v.Rules, &v.Hand, list)
}

// Deal returns a game that the seat cannot tell from the real one: the rival's hand and face-down
// cards are drawn from what they could be, and the dice and decks are fresh from the seed.
func (v *View) Deal(seed uint64) *Game {
	g := &Game{Rules: v.Rules}
	v.lay(g)
	g.Reseed(seed)
	rival := uint8(1 - v.Seat)
	// One card may have a mode of each kind. Then the reaction can take the only Read, and another try will not.
	const tries = 64
	for range tries {
		if g.Reactions[rival] = (Laid{}); g.Teams[rival].Reacting {
			g.Reactions[rival], _ = g.dealLaid(rival, true, (*rules.Card).IsReaction)
		}
		if !v.ReadDown || v.Read != NoCard {
			break
		}
		read, found := g.dealLaid(rival, g.Teams[rival].HandSize > 0, isRead)
		if g.takeBackRead(); found {
			g.Read, g.ReadMode, g.ReadDown = read.Card, read.Mode, true
			g.Hands[rival][read.Card] = uint8(one(!g.Rules.Cards[read.Card].Fundamental))
			break
		}
	}
	g.dealHand(rival)
	return g
}

// dealHand draws the cards that a hand lacks of its size.
func (g *Game) dealHand(seat uint8) {
	team := &g.Teams[seat]
	size, held := team.HandSize, uint8(g.Hands[seat].Size())
	team.HandSize, team.DeckSize = held, team.DeckSize+size-held
	for team.HandSize < size {
		g.drawOne(seat)
	}
}

// lay puts what the seat knows into a game.
func (v *View) lay(g *Game) {
	g.Board = v.Board
	v.layCards(g)
}

func (v *View) layCards(g *Game) {
	g.Rules, g.Read, g.ReadMode = v.Rules, v.Read, v.ReadMode
	g.Hands[v.Seat], g.Hands[1-v.Seat] = v.Hand, Pile{}
	g.Reactions[v.Seat], g.Reactions[1-v.Seat] = v.Reaction, Laid{}
}

// imagine readies a game in which the View is laid for a look ahead, which may move cards. Those are made up, and always the same.
func (v *View) imagine(g *Game) {
	g.decks, g.unseen[v.Seat], g.unseen[1-v.Seat] = [2]rng.Stream{}, false, true
}

// dealLaid picks evenly among the modes of a kind that the rival could have laid face down.
func (g *Game) dealLaid(rival uint8, holdsCards bool, fits func(*rules.Card) bool) (Laid, bool) {
	possible := make([]Laid, 0, rules.MaxCards)
	for index := range uint8(len(g.Rules.Cards)) {
		card := &g.Rules.Cards[index]
		for mode := range uint8(max(1, len(card.Modes))) {
			if fits(card.Mode(mode)) && (card.Fundamental || holdsCards && g.inDeck(rival, index) > 0) {
				possible = append(possible, Laid{index, mode})
			}
		}
	}
	if len(possible) == 0 {
		return Laid{}, false
	}
	return possible[g.decks[rival].IntN(len(possible))], true
}

// Preview is how an action goes if each of its rolls succeeds. Reuse one to avoid allocation.
type Preview struct {
	// Rolls lists the dice in order, with their odds.
	Rolls []Roll
	// Shot is the last shot among Rolls; its Sides are 0 if there is none.
	Shot Roll

	game Game
}

// After returns what the seat would then see. Cards that it would draw are not the real ones.
func (p *Preview) After(seat int, v *View) { p.game.ViewInto(seat, v) }

// Preview works out the odds of one of the seat's legal actions. The face-down cards of the rival,
// which the seat cannot know, are left out of them.
func (v *View) Preview(action int, p *Preview) error {
	p.Rolls, p.Shot = p.Rolls[:0], Roll{}
	g := &p.game
	v.lay(g)
	if v.Seat != int(v.Mover) {
		return g.refusal(action)
	}
	v.imagine(g)
	g.takeBackRead()
	g.Dice = (*luckyDice)(p)
	return g.Step(action)
}

// luckyDice notes each roll and shows its best face.
type luckyDice Preview

func (d *luckyDice) Roll(roll Roll) int {
	if roll.Reroll == Rerolled { // The first throw has the odds of both.
		return int(roll.Sides)
	}
	d.Rolls = append(d.Rolls, roll)
	if roll.Kind == RollShot {
		d.Shot = roll
	}
	return int(roll.Sides)
}
