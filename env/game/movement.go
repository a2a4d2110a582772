package game

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// sagFrom is the least distance to the basket from which a marker off the ball sags a second hex.
const sagFrom = 3

func (b *Board) taken() (set hex.Set) {
	for seat := range b.Teams {
		p := &b.Teams[seat].Players
		set = set.With(p[0].Hex).With(p[1].Hex).With(p[2].Hex).With(p[3].Hex).With(p[4].Hex)
	}
	return set
}

func runLength(r *rules.Ruleset, player *Player, ratings *rules.Player) int {
	return larger(0, ratings.Speed+int(r.Modifiers(player.Status).Run))
}

// runFactor multiplies the offense's runs.
func (b *Board) runFactor(r *rules.Ruleset) int {
	return 1 + (r.Rolls.Run.BreakFactor-1)*one(b.OnBreak)
}

func (b *Board) attackerRun(r *rules.Ruleset, slot uint8) int {
	player, ratings := b.attacker(r, slot)
	return runLength(r, player, ratings) * b.runFactor(r)
}

// runToward returns where a run toward the basket or a player ends. The hexes left behind stay
// taken, so that a blocked runner goes around and not back and forth.
func runToward(from, goal hex.Hex, length int, taken hex.Set) hex.Hex {
	for ; length > 0 && from.Distance(goal) > rimDistance; length-- {
		from = from.Step(goal, taken)
		taken = taken.With(from)
	}
	return from
}

// mayDribbleOn returns 1 or 0. It keeps a dribble on the court, and Half-Court Offense inside the Half-Court.
func (b *Board) mayDribbleOn(to hex.Hex) int {
	return one(to != hex.Off) & (one(b.OnBreak) | one(to.InHalfCourt()))
}

func (b *Board) canDribbleTo(to hex.Hex, taken hex.Set) int {
	return b.mayDribbleOn(to) & one(!taken.Has(to))
}

// dribbleEnd returns where a dribble of some hexes ends; 0 hexes is the plain dribble.
func (b *Board) dribbleEnd(r *rules.Ruleset, direction hex.Direction, hexes int, taken hex.Set) hex.Hex {
	if hexes == 0 {
		hexes = 1
		if b.OnBreak {
			hexes = b.attackerRun(r, b.Ball)
		}
	}
	return b.straightRun(direction, hexes, taken)
}

func (b *Board) straightRun(direction hex.Direction, hexes int, taken hex.Set) hex.Hex {
	at := b.holder().Hex
	for ; hexes > 0 && b.canDribbleTo(at.Neighbour(direction), taken) != 0; hexes-- {
		at = at.Neighbour(direction)
	}
	return at
}

// runOut returns where a run to the arc, or away from the basket, ends. It heads for the nearest free hex of the
// Half-Court at the distance that it wants, and of two such the one farther from the defenders.
func (b *Board) runOut(r *rules.Ruleset, from hex.Hex, goal block.Goal, length int) hex.Hex {
	distance := from.ToBasket() + length
	if goal == block.ToArc {
		for distance = 1; distance < rules.ShotDistances-1 && r.Shots.Points[distance] < longShot; distance++ {
		}
	}
	taken, end, least := b.taken(), from, math.MaxInt
	for at := hex.Hex(hex.Count - 1); at.InHalfCourt(); at-- {
		// Missing the distance costs more than any way there.
		cost := (max(at.ToBasket()-distance, distance-at.ToBasket())*hex.Count + from.Distance(at)) * hex.Count
		if cost-hex.Count < least && (at == from || !taken.Has(at)) && (goal == block.ToArc || at.ToBasket() >= from.ToBasket()) {
			if _, room := b.nearestDefender(at); cost-min(room, hex.Count-1) < least {
				end, least = at, cost-min(room, hex.Count-1)
			}
		}
	}
	for ; length > 0 && from != end; length-- {
		next := from.Step(end, taken)
		if b.mayDribbleOn(next) == 0 && from.InHalfCourt() {
			break
		}
		from, taken = next, taken.With(next)
	}
	return from
}

func (g *Game) move(seat uint8, player *Player, to hex.Hex) {
	if to != player.Hex {
		player.Hex = to
		g.emit(Event{Kind: EventMove, Seat: seat, Player: player.Place, Hex: to})
	}
}

