package game

import "github.com/halfcourt-rl/halfcourt/env/rules"

// View is all that one seat may know. Whatever is made from a View cannot peek.
type View struct {
	Board
	Rules *rules.Ruleset
	Seat  int
	// Hand includes a card of the seat's own that lies face down.
	Hand Pile
	// Read is the seat's own face-down Action, else NoCard.
	Read uint8
}

// View returns what a seat, 0 or 1, sees.
func (g *Game) View(seat int) (v View) {
	g.ViewInto(seat, &v)
	return v
}

// ViewInto is View for hot loops: it spares a copy.
func (g *Game) ViewInto(seat int, v *View) {
	v.Board = g.Board // Assigned together, the large fields would go through a temporary.
	v.Hand = g.Hands[seat]
	v.Rules, v.Seat, v.Read = g.Rules, seat, NoCard
	if seat != int(g.Possession) {
		v.Read = g.Read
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
// Read are drawn from what they could be, and the dice and decks are fresh from the seed.
func (v *View) Deal(seed uint64) *Game {
	g := &Game{Rules: v.Rules}
	v.lay(g)
	g.reseed(seed)
	rival := uint8(1 - v.Seat)
	team := &g.Teams[rival]
	size := team.HandSize
	team.HandSize, team.DeckSize = 0, team.DeckSize+size
	if v.ReadDown && v.Read == NoCard {
		g.dealRead(rival, size > 0)
	}
	for team.HandSize < size {
		g.drawOne(rival)
	}
	return g
}

// lay puts what the seat knows into a game.
func (v *View) lay(g *Game) {
	g.Rules, g.Board, g.Read = v.Rules, v.Board, v.Read
	g.Hands[v.Seat], g.Hands[1-v.Seat] = v.Hand, Pile{}
}

// dealRead picks evenly among the Reads that the rival could have laid.
func (g *Game) dealRead(rival uint8, holdsCards bool) {
	possible := make([]uint8, 0, rules.MaxCards)
	for index := range uint8(len(g.Rules.Cards)) {
		card := &g.Rules.Cards[index]
		if card.FaceDown && (card.Fundamental || holdsCards && g.inDeck(rival, index) > 0) {
			possible = append(possible, index)
		}
	}
	if len(possible) == 0 {
		g.takeBackRead()
		return
	}
	g.Read = possible[g.decks[rival].IntN(len(possible))]
	if !g.Rules.Cards[g.Read].Fundamental {
		g.take(rival, g.Read)
	}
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

// Preview works out the odds of one of the seat's legal actions. A face-down Read of the rival,
// which the seat cannot know, is left out of them.
func (v *View) Preview(action int, p *Preview) error {
	p.Rolls, p.Shot = p.Rolls[:0], Roll{}
	g := &p.game
	v.lay(g)
	if v.Seat != int(v.Mover) {
		return g.refusal(action)
	}
	g.takeBackRead()
	g.Dice = (*luckyDice)(p)
	return g.Step(action)
}

// luckyDice notes each roll and shows its best face.
type luckyDice Preview

func (d *luckyDice) Roll(roll Roll) int {
	d.Rolls = append(d.Rolls, roll)
	if roll.Kind == RollShot {
		d.Shot = roll
	}
	return int(roll.Sides)
}
