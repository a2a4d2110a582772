package analysis

import (
	"math"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// CardRecord is how a side fares that has a card in its deck. The win rates are plain ones, as 17Lands gives them.
type CardRecord struct {
	Use         Rate `json:"played_when_drawn"`
	Drawn       Rate `json:"win_rate_when_drawn"`
	NotDrawn    Rate `json:"win_rate_when_not_drawn"`
	OpeningHand Rate `json:"win_rate_in_opening_hand"`
}

// The columns of cardScore.
const (
	notDrawn = iota
	drawn
	drawnFirst
)

// countDraws counts the CardRecord of each card in a side's deck.
func (s *sitting) countDraws(side int) {
	seat, begun := s.seat^side, false
	var draws, opening, plays [rules.MaxCards]int
	for _, e := range s.game.Events() {
		if begun = begun || e.Kind == game.EventPeriod; int(e.Seat) == seat && int(e.Card) < rules.MaxCards {
			draws[e.Card] += one(isDraw(&e))
			opening[e.Card] += one(isDraw(&e) && !begun)
			plays[e.Card] += one(isPlay(&e))
		}
	}
	halfWins := 1 + s.game.Result(seat)
	for card, copies := range s.teams[side].Deck[:len(s.rules.Cards)] {
		if copies > 0 {
			s.count(key{cardUse, 0, card, 0}, plays[card], draws[card])
			s.count(key{cardScore, 0, card, min(drawn, draws[card])}, halfWins, 2)
		}
		if opening[card] > 0 {
			s.count(key{cardScore, 0, card, drawnFirst}, halfWins, 2)
		}
	}
}

func (l ledger) cardRecord(card int) *CardRecord {
	score := func(column int) Rate {
		rate := l.share(key{cardScore, 0, card, column})
		rate.Chances /= 2 // They were counted in half games.
		return rate
	}
	return &CardRecord{l.share(key{cardUse, 0, card, 0}), score(drawn), score(notDrawn), score(drawnFirst)}
}

var edgeLabels = [...]string{"points at the rim", "points from mid-range", "points from threes", "points from Free Throws", "turnovers", "offensive rebounds"}

// countEdges counts shots by their odds and not by how they fell, which leaves out most of the noise.
func (s *sitting) countEdges() {
	var edges [len(edgeLabels)]float64
	for _, e := range s.game.Events() {
		if e.Kind != game.EventShot && e.Kind != game.EventFreeThrow {
			continue
		}
		source := 3
		if distance := e.Hex.ToBasket(); e.Kind == game.EventShot {
			source = one(distance > 1) + one(distance > 1 && int(e.Value)-int(e.Change) >= 3)
		}
		edges[source] += float64(2*one(int(e.Seat) == s.seat)-1) * float64(e.Value) * game.Roll{Sides: 20, Need: e.Need, Reroll: e.Reroll}.Chance()
	}
	var own, rival game.Box
	own.AddGame(s.game.Events(), s.seat)
	rival.AddGame(s.game.Events(), 1-s.seat)
	edges[4], edges[5] = float64(own.Turnovers-rival.Turnovers), float64(own.OffensiveRebounds-rival.OffensiveRebounds)
	for i, edge := range edges {
		s.count(key{boxEdge, 0, i, 0}, ticks(edge), 1)
	}
}

func ticks(points float64) int { return int(math.Round(points * ticksPerPoint)) }

func (l ledger) edges() (rows []Row) {
	for i, label := range edgeLabels {
		rows = append(rows, Row{label, l.mean(key{boxEdge, 0, i, 0})})
	}
	return rows
}

// Situation is what a card does at some of the moments when it is played.
type Situation struct {
	Label string `json:"label"`
	// Share is that of its plays. Points is what one of them gains by the end of the Possession, over the coach's choice without the card.
	Share  Rate `json:"share_of_plays"`
	Points Rate `json:"points_per_play"`
}

// AnyPlay labels the Situation that holds all the others.
const AnyPlay = "any play"

func ballDistance(g *game.Game) int { return g.Teams[g.Possession].Players[g.Ball].Hex.ToBasket() }

func ballGuarded(g *game.Game) bool {
	ball := g.Teams[g.Possession].Players[g.Ball].Hex
	return slices.ContainsFunc(g.Teams[1-g.Possession].Players[:], func(p game.Player) bool { return p.Status&rules.Beaten == 0 && p.Hex.Distance(ball) <= 1 })
}

var situations = []struct {
	label string
	holds func(*game.Game) bool
}{
	{AnyPlay, func(*game.Game) bool { return true }},
	{"on a Fast Break", func(g *game.Game) bool { return g.OnBreak }},
	{"in Half-Court Offense", func(g *game.Game) bool { return !g.OnBreak }},
	{"with at most 2 seconds to shoot", func(g *game.Game) bool { return g.ActionsLeft() <= lastSeconds }},
	{"with time to spare", func(g *game.Game) bool { return g.ActionsLeft() > lastSeconds }},
	{"with the ball at the rim", func(g *game.Game) bool { return ballDistance(g) <= 1 }},
	{"with the ball 2 or 3 hexes out", func(g *game.Game) bool { return ballDistance(g) == 2 || ballDistance(g) == 3 }},
	{"with the ball 4 or more hexes out", func(g *game.Game) bool { return ballDistance(g) >= 4 }},
	{"with the Ball Handler Guarded", ballGuarded},
	{"with the Ball Handler open", func(g *game.Game) bool { return !ballGuarded(g) }},
	{"against a zone", func(g *game.Game) bool { return g.Rules.Defenses[g.Teams[1-g.Possession].Defense].Zone }},
	{"against man defense", func(g *game.Game) bool { return !g.Rules.Defenses[g.Teams[1-g.Possession].Defense].Zone }},
}

// weighPlay plays the Possession out twice on copies, if side 0 is about to play a card: with it, and without.
func (s *sitting) weighPlay(card, action int) {
	g := s.game
	plays := func(action int) bool {
		return g.Rules.Actions[action].Kind == rules.Play && int(g.Rules.Actions[action].Card) == card
	}
	if int(g.Mover) != s.seat || !plays(action) {
		return
	}
	seed := s.asides.Uint64()
	gain := s.playOut(seed, func(legal []int) []int { return append(legal[:0], action) }) -
		s.playOut(seed, func(legal []int) []int { return slices.DeleteFunc(legal, plays) })
	for i, situation := range situations {
		holds := one(situation.holds(g))
		s.count(key{situationShare, 0, i, 0}, holds, 1)
		s.count(key{situationGain, 0, i, 0}, holds*ticks(gain), holds)
	}
}

// oddsDice rolls dice, and adds up by how many points seat 0 has beaten the odds of the shots.
type oddsDice struct {
	stream rng.Stream
	luck   float64
}

func (d *oddsDice) Roll(roll game.Roll) int {
	face := 1 + d.stream.IntN(int(roll.Sides))
	chance := game.Roll{Sides: roll.Sides, Need: roll.Need}.Chance()
	d.luck += float64(1-2*int(roll.Seat)) * float64(roll.Points) * (float64(one(face >= int(roll.Need))) - chance)
	return face
}

// playOut returns the points that side 0 gains, less luck, in the rest of the Possession. Its first choice is narrowed.
func (s *sitting) playOut(seed uint64, narrow func(legal []int) []int) float64 {
	dice := &oddsDice{stream: rng.Stream(seed)}
	g := &game.Game{State: s.game.State, Rules: s.game.Rules, Dice: dice}
	for number := 0; !g.Over() && g.Possession == s.game.Possession && g.Period == s.game.Period; number++ {
		if s.turn.Prepare(g, ^seed, number); number == 0 {
			s.turn.Legal = narrow(s.turn.Legal) // A Fundamental is always left.
		}
		action, err := s.ask(g)
		if err != nil {
			break // The game itself reports a coach that fails.
		}
		_ = g.Step(action) // ask has checked it.
	}
	return float64(g.Lead(s.seat)-s.game.Lead(s.seat)) - float64(1-2*s.seat)*dice.luck
}

func (l ledger) situations() (list []Situation) {
	for i, situation := range situations {
		if points := l.mean(key{situationGain, 0, i, 0}); points.Known() && (i == 0 || points.Chances < list[0].Points.Chances) {
			list = append(list, Situation{situation.label, l.share(key{situationShare, 0, i, 0}), points})
		}
	}
	return list
}