// towardBasket holds the next hex on the way to the basket of an empty court.
var towardBasket = func() (next [256]hex.Hex) {
	for from := range hex.Hex(hex.Count) {
		next[from] = from.Step(hex.Basket, hex.Set{})
	}
	return next
}()

// post returns the place that the Defensive Scheme assigns to a slot.
func (b *Board) post(scheme *rules.Defense, slot, onBall uint8) hex.Hex {
	switch {
	case slot == onBall:
		return towardBasket[b.holder().Hex]
	case scheme.Zone:
		return scheme.Anchors[slot]
	}
	place := towardBasket[b.attackers().Players[slot].Hex]
	if scheme.Sag && place.ToBasket() >= sagFrom {
		place = towardBasket[place]
	}
	return place
}

// ballDefender returns the slot that the Defensive Scheme sends to the ball.
func (b *Board) ballDefender(scheme *rules.Defense) uint8 {
	if !scheme.Zone {
		return b.Ball
	}
	slot, _ := b.nearestDefender(b.holder().Hex)
	return slot
}

// schemeStep moves each defender, but the Beaten and those who helped, a hex toward the assigned place.
func (g *Game) schemeStep(helpers uint8) {
	scheme := &g.Rules.Defenses[g.defenders().Defense]
	onBall := g.ballDefender(scheme)
	taken := g.taken()
	for slot := range uint8(rules.OnCourt) {
		player := &g.defenders().Players[slot]
		goal := g.post(scheme, slot, onBall)
		if goal == player.Hex || helpers>>slot&1 != 0 || player.has(rules.Beaten) {
			continue
		}
		next := player.Hex.Step(goal, taken)
		taken = taken.Without(player.Hex).With(next)
		g.move(g.defending(), player, next)
	}
}

// arrange puts both teams on their Schemes and gives the ball to the Ball Handler.
func (g *Game) arrange() {
	g.Ball = uint8(g.Rules.Offenses[g.attackers().Offense].BallHandler)
	g.clearOneActionModifiers()
	g.place(func(hex.Hex) bool { return false })
}

// place sends every player who does not stay to the Scheme's place, or the nearest free hex.
func (g *Game) place(stays func(hex.Hex) bool) {
	attackers, defenders := &g.attackers().Players, &g.defenders().Players
	var taken hex.Set
	var fixedAttacker, fixedDefender [rules.OnCourt]bool
	for slot := range rules.OnCourt {
		if fixedAttacker[slot] = stays(attackers[slot].Hex); fixedAttacker[slot] {
			taken = taken.With(attackers[slot].Hex)
		}
		if fixedDefender[slot] = stays(defenders[slot].Hex); fixedDefender[slot] {
			taken = taken.With(defenders[slot].Hex)
		}
	}
	put := func(player *Player, wanted hex.Hex) {
		player.Hex = wanted.NearestFree(taken)
		taken = taken.With(player.Hex)
	}
	scheme := &g.Rules.Defenses[g.defenders().Defense]
	for slot := range rules.OnCourt {
		if !fixedAttacker[slot] {
			put(&attackers[slot], g.Rules.Offenses[g.attackers().Offense].Hexes[slot])
		}
		// Who is nearest the ball in a zone is judged as if the newcomers stood on their anchors.
		if !fixedDefender[slot] && scheme.Zone {
			defenders[slot].Hex = scheme.Anchors[slot]
		}
	}
	onBall := g.ballDefender(scheme)
	if !fixedDefender[onBall] {
		put(&defenders[onBall], g.post(scheme, onBall, onBall))
	}
	for slot := range uint8(rules.OnCourt) {
		if !fixedDefender[slot] && slot != onBall {
			put(&defenders[slot], g.post(scheme, slot, onBall))
		}
	}
}

func (g *Game) lineUpForFreeThrows() {
	scheme := &g.Rules.FreeThrow
	lane := scheme.Offense[:]
	for i := range rules.OnCourt {
		slot := rules.OnCourt - 1 - i
		g.defenders().Players[slot].Hex = scheme.Defense[i]
		if slot != int(g.Ball) {
			g.attackers().Players[slot].Hex, lane = lane[0], lane[1:]
		}
	}
	g.holder().Hex = scheme.Shooter
	g.clearOneActionModifiers()
}
